// Sorts rows of more than 1024 elements: in one block if they fit, and otherwise as division.cuh or bytes.cu says.
#include "sort/long_rows.cuh"

#include "sort/division.cuh"

namespace baracuda::sort {
namespace {

struct BlockRows {
  Rows rows;
  uint32_t kept;
  int shift;
};

// Mapping: a block per row, with as many warps as the row needs.
template <class Bits>
__global__ BOUNDS void sort_in_block(const __grid_constant__ BlockRows p) {
  const Row<Bits> row{p.rows, blockIdx.x, p.shift};
  const Bits* x = opaque_global(row.x());
  await_inputs();
  Held<ItemOf<Bits>, kSortItems<Bits>> held;
  held.count = p.rows.row_len;
  __builtin_assume(held.busy());
  held.load(
      p.rows.row_len, [&](size_t i) { return x[i]; }, [&](Bits bits, uint32_t i) { return row.item(bits, i); });
  Sorter<Bits>::sort(held, [&](auto& items, auto& ranks) { row.write(items, ranks, row.row * p.kept, p.kept); });
}

template <class Bits>
Status sort_by_division(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context) {
  Workspace one_row;
  Division<Bits>(rows.part(0, 1, kept), kept, one_row);
  const int64_t step = ceil_div(rows.batch, ceil_div(rows.batch, bytes / one_row.needed()));
  for (int64_t first = 0; first < rows.batch; first += step) {
    Workspace workspace(scratch);
    const Division<Bits> division(rows.part(first, step, kept), kept, workspace);
    BARACUDA_TRY(choose_splitters(division, context));
    BARACUDA_TRY(divide(division, context));
    BARACUDA_TRY(sort_buckets(division, context));
  }
  return BARACUDA_SUCCESS;
}

}  // namespace

Status sort_and_keep(const Rows& rows, uint32_t kept, void* scratch, size_t bytes, const Context& context) {
  return with_unit<8>(rows.width, [&](auto unit) {
    using Bits = decltype(unit);
    if (rows.row_len > max_block_row(rows.width)) {
      if constexpr (sizeof(Bits) == 1) {
        return sort_bytes(rows, kept, scratch, bytes, context);
      } else {
        return sort_by_division<Bits>(rows, kept, scratch, bytes, context);
      }
    }
    const BlockRows p{rows, kept, place_shift(rows.row_len)};
    return launch(sort_in_block<Bits>, sort_grid<Bits>(rows.batch, rows.row_len), p, context);
  });
}

Status sort_long_rows(const Rows& rows, void* scratch, const Context& context) {
  return sort_and_keep(rows, rows.row_len, scratch, scratch_bytes(rows.batch, rows.row_len, rows.width), context);
}

}  // namespace baracuda::sort
