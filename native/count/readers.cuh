// From a stretch of samples in memory to their bins.
//
// A reader sees its stretch as `units()`. A lane fetches kUnits of them at a time, 32 apart, and decodes those to kItems
// bins, with kNoBin past the ends. Its constructor may fill kSharedBytes, and a barrier must follow.
#pragma once

#include "core/collectives.cuh"
#include "core/vectors.cuh"
#include "count/binner.hpp"

namespace baracuda::count {

// Of the flat [batch, row_len] samples.
struct Stretch {
  int64_t first;
  uint32_t count;
};

// Samples for a reader of one axis, which spares a launch 3 KB of parameters.
struct OneAxis : Rows {
  Axis axis[1];

  explicit OneAxis(const Samples& samples) : Rows(samples), axis{samples.axis[0]} {}
};

// Reads aligned 16-byte vectors. `ToBins` takes a thread's elements to their bins.
template <class Bits, class ToBins>
class VectorReader {
 public:
  using Source = typename ToBins::Source;
  static constexpr int kEach = Vectors<Bits>::kEach, kUnits = std::min(16 / kEach, 4), kItems = kUnits * kEach;
  static constexpr uint32_t kSharedBytes = ToBins::kSharedBytes;

  struct Batch {
    typename Vectors<Bits>::Vector vectors[kUnits];
    uint32_t valid;
  };

  __device__ __forceinline__ VectorReader(const Source& source, const Stretch& stretch, void* memory)
      : vectors_(static_cast<const Bits*>(source.x) + stretch.first, stretch.count), to_bins_(source, memory) {}

  __device__ __forceinline__ uint32_t units() const { return vectors_.count(); }

  // The place in the stretch of item `e` of the batch at `unit`.
  __device__ __forceinline__ uint32_t place(uint32_t unit, int e) const {
    return vectors_.column(unit + 32 * (e / kEach)) + e % kEach;
  }

  __device__ __forceinline__ Batch fetch(uint32_t unit) const {
    Batch batch;
    batch.valid = vectors_.load(batch.vectors, [&](int i) { return unit + 32 * i; });
    return batch;
  }

  __device__ __forceinline__ void decode(const Batch& batch, uint32_t* bins) {
    to_bins_.template convert<kItems>([&](int e) { return batch.vectors[e / kEach].element[e % kEach]; }, bins);
    if (batch.valid == ~0u) return;
#pragma unroll
    for (int e = 0; e < kItems; ++e) bins[e] = batch.valid >> e & 1 ? bins[e] : kNoBin;
  }

  __device__ __forceinline__ void finish() const { to_bins_.finish(); }

 private:
  Vectors<Bits> vectors_;
  ToBins to_bins_;
};

// What most ways to bins have in common.
struct Plainly {
  using Source = OneAxis;
  static constexpr uint32_t kSharedBytes = 0;

  __device__ __forceinline__ void finish() const {}
};

// kValue, for integers.
template <class Bits>
class ByValue : public Plainly {
 public:
  __device__ __forceinline__ ByValue(const OneAxis& source, void*)
      : source_(source), last_(min(uint64_t{source.bins - 1}, uint64_t{Bits(~source.format.order.flip)})) {}

  template <int N, class Get>
  __device__ __forceinline__ void convert(Get get, uint32_t* bins) {
#pragma unroll
    for (int e = 0; e < N; ++e) {
      bins[e] = get(e) <= last_ ? uint32_t(get(e)) : kNoBin;
      greatest_ = max(greatest_, Word{get(e)});
    }
  }

  __device__ __forceinline__ void finish() const {
    const int64_t value = std::make_signed_t<Bits>(warp_max(greatest_));
    if (value < 0 && source_.format.order.flip && !lane_id()) source_.fault.report(BARACUDA_FAULT_NEGATIVE_VALUE, value);
  }

