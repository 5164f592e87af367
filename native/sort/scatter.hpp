// The backward of the sorts and selections on dense rows: the part that each library implements.
#pragma once

#include "core/dtype.hpp"

namespace baracuda::sort {

// dx[row, indices[row, j]] = dy[row, j], and every other cell of dx is zero bits. An index outside the row is skipped.
struct Scatter {
  const void* dy;       // [batch, count]
  const void* indices;  // [batch, count], signed
  void* dx;             // [batch, row_len]
  int64_t batch, count, row_len;
  int width, index_width;
};

// Takes a dx that is not empty, with rows shorter than 2^32. `count` may be 0, or exceed `row_len`.
Status scatter_rows(const Scatter& scatter, const Context& context);

}  // namespace baracuda::sort
