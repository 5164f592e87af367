// CUB's sorts, histograms and run-length encoding, as a peer for the benchmark.
// With null `scratch`, each function only sets `bytes`. Each returns a cudaError_t, or -1 for a type that it lacks.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cstring>
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_run_length_encode.cuh>
#include <cub/device/device_segmented_radix_sort.cuh>
#include <cub/device/device_segmented_sort.cuh>
#include <type_traits>

namespace {

template <class Work>
int with_wide_type(const char* dtype, Work work) {
  if (!std::strcmp(dtype, "f32")) return work(float{});
  if (!std::strcmp(dtype, "f64")) return work(double{});
  if (!std::strcmp(dtype, "i32")) return work(int32_t{});
  if (!std::strcmp(dtype, "i64")) return work(int64_t{});
  return -1;
}

}  // namespace

// Stable sorts of (value, int32 index) pairs. The caller supplies the indices.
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
  return with_wide_type(dtype, sort);
}

// The runs of x, or with `sorted` those of its sort, which is left there.
extern "C" int cub_runs(const char* dtype, int count, const void* x, void* sorted, void* values, int* lengths,
                        int* total, void* scratch, size_t* bytes, cudaStream_t stream) {
  return with_wide_type(dtype, [&](auto element) -> int {
    using T = decltype(element);
    const auto* in = static_cast<const T*>(x);
    size_t to_sort = *bytes;
    if (auto* out = static_cast<T*>(sorted)) {
      if (const int error = cub::DeviceRadixSort::SortKeys(scratch, to_sort, in, out, count, 0, 8 * sizeof(T), stream))
        return error;
      in = out;
    }
    const int error =
        cub::DeviceRunLengthEncode::Encode(scratch, *bytes, in, static_cast<T*>(values), lengths, total, count, stream);
    *bytes = std::max(*bytes, to_sort);
    return error;
  });
}

// Counts into equal bins from `lo` to `hi`, or between `edges`, which are of the samples' type. All bins are half open.
extern "C" int cub_histogram(const char* dtype, int count, int bins, double lo, double hi, const void* edges,
                             const void* x, int* counts, void* scratch, size_t* bytes, cudaStream_t stream) {
  const auto histogram = [&](auto element) -> int {
    using T = decltype(element);
    using Level = decltype(+element);  // 256 is not a uint8_t.
    const auto* in = static_cast<const T*>(x);
    if (!edges) {
      return cub::DeviceHistogram::HistogramEven(scratch, *bytes, in, counts, bins + 1, Level(lo), Level(hi), count,
                                                 stream);
    }
    if constexpr (std::is_floating_point_v<T>) {
      return cub::DeviceHistogram::HistogramRange(scratch, *bytes, in, counts, bins + 1, static_cast<const T*>(edges),
                                                  count, stream);
    }
    return -1;
  };
  return std::strcmp(dtype, "u8") ? with_wide_type(dtype, histogram) : histogram(uint8_t{});
}
