#include "select/quantile.hpp"

#include "copy/staging.hpp"
#include "select/quantile_rows.hpp"
#include "select/rows.hpp"

namespace baracuda::select {
namespace {

// Each q costs a selection, so from some number of them one sort of the values is cheaper.
constexpr int64_t kMaxSelectedLong = 4, kMaxSelectedShort = 1;
constexpr int64_t kLongestShortRow = 4096;  // Up to here, a sort costs no more than two selections.

bool sorts(const QuantileProblem& p) {
  return p.q.count > (p.rule.row_len > kLongestShortRow ? kMaxSelectedLong : kMaxSelectedShort);
}

struct SelectScratch {
  Workspace workspace;
  uint32_t *firsts, *numbers, *parts;
  char* chosen;
  void* selection;

  SelectScratch(const QuantileProblem& p, Workspace from) : workspace(from) {
    const int64_t results = std::min(p.q.count, kMaxSelectedLong) * p.batch;
    firsts = workspace.take_array<uint32_t>(results);
    numbers = workspace.take_array<uint32_t>(p.batch);
    parts = take_parts(p.rule.row_len, workspace);
    chosen = static_cast<char*>(workspace.take(results * p.rule.ranks() * p.rule.format.width));
    selection = workspace.take(scratch_bytes(p.batch, p.rule.row_len, p.rule.ranks(), p.rule.format.width));
  }
};

struct SortScratch {
  Workspace workspace;
  sort::Problem problem;
  void *sorted, *own;
  size_t own_bytes;

  SortScratch(const QuantileProblem& p, int64_t row_len, Workspace from) : workspace(from) {
    // This cannot be refused: it is the input, which was accepted, or less.
    const int64_t shape[] = {p.batch, row_len};
    sort::describe(problem, p.rule.format.dtype, BARACUDA_I64, BARACUDA_SORT_VALUES, 2, shape, 1, nullptr, nullptr,
                   nullptr);
    sorted = workspace.take(p.batch * row_len * p.rule.format.width);
    own_bytes = sort::workspace_size(problem);
    own = workspace.take(own_bytes);
  }
};

struct Scratch {
  Workspace workspace;
  copy::Staged x, y;

  Scratch(const QuantileProblem& p, Workspace from)
      : workspace(from), x(p.x, p.rule.format.width, workspace), y(p.y, p.result.width, workspace) {}

