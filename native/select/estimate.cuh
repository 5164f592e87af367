// Bounds on some ranks of a source, from a sample of it.
#pragma once

#include <cmath>

#include "select/sources.cuh"
#include "sort/sampler.cuh"

namespace baracuda::select {

// On the GPU, one instruction where an exact division or root is a subroutine.
BARACUDA_HD float inverse_root(float x) {
#ifdef __CUDA_ARCH__
  return rsqrtf(x);
#else
  return 1 / std::sqrt(x);
#endif
}

// The ranks in a sample that lie outside the wanted ranks of the source, except about once in 30,000 rows.
struct Aim {
  int first, last;  // may be outside the sample
  uint32_t slack;   // how nearly they need be found

  BARACUDA_HD Aim(uint32_t length, uint32_t samples, uint32_t first_rank, uint32_t last_rank) {
    const float root = inverse_root(length), each = root * root;
    const float low = first_rank * each, high = (last_rank + 1.f) * each;
    first = floorf(samples * low - margin(samples, low)) - 1;
    last = ceilf(samples * high + margin(samples, high));
    const int spanned = first > 0 ? last - first : last;
    slack = 3 + (spanned < 256 ? spanned / 8 : 32);
  }

  // Four standard deviations of a binomial count, and more where that is skewed.
  BARACUDA_HD static float margin(float samples, float share) {
    const float variance = samples * share * fabsf(1 - share) + 1e-6f;
    return 4 * variance * inverse_root(variance) + 3;
  }
};

// How many items the bounds will let through, with so many standard deviations to spare.
inline int64_t most_survivors(int64_t length, uint32_t samples, int64_t count, bool from_top, float deviations) {
  const int64_t first = from_top ? 0 : length / 2;
  const Aim aim(length, samples, first, first + count - 1);
  const float spanned = aim.last - std::max(aim.first, 0) + (from_top ? 1 : 2) * aim.slack;
  return std::min<double>(length, (spanned + deviations * std::sqrt(spanned) + 6) * length / samples);
}

// Takes `Samples` per thread, from a source that has at least that many. Only `low` and `high` of the result mean
// anything.
//
// A sample costs a whole sector. So they come in runs of four where that is a large part of reading the source, and
// where a miss is cheap: runs miss more often on data whose neighbours are alike.
template <int Samples, class Source>
__device__ __forceinline__ auto estimate(const Source& source, uint32_t first, uint32_t last, uint32_t* counters) {
  using Item = typename Source::Item;
  constexpr uint32_t kMaxLengthForRuns = 1 << 18;
  const uint32_t count = blockDim.x * Samples, log_run = source.length <= kMaxLengthForRuns ? 2 : 0;
  const auto sampler = sort::Sampler::of_power_of_two(source.length >> log_run, count >> log_run);
  Held<Item, Samples> sample;
  sample.count = count;
#pragma unroll
  for (int e = 0; e < Samples; ++e) {
    const uint32_t i = sample.position(e);
    sample.items[e] = source[(sampler(i >> log_run) << log_run) + i % (1 << log_run)];
  }
  const Aim aim(source.length, count, first, last);
  Span<Item> span = Span<Item>::all(count), open = span;
  sample.find_range(span.low, span.high);
  span = bracket(sample, span, max(aim.first, 0), min(uint32_t(aim.last), count - 1), aim.slack, counters);
  if (aim.first < int(aim.slack)) span.low = open.low;
  if (aim.last >= int(count)) span.high = open.high;
  return span;
}

}  // namespace baracuda::select
