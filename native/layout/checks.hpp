// What the layout ops check alike.
#pragma once

#include "core/view.hpp"

namespace baracuda::layout {

constexpr bool is_complex(int32_t dtype) { return dtype == BARACUDA_COMPLEX32 || dtype == BARACUDA_COMPLEX64; }

// The bits of a dtype that has 4 or more.
Status describe_bits(int& bits, int32_t dtype);

// Checks the count that an inherited symbol takes against the shape that it is of.
Status check_count(const char* name, int64_t count, const View& view);

struct Operand {
  const char* name;
  const View& view;
  const void* pointer;
  int64_t offset = 0;  // of coordinate 0, in elements
};

// Refuses two operands that are certain to share an element. Views with gaps may interleave, and are let through.
Status check_apart(int bits, const Operand& input, const Operand& output);

// That, and that the pointers are aligned to their elements.
Status check_operands(int bits, const Operand& input, const Operand& output);

}  // namespace baracuda::layout
