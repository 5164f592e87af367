#include "search/isin.hpp"

#include "search/tables.hpp"
#include "sort/rows.hpp"

namespace baracuda::search {
namespace {

struct Scratch {
  Workspace workspace;
  Comparable x, test;
  copy::Staged y;
  void *table, *sort, *search;

  Scratch(const IsinProblem& p, Workspace from = {})
      : workspace(from), x(p.x, workspace), test(p.test, workspace), y(p.y, 1, workspace) {
    const int64_t length = p.test.view.numel;
    const int width = p.x.common.width;
    table = workspace.take(length * width);
    sort = workspace.take(sort::scratch_bytes(1, length, width));
    search = workspace.take_spare(scratch_bytes(1, length, p.y.numel, width, false));
  }
};

}  // namespace

Status describe(IsinProblem& problem, const Given& x, const Given& test, int32_t common_dtype,
                const int64_t* stride_y) {
  BARACUDA_TRY(problem.x.describe("x", "dtype", x, common_dtype));
  BARACUDA_TRY(problem.test.describe("test", "test_dtype", test, common_dtype));
  BARACUDA_TRY(describe_view(problem.y, "y", x.rank, x.shape, stride_y));
  if (problem.y.numel && problem.test.view.numel > UINT32_MAX) {
    return refuse(BARACUDA_UNSUPPORTED, "test has %ld elements, and the limit is 2^32 - 1", problem.test.view.numel);
  }
  return BARACUDA_SUCCESS;
}

size_t workspace_size(const IsinProblem& p) { return p.y.numel ? Scratch(p).workspace.preferred() : 0; }
size_t least_workspace_size(const IsinProblem& p) { return p.y.numel ? Scratch(p).workspace.needed() : 0; }

Status run(const IsinProblem& p, bool invert, const void* x, const void* test, void* y, const Context& context) {
  if (!p.y.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(p.x.check(x));
  BARACUDA_TRY(p.test.check(test));
  BARACUDA_TRY(check_pointer("y", y, 1));
  const Scratch scratch(p, Workspace(context));
  BARACUDA_TRY(scratch.workspace.check(context));

  const NumberFormat& common = p.x.common;
  const int64_t length = p.test.view.numel;
  BARACUDA_TRY(scratch.test.prepare(test, context));
  if (length > 1) {
    const sort::Rows rows{test, scratch.table, nullptr, 1, length, common.width, 4, common.order};
    BARACUDA_TRY(sort_rows(rows, scratch.sort, context));
    test = scratch.table;
  }
  BARACUDA_TRY(scratch.x.prepare(x, context));
  const Answer answer = invert ? Answer::kMissing : Answer::kFound;
  const Tables tables{test,         nullptr, x, scratch.y.dense(y), 1,      length, p.y.numel,
                      common.width, 0,       1, common.order,       answer, {}};
  BARACUDA_TRY(search_tables(tables, scratch.search, context));
  return scratch.y.write(y, context);
}

}  // namespace baracuda::search
