#include "core/view.hpp"

#include <algorithm>

namespace baracuda {

bool View::is_dense() const {
  int64_t step = 1;
  for (int d = rank - 1; d >= 0 && numel; step *= extent[d--]) {
    if (extent[d] > 1 && stride[d] != step) return false;
  }
  return true;
}

View View::dense() const {
  View view = *this;
  int64_t step = numel ? 1 : 0;
  for (int d = rank - 1; d >= 0; step *= extent[d--]) view.stride[d] = step;
  return view;
}

View View::with_axis_last(int axis) const {
  View view = *this;
  if (axis < rank) {
    std::rotate(view.extent + axis, view.extent + axis + 1, view.extent + rank);
    std::rotate(view.stride + axis, view.stride + axis + 1, view.stride + rank);
  }
  return view;
}

Status describe_view(View& view, const char* name, int32_t rank, const int64_t* shape, const int64_t* strides) {
  BARACUDA_TRY(check_per_axis("the shape", rank, shape));
  view.rank = rank;
  view.numel = std::find(shape, shape + rank, 0) == shape + rank;
  for (int d = 0; d < rank; ++d) {
    if (shape[d] < 0) {
      return refuse(BARACUDA_INVALID_PROBLEM, "%s has the negative extent %ld on axis %d", name, shape[d], d);
    }
    if (shape[d] > kMaxCount || __builtin_mul_overflow(view.numel, shape[d], &view.numel) || view.numel > kMaxCount) {
      return refuse(BARACUDA_INVALID_PROBLEM, "%s has more than 2^56 elements", name);
    }
    view.extent[d] = shape[d];
  }
  if (!strides || !view.numel) {
    view = view.dense();
    return BARACUDA_SUCCESS;
  }
  __int128 reach = 0;
  for (int d = 0; d < rank; ++d) {
    view.stride[d] = shape[d] > 1 ? strides[d] : 0;
    reach += __int128{view.stride[d]} * (view.stride[d] < 0 ? 1 - shape[d] : shape[d] - 1);
  }
  if (reach > kMaxCount) {
    return refuse(BARACUDA_INVALID_PROBLEM, "the strides of %s reach more than 2^56 elements", name);
  }
  return BARACUDA_SUCCESS;
}

Status check_rank(int32_t rank, int least) {
  if (rank >= least && rank <= kMaxRank) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "rank %d is outside %d to %d", rank, least, kMaxRank);
}

Status check_per_axis(const char* name, int32_t rank, const void* array) {
  BARACUDA_TRY(check_rank(rank));
  if (rank && !array) return refuse(BARACUDA_INVALID_PROBLEM, "%s is null at rank %d", name, rank);
  return BARACUDA_SUCCESS;
}

Status widen(int64_t (&wide)[kMaxRank], const char* name, int32_t rank, const int32_t* narrow) {
  BARACUDA_TRY(check_per_axis(name, rank, narrow));
  std::copy_n(narrow, rank, wide);
  return BARACUDA_SUCCESS;
}

Status check_offset(const char* name, int64_t offset) {
  if (offset >= -kMaxCount && offset <= kMaxCount) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "%s %ld is beyond 2^56 elements", name, offset);
}

Status check_pointer(const char* name, const void* pointer, int alignment) {
  if (!pointer) return refuse(BARACUDA_INVALID_PROBLEM, "%s is null but has elements", name);
  if (address(pointer) & (alignment - 1)) {
    return refuse(BARACUDA_MISALIGNED_OPERAND, "%s is at %p, which is not a multiple of its %d-byte elements", name,
                  pointer, alignment);
  }
  return BARACUDA_SUCCESS;
}

}  // namespace baracuda
