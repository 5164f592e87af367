// sort, msort and argsort: validation and staging. rows.hpp has what the two libraries implement.
#pragma once

#include "core/view.hpp"
#include "sort/keys.hpp"

namespace baracuda::sort {

struct Problem {
  KeyFormat format;  // ascending
  int width, index_width;
  int64_t row_len;
  int32_t required;         // the baracuda_sort_outputs that may not be null
  View x, values, indices;  // with the sorted axis last; an output that is not wanted is empty
};

Status describe(Problem& problem, int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank,
                const int64_t* shape, int32_t axis, const int64_t* stride_x, const int64_t* stride_values,
                const int64_t* stride_indices);

// For the inherited symbols, where a null output is skipped unless it is `required`.
Status describe_rows(Problem& problem, int32_t dtype, int32_t batch, int32_t row_len,
                     int32_t required = BARACUDA_SORT_NOTHING);

size_t workspace_size(const Problem& problem);

Status run(const Problem& problem, bool descending, const void* x, void* values, void* indices, const Context& context);

}  // namespace baracuda::sort
