#include "sort/backward.hpp"

#include "copy/staging.hpp"
#include "sort/along.hpp"
#include "sort/scatter.hpp"
#include "sort/sort.hpp"

namespace baracuda::sort {
namespace {

struct BackwardScratch {
  Workspace workspace;
  copy::Staged dy, indices, dx;

  BackwardScratch(const BackwardProblem& p, Workspace from)
      : workspace(from),
        dy(p.dy, p.width, workspace),
        indices(p.indices, p.index_width, workspace),
        dx(p.dx, p.width, workspace) {}
};

}  // namespace

Status describe_backward(BackwardProblem& problem, int32_t dtype, int32_t index_dtype, int32_t rank,
                         const int64_t* shape, int32_t axis, int64_t k, const int64_t* stride_dy,
                         const int64_t* stride_indices, const int64_t* stride_dx) {
  BARACUDA_TRY(describe_view(problem.dx, "dx", rank, shape, stride_dx));
  if (k < 0) return refuse(BARACUDA_INVALID_PROBLEM, "k is %ld, and may not be negative", k);
  Problem forward;
  BARACUDA_TRY(
      describe(forward, dtype, index_dtype, BARACUDA_SORT_INDICES, rank, shape, axis, stride_dx, nullptr, nullptr));
  if (!is_floating(dtype)) return refuse(BARACUDA_UNSUPPORTED, "dtype %d is not a floating-point type", dtype);
  const Along along{rank, shape, axis};
  BARACUDA_TRY(along.describe(problem.dy, "dy", k, stride_dy));
  BARACUDA_TRY(along.describe(problem.indices, "indices", k, stride_indices));
  problem.dx = forward.x;
  if (!problem.dx.numel) problem.dy = problem.indices = problem.dx;
  problem.width = forward.width;
  problem.index_width = forward.index_width;
  problem.count = k;
  problem.row_len = forward.row_len;
  return BARACUDA_SUCCESS;
}

Status describe_backward_rows(BackwardProblem& problem, int32_t dtype, int32_t batch, int32_t row_len, int32_t k) {
  const int64_t shape[] = {batch, row_len};
  return describe_backward(problem, dtype, BARACUDA_I32, 2, shape, 1, k, nullptr, nullptr, nullptr);
}

size_t workspace_size(const BackwardProblem& problem) {
  return BackwardScratch(problem, Workspace()).workspace.needed();
}

Status run(const BackwardProblem& problem, const void* dy, const void* indices, void* dx, const Context& context) {
  if (!problem.dx.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointer("dx", dx, problem.width));
  if (problem.count) {
    BARACUDA_TRY(check_pointer("dy", dy, problem.width));
    BARACUDA_TRY(check_pointer("indices", indices, problem.index_width));
  }
  const BackwardScratch scratch(problem, Workspace(context));
  BARACUDA_TRY(scratch.workspace.check(context));

  const Scatter scatter{scratch.dy.dense(dy), scratch.indices.dense(indices),
                        scratch.dx.dense(dx), problem.dx.numel / problem.row_len,
                        problem.count,        problem.row_len,
                        problem.width,        problem.index_width};
  BARACUDA_TRY(scratch.dy.read(dy, context));
  BARACUDA_TRY(scratch.indices.read(indices, context));
  BARACUDA_TRY(scatter_rows(scatter, context));
  return scratch.dx.write(dx, context);
}

}  // namespace baracuda::sort
