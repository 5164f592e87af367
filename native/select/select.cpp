#include "select/select.hpp"

#include "copy/staging.hpp"
#include "select/rows.hpp"
#include "sort/along.hpp"

namespace baracuda::select {
namespace {

size_t selection_bytes(const Problem& p) {
  if (!p.batch) return 0;
  const auto bytes = [&](bool from_top) {
    return scratch_bytes({p.batch, p.rows.row_len, p.count, p.rows.width, from_top});
  };
  // One size serves every rank, the first included.
  return p.kind == Problem::Kind::Top ? bytes(true) : std::max(bytes(true), bytes(false));
}

struct Scratch {
  Workspace workspace;
  copy::Staged x, lengths, values, indices;
  void* selection;

  Scratch(const Problem& p, Workspace from)
      : workspace(from),
        x(p.rows.x, p.rows.width, workspace),
        lengths(p.lengths, p.length_width, workspace),
        values(p.rows.values, p.rows.width, workspace),
        indices(p.rows.indices, p.rows.index_width, workspace),
        selection(workspace.take(selection_bytes(p))) {}
};

// The bits of the type's lowest or highest number. `format` is the ascending one.
uint64_t extreme(int32_t dtype, const sort::KeyFormat& format, bool lowest) {
  if (dtype == BARACUDA_BOOL) return !lowest;
  if (is_floating(dtype)) return lowest ? format.largest | format.flip : format.largest;
  return lowest ? format.flip : format.flip ^ (~uint64_t{0} >> (64 - bits_of(dtype)));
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
    if (lengths.dtype != BARACUDA_I32 && lengths.dtype != BARACUDA_I64) {
      return refuse(BARACUDA_UNSUPPORTED, "length_dtype %d is neither int32 nor int64", lengths.dtype);
    }
    const sort::Along along{operands.rank, operands.shape, operands.axis};
    BARACUDA_TRY(along.describe(problem.lengths, "lengths", 1, lengths.strides));
    problem.length_width = bits_of(lengths.dtype) / 8;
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

size_t workspace_size(const Problem& problem) {
  return problem.batch ? Scratch(problem, Workspace()).workspace.needed() : 0;
}

Status run(const Problem& problem, bool largest, const void* x, const void* lengths, void* values, void* indices,
           const Context& context) {
  if (!problem.batch) return BARACUDA_SUCCESS;
  const sort::Problem& p = problem.rows;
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
  selection.lengths = scratch.lengths.dense(lengths);
  selection.length_width = problem.length_width;
  selection.filler = extreme(problem.dtype, p.format, largest);
  selection.sorted = problem.sorted;
  BARACUDA_TRY(scratch.x.read(x, context));
  BARACUDA_TRY(scratch.lengths.read(lengths, context));
  BARACUDA_TRY(select_rows(selection, scratch.selection, context));
  BARACUDA_TRY(scratch.values.write(values, context));
  return scratch.indices.write(indices, context);
}

}  // namespace baracuda::select