 private:
  using Word = typename Vectors<Bits>::Word;
  const OneAxis& source_;
  uint32_t last_;
  Word greatest_ = 0;
};

// Bins N numbers of one axis. `bits(e)` is what `number(e)` came from.
template <int N, class T, class Number, class Get>
__device__ __forceinline__ void bin_numbers(const Binner<T>& binner, const Rows& rows, const Axis& axis, Number number,
                                            Get bits, uint32_t* bins) {
  if (binner.has_reciprocal()) {
#pragma unroll
    for (int e = 0; e < N; ++e) bins[e] = binner.by_reciprocal(number(e));
  } else if (rows.rule == Rule::kFormula) {
#pragma unroll
    for (int e = 0; e < N; ++e) bins[e] = binner.by_formula(number(e));
  } else {
    constexpr int kGroup = 4;
#pragma unroll
    for (int first = 0; first < N; first += kGroup) {
      T numbers[kGroup];
      bool sure[kGroup];
#pragma unroll
      for (int e = 0; e < kGroup; ++e) sure[e] = binner.guess(numbers[e] = number(first + e), bins[first + e]);
      if (sure[0] & sure[1] & sure[2] & sure[3]) continue;
      int64_t limits[kGroup];
      uint32_t unsure = 0;
#pragma unroll
      for (int e = 0; e < kGroup; ++e) {
        const bool integer = sizeof(T) == 8 && axis.integer_limits;
        limits[e] = integer ? limit_of(rows.format, bits(first + e), true) : limit_of(numbers[e]);
        unsure |= !sure[e] << e;
      }
      binner.settle(axis.limits, numbers, limits, unsure, bins + first);
    }
  }
}

// kFormula and kEdges, for elements of the type Stored. As uint16_t it stands for f16 and bf16.
template <class Stored, class T>
class ByNumber : public Plainly {
 public:
  __device__ __forceinline__ ByNumber(const OneAxis& source, void*)
      : source_(source), binner_(source.axis[0], source.rule) {}

  template <int N, class Get>
  __device__ __forceinline__ void convert(Get get, uint32_t* bins) const {
    const auto number = [&](int e) {
      if constexpr (sizeof(Stored) == 2) return source_.format.decode_narrow(get(e));
      if constexpr (sizeof(Stored) != 2) return T(same_bits<Stored>(get(e)));
    };
    bin_numbers<N>(binner_, source_, source_.axis[0], number, get, bins);
  }

 private:
  const OneAxis& source_;
  Binner<T> binner_;
};

// kFormula and kEdges, for bytes, through a table.
class ByTable : public Plainly {
 public:
  static constexpr uint32_t kSharedBytes = 256 * 4;

  __device__ __forceinline__ ByTable(const OneAxis& s, void* memory) : table_(static_cast<uint32_t*>(memory)) {
    for (uint32_t bits = threadIdx.x; bits < 256; bits += blockDim.x) {
      if (bins_in_float(s.format)) {
        table_[bits] = bin_of(Binner<float>(s.axis[0], s.rule), s, s.axis[0], bits);
      } else {
        table_[bits] = bin_of(Binner<double>(s.axis[0], s.rule), s, s.axis[0], bits);
      }
    }
  }

  template <int N, class Get>
  __device__ __forceinline__ void convert(Get get, uint32_t* bins) const {
#pragma unroll
    for (int e = 0; e < N; ++e) bins[e] = table_[get(e)];
  }

 private:
  uint32_t* table_;
};

// Loads `array[at(e)]` for each e, all before the first is used.
template <int N, class At>
__device__ __forceinline__ void load_elements(const void* array, int width, At at, uint64_t (&bits)[N]) {
  const auto load_as = [&](auto unit) {
#pragma unroll
    for (int e = 0; e < N; ++e) bits[e] = static_cast<const decltype(unit)*>(array)[at(e)];
  };
  width == 4 ? load_as(uint32_t{}) : width == 8 ? load_as(uint64_t{}) : width == 2 ? load_as(uint16_t{}) : load_as(uint8_t{});
}

// Any samples, an element at a time. A unit is a sample.
class AnyReader {
 public:
  using Source = Samples;
  static constexpr int kUnits = 8, kItems = 8;
  static constexpr uint32_t kSharedBytes = kMaxDims * sizeof(Binner<double>);

  struct Batch {
    uint32_t unit;
  };

  __device__ __forceinline__ AnyReader(const Samples& s, const Stretch& stretch, void* memory)
      : s_(s), x_(static_cast<const char*>(s.x) + stretch.first * s.dims * s.format.width), count_(stretch.count), memory_(memory) {
    if (s.rule == Rule::kValue) return;
    for (int d = threadIdx.x; d < s.dims; d += blockDim.x) {
      if (bins_in_float(s.format)) {
        binner<float>(d) = Binner<float>(s.axis[d], s.rule);
      } else {
        binner<double>(d) = Binner<double>(s.axis[d], s.rule);
      }
    }
  }

  __device__ __forceinline__ uint32_t units() const { return count_; }
  __device__ __forceinline__ uint32_t place(uint32_t unit, int e) const { return min(unit + 32 * e, count_ - 1); }
  __device__ __forceinline__ Batch fetch(uint32_t unit) const { return {unit}; }

