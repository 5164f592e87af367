/* Valid as C11 and as C++17. It sorts on the CPU library, and on the CUDA library checks what needs no GPU. */
#include <stdio.h>
#include <string.h>

#include "baracuda_kernels.h"

int main(void) {
  const float x[4] = {3, 1, 2, 1};
  float values[4];
  int32_t indices[4];
  if (baracuda_kernels_sort_f32_can_implement(1, 4) != BARACUDA_SUCCESS) return 1;
  if (baracuda_kernels_sort_f32_run(1, -4, 0, x, values, indices, NULL, 0, NULL) != BARACUDA_INVALID_PROBLEM) return 2;
  puts(baracuda_kernels_last_error());
  if (strcmp(baracuda_kernels_architectures(), "cpu") != 0) return 0;
  if (baracuda_kernels_sort_f32_run(1, 4, 0, x, values, indices, NULL, 0, NULL) != BARACUDA_SUCCESS) return 3;
  for (int i = 0; i < 4; ++i) printf("%g@%d ", values[i], indices[i]);
  return 0;
}
