// With no scratch, the parts of a row pass the number of its runs along through two words of the results.
#pragma once

#include "unique/parts.hpp"
#include "unique/row.cuh"

namespace baracuda::unique {

// The two words through which the parts of a row take turns: its total, and its first value. Each has the number of the
// part whose turn it is, above half of the message, so no order between them matters.
template <class Bits>
struct Baton {
  uint32_t *low, *high;

  __device__ __forceinline__ explicit Baton(const Row<Bits>& row)
      : low(static_cast<uint32_t*>(row.r.totals) + row.row * (row.r.index_width / 4)),
        high(reinterpret_cast<uint32_t*>(row.values())) {}

  __device__ __forceinline__ void give(uint32_t part, uint64_t message) const {
    live(low) = part << 24 | (message & 0xffffff), live(high) = part << 24 | message >> 24;
  }

  __device__ __forceinline__ uint64_t take(uint32_t part) const {
    while (true) {
      const uint32_t first = live(low), second = live(high);
      if (first >> 24 == part && second >> 24 == part) return (first & 0xffffff) | uint64_t{second & 0xffffff} << 24;
    }
  }

  static constexpr int64_t kMaxParts = 255;

  static bool serves(const Runs& r) {
    return sizeof(Bits) >= 4 && r.values && r.capacity && r.totals && r.row_len >> 38 == 0;
  }

  // Takes a part's number of runs, and returns what came before it. The message is the number of runs so far, above the
  // last part in which one started. That part is then read backwards, to find where.
  __device__ __noinline__ static Earlier take_turn(const Row<Bits> row, uint32_t part, const Parts& parts,
                                                   uint32_t own) {
    __shared__ uint64_t message;
    if (threadIdx.x == 0) {
      const Baton baton(row);
      message = part ? baton.take(part) : 0;
      if (part + 1 < parts.count) baton.give(part + 1, own ? ((message >> 8) + own) << 8 | part : message);
    }
    __syncthreads();
    Earlier earlier{int64_t(message >> 8), part && row.r.counts ? -1 : 0};
    for (int64_t after = parts.start(uint8_t(message) + 1) * Tile<Bits>::length(); earlier.last < 0;
         after -= Tile<Bits>::length()) {
      for_tiles(row, after - Tile<Bits>::length(), after, [&](int64_t start, uint32_t marks) {
        if (const Marked marked = Tile<Bits>::list(marks); marked.count) earlier.last = start + marked.last();
        __syncthreads();
      });
    }
    return earlier;
  }
};

template <class Bits>
struct StartBaton {
  Runs runs;

  __device__ __forceinline__ void operator()(int64_t row) const { Baton<Bits>({runs, row}).give(0, 0); }
};

}  // namespace baracuda::unique