  __device__ __forceinline__ void decode(const Batch& batch, uint32_t* bins) {
#pragma unroll
    for (int e = 0; e < kItems; ++e) bins[e] = batch.unit + 32 * e < count_ ? 0 : kNoBin;
    if (batch.unit >= count_) return;
#pragma unroll 1
    for (int d = 0; d < s_.dims; ++d) {
      uint64_t bits[kItems];
      uint32_t own[kItems];
      load_elements(x_, s_.format.width, [&](int e) { return uint64_t{place(batch.unit, e)} * uint32_t(s_.dims) + d; }, bits);
      bin_axis(d, bits, own);
      const uint32_t extent = d ? s_.axis[d].bins : 0;
#pragma unroll
      for (int e = 0; e < kItems; ++e) bins[e] = max(bins[e], own[e]) == kNoBin ? kNoBin : bins[e] * extent + own[e];
    }
  }

  __device__ __forceinline__ void finish() const {
    const int64_t value = warp_max(negative_);
    if (value && !lane_id()) s_.fault.report(BARACUDA_FAULT_NEGATIVE_VALUE, value);
  }

 private:
  template <class T>
  __device__ __forceinline__ Binner<T>& binner(int d) const {
    return static_cast<Binner<T>*>(memory_)[d];
  }

  __device__ __forceinline__ void bin_axis(int d, const uint64_t (&bits)[kItems], uint32_t* bins) {
    const NumberFormat& format = s_.format;
    const auto get = [&](int e) { return bits[e]; };
    if (s_.rule == Rule::kValue) {
#pragma unroll
      for (int e = 0; e < kItems; ++e) {
        const uint64_t sign = format.order.flip, value = format.dtype == BARACUDA_BOOL ? bits[e] != 0 : (bits[e] ^ sign) - sign;
        bins[e] = value < s_.bins ? value : kNoBin;
        if (bits[e] & sign) negative_ = value;
      }
    } else if (bins_in_float(format)) {
      float numbers[kItems];
#pragma unroll
      for (int e = 0; e < kItems; ++e) numbers[e] = same_bits<float>(uint32_t(bits[e]));
      if (format.width < 4) {
#pragma unroll
        for (int e = 0; e < kItems; ++e) numbers[e] = format.decode_narrow(bits[e]);
      }
      bin_numbers<kItems>(Binner<float>(binner<float>(d)), s_, s_.axis[d], [&](int e) { return numbers[e]; }, get, bins);
    } else {
      bin_numbers<kItems>(Binner<double>(binner<double>(d)), s_, s_.axis[d], [&](int e) { return format.decode_wide(bits[e]); }, get, bins);
    }
  }

  const Samples& s_;
  const char* x_;
  uint32_t count_;
  void* memory_;
  uint64_t negative_ = 0;
};

template <class T>
struct Tag {
  using Type = T;
};

// Calls `f` with the Tag of the fastest reader for the samples. Those of narrow types serve only if `Narrow`.
template <bool Narrow, class F>
Status with_reader(const Samples& s, F f) {
  const int32_t dtype = s.format.dtype;
  if (s.dims > 1) return f(Tag<AnyReader>{});
  if constexpr (Narrow) {
    const bool by_value = s.rule == Rule::kValue && dtype != BARACUDA_BOOL;
    if (s.format.width == 1 && by_value) return f(Tag<VectorReader<uint8_t, ByValue<uint8_t>>>{});
    if (s.format.width == 2 && by_value) return f(Tag<VectorReader<uint16_t, ByValue<uint16_t>>>{});
    if (s.format.width == 1 && s.rule != Rule::kValue) return f(Tag<VectorReader<uint8_t, ByTable>>{});
    if (s.format.width == 2 && s.format.floating()) return f(Tag<VectorReader<uint16_t, ByNumber<uint16_t, float>>>{});
    if (dtype == BARACUDA_I32 && s.rule != Rule::kValue) return f(Tag<VectorReader<uint32_t, ByNumber<int32_t, double>>>{});
  }
  if (dtype == BARACUDA_F32) return f(Tag<VectorReader<uint32_t, ByNumber<float, float>>>{});
  if (dtype == BARACUDA_F64) return f(Tag<VectorReader<uint64_t, ByNumber<double, double>>>{});
  if (s.rule == Rule::kValue && s.format.width == 4) return f(Tag<VectorReader<uint32_t, ByValue<uint32_t>>>{});
  if (s.rule == Rule::kValue && s.format.width == 8) return f(Tag<VectorReader<uint64_t, ByValue<uint64_t>>>{});
  return f(Tag<AnyReader>{});
}

}  // namespace baracuda::count
