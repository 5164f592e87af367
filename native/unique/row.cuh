// One row of encode_runs, and one tile of it. A cell is marked if it starts a run.
#pragma once

#include "sort/numbers.hpp"
#include "unique/marks.cuh"
#include "unique/runs.hpp"
#include "unique/tuning.hpp"

namespace baracuda::unique {

// What came before a cell in its row.
struct Earlier {
  int64_t runs;
  int64_t last;  // where the last of them starts
};

template <class Bits>
struct Row {
  const Runs& r;
  int64_t row;

  __device__ __forceinline__ const Bits* x() const { return static_cast<const Bits*>(r.x) + row * r.row_len; }
  __device__ __forceinline__ Bits* values() const { return static_cast<Bits*>(r.values) + row * r.capacity; }
  __device__ __forceinline__ Indices indices(const void* array) const {
    return {const_cast<void*>(array), r.index_width};
  }

  __device__ __forceinline__ int64_t column(int64_t cell) const {
    return r.columns ? indices(r.columns)[row * r.row_len + cell] : cell;
  }

  __device__ __forceinline__ bool starts_run(Bits cell, Bits before) const {
    return r.format.key(cell) != r.format.key(before) || r.format.is_nan(cell);
  }

  // The run may be -1.
  __device__ __forceinline__ void close(int64_t run, int64_t length) const {
    if (r.counts && uint64_t(run) < uint64_t(r.capacity)) indices(r.counts).set(row * r.capacity + run, length);
  }

  __device__ __forceinline__ void finish(const Earlier& all) const {
    close(all.runs - 1, r.row_len - all.last);
    if (r.totals) indices(r.totals).set(row, all.runs);
  }
};

// A tile goes from memory to registers, and from there to dynamic shared memory. So the next can be on its way while
// this one is worked on.
template <class Bits>
class Tile {
 public:
  static constexpr int kEach = cells_per_thread(sizeof(Bits));

  static unsigned bytes(unsigned threads) {
    return cell_bytes(threads) + threads * sizeof(Numbers) + Marked::bytes(threads * kEach);
  }
  __device__ __forceinline__ static uint32_t length() { return blockDim.x * kEach; }
  __device__ __forceinline__ static uint32_t count(const Row<Bits>& row, int64_t start) {
    return min(row.r.row_len - start, int64_t{length()});
  }

  __device__ __forceinline__ void fetch(const Row<Bits>& row, int64_t start) {
    const uint32_t first = warp_id() * 32 * kEach;
    const int left = count(row, start) - first - lane_id();
    const Bits* x = opaque_global(row.x() + start + first + lane_id());
    if (lane_id() == 0 && left > 0 && start + first) before_ = x[-1];
    in_vectors_ = address(row.x()) % 16 == 0 && count(row, start) >= first + 32 * kEach;
    if (in_vectors_) {
      const auto* vectors = reinterpret_cast<const Vector*>(x - lane_id()) + lane_id();
#pragma unroll
      for (int i = 0; i < kVectors; ++i) {
        const Vector vector = vectors[32 * i];
#pragma unroll
        for (int e = 0; e < kPerVector; ++e) fetched_[i * kPerVector + e] = vector.cells[e];
      }
    } else {
#pragma unroll
      for (int e = 0; e < kEach; ++e) fetched_[e] = 32 * e < left ? x[32 * e] : 0;
    }
  }

  // Puts what was fetched in place of the tile before, which no thread may still be reading.
  __device__ __forceinline__ void land() const {
    Own* first = owns() + warp_id() * 32;
    if (in_vectors_) {
#pragma unroll
      for (int i = 0; i < kVectors; ++i) {
        Vector vector;
#pragma unroll
        for (int e = 0; e < kPerVector; ++e) vector.cells[e] = fetched_[i * kPerVector + e];
        reinterpret_cast<Vector*>(first[lane_id() / kVectors + i * 32 / kVectors].cells)[lane_id() % kVectors] = vector;
      }
    } else {
#pragma unroll
      for (int e = 0; e < kEach; ++e) first[lane_id() / kEach + e * 32 / kEach].cells[lane_id() % kEach] = fetched_[e];
    }
    if (lane_id() == 0) first->before = before_;
    __syncwarp();
  }

