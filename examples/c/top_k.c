// The best three of each row of scores. With -DON_GPU this is for the CUDA library, and otherwise for the CPU library.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "baracuda_kernels.h"

static void require(int condition, const char* reason) {
  if (condition) return;
  fprintf(stderr, "top_k: %s\n", reason);
  exit(1);
}

#ifdef ON_GPU
#include <cuda_runtime_api.h>

static void check(cudaError_t error) { require(error == cudaSuccess, cudaGetErrorString(error)); }
static void* allocate(size_t bytes) {
  void* memory = NULL;
  check(cudaMalloc(&memory, bytes));
  return memory;
}
// This waits for the default stream, which the kernels are queued on.
static void copy(void* to, const void* from, size_t bytes) { check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault)); }
static void release(void* memory) { check(cudaFree(memory)); }
#else
static void* allocate(size_t bytes) {
  void* memory = malloc(bytes);
  require(memory || !bytes, "out of memory");
  return memory;
}
static void copy(void* to, const void* from, size_t bytes) { memcpy(to, from, bytes); }
static void release(void* memory) { free(memory); }
#endif

enum { kRows = 2, kColumns = 50000, kBest = 3 };

int main(void) {
  static float scores[kRows][kColumns];
  for (int i = 0; i < kRows * kColumns; ++i) scores[i / kColumns][i % kColumns] = (float)(i * 7919 % 100003);
  float values[kRows][kBest];
  int32_t indices[kRows][kBest];

  // The library allocates nothing: it says how much scratch it needs.
  const size_t bytes = baracuda_kernels_topk_f32_workspace_size(kRows, kColumns, kBest);
  void* workspace = allocate(bytes);
  void* x = allocate(sizeof scores);
  void* y_values = allocate(sizeof values);
  void* y_indices = allocate(sizeof indices);

  copy(x, scores, sizeof scores);
  const int32_t status = baracuda_kernels_topk_f32_run(kRows, kColumns, kBest, /* largest */ 1, x, y_values, y_indices,
                                                       workspace, bytes, /* stream */ NULL);
  require(status == BARACUDA_SUCCESS, baracuda_kernels_last_error());
  copy(values, y_values, sizeof values);
  copy(indices, y_indices, sizeof indices);

  printf("baracuda %s for %s\n", baracuda_kernels_version(), baracuda_kernels_architectures());
  for (int row = 0; row < kRows; ++row) {
    printf("row %d:", row);
    for (int i = 0; i < kBest; ++i) printf(" %g at %d", values[row][i], indices[row][i]);
    printf("\n");
  }
  release(workspace), release(x), release(y_values), release(y_indices);
  return 0;
}
