#include <algorithm>

#include "count/binner.hpp"
#include "sort/convert.hpp"

namespace baracuda::count {
namespace {

// Samples are binned a block at a time, so that the type and the rule are looked at once for each block.
constexpr int kBlock = 256;

// Coordinate d of `count` samples from `first` on.
void load(const Rows& rows, int d, int64_t first, int count, uint64_t* bits) {
  with_unit<8>(rows.format.width, [&, dims = rows.dims](auto unit) {
    const auto* x = static_cast<const decltype(unit)*>(rows.x) + first * dims + d;
    for (int i = 0; i < count; ++i) bits[i] = x[i * dims];
  });
}

void bin_by_value(const Rows rows, const uint64_t* bits, int count, uint32_t* bins) {
  for (int i = 0; i < count; ++i) {
    const uint64_t value = widened(rows.format, bits[i]);
    bins[i] = value < rows.bins ? value : kNoBin;
    if (int64_t(value) < 0 && rows.format.order.flip) rows.fault.report(BARACUDA_FAULT_NEGATIVE_VALUE, value);
  }
}

template <class T>
void bin_by_range(const Rows rows, const Axis axis, const uint64_t* bits, int count, uint32_t* bins) {
  const Binner<T> binner(axis, rows.rule);
  for (int i = 0; i < count; ++i) bins[i] = bin_of(binner, rows, axis, bits[i]);
}

// Calls `add(sample, bin)` for each sample of a row that is in a bin, in order.
template <class Add>
void visit_row(const Samples& samples, int64_t row, Add add) {
  for (int64_t first = row * samples.row_len, end = first + samples.row_len; first < end; first += kBlock) {
    const int count = std::min<int64_t>(kBlock, end - first);
    uint64_t bits[kBlock];
    uint32_t cells[kBlock] = {}, bins[kBlock];
    for (int d = 0; d < samples.dims; ++d) {
      const Axis& axis = samples.axis[d];
      uint32_t* into = d ? bins : cells;
      load(samples, d, first, count, bits);
      if (samples.rule == Rule::kValue) {
        bin_by_value(samples, bits, count, into);
      } else if (bins_in_float(samples.format)) {
        bin_by_range<float>(samples, axis, bits, count, into);
      } else {
        bin_by_range<double>(samples, axis, bits, count, into);
      }
      for (int i = 0; i < count && d; ++i) {
        cells[i] = cells[i] == kNoBin || bins[i] == kNoBin ? kNoBin : cells[i] * axis.bins + bins[i];
      }
    }
    for (int i = 0; i < count; ++i) {
      if (cells[i] != kNoBin) add(first + i, cells[i]);
    }
  }
}

template <class Count>
void count_rows(const Samples& samples, Count* counts) {
  std::fill_n(counts, samples.batch * samples.bins, 0);
  for (int64_t row = 0; row < samples.batch; ++row, counts += samples.bins) {
    visit_row(samples, row, [counts](int64_t, uint32_t bin) { ++counts[bin]; });
  }
}

}  // namespace

Status count_samples(const Samples& samples, void* counts, int width, void*, const Context&) {
  if (width == 4) count_rows(samples, static_cast<uint32_t*>(counts));
  if (width == 8) count_rows(samples, static_cast<uint64_t*>(counts));
  return BARACUDA_SUCCESS;
}

// For float sums, the scratch holds one row's in double.
Status weigh_samples(const Samples& samples, const Weights& weights, void* scratch, const Context&) {
  for (int64_t row = 0; row < samples.batch; ++row) {
    const int64_t first = row * samples.bins;
    double* sums = weights.width == 8 ? static_cast<double*>(weights.sums) + first : static_cast<double*>(scratch);
    std::fill_n(sums, samples.bins, 0);
    visit_row(samples, row, [sums, w = weights](int64_t sample, uint32_t bin) {
      sums[bin] += w.format.decode(w.format.load(w.weights, sample));
    });
    if (weights.width == 4) std::copy_n(sums, samples.bins, static_cast<float*>(weights.sums) + first);
  }
  return BARACUDA_SUCCESS;
}

Status find_extremes(const void* x, const NumberFormat& format, int64_t count, int dims, Extremes* extremes,
                     const Context&) {
  with_unit<8>(format.width, [&, order = format.order](auto unit) {
    using Bits = decltype(unit);
    for (int d = 0; d < dims; ++d) {
      Bits least = -1, greatest = 0;
      for (int64_t i = 0; i < count; ++i) {
        const Bits key = order.key(static_cast<const Bits*>(x)[i * dims + d]);
        least = std::min(least, key), greatest = std::max(greatest, key);
      }
      extremes[d] = {least, greatest};
    }
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::count
