// How a copy is cut into tiles that pass through shared memory.
//
// A tile is a box of destination coordinates, grown until it is made of long runs on both sides. A block
// loads the tile's source runs with aligned 16-byte copies, then gathers aligned vectors of its destination
// runs from them. Neither side has to be aligned, because each shared-memory stride equals its source stride
// modulo 16. Inside a source run the two are simply equal, so a run may have gaps, repeats, overlapping
// windows and negative strides.
//
// A destination run is some whole inner axes, the table axes, times part of the next, the line axis. A table
// holds the shared-memory offset of each cell of the table axes. An index map on a table axis that is also
// in the source run goes into that table, so it costs nothing per element. Any other map picks source runs.
//
// A sector that two blocks each write a part of is slow. So where destination runs are short and not aligned,
// tiles overlap a little along the line axis, and every cut between two runs moves up to the next sector.
#pragma once

#include "copy/kernels.cuh"

namespace baracuda::copy {

// The most cells that the table axes may have: a row of 1024 with room for padding.
constexpr int kMaxTableEntries = 1088;

// The table entry of a cell that takes the fill value. Offsets are clamped to the fill cell, at the tile's end.
constexpr int kFillEntry = INT16_MAX;

struct TileAxis {
  Axis axis;
  int step;       // coordinates from one tile to the next
  FastDiv tile;   // coordinates that a tile loads: `step`, and on the line axis any overlap
  FastDiv tiles;  // tiles along the axis
  int shared;     // stride in shared memory, in bytes
  bool mapped, in_src_run, in_dst_run;
  bool outer;  // A tile has one coordinate of it, and nothing more need be known.
};

// Permutes the 16-byte chunks of each 128-byte line of shared memory, so that lanes that read one column of
// the tile meet different banks.
struct Swizzle {
  int shift, mask;

  __device__ int operator()(int offset) const { return offset ^ (offset >> shift & mask); }
};

// The contiguous pieces of a tile.
struct alignas(16) SourceRun {
  const char* global;
  int shared;
  int chunks;  // of 16 bytes, negated if each must be checked
};

struct alignas(16) DestinationRun {
  char* global;
  int shared;
  uint16_t count;  // of elements
  uint8_t first;   // those before the first vector
  bool continues;  // The tile before it writes those.
};

struct TilePlan {
  const char* src;
  char* dst;
  Span span;
  Bytes16 fill;
  baracuda_pad_mode mode;
  int width, rank;
  int vector;   // elements that a thread gathers for one store
  bool linear;  // Those lie `line_stride` apart even after the swizzle, so there is no table.

  Fetch fetch;
  int src_runs, dst_runs;
  FastDiv chunks;      // the most per source run
  FastDiv vectors[2];  // the most per destination run, and per one that continues another
  FastDiv heads;       // the elements to which a destination run's first vector is aligned, unless it continues another

  bool overlap;
  bool bare;  // There is no swizzle and no fill.
  int table_axes;
  FastDiv table;  // cells of the table axes
  int table_pitch;
  int line_stride;

  Swizzle swizzle;
  // Offsets in shared memory, which starts with the tile.
  int origin, fill_cell, src_runs_at, dst_runs_at, table_at;
  Grid grid;
  TileAxis axes[kMaxAxes];

  // Tiles are numbered in the destination's order. Blocks may take one axis out of turn, before all others: it has
  // `first_tiles`, whose numbers are `first_apart` apart.
  FastDiv first_tiles, first_apart;

  __device__ uint32_t tile_of(uint32_t block) const {
    const uint32_t own = first_tiles.take(block), inner = first_apart.take(block);
    return (block * first_tiles.divisor + own) * first_apart.divisor + inner;
  }
};

// False when tiles would not have runs long enough to pay. The destination's rows are contiguous.
bool plan_tiles(const Copy& copy, TilePlan& plan);

}  // namespace baracuda::copy
