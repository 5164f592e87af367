#include "layout/contiguize.hpp"

#include "copy/copy.hpp"
#include "copy/nibbles.hpp"
#include "layout/checks.hpp"

namespace baracuda::contiguize {

Status describe(Problem& problem, int32_t dtype, int32_t rank, const int64_t* shape, const int64_t* source_strides,
                int64_t source_offset, const int64_t* dest_strides) {
  BARACUDA_TRY(describe_view(problem.source, "source", rank, shape, source_strides));
  BARACUDA_TRY(describe_view(problem.dest, "dest", rank, shape, dest_strides));
  if (problem.dest.numel) BARACUDA_TRY(check_offset("source_offset", source_offset));
  problem.source_offset = source_offset;
  BARACUDA_TRY(layout::describe_bits(problem.bits, dtype));
  if (problem.bits == 4 && !problem.dest.is_dense()) {
    return refuse(BARACUDA_UNSUPPORTED, "a dest of 4-bit elements must be dense");
  }
  return BARACUDA_SUCCESS;
}

Status describe_typed(Problem& problem, int32_t dtype, int32_t rank, const int32_t* shape,
                      const int64_t* source_strides, int64_t source_offset) {
  int64_t wide_shape[kMaxRank];
  BARACUDA_TRY(widen(wide_shape, "shape", rank, shape));
  BARACUDA_TRY(check_per_axis("source_strides", rank, source_strides));
  BARACUDA_TRY(check_rank(rank, bits_of(dtype) == 4));
  return describe(problem, dtype, rank, wide_shape, source_strides, source_offset, nullptr);
}

Status run(const Problem& problem, const void* source, void* dest, const Context& context) {
  if (!problem.dest.numel) return BARACUDA_SUCCESS;
  BARACUDA_TRY(check_pointer("source", source, 1));
  BARACUDA_TRY(check_pointer("dest", dest, 1));
  const int64_t offset = problem.source_offset;
  BARACUDA_TRY(
      layout::check_apart(problem.bits, {"source", problem.source, source, offset}, {"dest", problem.dest, dest}));
  if (problem.bits == 4) return copy::run_nibbles(problem.source, source, offset, dest, context);
  return copy::run(copy::Copy::of_bits(problem.bits, problem.source, source, problem.dest, dest, offset), context);
}

}  // namespace baracuda::contiguize
