// Chooses how the GPU selects.
#include "select/kernels.cuh"
#include "sort/long_rows.cuh"

namespace baracuda::select {

Status select_rows(const Selection& s, void* memory, const Context& context) {
  const sort::Rows& rows = s.rows;
  if (rows.row_len <= sort::kMaxShortRow) return select_short_rows(s, context);
  const bool from_top = !s.firsts && s.first == 0, fits_block = rows.row_len <= sort::max_block_row(rows.width);
  const Scratch scratch{memory, scratch_bytes(rows.batch, rows.row_len, s.count, rows.width)};
  const bool large = s.count > max_block_count(rows.width) && !fits_block;

  // Much of a row is best had from its sort, which skips the buckets past the count.
  if (from_top && !s.lengths && s.count > rows.row_len / 4 &&
      (fits_block || (large && s.sorted && scratch.bytes >= sort::scratch_bytes(1, rows.row_len, rows.width)))) {
    return sort::sort_and_keep(rows, s.count, scratch.memory, scratch.bytes, context);
  }
  if (large) return select_by_compaction(s, scratch, context);
  if (from_top && rows.row_len > kMaxUnsharedRow && chunks_serve(s)) {
    return select_by_chunks(s, scratch, context);
  }
  return select_by_sampling(s, from_top, scratch, context);
}

}  // namespace baracuda::select
