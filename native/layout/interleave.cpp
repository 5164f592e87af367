#include "layout/interleave.hpp"

#include "copy/copy.hpp"
#include "core/workspace.hpp"
#include "layout/checks.hpp"
#include "sort/scope.hpp"

namespace baracuda::interleave {
namespace {

Status describe_input(Problem& problem, const Input& x) {
  int64_t batch = 0;
  BARACUDA_TRY((sort::Scope{x.rank, x.shape, x.scope, x.axis}.measure(BARACUDA_SCOPE_ALL, batch, problem.length)));
  BARACUDA_TRY(describe_view(problem.x, "x", x.rank, x.shape, x.strides));
  if (x.scope == BARACUDA_SCOPE_ROWS && x.rank) problem.axis = x.axis;
  problem.outer = problem.inner = batch != 0;
  for (int d = 0; d < x.rank && problem.axis >= 0; ++d) {
    if (d != x.axis) (d < x.axis ? problem.outer : problem.inner) *= x.shape[d];
  }
  return layout::describe_bits(problem.bits, x.dtype);
}

Status describe_output(Problem& problem, int64_t total, const int64_t* stride_y) {
  problem.total = total;
  if (total > 0 && !problem.length) {
    return refuse(BARACUDA_INVALID_PROBLEM, "output_size is %ld, but there is nothing to repeat", total);
  }
  if (problem.axis < 0) return describe_view(problem.y, "y", 1, &total, stride_y);
  View resized = problem.x;
  resized.extent[problem.axis] = total;
  return describe_view(problem.y, "y", resized.rank, resized.extent, stride_y);
}

// The kernels take dense arrays, and write whole bytes.
struct Scratch {
  Job job{};
  void *x = nullptr, *y = nullptr;  // stand-ins
  bool stages_x, stages_y;

