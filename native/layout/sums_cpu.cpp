// Sums a stretch of a row of dx at a time. A few terms are added in f32 and those sums in doubles, so that long sums
// need no tree and few terms are widened.
#include <algorithm>
#include <array>

#include "elementwise/convert.hpp"
#include "layout/sums.hpp"

namespace baracuda::sums {
namespace {

using elementwise::convert;

constexpr int kFew = 16;

// The sum of f(From) to f(From + N - 1), by halves.
template <int N, int From = 0, class F>
auto total(F f) {
  if constexpr (N == 1) return f(From);
  if constexpr (N > 1) return total<N / 2, From>(f) + total<N / 2, From + N / 2>(f);
}

template <class T>
using WideOf = std::conditional_t<sizeof(T) == 8, double, float>;

template <class T, class Sum>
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
      add_rows<2>(), add_rows<1>();
      T* out = reinterpret_cast<T*>(dx + first_ * row_.dst);
      const int64_t step = row_.dst / int64_t{sizeof(T)};
      const auto result = [](Sum sum) { return convert<T>(Wide(sum)); };
      if (step == 1) std::transform(sums_, sums_ + count_, out, result);
      for (int64_t i = 0; step != 1 && i < count_; ++i) out[i * step] = result(sums_[i]);
    }
  }

 private:
  using Wide = WideOf<T>;
  static constexpr int64_t kMost = 2048;
  static constexpr int kRows = 4;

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
    rows_[waiting_++] = reinterpret_cast<const T*>(dy);
    add_rows<kRows>();
  }

  // Adds the last N rows that wait, if there are that many.
  template <int N>
  [[gnu::flatten]] void add_rows() {
    if (waiting_ < N) return;
    waiting_ -= N;
    std::array<const T*, N> rows;
    std::copy_n(rows_ + waiting_, N, rows.begin());
    const auto term = [&](int64_t at) { return total<N>([&](int r) { return convert<Wide>(rows[r][at]); }); };
    const int64_t step = row_.src / int64_t{sizeof(T)}, shift = first_ + row_.low;
    for (int64_t i = begin_, end = end_; i < end; ++i) sums_[i] += term((i + shift) * step);
    at_ends([&](int64_t i, const Terms& terms) {
      constexpr int kRun = kFew / N;
      const Terms places{kRun, 0, terms.gap * step, terms.period * step};
      Sum sum = sums_[i];
      int64_t t = 0;
      for (; t + kRun <= terms.count; t += kRun) {
        sum += total<kRun>([&](int u) { return term(terms[t] * step + places[u]); });
      }
      for (; t < terms.count; ++t) sum += term(terms[t] * step);
      sums_[i] = sum;
    });
  }

  const Job& job_;
  const Axis row_;
  const int64_t margin_;
  Terms terms_[kMaxAxes];
  int64_t first_, count_;  // the stretch
  int64_t begin_, end_;    // its cells that have one term in each row of dy
  Sum sums_[kMost];
  const T* rows_[kRows];  // of dy, still to be added
  int waiting_ = 0;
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
    using T = decltype(type);
    const auto write = [&](auto stretches) {
      stretches.write(job.rank - 1, static_cast<const char*>(dy), static_cast<char*>(dx), true);
    };
    job.most_terms() <= kFew ? write(Stretches<T, WideOf<T>>(job)) : write(Stretches<T, double>(job));
  });
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::sums
