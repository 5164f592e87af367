#include "count/extremes.hpp"

#include "copy/staging.hpp"
#include "count/ranges.hpp"
#include "sort/checks.hpp"

namespace baracuda::count {
namespace {

struct Scratch {
  Workspace workspace;
  copy::Staged x;
  Extremes* extremes;

  Scratch(const ExtremesProblem& p, Workspace from = {})
      : workspace(from), x(p.x, p.format.width, workspace), extremes(workspace.take_array<Extremes>(1)) {}
};

}  // namespace

Status describe_extremes(ExtremesProblem& problem, int32_t dtype, int32_t rank, const int64_t* shape,
                         const int64_t* strides) {
  BARACUDA_TRY(describe_view(problem.x, "x", rank, shape, strides));
  if (!problem.x.numel) return refuse(BARACUDA_INVALID_PROBLEM, "x is empty, and so has no extremes");
  return describe_number(problem.format, "dtype", dtype);
}

size_t workspace_size(const ExtremesProblem& problem) { return Scratch(problem).workspace.needed(); }

Status run(const ExtremesProblem& problem, const void* x, void* y, const Context& context) {
  BARACUDA_TRY(check_pointer("x", x, problem.format.width));
  BARACUDA_TRY(check_pointer("y", y, problem.format.width));
  const Scratch scratch(problem, Workspace(context));
  BARACUDA_TRY(scratch.workspace.check(context));

  BARACUDA_TRY(scratch.x.read(x, context));
  BARACUDA_TRY(find_extremes(scratch.x.dense(x), problem.format, problem.x.numel, 1, scratch.extremes, context));
  return for_each(2, WriteExtremes{scratch.extremes, y, problem.format}, context);
}

}  // namespace baracuda::count