  Scratch(const Problem& p, Workspace& workspace) {
    job.count_width = p.count_width, job.count_stride = p.count_stride, job.length = p.length, job.total = p.total;
    job.outer = p.outer, job.nibbles = p.inner * p.bits / 4;
    // A mark for each slice would outweigh narrow ones.
    job.shift = p.y.numel && p.outer * job.nibbles < 128 ? 4 : 0;
    job.parts = workspace.take_array<uint64_t>(p.length ? Job::kMaxParts : 0);
    stages_x = p.y.numel && !p.x.is_dense(), stages_y = !p.y.is_dense() || (p.bits == 4 && p.y.numel % 2);
    if (!p.y.numel) return;
    job.ends = workspace.take_array<uint64_t>(p.length);
    job.marks = workspace.take_array<int64_t>(job.mark_count());
    x = workspace.take(stages_x ? ceil_div(p.x.numel * (p.bits / 4), 2) : 0);
    y = workspace.take(stages_y || p.bits == 4 ? ceil_div(p.y.numel * (p.bits / 4), 2) : 0);
  }
};

Status check_counts(const Problem& problem, const void* counts, const Workspace& workspace, const Context& context) {
  if (problem.length) BARACUDA_TRY(check_pointer("counts", counts, problem.count_width));
  return workspace.check(context);
}

}  // namespace

Status describe(Problem& problem, const Input& x, int64_t repeats, const int64_t* stride_y) {
  BARACUDA_TRY(describe_input(problem, x));
  if (repeats < 0) return refuse(BARACUDA_INVALID_PROBLEM, "repeats is %ld, and must not be negative", repeats);
  return describe_output(problem, std::min<__int128>(__int128{repeats} * problem.length, INT64_MAX), stride_y);
}

Status describe_counts(Problem& problem, int32_t count_dtype, int64_t length, int64_t count_stride) {
  View counts;
  BARACUDA_TRY(describe_view(counts, "counts", 1, &length, &count_stride));
  problem.length = length, problem.count_stride = counts.stride[0];
  return describe_index(problem.count_width, "count_dtype", count_dtype);
}

Status describe_by(Problem& problem, const Input& x, int64_t output_size, int32_t count_dtype, int64_t count_stride,
                   const int64_t* stride_y) {
  BARACUDA_TRY(describe_input(problem, x));
  BARACUDA_TRY(describe_output(problem, output_size, stride_y));
  return describe_counts(problem, count_dtype, problem.length, count_stride);
}

Status describe_indices(Problem& problem, int32_t count_dtype, int64_t length, int64_t count_stride,
                        int64_t output_size, int64_t stride_y) {
  BARACUDA_TRY(describe_counts(problem, count_dtype, length, count_stride));
  problem.bits = 8 * problem.count_width;
  if (problem.bits == 32 && length > int64_t{1} << 31) {
    return refuse(BARACUDA_INVALID_PROBLEM, "the indices of %ld counts do not fit in int32", length);
  }
  return describe_output(problem, output_size, &stride_y);
}

size_t workspace_size(const Problem& problem) {
  Workspace workspace;
  if (problem.count_width) Scratch(problem, workspace);
  return workspace.needed();
}

Status run(const Problem& problem, const void* x, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(layout::check_operands(problem.bits, {"x", problem.x, x}, {"y", problem.y, y}));
  // The copies are one more axis, along which the input does not move.
  struct Axis {
    int64_t extent, x, y;
  } axes[kMaxRank + 1];
  const int rank = problem.x.rank, axis = problem.axis;
  const int64_t repeats = problem.total / problem.length, step = problem.y.stride[std::max(axis, 0)];
  const View flat = problem.x.dense();
  for (int d = 0; d < rank; ++d) {
    const int64_t stride = axis < 0 ? flat.stride[d] * step : problem.y.stride[d];
    axes[d] = {flat.extent[d], problem.x.stride[d], axis < 0 || d == axis ? stride * repeats : stride};
  }
  axes[rank] = {repeats, 0, step};
  // If that makes too many, the shortest goes to a loop.
  Axis loop{1, 0, 0};
  if (rank == kMaxRank) {
    std::swap(*std::min_element(axes, axes + rank + 1, [](auto& a, auto& b) { return a.extent < b.extent; }),
              axes[rank]);
    loop = axes[rank];
  }
  View from{std::min(rank + 1, kMaxRank), problem.y.numel / loop.extent, {}, {}}, to = from;
  for (int d = 0; d < from.rank; ++d)
    from.extent[d] = to.extent[d] = axes[d].extent, from.stride[d] = axes[d].x, to.stride[d] = axes[d].y;
  for (int64_t i = 0; i < loop.extent; ++i)
    BARACUDA_TRY(copy::run(copy::Copy::of_bits(problem.bits, from, x, to, y, i * loop.x, i * loop.y), context));
  return BARACUDA_SUCCESS;
}

Status run_by(const Problem& problem, const void* x, const void* counts, void* y, const Context& context) {
  if (!problem.length) return BARACUDA_SUCCESS;
  BARACUDA_TRY(layout::check_operands(problem.bits, {"x", problem.x, x}, {"y", problem.y, y}));
  Workspace workspace(context);
  Scratch scratch(problem, workspace);
  BARACUDA_TRY(check_counts(problem, counts, workspace, context));
  const auto move = [&](const View& from, const void* src, const View& to, void* dst) {
    return copy::run(copy::Copy::of_bits(problem.bits, from, src, to, dst), context);
  };
  Job& job = scratch.job;
  job.counts = counts, job.fault = {fault_word()};
  job.x = scratch.stages_x ? scratch.x : x;
  job.y = scratch.stages_y ? scratch.y : problem.y.numel ? y : nullptr;
  if (scratch.stages_x) BARACUDA_TRY(move(problem.x, x, problem.x.dense(), scratch.x));
  BARACUDA_TRY(execute(job, context));
  return scratch.stages_y ? move(problem.y.dense(), scratch.y, problem.y, y) : BARACUDA_SUCCESS;
}

Status run_size(const Problem& problem, const void* counts, void* size, const Context& context) {
  BARACUDA_TRY(check_pointer("size", size, 8));
  Workspace workspace(context);
  Job job = Scratch(problem, workspace).job;
  BARACUDA_TRY(check_counts(problem, counts, workspace, context));
  if (!problem.length) return copy::fill(size, 1, 8, 0, context);
  job.counts = counts, job.fault = {fault_word()};
  job.total = kMaxCount, job.sum = static_cast<uint64_t*>(size);
  return execute(job, context);
}

}  // namespace baracuda::interleave
