#include <algorithm>

#include "sort/scatter.hpp"

namespace baracuda::sort {
namespace {

template <class Bits, class Index>
void scatter_each_row(const Scatter scatter) {
  for (int64_t row = 0; row < scatter.batch; ++row) {
    const Bits* dy = static_cast<const Bits*>(scatter.dy) + row * scatter.count;
    const Index* indices = static_cast<const Index*>(scatter.indices) + row * scatter.count;
    Bits* dx = static_cast<Bits*>(scatter.dx) + row * scatter.row_len;
    std::fill_n(dx, scatter.row_len, Bits{0});
    for (int64_t j = 0; j < scatter.count; ++j) {
      if (indices[j] >= 0 && indices[j] < scatter.row_len) dx[indices[j]] = dy[j];
    }
  }
}

}  // namespace

Status scatter_rows(const Scatter& scatter, const Context&) {
  with_unit<8>(scatter.width, [&](auto unit) {
    using Bits = decltype(unit);
    scatter.index_width == 4 ? scatter_each_row<Bits, int32_t>(scatter) : scatter_each_row<Bits, int64_t>(scatter);
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sort
