#include <algorithm>

#include "core/dtype.hpp"
#include "layout/interleave.hpp"

namespace baracuda::interleave {
namespace {

// Calls `copy(from, to)` with the numbers of the slices, in the order of the result.
template <class Copy>
void for_slices(const Job& job, Copy copy) {
  for (int64_t outer = 0, to = 0; outer < job.outer; ++outer) {
    for (int64_t i = 0; i < job.length; ++i) {
      for (int64_t left = job.count(i); left; --left) copy(outer * job.length + i, to++);
    }
  }
}

}  // namespace

Status execute(const Job& job, const Context&) {
  uint64_t sum = 0;
  int64_t least = 0;
  for (int64_t i = 0; i < job.length; ++i) {
    least = std::min(least, job.count(i));
    sum = std::min(sum + job.bounded(job.count(i)), job.total + 1);
  }
  if (job.sum) *job.sum = sum;
  const bool bad = least < 0 || (job.sum ? sum > job.total : sum != job.total);
  if (bad) job.report(least);
  if (bad || !job.y) return BARACUDA_SUCCESS;

  const auto* x = static_cast<const uint8_t*>(job.x);
  auto* y = static_cast<uint8_t*>(job.y);
  const int64_t nibbles = job.nibbles, bytes = nibbles / 2;
  if (!x) {
    for_slices(job, [=](int64_t from, int64_t to) { store_index(y, bytes, to, from); });
  } else if (nibbles % 2) {
    for_slices(job, [=](int64_t from, int64_t to) {
      for (int64_t a = from * nibbles, b = to * nibbles; b < (to + 1) * nibbles; ++a, ++b) {
        const uint8_t nibble = x[a / 2] >> a % 2 * 4 & 15;
        y[b / 2] = b % 2 ? y[b / 2] | nibble << 4 : nibble;
      }
    });
  } else {
    with_unit(bytes, [&](auto unit) {
      const auto copy = [=](auto size) {
        for_slices(job, [=](int64_t from, int64_t to) { std::memcpy(y + to * size, x + from * size, size); });
      };
      bytes == sizeof unit ? copy(std::integral_constant<int64_t, sizeof unit>()) : copy(bytes);
    });
  }
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::interleave