  // The rest goes to either method, since a smaller problem may use the other one.
  Workspace whole(const QuantileProblem& p) const {
    const Workspace selecting = SelectScratch(p, workspace).workspace;
    if (p.q.count <= kMaxSelectedShort) return selecting;
    const int64_t longest = sorts(p) ? p.rule.row_len : kLongestShortRow;
    const Workspace sorting = SortScratch(p, longest, workspace).workspace;
    return sorting.needed() > selecting.needed() ? sorting : selecting;
  }
};

// As many of the q from `first` as one launch takes.
Fractions fractions_from(const Quantiles& q, const void* on_device, int64_t first) {
  if (!q.on_host) return {q.count, on_device, q.stride, NumberFormat(q.dtype), {}};
  Fractions fractions{};
  fractions.count = std::min<int64_t>(q.count - first, Fractions::kMaxGiven);
  std::copy_n(q.on_host + first, fractions.count, fractions.given);
  return fractions;
}

Status by_sorting(const QuantileProblem& p, const SortScratch& scratch, const void* x, const void* q, char* y,
                  const Context& context) {
  const Context own{context.stream, scratch.own, scratch.own_bytes, context.allow_sm90a};
  BARACUDA_TRY(sort::run(scratch.problem, false, x, scratch.sorted, nullptr, own));
  for (int64_t first = 0; first < p.q.count;) {
    const Fractions fractions = fractions_from(p.q, q, first);
    void* results = y + first * p.batch * p.result.width;
    BARACUDA_TRY(interpolate({scratch.sorted, true, nullptr, results, p.result, p.batch, p.rule, fractions}, context));
    first += fractions.count;
  }
  return BARACUDA_SUCCESS;
}

Status by_selecting(const QuantileProblem& p, const SelectScratch& scratch, const void* x, const void* q, char* y,
                    const Context& context) {
  const Rule& rule = p.rule;
  const Fractions fractions = fractions_from(p.q, q, 0);
  const bool ranks_known = p.q.on_host && !rule.format.floating();
  const bool results_are_elements = p.q.on_host && rule.format.floating() && rule.ranks() == 1;
  uint32_t* numbers = ranks_known || results_are_elements ? nullptr : scratch.numbers;
  if (!ranks_known) {
    BARACUDA_TRY(find_ranks({x, p.batch, rule, scratch.firsts, numbers, scratch.parts, fractions}, context));
  }
  for (int64_t j = 0; j < p.q.count; ++j) {
    char* chosen = (results_are_elements ? y : scratch.chosen) + j * p.batch * rule.ranks() * rule.format.width;
    const sort::Rows rows{x, chosen, nullptr, p.batch, rule.row_len, rule.format.width, 4, rule.format.order};
    Selection selection{rows, 0, rule.ranks()};
    if (ranks_known) {
      selection.first = rule.first(rule.place(fractions[j], rule.row_len));
    } else {
      selection.firsts = scratch.firsts + j * p.batch;
    }
    BARACUDA_TRY(select_rows(selection, scratch.selection, context));
  }
  if (results_are_elements) return BARACUDA_SUCCESS;
  return interpolate({scratch.chosen, false, numbers, y, p.result, p.batch, rule, fractions}, context);
}

Status check_quantiles(const Quantiles& q) {
  if (q.count < 0) return refuse(BARACUDA_INVALID_PROBLEM, "q_count is %ld, and may not be negative", q.count);
  if (q.on_host) {
    const double* bad = std::find_if_not(q.on_host, q.on_host + q.count, is_fraction);
    if (bad == q.on_host + q.count) return BARACUDA_SUCCESS;
    return refuse(BARACUDA_INVALID_PROBLEM, "a q is %.17g, and each must be from 0 to 1", *bad);
  }
  if (q.count && (!is_floating(q.dtype) || q.dtype == BARACUDA_F32_STRICT)) {
    return refuse(BARACUDA_UNSUPPORTED, "q_dtype %d is not a floating-point type", q.dtype);
  }
  View view;
  return describe_view(view, "q", 1, &q.count, &q.stride);
}

// y has q's axis and then the input's, of which `axis` is dropped.
Status describe_output(View& y, int64_t q_count, int32_t rank, const int64_t* shape, int32_t axis,
                       const int64_t* strides) {
  int64_t kept_shape[kMaxRank] = {q_count}, kept_strides[kMaxRank] = {strides ? strides[0] : 0};
  int kept = 1;
  for (int d = 0; d < rank; ++d) {
    if (d == axis) continue;
    kept_shape[kept] = shape[d];
    kept_strides[kept++] = strides ? strides[d + 1] : 0;
  }
  return describe_view(y, "y", kept, kept_shape, strides ? kept_strides : nullptr);
}

}  // namespace

Status describe_quantile(QuantileProblem& problem, int32_t dtype, int32_t rank, const int64_t* shape, int32_t axis,
                         const Quantiles& q, int32_t interpolation, bool skip_nan, const int64_t* stride_x,
                         const int64_t* stride_y) {
  sort::Problem rows;
  BARACUDA_TRY(
      sort::describe(rows, dtype, BARACUDA_I64, BARACUDA_SORT_NOTHING, rank, shape, axis, stride_x, nullptr, nullptr));
  if (!rows.row_len) return refuse(BARACUDA_INVALID_PROBLEM, "the rows are empty, and so have no quantile");
  if (interpolation < BARACUDA_INTERPOLATE_LINEAR || interpolation > BARACUDA_INTERPOLATE_NEAREST) {
    return refuse(BARACUDA_INVALID_PROBLEM, "interpolation %d is not a baracuda_interpolation", interpolation);
  }
  BARACUDA_TRY(check_quantiles(q));
  BARACUDA_TRY(describe_output(problem.y, q.count, rank, shape, axis, stride_y));
  problem.rule = {NumberFormat(dtype), uint32_t(rows.row_len), baracuda_interpolation(interpolation), skip_nan};
  problem.q = q;
  problem.result = NumberFormat(is_floating(dtype) ? dtype : BARACUDA_F64);
  problem.batch = rows.x.numel / rows.row_len;
  problem.x = rows.x;
  return BARACUDA_SUCCESS;
}

size_t workspace_size(const QuantileProblem& problem) {
  return problem.y.numel ? Scratch(problem, Workspace()).whole(problem).needed() : 0;
}

Status run(const QuantileProblem& problem, const void* x, const void* q, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointer("x", x, problem.rule.format.width));
  if (!problem.q.on_host) BARACUDA_TRY(check_pointer("q", q, bits_of(problem.q.dtype) / 8));
  BARACUDA_TRY(check_pointer("y", y, problem.result.width));
  const Scratch scratch(problem, Workspace(context));
  BARACUDA_TRY(scratch.whole(problem).check(context));

  const void* rows = scratch.x.dense(x);
  char* results = static_cast<char*>(scratch.y.dense(y));
  BARACUDA_TRY(scratch.x.read(x, context));
  BARACUDA_TRY(sorts(problem)
                   ? by_sorting(problem, {problem, problem.rule.row_len, scratch.workspace}, rows, q, results, context)
                   : by_selecting(problem, {problem, scratch.workspace}, rows, q, results, context));
  return scratch.y.write(y, context);
}

}  // namespace baracuda::select
