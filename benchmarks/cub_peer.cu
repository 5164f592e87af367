// CUB's stable sorts of (value, int32 index) pairs, as a peer for the benchmark. The caller supplies the indices.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstring>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_segmented_radix_sort.cuh>
#include <cub/device/device_segmented_sort.cuh>

// With null `scratch`, only sets `bytes`. Returns a cudaError_t, or -1 for a type that is not here.
// `by_size` chooses the segmented sort that groups rows by size, rather than the radix sorts.
extern "C" int cub_sort(const char* dtype, int by_size, int batch, int row_len, const void* x, void* values,
                        const int* columns, int* indices, const int* starts, void* scratch, size_t* bytes,
                        cudaStream_t stream) {
  const auto sort = [&](auto element) -> int {
    using T = decltype(element);
    const auto* in = static_cast<const T*>(x);
    auto* out = static_cast<T*>(values);
    const int count = batch * row_len, bits = 8 * sizeof(T);
    if (by_size) {
      return cub::DeviceSegmentedSort::StableSortPairs(scratch, *bytes, in, out, columns, indices, count, batch, starts,
                                                       starts + 1, stream);
    }
    if (batch == 1)
      return cub::DeviceRadixSort::SortPairs(scratch, *bytes, in, out, columns, indices, count, 0, bits, stream);
    return cub::DeviceSegmentedRadixSort::SortPairs(scratch, *bytes, in, out, columns, indices, count, batch, starts,
                                                    starts + 1, 0, bits, stream);
  };
  if (!std::strcmp(dtype, "u8")) return sort(uint8_t{});
  if (!std::strcmp(dtype, "f16")) return sort(__half{});
  if (!std::strcmp(dtype, "bf16")) return sort(__nv_bfloat16{});
  if (!std::strcmp(dtype, "f32")) return sort(float{});
  if (!std::strcmp(dtype, "f64")) return sort(double{});
  if (!std::strcmp(dtype, "i32")) return sort(int32_t{});
  if (!std::strcmp(dtype, "i64")) return sort(int64_t{});
  return -1;
}
