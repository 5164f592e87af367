#include "unique/unique.hpp"

#include <optional>

#include "copy/staging.hpp"
#include "sort/rows.hpp"
#include "sort/scope.hpp"
#include "unique/slices.hpp"
#include "unique/steps.hpp"

namespace baracuda::unique {
namespace {

constexpr const char* kNames[kResults] = {"y_vals",   "y_counts", "y_firsts",    "y_inverse",
                                          "y_totals", "y_sorted", "y_sorted_idx"};

int width_of(const Problem& p, int result) {
  return result == kValues || result == kSorted ? p.format.width : p.index_width;
}

bool writes_nothing(const Problem& p) {
  return std::none_of(p.y.begin(), p.y.end(), [](const View& view) { return view.numel; });
}

// The problem as the executors take it, with no arrays yet.
Runs runs_of(const Problem& p) {
  Runs runs{};
  runs.batch = p.batch, runs.row_len = p.row_len, runs.capacity = p.capacity;
  runs.width = p.format.width, runs.index_width = p.index_width, runs.format = p.format.order;
  return runs;
}

struct Scratch {
  Workspace workspace;
  copy::Staged x;
  PerResult<std::optional<copy::Staged>> y;
  std::optional<Slices> slices;
  void* totals;  // for padding, if the caller wants none
  void *of_distinct = nullptr, *of_sort = nullptr, *of_runs = nullptr;

  Scratch(const Problem& p, Workspace from = {}) : workspace(from), x(p.x, p.format.width, workspace) {
    for (int r = 0; r < kResults; ++r) y[r].emplace(p.y[r], width_of(p, r), workspace);
    totals = workspace.take(p.pad && !p.y[kTotals].numel ? (p.slices ? 1 : p.batch) * p.index_width : 0);
    if (p.slices) {
      slices.emplace(runs_of(p), p.sorts, workspace);
    } else if (finds_distinct(p)) {
      const bool positions = p.y[kFirsts].numel || p.y[kInverse].numel;
      of_distinct =
          workspace.take(distinct_scratch_bytes(p.batch, p.row_len, p.format.width, p.index_width, positions));
    } else {
      of_sort = workspace.take(p.sorts ? sort::scratch_bytes(p.batch, p.row_len, p.format.width) : 0);
      of_runs = workspace.take_spare(runs_scratch_bytes(p.batch, p.row_len));
    }
  }

