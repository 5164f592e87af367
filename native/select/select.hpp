// topk, kthvalue and median: validation and staging. rows.hpp has what the two libraries implement.
#pragma once

#include "sort/sort.hpp"

namespace baracuda::select {

// The parameters that the general symbols share with sort's.
struct Operands {
  int32_t dtype, index_dtype, outputs, rank;
  const int64_t* shape;
  int32_t axis;
  const int64_t *stride_x, *stride_values, *stride_indices;
};

// The operands of a typed symbol.
class DenseRows : public Operands {
 public:
  DenseRows(int32_t dtype, int32_t batch, int32_t row_len)
      : Operands{dtype, BARACUDA_I32, BARACUDA_SORT_VALUES_AND_INDICES, 2, shape_, 1, nullptr, nullptr, nullptr},
        shape_{batch, row_len} {}
  DenseRows(const DenseRows&) = delete;

 private:
  int64_t shape_[2];
};

struct Lengths {
  bool given;
  int32_t dtype;
  const int64_t* strides;
};

struct Problem {
  enum class Kind { Top, Rank, Median, NanMedian } kind;  // The median of integers is a Rank.
  sort::Problem rows;                                     // The results have `count` on their last axis.
  int32_t dtype;
  int64_t batch;  // 0 if there is nothing to write
  int64_t first = 0, count;
  bool sorted = true;
  View lengths;  // empty if there are none
  int length_width = 0;

  bool is_median() const { return kind == Kind::Median || kind == Kind::NanMedian; }
};

Status describe_topk(Problem& problem, const Operands& operands, int64_t k, bool sorted = true,
                     const Lengths& lengths = {});

Status describe_kthvalue(Problem& problem, const Operands& operands, int64_t k);

Status describe_median(Problem& problem, const Operands& operands, bool skip_nan);

size_t workspace_size(const Problem& problem);

Status run(const Problem& problem, bool largest, const void* x, const void* lengths, void* values, void* indices,
           const Context& context);

}  // namespace baracuda::select
