#pragma once

#include "sort/rows.hpp"

namespace baracuda::sort {

// sort_long_rows for outputs of the shape [batch, kept], which get each row's first ranks. The scratch has `bytes`, no
// fewer than one row needs.
Status sort_and_keep(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context);

// The same for rows of bytes that do not fit a block.
Status sort_bytes(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context);

}  // namespace baracuda::sort
