// Validation of the type codes and axes that the general symbols of the sort family take.
#pragma once

#include <algorithm>

#include "sort/numbers.hpp"

namespace baracuda {

inline Status describe_number(NumberFormat& format, const char* name, int32_t dtype) {
  if (!sort::key_format(dtype, format.order)) {
    return refuse(BARACUDA_UNSUPPORTED, "%s %d is not a real type of 8 bits or more", name, dtype);
  }
  format = NumberFormat(dtype);
  return BARACUDA_SUCCESS;
}

inline Status describe_index(int& width, const char* name, int32_t dtype) {
  if (dtype != BARACUDA_I32 && dtype != BARACUDA_I64) {
    return refuse(BARACUDA_UNSUPPORTED, "%s %d is neither int32 nor int64", name, dtype);
  }
  width = bits_of(dtype) / 8;
  return BARACUDA_SUCCESS;
}

inline Status check_axis(int32_t axis, int32_t rank) {
  if (axis >= 0 && axis < std::max(rank, 1)) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "axis %d is not an axis at rank %d", axis, rank);
}

}  // namespace baracuda
