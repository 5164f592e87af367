// Walks a job in tiles over two of its axes. An operand that the op's loop cannot use where it lies goes through a
// dense buffer: gathered and converted before the loop, or converted and scattered after it.
#include <algorithm>
#include <cstdlib>

#include "elementwise/elementwise.hpp"
#include "elementwise/loops_cpu.hpp"

namespace baracuda::elementwise {
namespace {

constexpr int kBufferBytes = 4096;
// A row of this many elements is worth a call of the loop to itself, rather than a copy that joins it to the next.
constexpr int kLongRow = 32;
// The same in bytes, where joining rows takes no copy, or one that serves many tiles.
constexpr int kLongRowBytes = 512;

struct Tile {
  int64_t columns, rows;

  int count() const { return columns * rows; }
};

// Strides in bytes.
struct Place {
  char* at;
  int64_t across, down;
};

// A stride that is a constant spares a register and lets the compiler use vectors on that side.
template <int Width, class From, class To>
void move_rows(Place from, From from_across, Place to, To to_across, Tile tile) {
  for (int64_t r = 0; r < tile.rows; ++r, from.at += from.down, to.at += to.down) {
#pragma GCC ivdep
#pragma GCC unroll 4
    for (int64_t c = 0; c < tile.columns; ++c) std::memcpy(to.at + c * to_across, from.at + c * from_across, Width);
  }
}

template <int Width>
void move(Place from, Place to, Tile tile) {
  if (tile.columns < 8 && tile.rows > tile.columns) {
    std::swap(from.across, from.down), std::swap(to.across, to.down), std::swap(tile.columns, tile.rows);
  }
  constexpr std::integral_constant<int64_t, Width> kDense;
  if (to.across != Width && from.across == Width) return move_rows<Width>(from, kDense, to, to.across, tile);
  if (to.across != Width) return move_rows<Width>(from, from.across, to, to.across, tile);
  if (from.across == Width) return move_rows<Width>(from, kDense, to, kDense, tile);
  if (from.across == 2 * Width)
    return move_rows<Width>(from, std::integral_constant<int64_t, 2 * Width>(), to, kDense, tile);
  if (from.across != 0) return move_rows<Width>(from, from.across, to, kDense, tile);
  for (int64_t r = 0; r < tile.rows; ++r, from.at += from.down, to.at += to.down) {
    char element[Width];
    std::memcpy(element, from.at, Width);
    for (int64_t c = 0; c < tile.columns; ++c) std::memcpy(to.at + c * Width, element, Width);
  }
}

// One operand's way between its memory and the loop.
class Lane {
 public:
  void set(const Job& job, int k) {
    const Operand& operand = job.operand[k];
    const int32_t taken = job.op == BARACUDA_OP_CAST && k == 0 ? operand.dtype : operand.taken;
    // F16 and BF16 reach a Brief functor as floats.
    const bool brief = job.value_type == kBriefPlace && taken == job.dtype;
    const int32_t looped = brief ? BARACUDA_F32 : taken, stored = operand.data ? operand.dtype : looped;
    const bool input = k < job.inputs;
    steps_ = 0;
    if (stored != taken && operand.data) add_step(stored, taken, input);
    if (looped != taken && operand.data) add_step(taken, looped, input);
    width_ = bits_of(stored) / 8, looped_width_ = bits_of(looped) / 8, saturate_ = job.saturate;
    if (!operand.data) to_element(&number_, looped, operand.number, job);
    first_ = operand.data ? operand.data : reinterpret_cast<char*>(&number_);
    for (int a = 0; a < kMaxRank; ++a) stride_[a] = a < job.rank ? operand.stride[a] * width_ : 0;
    held_ = nullptr;
  }

  int widest() const { return std::max(width_, looped_width_); }
  int64_t stride(int axis) const { return stride_[axis]; }
  bool in_place() const { return !steps_ && stride_[0] == width_; }
  void swap_axes(int a, int b) { std::swap(stride_[a], stride_[b]); }
  void advance(int axis, int64_t steps) { first_ += steps * stride_[axis]; }

  // Returns where the loop finds the tile. With `flat`, its rows follow one another.
  Place open(int64_t column, int64_t row, Tile tile, bool flat, bool input) {
    place_ = {first_ + column * stride_[0] + row * stride_[1], stride_[0], stride_[1]};
    dense_ = stride_[0] == width_ && (tile.rows == 1 || stride_[1] == tile.columns * width_);
    buffered_ = !in_place() || (flat && !dense_);
    if (!buffered_) return place_;
    // A broadcast input is often in the buffer already.
    if (input && (held_ != place_.at || held_tile_.columns != tile.columns || held_tile_.rows < tile.rows)) {
      held_ = place_.at, held_tile_ = tile;
      load(tile);
    }
    return {buffer_, looped_width_, tile.columns * looped_width_};
  }

  // Stores an output's tile.
  void close(Tile tile) {
    if (!buffered_) return;
    alignas(16) char spare[2][kBufferBytes];
    char* from = buffer_;
    for (int s = steps_ - 1; s >= 0; --s) {
      char* to = s == 0 && dense_ ? place_.at : spare[s];
      take_step(s, from, to, tile);
      from = to;
    }
    if (from != place_.at) move_tile(packed(from, tile), place_, tile);
  }

 private:
  void add_step(int32_t outer, int32_t inner, bool input) {
    step_[steps_++] = input ? converter(outer, inner) : converter(inner, outer);
  }

  void take_step(int s, char* from, char* to, Tile tile) const {
    char* const arrays[] = {from, to};
    step_[s](&saturate_, arrays, tile.count());
  }

  Place packed(char* at, Tile tile) const { return {at, width_, tile.columns * width_}; }

