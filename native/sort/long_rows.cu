// Sorts rows of more than 1024 elements with CUB's radix sorts, on (key, column) pairs in the workspace.
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_segmented_radix_sort.cuh>

#include "core/fast_div.hpp"
#include "core/launch.cuh"
#include "sort/rows.hpp"

namespace baracuda::sort {
namespace {

constexpr int kThreads = 256;
constexpr int kItems = 4;

// Narrow keys are widened. On sm_80 CUB would sort them with another algorithm, whose scratch grows with the
// device and so cannot be sized without one.
template <class Bits>
using Key = Unit<std::max(sizeof(Bits), sizeof(uint32_t))>;

// Some whole rows of the batch, and their pairs.
struct Part {
  Rows rows;
  int64_t start;  // of the first row, in elements
  int64_t count;  // of elements
  FastDiv row_len;
  void* keys;
  uint32_t* columns;

  // A part of several rows is small enough for FastDiv.
  __device__ uint32_t column_of(uint32_t i) const { return count == rows.row_len ? i : row_len.take(i); }
  __device__ static int64_t element(int k) { return (int64_t{blockIdx.x} * kItems + k) * kThreads + threadIdx.x; }
};

template <class Bits>
__global__ __launch_bounds__(kThreads) void make_pairs(const __grid_constant__ Part p) {
  await_inputs();
  Bits bits[kItems];
#pragma unroll
  for (int k = 0; k < kItems; ++k) {
    bits[k] = static_cast<const Bits*>(p.rows.x)[p.start + min(p.element(k), p.count - 1)];
  }
#pragma unroll
  for (int k = 0; k < kItems; ++k) {
    const int64_t i = p.element(k);
    if (i >= p.count) return;
    static_cast<Key<Bits>*>(p.keys)[i] = p.rows.format.key(bits[k]);
    p.columns[i] = p.column_of(i);
  }
}

// Values are decoded from their keys. Only zeros and NaNs, whose keys lose bits, are fetched from the input.
template <class Bits>
__global__ __launch_bounds__(kThreads) void write_results(const __grid_constant__ Part p) {
  await_inputs();
  Bits keys[kItems];
  uint32_t columns[kItems];
#pragma unroll
  for (int k = 0; k < kItems; ++k) {
    const int64_t i = min(p.element(k), p.count - 1);
    columns[k] = p.columns[i];
    if (p.rows.values) keys[k] = static_cast<const Key<Bits>*>(p.keys)[i];
  }
#pragma unroll
  for (int k = 0; k < kItems; ++k) {
    const int64_t i = p.element(k), at = p.start + i;
    if (i >= p.count) return;
    if (p.rows.indices) p.rows.write_index(at, columns[k]);
    if (!p.rows.values) continue;
    Bits bits;
    if (!p.rows.format.decode(keys[k], bits)) {
      bits = static_cast<const Bits*>(p.rows.x)[at - p.column_of(i) + columns[k]];
    }
    static_cast<Bits*>(p.rows.values)[at] = bits;
  }
}

struct RowStart {
  int row_len;
  __host__ __device__ int operator()(int row) const { return row * row_len; }
};

// The segmented sort gives each row one block, so few long rows are better off with the whole device each.
// A device-wide sort has a fixed cost of about that of a million keys.
bool sort_rows_in_turn(int64_t batch, int64_t row_len) {
  return batch == 1 || batch * (row_len + (1 << 20)) < 128 * row_len;
}

template <class Bits>
Status sort_part(const Rows& rows, int64_t first_row, int64_t row_count, const RadixScratch& scratch,
                 const Context& context) {
  const auto stream = static_cast<cudaStream_t>(context.stream);
  Part part{rows,
            first_row * rows.row_len,
            row_count * rows.row_len,
            row_count > 1 ? rows.row_len : 1,
            scratch.keys[0],
            scratch.columns[0]};
  const Grid grid{unsigned(ceil_div(part.count, kThreads * kItems)), kThreads};
  BARACUDA_TRY(launch(make_pairs<Bits>, grid, part, context));

  cub::DoubleBuffer<Key<Bits>> keys(static_cast<Key<Bits>*>(scratch.keys[0]), static_cast<Key<Bits>*>(scratch.keys[1]));
  cub::DoubleBuffer<uint32_t> columns(scratch.columns[0], scratch.columns[1]);
  size_t bytes = scratch.counter_bytes;
  if (row_count == 1) {
    BARACUDA_TRY(cuda_status(cub::DeviceRadixSort::SortPairs(scratch.counters, bytes, keys, columns,
                                                             uint64_t(part.count), 0, 8 * sizeof(Bits), stream)));
  } else {
    const auto starts = thrust::make_transform_iterator(thrust::counting_iterator<int>(0), RowStart{int(rows.row_len)});
    BARACUDA_TRY(cuda_status(cub::DeviceSegmentedRadixSort::SortPairs(scratch.counters, bytes, keys, columns,
                                                                      part.count, row_count, starts, starts + 1, 0,
                                                                      8 * sizeof(Bits), stream)));
  }
  part.keys = keys.Current();
  part.columns = columns.Current();
  return launch(write_results<Bits>, grid, part, context);
}

}  // namespace

Status sort_long_rows(const Rows& rows, const RadixScratch& scratch, const Context& context) {
  const int64_t fitting = std::min(rows.batch, scratch.capacity / rows.row_len);
  const int64_t step = sort_rows_in_turn(fitting, rows.row_len) ? 1 : fitting;
  for (int64_t row = 0; row < rows.batch; row += step) {
    BARACUDA_TRY(with_unit<8>(rows.width, [&](auto unit) {
      return sort_part<decltype(unit)>(rows, row, std::min(step, rows.batch - row), scratch, context);
    }));
  }
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sort
