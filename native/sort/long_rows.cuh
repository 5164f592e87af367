#pragma once

#include "sort/rows.hpp"

namespace baracuda::sort {

// sort_long_rows for outputs of the shape [batch, kept], which get each row's first ranks. The scratch has `bytes`, no
// fewer than one row needs.
Status sort_and_keep(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context);

// The same for rows of 1- and 2-byte elements that do not fit a block.
Status sort_by_digits(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context);

// Calls `run(lay_out(part, workspace))` on parts of the batch, of nearly equal sizes, that fit the scratch.
template <class LayOut, class Run>
Status in_parts(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, LayOut lay_out, Run run) {
  Workspace one_row;
  lay_out(rows.part(0, 1, kept), one_row);
  return in_even_parts(rows.batch, bytes / one_row.needed(), [&](int64_t first, int64_t count) {
    Workspace workspace(scratch);
    return run(lay_out(rows.part(first, count, kept), workspace));
  });
}

}  // namespace baracuda::sort
