// The ways in which the GPU selects. rows.cu chooses among them.
#pragma once

#include "core/launch.cuh"
#include "select/scratch.hpp"

namespace baracuda::select {

constexpr unsigned kMaxThreads = 1024;

// The caller's scratch, aligned.
struct Scratch {
  void* memory;
  size_t bytes;
};

Status select_short_rows(const Selection& s, const Context& context);

// For counts up to max_block_count, or rows that fit a block.
Status select_by_sampling(const Selection& s, bool from_top, const Scratch& scratch, const Context& context);

// For the top of rows of which `chunks_serve`.
bool chunks_serve(const Selection& s);
Status select_by_chunks(const Selection& s, const Scratch& scratch, const Context& context);

// For the top of rows, at any count.
Status select_by_compaction(const Selection& s, const Scratch& scratch, const Context& context);

// Calls `f` on parts of the batch, of nearly equal sizes and `most` rows or fewer.
template <class F>
Status in_parts(const Selection& s, int64_t most, F f) {
  return in_even_parts(s.rows.batch, most, [&](int64_t row, int64_t count) {
    Selection part = s;
    part.rows = s.rows.part(row, count, s.count);
    if (s.firsts) part.firsts += row;
    if (s.lengths) part.lengths = static_cast<const char*>(s.lengths) + row * s.length_width;
    return f(part);
  });
}

}  // namespace baracuda::select
