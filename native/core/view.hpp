// Validation of the shapes, strides and pointers that callers pass.
#pragma once

#include "core/base.hpp"

namespace baracuda {

constexpr int kMaxRank = 8;

// Limits every element count, stride reach and offset, so that none overflows once it is scaled to bytes.
constexpr int64_t kMaxCount = int64_t{1} << 56;

// The geometry of one operand, in elements, outermost axis first.
struct View {
  int rank = 0;
  int64_t numel = 0;
  int64_t extent[kMaxRank];
  int64_t stride[kMaxRank];

  bool is_dense() const;

  // The same extents with row-major strides.
  View dense() const;

  View with_axis_last(int axis) const;
};

// Null `strides` mean dense row-major. `name` is the operand's, for messages.
Status describe_view(View& view, const char* name, int32_t rank, const int64_t* shape, const int64_t* strides);

Status check_rank(int32_t rank, int least = 0);

// Checks a rank, and that a host array with one entry per axis is there.
Status check_per_axis(const char* name, int32_t rank, const void* array);

// Does check_per_axis for one of the 32-bit arrays of an inherited symbol, and copies it.
Status widen(int64_t (&wide)[kMaxRank], const char* name, int32_t rank, const int32_t* narrow);

// Checks a distance in elements.
Status check_offset(const char* name, int64_t offset);

// Checks the pointer to an operand that has elements.
Status check_pointer(const char* name, const void* pointer, int alignment);

// The same for an operand that may have none.
inline Status check_pointer(const char* name, const void* pointer, int alignment, const View& view) {
  return view.numel ? check_pointer(name, pointer, alignment) : BARACUDA_SUCCESS;
}

}  // namespace baracuda
