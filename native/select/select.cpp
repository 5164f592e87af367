#include "select/select.hpp"

#include "copy/staging.hpp"
#include "select/quantile_rows.hpp"
#include "select/rows.hpp"
#include "sort/along.hpp"
#include "sort/checks.hpp"

namespace baracuda::select {
namespace {

struct Scratch {
  Workspace workspace;
  copy::Staged x, lengths, values, indices;
  void* selection;
  uint32_t *firsts = nullptr, *parts = nullptr;

  Scratch(const Problem& p, Workspace from)
      : workspace(from),
        x(p.rows.x, p.rows.width, workspace),
        lengths(p.lengths, p.length_width, workspace),
        values(p.rows.values, p.rows.width, workspace),
        indices(p.rows.indices, p.rows.index_width, workspace) {
    const int64_t row_len = p.rows.row_len;
    selection = workspace.take(scratch_bytes(p.batch, row_len, p.count, p.rows.width));
    if (p.is_median()) {
      firsts = workspace.take_array<uint32_t>(p.batch);
      parts = take_parts(row_len, workspace);
    }
  }
};

Status rank_medians(const Problem& p, const void* x, const Scratch& scratch, const Context& context) {
  const Rule rule{NumberFormat(p.dtype), uint32_t(p.rows.row_len), BARACUDA_INTERPOLATE_LOWER,
                  p.kind == Problem::Kind::NanMedian};
  return find_ranks({x, p.batch, rule, scratch.firsts, nullptr, scratch.parts, {1, nullptr, 0, {}, {0.5}}}, context);
}

// The medians of empty rows: the input padded with NaN.
Status write_nans(const Problem& p, void* values, const Context& context) {
  BARACUDA_TRY(check_pointer("y_vals", values, p.rows.width));
  const int64_t low[kMaxRank] = {};
  const uint64_t nan = NumberFormat(p.dtype).nan();
  copy::Copy fill(p.rows.width, p.rows.x, nullptr, p.rows.values, values);
  fill.pad(BARACUDA_PAD_CONSTANT, low, &nan);
  return copy::run(fill, context);
}

Status describe_input(Problem& problem, Problem::Kind kind, const Operands& o) {
  problem.kind = kind;
  problem.dtype = o.dtype;
  return sort::describe(problem.rows, o.dtype, o.index_dtype, o.outputs, o.rank, o.shape, o.axis, o.stride_x, nullptr,
                        nullptr);
}

Status describe_results(Problem& problem, const Operands& o, int64_t count) {
  const sort::Along along{o.rank, o.shape, o.axis};
  sort::Problem& rows = problem.rows;
  if (o.outputs & BARACUDA_SORT_VALUES) BARACUDA_TRY(along.describe(rows.values, "y_vals", count, o.stride_values));
  if (o.outputs & BARACUDA_SORT_INDICES) BARACUDA_TRY(along.describe(rows.indices, "y_idx", count, o.stride_indices));
  problem.count = count;
  problem.batch = count ? std::max(rows.values.numel, rows.indices.numel) / count : 0;
  return BARACUDA_SUCCESS;
}

}  // namespace

Status describe_topk(Problem& problem, const Operands& operands, int64_t k, bool sorted, const Lengths& lengths) {
  BARACUDA_TRY(describe_input(problem, Problem::Kind::Top, operands));
  if (k < 0 || k > problem.rows.row_len) {
    return refuse(BARACUDA_INVALID_PROBLEM, "k is %ld, and must be from 0 to the row length, %ld", k,
                  problem.rows.row_len);
  }
  problem.sorted = sorted;
  if (lengths.given) {
    BARACUDA_TRY(describe_index(problem.length_width, "length_dtype", lengths.dtype));
    const sort::Along along{operands.rank, operands.shape, operands.axis};
    BARACUDA_TRY(along.describe(problem.lengths, "lengths", 1, lengths.strides));
  }
  return describe_results(problem, operands, k);
}

Status describe_kthvalue(Problem& problem, const Operands& operands, int64_t k) {
  BARACUDA_TRY(describe_input(problem, Problem::Kind::Rank, operands));
  if (k < 0 || k >= problem.rows.row_len) {
    return refuse(BARACUDA_INVALID_PROBLEM, "k is %ld, but counts from 0 and must be below the row length, %ld", k,
                  problem.rows.row_len);
  }
  problem.first = k;
  return describe_results(problem, operands, 1);
}

Status describe_median(Problem& problem, const Operands& operands, bool skip_nan) {
  BARACUDA_TRY(describe_input(problem, skip_nan ? Problem::Kind::NanMedian : Problem::Kind::Median, operands));
  const bool floating = is_floating(operands.dtype);
  if (!problem.rows.row_len && (!floating || operands.outputs & BARACUDA_SORT_INDICES)) {
    return refuse(BARACUDA_INVALID_PROBLEM, "the rows are empty, and so have no median");
  }
  if (!floating) {
    problem.kind = Problem::Kind::Rank;
    problem.first = (problem.rows.row_len - 1) / 2;
  }
  return describe_results(problem, operands, 1);
}

size_t workspace_size(const Problem& problem) {
  return problem.batch && problem.rows.row_len ? Scratch(problem, Workspace()).workspace.needed() : 0;
}

Status run(const Problem& problem, bool largest, const void* x, const void* lengths, void* values, void* indices,
           const Context& context) {
  if (!problem.batch) return BARACUDA_SUCCESS;
  const sort::Problem& p = problem.rows;
  if (!p.row_len) return write_nans(problem, values, context);
  if (!problem.lengths.numel) lengths = nullptr;
  if (!p.values.numel) values = nullptr;
  if (!p.indices.numel) indices = nullptr;
  BARACUDA_TRY(check_pointer("x", x, p.width));
  if (problem.lengths.numel) BARACUDA_TRY(check_pointer("lengths", lengths, problem.length_width));
  if (p.values.numel) BARACUDA_TRY(check_pointer("y_vals", values, p.width));
  if (p.indices.numel) BARACUDA_TRY(check_pointer("y_idx", indices, p.index_width));
  const Scratch scratch(problem, Workspace(context));
  BARACUDA_TRY(scratch.workspace.check(context));

  Selection selection{{scratch.x.dense(x), scratch.values.dense(values), scratch.indices.dense(indices), problem.batch,
                       p.row_len, p.width, p.index_width, p.format},
                      problem.first,
                      problem.count};
  if (largest) selection.rows.format.flip = ~p.format.flip;
  selection.firsts = scratch.firsts;
  selection.lengths = scratch.lengths.dense(lengths);
  selection.length_width = problem.length_width;
  selection.filler = NumberFormat(problem.dtype).extreme(largest);
  selection.sorted = problem.sorted;
  BARACUDA_TRY(scratch.x.read(x, context));
  BARACUDA_TRY(scratch.lengths.read(lengths, context));
  if (problem.is_median()) BARACUDA_TRY(rank_medians(problem, selection.rows.x, scratch, context));
  BARACUDA_TRY(select_rows(selection, scratch.selection, context));
  BARACUDA_TRY(scratch.values.write(values, context));
  return scratch.indices.write(indices, context);
}

}  // namespace baracuda::select
