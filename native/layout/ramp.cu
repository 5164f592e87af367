#include "core/for_each.cuh"
#include "layout/ramp.hpp"

namespace baracuda::ramp {
namespace {

// Writes the aligned 16 bytes of `y` that have the number `i`, or with a stride, that element.
template <class T>
struct Write {
  static constexpr int kEach = 16 / sizeof(T);

  Job job;
  int skew;  // the elements before `y` in its first 16 bytes

  __device__ __forceinline__ void operator()(int64_t i) const {
    T* y = static_cast<T*>(job.y);
    const bool dense = job.stride == 1;
    const int64_t first = dense ? i * kEach - skew : i, end = first + (dense ? kEach : 1);
    if (dense && first >= 0 && end <= job.count && (first >= job.half || end <= job.half)) {
      const Line line = job.lines[first >= job.half];
      struct alignas(16) {
        T element[kEach];
      } vector;
#pragma unroll
      for (int e = 0; e < kEach; ++e) vector.element[e] = job.value<T>(line, first, e);
      *reinterpret_cast<decltype(vector)*>(y + first) = vector;
      return;
    }
#pragma unroll 1
    for (int64_t e = max(first, int64_t{0}); e < min(end, job.count); ++e)
      y[e * job.stride] = job.value<T>(job.lines[e >= job.half], e, 0);
  }
};

}  // namespace

Status execute(const Job& job, const Context& context) {
  return job.with_type([&](auto type) {
    const Write<decltype(type)> step{job, int(address(job.y) % 16 / sizeof type)};
    return for_each(job.stride == 1 ? ceil_div(job.count + step.skew, step.kEach) : job.count, step, context);
  });
}

}  // namespace baracuda::ramp
