#include "sort/radix_cpu.hpp"

namespace baracuda::sort {

Status sort_short_rows(const Rows& rows, const Context&) {
  with_unit<8>(rows.width, [&](auto unit) {
    decltype(unit) keys[2][kMaxShortRow];
    uint32_t columns[2][kMaxShortRow];
    sort_each_row(rows, keys[0], keys[1], columns[0], columns[1]);
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sort
