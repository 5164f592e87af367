#include "sort/sort.hpp"

#include "copy/staging.hpp"
#include "sort/checks.hpp"
#include "sort/rows.hpp"

namespace baracuda::sort {
namespace {

struct Scratch {
  Workspace workspace;
  copy::Staged x, values, indices;
  void* rows;

  Scratch(const Problem& p, Workspace from)
      : workspace(from),
        x(p.x, p.width, workspace),
        values(p.values, p.width, workspace),
        indices(p.indices, p.index_width, workspace),
        rows(workspace.take(p.x.numel ? scratch_bytes(p.x.numel / p.row_len, p.row_len, p.width) : 0)) {}
};

}  // namespace

Status describe(Problem& problem, int32_t dtype, int32_t index_dtype, int32_t outputs, int32_t rank,
                const int64_t* shape, int32_t axis, const int64_t* stride_x, const int64_t* stride_values,
                const int64_t* stride_indices) {
  BARACUDA_TRY(describe_view(problem.x, "x", rank, shape, stride_x));
  BARACUDA_TRY(check_axis(axis, rank));
  if (outputs < BARACUDA_SORT_NOTHING || outputs > BARACUDA_SORT_VALUES_AND_INDICES) {
    return refuse(BARACUDA_INVALID_PROBLEM, "outputs %d is not a baracuda_sort_outputs", outputs);
  }
  if (outputs & BARACUDA_SORT_VALUES) {
    BARACUDA_TRY(describe_view(problem.values, "y_vals", rank, shape, stride_values));
  }
  if (outputs & BARACUDA_SORT_INDICES) {
    BARACUDA_TRY(describe_view(problem.indices, "y_idx", rank, shape, stride_indices));
  }
  if (axis < rank - 1) {
    for (View* view : {&problem.x, &problem.values, &problem.indices}) *view = view->with_axis_last(axis);
  }
  NumberFormat format{};
  BARACUDA_TRY(describe_number(format, "dtype", dtype));
  BARACUDA_TRY(describe_index(problem.index_width, "index_dtype", index_dtype));
  problem.format = format.order;
  problem.width = format.width;
  problem.row_len = rank ? shape[axis] : 1;
  problem.required = outputs;
  if (problem.x.numel && problem.row_len > UINT32_MAX) {
    return refuse(BARACUDA_UNSUPPORTED, "a row has %ld elements, and the limit is 2^32 - 1", problem.row_len);
  }
  if (problem.indices.numel && index_dtype == BARACUDA_I32 && problem.row_len - 1 > INT32_MAX) {
    return refuse(BARACUDA_INVALID_PROBLEM, "int32 cannot index a row of %ld elements; use int64 indices",
                  problem.row_len);
  }
  return BARACUDA_SUCCESS;
}

Status describe_rows(Problem& problem, int32_t dtype, int32_t batch, int32_t row_len, int32_t required) {
  const int64_t shape[] = {batch, row_len};
  BARACUDA_TRY(
      describe(problem, dtype, BARACUDA_I32, BARACUDA_SORT_VALUES_AND_INDICES, 2, shape, 1, nullptr, nullptr, nullptr));
  problem.required = required;
  return BARACUDA_SUCCESS;
}

size_t workspace_size(const Problem& problem) { return Scratch(problem, Workspace()).workspace.needed(); }

Status run(const Problem& problem, bool descending, const void* x, void* values, void* indices,
           const Context& context) {
  if (!problem.x.numel) return BARACUDA_SUCCESS;
  if (!problem.values.numel) values = nullptr;
  if (!problem.indices.numel) indices = nullptr;
  BARACUDA_TRY(check_pointer("x", x, problem.width));
  if (values || problem.required & BARACUDA_SORT_VALUES) {
    BARACUDA_TRY(check_pointer("y_vals", values, problem.width));
  }
  if (indices || problem.required & BARACUDA_SORT_INDICES) {
    BARACUDA_TRY(check_pointer("y_idx", indices, problem.index_width));
  }
  const Scratch scratch(problem, Workspace(context));
  BARACUDA_TRY(scratch.workspace.check(context));
  if (!values && !indices) return BARACUDA_SUCCESS;

  Rows rows{scratch.x.dense(x),
            scratch.values.dense(values),
            scratch.indices.dense(indices),
            problem.x.numel / problem.row_len,
            problem.row_len,
            problem.width,
            problem.index_width,
            problem.format};
  if (descending) rows.format.flip = ~rows.format.flip;
  BARACUDA_TRY(scratch.x.read(x, context));
  BARACUDA_TRY(sort_rows(rows, scratch.rows, context));
  BARACUDA_TRY(scratch.values.write(values, context));
  return scratch.indices.write(indices, context);
}

}  // namespace baracuda::sort
