#include "sort/radix_cpu.hpp"

namespace baracuda::sort {

Status sort_long_rows(const Rows& rows, void* scratch, const Context&) {
  with_unit<8>(rows.width, [&](auto unit) {
    Workspace workspace(scratch);
    auto* keys = workspace.take_array<decltype(unit)>(2 * rows.row_len);
    auto* columns = workspace.take_array<uint32_t>(2 * rows.row_len);
    sort_each_row(rows, keys, keys + rows.row_len, columns, columns + rows.row_len);
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sort
