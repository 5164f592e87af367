#include <algorithm>

#include "layout/ramp.hpp"

namespace baracuda::ramp {
namespace {

template <class T>
#if defined(__x86_64__) && !defined(__clang__)
[[gnu::target_clones("fma", "default")]]  // Otherwise each fma is a call.
#endif
void write(const Job job, const Line line, int64_t first, int count) {
  T* y = static_cast<T*>(job.y) + first * job.stride;
  for (int e = 0; e < count; ++e) y[e * job.stride] = job.value<T>(line, first, e);
}

}  // namespace

Status execute(const Job& job, const Context&) {
  return job.with_type([&](auto type) {
    for (int64_t first = 0, count; first < job.count; first += count) {
      count = std::min<int64_t>((first < job.half ? job.half : job.count) - first, 1 << 30);
      write<decltype(type)>(job, job.lines[first >= job.half], first, count);
    }
    return BARACUDA_SUCCESS;
  });
}

}  // namespace baracuda::ramp
