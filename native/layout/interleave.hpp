// repeat_interleave.
#pragma once

#include "core/fault.hpp"
#include "core/indices.hpp"
#include "core/view.hpp"

namespace baracuda::interleave {

// The input is (outer, length, inner), and the result (outer, total, inner).
struct Problem {
  int bits = 0;  // per element
  View x, y;
  int axis = -1;  // of both, or -1 if the result is flat
  int64_t outer = 1, length = 0, inner = 1, total = 0;
  int count_width = 0;  // 0 if all slices have one count
  int64_t count_stride = 0;
};

struct Input {
  int32_t dtype, rank;
  const int64_t* shape;
  int32_t scope, axis;
  const int64_t* strides;
};

Status describe(Problem& problem, const Input& x, int64_t repeats, const int64_t* stride_y);
Status describe_by(Problem& problem, const Input& x, int64_t output_size, int32_t count_dtype, int64_t count_stride,
                   const int64_t* stride_y);
Status describe_indices(Problem& problem, int32_t count_dtype, int64_t length, int64_t count_stride,
                        int64_t output_size, int64_t stride_y);
Status describe_counts(Problem& problem, int32_t count_dtype, int64_t length, int64_t count_stride);

size_t workspace_size(const Problem& problem);

Status run(const Problem& problem, const void* x, void* y, const Context& context);
Status run_by(const Problem& problem, const void* x, const void* counts, void* y, const Context& context);
Status run_size(const Problem& problem, const void* counts, void* size, const Context& context);

// Adds up one or more counts, and then perhaps repeats the slices of a dense array.
struct Job {
  static constexpr int kMaxParts = 1024;

  const void* counts;
  int count_width;
  int64_t count_stride, length;
  uint64_t total;  // that the counts must have, or with `sum` the most that they may
  uint64_t* sum;
  const void* x;           // If it is null, a slice is its own number.
  void* y;                 // or null
  int64_t outer, nibbles;  // the second is the size of a slice
  Fault fault;

  // Scratch: sums of parts of the counts, the sum up to and with each count, and the slice of the input that every
  // 2^shift-th slice of the result copies.
  uint64_t *parts, *ends;
  int64_t* marks;
  int shift;

  int64_t mark_count() const { return shift ? (total >> shift) + 2 : total; }

  BARACUDA_HD int64_t count(int64_t i) const { return load_index(counts, count_width, i * count_stride); }

  // No sum of these can overflow before one has passed the total.
  BARACUDA_HD uint64_t bounded(int64_t count) const {
    return count < 0 ? 0 : uint64_t(count) > total ? total + 1 : count;
  }

  // Reports the least count if it is negative, and otherwise that the sum is wrong.
  BARACUDA_HD void report(int64_t least) const {
    if (least < 0) return fault.report(BARACUDA_FAULT_NEGATIVE_COUNT, least);
    fault.report(sum ? BARACUDA_FAULT_TOO_MANY_COPIES : BARACUDA_FAULT_OUTPUT_SIZE, sum ? 0 : total);
  }
};

// Each library defines it.
Status execute(const Job& job, const Context& context);

}  // namespace baracuda::interleave