  void move_tile(Place from, Place to, Tile tile) const {
    with_unit(width_, [&](auto bits) { move<sizeof bits>(from, to, tile); });
  }

  void load(Tile tile) {
    alignas(16) char spare[2][kBufferBytes];
    char* from = dense_ ? place_.at : steps_ ? spare[1] : buffer_;
    if (!dense_) move_tile(place_, packed(from, tile), tile);
    for (int s = 0; s < steps_; ++s) {
      char* to = s + 1 == steps_ ? buffer_ : spare[0];
      take_step(s, from, to, tile);
      from = to;
    }
  }

  alignas(64) char buffer_[kBufferBytes];
  Bytes16 number_;
  Loop::Run step_[2];  // from the stored type inward
  int steps_, width_, looped_width_;
  bool saturate_, dense_, buffered_;
  char *first_, *held_;
  int64_t stride_[kMaxRank];
  Place place_;
  Tile held_tile_;
};

class Walk {
 public:
  explicit Walk(const Job& job)
      : loop_(loop_for(job)), inputs_(job.inputs), count_(job.inputs + job.outputs), rank_(std::max(job.rank, 2)) {
    for (int a = 0; a < rank_; ++a) extent_[a] = a < job.rank ? job.extent[a] : 1;
    for (int k = 0; k < count_; ++k) lane_[k].set(job, k);
    choose_tile();
  }

  void run() { over(rank_ - 1); }

 private:
  void choose_tile() {
    int room = kBufferBytes, crossed = 0;
    bool in_place = true;
    for (const Lane* lane = lane_; lane < lane_ + count_; ++lane) {
      room = std::min(room, kBufferBytes / lane->widest());
      in_place &= lane->in_place();
      // A transposed operand: the tile's rows had better follow the axis along which it is densest.
      for (int a = 1; a < rank_ && std::abs(lane->stride(0)) >= 64; ++a) {
        if (lane->stride(a) && std::abs(lane->stride(a)) < std::abs(lane->stride(crossed))) crossed = a;
      }
    }
    const bool transposed = crossed;
    if (extent_[0] * extent_[crossed ? crossed : 1] < kLongRow)
      crossed = std::max_element(extent_ + 1, extent_ + rank_) - extent_;
    if (crossed > 1) {
      std::swap(extent_[1], extent_[crossed]);
      for (int k = 0; k < count_; ++k) lane_[k].swap_axes(1, crossed);
    }
    const int64_t columns = std::min<int64_t>(extent_[0], transposed ? std::max<int64_t>(64, room / extent_[1]) : room);
    const bool joins = std::all_of(lane_, lane_ + count_, [&](const Lane& lane) {
      return !lane.in_place() || !lane.stride(1) || lane.stride(1) == columns * lane.stride(0);
    });
    flat_ = columns < kLongRow || (joins && room / columns >= kBufferBytes / kLongRowBytes);
    tile_ = in_place && !flat_ ? Tile{extent_[0], 1} : Tile{columns, room / columns};
  }

  void over(int axis) {
    if (axis == 1) return over_plane();
    for (int64_t c = 0; c < extent_[axis]; ++c) {
      over(axis - 1);
      for (int k = 0; k < count_; ++k) lane_[k].advance(axis, c + 1 < extent_[axis] ? 1 : -c);
    }
  }

  void over_plane() {
    for (int64_t row = 0; row < extent_[1]; row += tile_.rows) {
      for (int64_t column = 0; column < extent_[0]; column += tile_.columns) {
        do_tile(column, row, {std::min(tile_.columns, extent_[0] - column), std::min(tile_.rows, extent_[1] - row)});
      }
    }
  }

  void do_tile(int64_t column, int64_t row, Tile tile) {
    const bool flat = flat_ || tile.columns < kLongRow;
    char* at[kMaxOperands];
    int64_t down[kMaxOperands];
    for (int k = 0; k < count_; ++k) {
      const Place place = lane_[k].open(column, row, tile, flat, k < inputs_);
      at[k] = place.at, down[k] = place.down;
    }
    for (int r = 0; r < (flat ? 1 : tile.rows); ++r) {
      loop_.run(loop_.functor, at, flat ? tile.count() : tile.columns);
      for (int k = 0; k < count_; ++k) at[k] += down[k];
    }
    for (int k = inputs_; k < count_; ++k) lane_[k].close(tile);
  }

  Lane lane_[kMaxOperands];
  const Loop loop_;
  const int inputs_, count_, rank_;
  int64_t extent_[kMaxRank];
  Tile tile_;
  bool flat_;
};

// NEG and ABS of F16 and BF16 change one bit, which is far less work than the way to float and back.
bool as_op_on_bits(const Job& job, Problem& problem) {
  const Operand &x = job.operand[0], &y = job.operand[1];
  const bool flips = job.op == BARACUDA_OP_NEG;
  if ((!flips && job.op != BARACUDA_OP_ABS) || job.value_type != kBriefPlace) return false;
  if (!x.data || x.dtype != job.dtype || y.dtype != job.dtype) return false;
  Job& on_bits = problem.job = job;
  on_bits.operand[2] = y;
  on_bits.operand[1] = {};
  on_bits.operand[1].number.integer = flips ? 0x8000 : 0x7fff;
  return describe_op(problem, flips ? BARACUDA_OP_BITWISE_XOR : BARACUDA_OP_BITWISE_AND, BARACUDA_U16) ==
         BARACUDA_SUCCESS;
}

}  // namespace

Status execute(const Job& job, const Context&) {
  Problem on_bits;
  Walk(as_op_on_bits(job, on_bits) ? on_bits.job : job).run();
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::elementwise
