// Joins neighbouring pieces in batches, one launch for each. A batch's addresses and strides are kernel parameters.
#include <algorithm>
#include <cstdlib>

#include "copy/join.hpp"
#include "copy/stitch.cuh"
#include "core/bisect.hpp"

namespace baracuda::copy {
namespace {

// These fill 4 KB of parameters.
constexpr int kMaxPieces = 128, kMaxStrides = 256;
constexpr int kFewPieces = 4;

// A batch's axes, innermost first. The first has adjacent elements in every piece, and needs no stride.
struct Batch {
  int rank, axis, pieces;
  FastDiv count[kMaxAxes];
  FastDiv inside;  // the cells of the axes before `axis`
  // Pieces of one extent are found by dividing by it, and a few of any by counting the cuts that are passed. The way
  // that is not used gives 0. Otherwise it takes a search.
  FastDiv even;
  uint32_t cut[kFewPieces - 1];
  bool searched;
  uint32_t start[kMaxPieces + 1];
  const char* src[kMaxPieces];  // where coordinate 0 of the batch would be
  int64_t stride[kMaxStrides];

  bool is_lean() const { return !axis && rank <= 2 && !searched; }

  template <class T, bool Lean>
  __device__ __forceinline__ Segment find(uint32_t place) const {
    uint32_t rest = place;
    const uint32_t column = count[0].take(rest);
    const bool inner = Lean || !axis;
    const uint32_t c = inner ? column : count[axis].take(place = inside.divide(place));
    uint32_t k = even.divide(c);
#pragma unroll
    for (uint32_t at : cut) k += c >= at;
    if (!Lean && searched) k = count_before<uint32_t>(pieces - 1, [&](uint32_t i) { return start[i + 1] <= c; });
    const Batch& table = *opaque_parameter(this);
    const char* from = table.src[k] + uint64_t{column} * sizeof(T);
    if (Lean) from += rest * table.stride[k];  // At rank 1 there is no stride, and no rest.
#pragma unroll 1
    for (int a = 1; !Lean && a < rank; ++a) from += count[a].take(rest) * table.stride[k * (rank - 1) + a - 1];
    const uint32_t after = (inner ? table.start[k + 1] : count[0].divisor) - column;
    return {from, false, after, inner ? column - table.start[k] : column, after};
  }
};

class Joiner {
 public:
  Joiner(const Pieces& pieces, const void* const* src, void* dst, const Context& context)
      : pieces_(pieces), src_(src), dst_(dst), context_(context) {
    const View& whole = pieces.whole;
    for (int d = whole.rank - 1; d >= 0; --d) {
      if (whole.extent[d] > 1 || d == pieces.axis) order_[rank_++] = d;
    }
    const auto denser = [&](int a, int b) { return std::abs(whole.stride[a]) < std::abs(whole.stride[b]); };
    for (int* next = order_; next < order_ + rank_; ++next) {
      std::rotate(std::upper_bound(order_, next, *next, denser), next, next + 1);
    }
  }

  Status add(int64_t k, int64_t start) {
    const View view = pieces_.piece(k);
    const bool alone = view.numel >= kLeastTurnedElements && is_turned(view);
    const unsigned own = breaks_in(view) | breaks_in(pieces_.whole);
    const int strides = __builtin_popcount(breaks_ | own);
    if (alone || count_ == kMaxPieces || (count_ + 1) * strides > kMaxStrides ||
        numel_ + view.numel > kMaxLaunchElements) {
      BARACUDA_TRY(flush());
    }
    member_[count_++] = {k, start};
    numel_ += view.numel, breaks_ |= own;
    return alone ? flush() : BARACUDA_SUCCESS;
  }

  Status flush() {
    const Status status = count_ > 1 ? run_batch() : run_singly();
    count_ = numel_ = breaks_ = 0;
    return status;
  }

 private:
  // Whether walking the destination in order would jump about in a piece.
  bool is_turned(const View& view) const {
    int64_t first = 0;
    for (int a = 0; a < rank_; ++a) {
      const int64_t stride = view.extent[order_[a]] > 1 ? std::abs(view.stride[order_[a]]) : 0;
      if (stride && stride < first) return true;
      first = first ? first : stride;
    }
    return false;
  }

  // A bit for each axis in the order that does not just continue the one before it, or for the first, an element.
  unsigned breaks_in(const View& view) const {
    unsigned breaks = 0;
    int64_t next = 1;
    for (int a = 0; a < rank_; ++a) {
      const int d = order_[a];
      const bool after_cut = a && order_[a - 1] == pieces_.axis;
      breaks |= (after_cut || (view.extent[d] > 1 && view.stride[d] != next)) << a;
      next = view.extent[d] * view.stride[d];
    }
    return breaks;
  }

