#include "sort/radix_cpu.hpp"

namespace baracuda::sort {

Status sort_long_rows(const Rows& rows, const RadixScratch& scratch, const Context&) {
  with_unit<8>(rows.width, [&](auto unit) {
    using Bits = decltype(unit);
    sort_each_row(rows, static_cast<Bits*>(scratch.keys[0]), static_cast<Bits*>(scratch.keys[1]), scratch.columns[0],
                  scratch.columns[1]);
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sort
