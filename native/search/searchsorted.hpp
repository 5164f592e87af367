// searchsorted: validation and staging. tables.hpp has what the two libraries implement.
#pragma once

#include "search/operand.hpp"

namespace baracuda::search {

struct Sorter {
  bool given;
  int32_t dtype;
  const int64_t* strides;
};

struct Problem {
  Operand table, values;
  View sorter, y;  // The first is empty if there is none.
  int sorter_width = 0, index_width;
  int64_t batch, length, queries;
};

Status describe(Problem& problem, const Given& table, const Given& values, int32_t common_dtype, const Sorter& sorter,
                int32_t index_dtype, const int64_t* stride_y);

// For the typed symbols.
Status describe_dense(Problem& problem, int32_t dtype, int64_t queries, int64_t length);

size_t workspace_size(const Problem& problem);
size_t least_workspace_size(const Problem& problem);

Status run(const Problem& problem, bool right, const void* table, const void* sorter, const void* values, void* y,
           const Context& context);

}  // namespace baracuda::search