  // A bit for each of this thread's cells of the tile that has landed.
  __device__ __forceinline__ static uint32_t marks(const Row<Bits>& row, int64_t start) {
    const auto mark_by = [&](auto differs) {
      const Own* own = owns() + threadIdx.x;
      Bits before = lane_id() ? own[-1].cells[kEach - 1] : own->before;
      uint32_t marks = 0;
#pragma unroll
      for (int first = 0; first < kEach; first += kPerVector) {
        const Vector vector = reinterpret_cast<const Vector&>(own->cells[first]);
#pragma unroll
        for (int e = 0; e < kPerVector; before = vector.cells[e++]) {
          if (differs(vector.cells[e], before)) marks |= 1u << (first + e);
        }
      }
      return marks;
    };
    uint32_t marks;
    if (Bits(row.r.format.largest) == Bits(-1)) {
      marks = mark_by([](Bits a, Bits b) { return a != b; });
    } else if constexpr (sizeof(Bits) < 4) {
      marks = mark_by([&](Bits a, Bits b) { return row.starts_run(a, b); });
    } else {
      using Float = std::conditional_t<sizeof(Bits) == 4, float, double>;
      marks = mark_by([](Bits a, Bits b) { return same_bits<Float>(a) != same_bits<Float>(b); });
    }
    return (marks | (start == 0 && threadIdx.x == 0)) & first_bits(count(row, start) - threadIdx.x * kEach);
  }

  __device__ __forceinline__ static Bits own_cell(int e) { return owns()[threadIdx.x].cells[e]; }

  // What follows the cells in shared memory. It is free until list().
  __device__ __forceinline__ static void* spare() { return numbers(); }
  static unsigned cell_bytes(unsigned threads) { return threads * sizeof(Own); }

  // Lists them. Ends with a barrier.
  __device__ __forceinline__ static Marked list(uint32_t marks) {
    const Marked marked(marks, kEach, numbers() + blockDim.x);
    numbers()[threadIdx.x] = {marks, marked.before};
    __syncthreads();
    return marked;
  }

  // Writes its results, but for the row's first value if that is `deferred`. Returns what comes before the next tile.
  __device__ __forceinline__ static Earlier write(const Row<Bits>& row, int64_t start, const Marked& marked,
                                                  const Earlier& earlier, bool deferred = false) {
    const Runs& r = row.r;
    const int64_t slot = row.row * r.capacity + earlier.runs;
    const uint32_t kept = max(min(r.capacity - earlier.runs, int64_t{marked.count}), int64_t{0});
    if (r.values) {
      Bits* to = opaque_global(row.values() + earlier.runs);
      marked.for_each(
          kept, [](uint32_t cell, uint32_t) { return owns()[cell / kEach].cells[cell % kEach]; },
          [&](uint32_t i, Bits value) {
            if (i || start || !deferred) to[i] = value;
          });
    }
    if (r.counts && marked.count) {
      if (threadIdx.x == 0) row.close(earlier.runs - 1, start + marked[0] - earlier.last);
      marked.write_lengths(min(kept, marked.count - 1), row.indices(r.counts), slot);
    }
    if (r.firsts || r.inverse) write_positions(row, start, marked, earlier.runs, kept);
    return {earlier.runs + marked.count, marked.count ? start + marked.last() : earlier.last};
  }

 private:
  static constexpr int kPerVector = 16 / sizeof(Bits), kVectors = kEach / kPerVector;
  struct alignas(16) Vector {
    Bits cells[kPerVector];
  };

  // A thread's cells, in an odd number of vectors, so that reading them has no bank conflicts.
  struct alignas(16) Own {
    Bits cells[kEach];
    Bits before;  // in a warp's first
  };

  struct alignas(8) Numbers {
    uint32_t marks, before;
  };

  __device__ __forceinline__ static Own* owns() { return reinterpret_cast<Own*>(dynamic_shared()); }
  __device__ __forceinline__ static Numbers* numbers() { return reinterpret_cast<Numbers*>(owns() + blockDim.x); }

  __device__ __forceinline__ static void write_positions(const Row<Bits>& row, int64_t start, const Marked& marked,
                                                         int64_t runs, uint32_t kept) {
    const Runs& r = row.r;
    const Indices firsts = row.indices(r.firsts), inverse = row.indices(r.inverse);
    move<4>(
        firsts ? kept : 0, [&](uint32_t i) { return row.column(start + marked[i]); },
        [&](uint32_t i, int64_t column) { firsts.set(row.row * r.capacity + runs + i, column); });
    move<4>(
        inverse ? count(row, start) : 0, [&](uint32_t i) { return row.column(start + i); },
        [&](uint32_t i, int64_t column) {
          const Numbers own = numbers()[i / kEach];
          inverse.set(row.row * r.row_len + column, runs + own.before + __popc(own.marks << (31 - i % kEach)) - 1);
        });
  }

  Bits fetched_[kEach] = {}, before_ = 0;
  bool in_vectors_ = false;
};

// Calls `f(start, marks)` on each tile from `begin` to `end`. It must be done with a tile when it returns.
template <class Bits, class F>
__device__ __forceinline__ void for_tiles(const Row<Bits>& row, int64_t begin, int64_t end, F f) {
  Tile<Bits> next;
  next.fetch(row, begin);
  for (int64_t start = begin; start < end; start += Tile<Bits>::length()) {
    next.land();
    if (start + Tile<Bits>::length() < end) next.fetch(row, start + Tile<Bits>::length());
    f(start, Tile<Bits>::marks(row, start));
  }
}

}  // namespace baracuda::unique