  // Otherwise the rows are sorted into the caller's arrays, or need no sorting.
  static bool finds_distinct(const Problem& p) { return p.sorts && p.row_len && !p.y[kSorted].numel; }
};

Status describe_result(View& view, int result, const sort::Scope& scope, const Problem& p, const int64_t* strides) {
  const char* name = kNames[result];
  const int64_t extent = result == kTotals ? 1 : result == kInverse ? p.row_len : p.capacity;
  if (p.slices && result != kValues) return describe_view(view, name, 1, &extent, strides);
  if (result == kInverse || result >= kSorted) return scope.describe_whole(view, name, strides);
  return scope.describe_per_row(view, name, extent, strides);
}

Status check_limits(const Problem& p) {
  if (writes_nothing(p)) return BARACUDA_SUCCESS;
  if (p.slices && p.row_len > INT32_MAX) {
    return refuse(BARACUDA_UNSUPPORTED, "there are %ld slices, and the limit is 2^31 - 1", p.row_len);
  }
  if (p.sorts && p.row_len > UINT32_MAX) {
    return refuse(BARACUDA_UNSUPPORTED, "a row has %ld elements, and the limit is 2^32 - 1", p.row_len);
  }
  if (p.index_width == 4 && p.row_len > INT32_MAX) {
    return refuse(BARACUDA_INVALID_PROBLEM, "int32 cannot count a row of %ld elements; use int64 indices", p.row_len);
  }
  return BARACUDA_SUCCESS;
}

Status pad_slots(const Problem& p, const PerResult<void*>& y, const Context& context) {
  const uint64_t fills[] = {p.fill, 0, ~uint64_t{0}};
  const NumberFormat index(p.index_width == 4 ? BARACUDA_I32 : BARACUDA_I64);
  for (const int r : {kValues, kCounts, kFirsts}) {
    const PadSlots step{y[r],         y[kTotals], p.capacity, !p.slices, fills[r], r == kValues ? p.format : index,
                        p.index_width};
    if (y[r]) BARACUDA_TRY(for_each(p.y[r].numel / p.capacity * step.steps_per_row(), step, context));
  }
  return BARACUDA_SUCCESS;
}

Status run_dense(const Problem& p, const Scratch& scratch, const void* x, const PerResult<void*>& y,
                 const Context& context) {
  Runs runs = runs_of(p);
  runs.x = x, runs.values = y[kValues], runs.counts = y[kCounts], runs.firsts = y[kFirsts];
  runs.inverse = y[kInverse], runs.totals = y[kTotals];
  if (p.slices) return scratch.slices->run(runs, p.format, context);
  if (Scratch::finds_distinct(p)) return find_distinct(runs, scratch.of_distinct, context);
  if (y[kSorted]) {
    const sort::Rows rows{x, y[kSorted], y[kSortedIndices], p.batch, p.row_len, runs.width, p.index_width, runs.format};
    BARACUDA_TRY(sort_rows(rows, scratch.of_sort, context));
    runs.x = rows.values, runs.columns = rows.indices;
  }
  return encode_runs(runs, scratch.of_runs, context);
}

}  // namespace

Status describe(Problem& problem, bool sorts, const Request& request, const int64_t* stride_x,
                const PerResult<const int64_t*>& stride_y) {
  const sort::Scope scope{request.rank, request.shape, request.scope, request.axis};
  BARACUDA_TRY(scope.measure(BARACUDA_SCOPE_SLICES, problem.batch, problem.row_len));
  BARACUDA_TRY(scope.describe_whole(problem.x, "x", stride_x));
  problem.sorts = sorts;
  problem.slices = request.scope == BARACUDA_SCOPE_SLICES;
  problem.capacity = request.capacity;
  problem.pad = request.pad;
  if (request.capacity < 0) {
    return refuse(BARACUDA_INVALID_PROBLEM, "the capacity, %ld, is negative", request.capacity);
  }
  if (request.outputs < 0 || request.outputs >= 2 * BARACUDA_UNIQUE_SORTED) {
    return refuse(BARACUDA_INVALID_PROBLEM, "outputs %d is not a set of baracuda_unique_outputs", request.outputs);
  }
  if (request.outputs & BARACUDA_UNIQUE_SORTED && (!sorts || problem.slices)) {
    return refuse(BARACUDA_INVALID_PROBLEM, "UNIQUE_SORTED is only for unique, and not for SCOPE_SLICES");
  }
  for (int r = 0; r < kResults; ++r) {
    const bool wanted = request.outputs >> std::min<int>(r, kSorted) & 1;
    if (wanted) BARACUDA_TRY(describe_result(problem.y[r], r, scope, problem, stride_y[r]));
  }
  BARACUDA_TRY(describe_number(problem.format, "dtype", request.dtype));
  BARACUDA_TRY(describe_index(problem.index_width, "index_dtype", request.index_dtype));
  problem.fill = request.pad && request.fill ? problem.format.load_unaligned(request.fill) : 0;
  return check_limits(problem);
}

Status describe_rows(Problem& problem, int32_t dtype, int32_t batch, int32_t row_len, int32_t capacity) {
  const int64_t shape[] = {batch, row_len};
  const int32_t outputs = BARACUDA_UNIQUE_VALUES | BARACUDA_UNIQUE_COUNTS | BARACUDA_UNIQUE_TOTALS;
  problem.counts_optional = true;
  return describe(problem, false, {dtype, BARACUDA_I32, outputs, 2, shape, BARACUDA_SCOPE_ROWS, 1, capacity, false, {}},
                  nullptr, {});
}

size_t workspace_size(const Problem& p) { return writes_nothing(p) ? 0 : Scratch(p).workspace.preferred(); }
size_t least_workspace_size(const Problem& p) { return writes_nothing(p) ? 0 : Scratch(p).workspace.needed(); }

Status run(const Problem& p, const void* x, PerResult<void*> y, const Context& context) {
  if (writes_nothing(p)) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointer("x", x, p.format.width, p.x));
  for (int r = 0; r < kResults; ++r) {
    if (!p.y[r].numel) y[r] = nullptr;
    if (r == kCounts && p.counts_optional && !y[r]) continue;
    BARACUDA_TRY(check_pointer(kNames[r], y[r], width_of(p, r), p.y[r]));
  }
  const Scratch scratch(p, Workspace(context));
  BARACUDA_TRY(scratch.workspace.check(context));

  PerResult<void*> dense;
  for (int r = 0; r < kResults; ++r) dense[r] = scratch.y[r]->dense(y[r]);
  BARACUDA_TRY(scratch.x.read(x, context));
  // The executors leave the slots past a row's last run alone, so a stand-in must have what they held.
  for (const int r : {kValues, kCounts, kFirsts}) {
    if (!p.pad) BARACUDA_TRY(scratch.y[r]->read(y[r], context));
  }
  if (p.pad && !y[kTotals]) dense[kTotals] = scratch.totals;
  BARACUDA_TRY(run_dense(p, scratch, scratch.x.dense(x), dense, context));
  if (p.pad) BARACUDA_TRY(pad_slots(p, dense, context));
  for (int r = 0; r < kResults; ++r) BARACUDA_TRY(scratch.y[r]->write(y[r], context));
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda::unique
