// Sums a stretch of a row of dx at a time, in doubles, so that long sums need no tree.
#include <algorithm>

#include "elementwise/convert.hpp"
#include "layout/sums.hpp"

namespace baracuda::sums {
namespace {

using elementwise::convert;

template <class T>
class Stretches {
 public:
  explicit Stretches(const Job& job) : job_(job), row_(job.axis[0]), margin_(row_.margin()) {}

  // Writes the cells under axis `a`.
  void write(int a, const char* dy, char* dx, bool has_terms) {
    if (a > 0) {
      for (int64_t j = 0; j < job_.axis[a].size; ++j) {
        terms_[a] = job_.axis[a].terms(j);
        write(a - 1, dy, dx + j * job_.axis[a].dst, has_terms && terms_[a].count);
      }
      return;
    }
    for (first_ = 0; first_ < row_.size; first_ += kMost) {
      count_ = std::min(kMost, row_.size - first_);
      begin_ = std::clamp<int64_t>(margin_ - first_, 0, count_);
      end_ = std::clamp(row_.size - margin_ - first_, begin_, count_);
      // Adding to -0 changes nothing, but a sum of no terms is +0.
      std::fill_n(sums_, count_, has_terms ? -0.0 : 0.0);
      at_ends([&](int64_t i, const Terms& terms) { sums_[i] = terms.count ? sums_[i] : 0.0; });
      if (has_terms) add(job_.rank - 1, dy);
      using Wide = std::conditional_t<sizeof(T) == 8, double, float>;
      T* out = reinterpret_cast<T*>(dx + first_ * row_.dst);
      const int64_t step = row_.dst / int64_t{sizeof(T)};
      for (int64_t i = 0; i < count_; ++i) out[i * step] = convert<T>(Wide(sums_[i]));
    }
  }

 private:
  static constexpr int64_t kMost = 2048;

  template <class F>
  void at_ends(F f) const {
    for (int64_t i = 0; i < begin_; ++i) f(i, row_.terms(first_ + i));
    for (int64_t i = end_; i < count_; ++i) f(i, row_.terms(first_ + i));
  }

  void add(int a, const char* dy) {
    if (a > 0) {
      for (int64_t t = 0; t < terms_[a].count; ++t) add(a - 1, dy + terms_[a][t] * job_.axis[a].src);
      return;
    }
    const T* in = reinterpret_cast<const T*>(dy);
    const int64_t step = row_.src / int64_t{sizeof(T)}, shift = first_ + row_.low;
    for (int64_t i = begin_, end = end_; i < end; ++i) sums_[i] += convert<double>(in[(i + shift) * step]);
    at_ends([&](int64_t i, const Terms& terms) {
      double sum = sums_[i];
      const auto term = [&](int64_t t) { return convert<double>(in[terms[t] * step]); };
      int64_t t = 0;
      for (; t + 4 <= terms.count; t += 4) sum += (term(t) + term(t + 1)) + (term(t + 2) + term(t + 3));
      for (; t < terms.count; ++t) sum += term(t);
      sums_[i] = sum;
    });
  }

  const Job& job_;
  const Axis row_;
  const int64_t margin_;
  Terms terms_[kMaxAxes];
  int64_t first_, count_;  // the stretch
  int64_t begin_, end_;    // its cells that have one term in each row of dy
  double sums_[kMost];
};

}  // namespace

Status execute(const Job& given, const void* dy, void* dx, const Context&) {
  Job job = given;
  // Terms that lie side by side make the row.
  for (int a = 1; a < job.rank; ++a) {
    Axis &row = job.axis[0], &axis = job.axis[a];
    if (axis.size == 1 && axis.length >= 16 && std::abs(axis.src) < std::abs(row.src)) std::swap(row, axis);
  }
  with_float(job.dtype, [&](auto type) {
    Stretches<decltype(type)>(job).write(job.rank - 1, static_cast<const char*>(dy), static_cast<char*>(dx), true);
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sums
