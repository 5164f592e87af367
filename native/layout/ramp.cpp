#include "layout/ramp.hpp"

#include "layout/checks.hpp"

namespace baracuda::ramp {
namespace {

WholeLine whole_line(const Problem& problem, const char* numbers) {
  WholeLine line{0, 0, 0, 1, 0, problem.dtype != BARACUDA_U64};
  std::memcpy(&line.start, numbers, 8);
  std::memcpy(&line.step, numbers + 8, 8);
  if (problem.kind == Kind::arange || problem.y.numel == 1) return line;
  const auto value = [&](uint64_t bits) { return line.is_signed ? __int128{int64_t(bits)} : __int128{bits}; };
  const __int128 span = value(line.step) - value(line.start), parts = problem.y.numel - 1;
  line.parts = parts, line.rest = (span % parts + parts) % parts, line.step = (span - line.rest) / parts;
  line.fraction = double(line.rest) / line.parts;
  return line;
}

void draw_lines(Job& job, Kind kind, const char* numbers, int parts) {
  auto& [first, second] = job.lines;
  std::memcpy(first.anchor, numbers, 8 * parts);
  std::memcpy(kind == Kind::arange ? first.step : second.anchor, numbers + 8 * parts, 8 * parts);
  if (kind == Kind::arange || job.count == 1) return;
  job.half = job.count / 2, second.at = job.count - 1;
  for (int part = 0; part < parts && job.count > 2; ++part) {
    // The ends may be too far apart for a double.
    const long double span = static_cast<long double>(second.anchor[part]) - first.anchor[part];
    first.step[part] = second.step[part] = span / (job.count - 1);
  }
}

}  // namespace

Status describe(Problem& problem, Kind kind, int32_t dtype, int64_t count, int64_t stride_y) {
  problem.kind = kind;
  problem.dtype = dtype == BARACUDA_F32_STRICT ? BARACUDA_F32 : dtype;
  BARACUDA_TRY(describe_view(problem.y, "y", 1, &count, &stride_y));
  if (count > 1 && !stride_y) return refuse(BARACUDA_INVALID_PROBLEM, "stride_y is 0, so the elements have one cell");
  if (bits_of(dtype) < 8 || dtype == BARACUDA_BOOL) {
    return refuse(BARACUDA_UNSUPPORTED, "dtype %d is not a type of number of 8 bits or more", dtype);
  }
  return BARACUDA_SUCCESS;
}

Status run(const Problem& problem, const void* numbers, void* y, const Context& context) {
  if (!problem.y.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointer("numbers", numbers, 1));
  BARACUDA_TRY(check_pointer("y", y, bits_of(problem.dtype) / 8));
  const int64_t count = problem.y.numel;
  Job job{problem.dtype, y, count, count > 1 ? problem.y.stride[0] : 1, {}, count, {}};
  if (is_floating(job.dtype) || layout::is_complex(job.dtype)) {
    draw_lines(job, problem.kind, static_cast<const char*>(numbers), layout::is_complex(job.dtype) ? 2 : 1);
  } else {
    job.whole = whole_line(problem, static_cast<const char*>(numbers));
  }
  return execute(job, context);
}

}  // namespace baracuda::ramp