  Copy copy_of(int m) const { return pieces_.inward(member_[m].k, member_[m].start, src_[member_[m].k], dst_); }

  Status run_singly() const {
    for (int m = 0; m < count_; ++m) BARACUDA_TRY(run(copy_of(m), context_));
    return BARACUDA_SUCCESS;
  }

  Status run_batch() const {
    Batch batch;
    // The batch's destination, with an axis for each break, after one that counts bytes.
    Copy to = copy_of(0);
    const Member last = member_[count_ - 1];
    const int64_t extent = last.start + pieces_.extents[last.k] - member_[0].start;
    int64_t slice = 0;  // the coordinates of `batch.axis` that one of the pieces' axis makes
    to.rank = 1, to.axis[0] = {to.width, 1, 1};
    for (int a = 0; a < rank_; ++a) {
      const int d = order_[a];
      if (breaks_ >> a & 1) to.axis[to.rank++] = {1, 0, pieces_.whole.stride[d] * to.width};
      Axis& merged = to.axis[to.rank - 1];
      if (d == pieces_.axis) batch.axis = to.rank - 1, slice = merged.extent;
      merged.extent *= d == pieces_.axis ? extent : pieces_.whole.extent[d];
    }
    batch.rank = to.rank, batch.pieces = count_;

    uint64_t sizes = (to.nibbles ? 32 : 16) | address(to.dst) | to.axis[0].extent;
    for (int a = 1; a < to.rank; ++a) sizes |= to.axis[a].dst;
    int64_t start[kMaxPieces];
    bool even = true;
    for (int m = 0, s = 0; m < count_; ++m) {
      Copy piece = copy_of(m);
      start[m] = (member_[m].start - member_[0].start) * slice;
      for (int a = 0; a < rank_; ++a) {
        if (breaks_ >> a & 1) sizes |= batch.stride[s++] = piece.view_axis(order_[a]).src;
      }
      batch.src[m] = piece.src - start[m] * (batch.axis ? batch.stride[s - to.rank + batch.axis] : 1);
      sizes |= address(piece.src) | (batch.axis ? 0 : start[m]);
      even &= pieces_.extents[member_[m].k] == pieces_.extents[last.k];
    }

    // As in Copy::simplify(), the bytes become the widest elements that they can, and nibbles become bytes.
    const int shift = __builtin_ctzll(sizes), halve = to.nibbles;
    if (shift < halve) return run_singly();
    const auto real = [&](const char* at) { return reinterpret_cast<char*>(intptr_t(address(at)) >> halve); };
    to.width = 1 << (shift - halve), to.dst = real(to.dst);
    to.axis[0].extent >>= shift, to.axis[0].dst = 1 << shift;
    int64_t inside = 1;
    for (int a = 0; a < to.rank; ++a) {
      to.axis[a].dst >>= halve, batch.count[a] = to.axis[a].extent;
      if (a < batch.axis) inside *= to.axis[a].extent;
    }
    for (int s = 0; s < count_ * (to.rank - 1); ++s) batch.stride[s] >>= halve;
    for (int m = 0; m < count_; ++m)
      batch.src[m] = real(batch.src[m]), batch.start[m] = start[m] >> (batch.axis ? 0 : shift);
    batch.start[count_] = to.axis[batch.axis].extent;
    batch.inside = inside, batch.even = even ? batch.start[1] : kMaxLaunchElements;
    batch.searched = !even && count_ > kFewPieces;
    for (int m = 1; m < kFewPieces; ++m) batch.cut[m - 1] = !even && m < count_ ? batch.start[m] : UINT32_MAX;
    return launch_stitch(to, batch, to.axis[0].extent * to.width / (batch.axis ? 1 : count_), context_);
  }

  struct Member {
    int64_t k, start;
  };

  const Pieces& pieces_;
  const void* const* src_;
  void* dst_;
  const Context& context_;
  int rank_ = 0, order_[kMaxRank];  // the axes that matter, by rising stride in the destination
  int count_ = 0;
  Member member_[kMaxPieces];
  int64_t numel_ = 0;
  unsigned breaks_ = 0;
};

}  // namespace

Status join(const Pieces& pieces, const void* const* src, void* dst, const Context& context) {
  Joiner joiner(pieces, src, dst, context);
  BARACUDA_TRY(pieces.each([&](int64_t k, int64_t start) { return joiner.add(k, start); }));
  return joiner.flush();
}

}  // namespace baracuda::copy
