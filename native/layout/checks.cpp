#include "layout/checks.hpp"

#include <cstdlib>
#include <initializer_list>

#include "core/dtype.hpp"

namespace baracuda::layout {
namespace {

// Addresses in bits.
struct Reach {
  __int128 origin, begin, end;
  bool solid;  // whether the view has every element between them

  Reach(int bits, const Operand& x) {
    begin = origin = __int128{address(x.pointer)} * 8 + __int128{x.offset} * bits, end = begin + bits;
    __int128 cells = 1;
    for (int d = 0; d < x.view.rank; ++d) {
      const int64_t stride = x.view.stride[d];
      (stride < 0 ? begin : end) += __int128{stride} * (x.view.extent[d] - 1) * bits;
    }
    // Each axis in turn must start where those before it end.
    for (bool grew = true; grew;) {
      grew = false;
      for (int d = 0; d < x.view.rank; ++d) {
        if (x.view.extent[d] > 1 && std::abs(x.view.stride[d]) == cells) cells *= x.view.extent[d], grew = true;
      }
    }
    solid = cells * bits == end - begin;
  }

  bool has_a_corner_of(const Reach& other, int bits) const {
    const auto has = [&](__int128 at) { return solid ? at + bits > begin && at < end : at == origin; };
    return has(other.origin) || has(other.begin) || has(other.end - bits);
  }
};

}  // namespace

Status describe_bits(int& bits, int32_t dtype) {
  bits = bits_of(dtype);
  return bits < 4 ? refuse(BARACUDA_UNSUPPORTED, "dtype %d is not a type of 4 bits or more", dtype) : BARACUDA_SUCCESS;
}

Status check_count(const char* name, int64_t count, const View& view) {
  if (count == view.numel) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "%s is %ld but its shape has %ld elements", name, count, view.numel);
}

Status check_apart(int bits, const Operand& input, const Operand& output) {
  if (!input.view.numel || !output.view.numel) return BARACUDA_SUCCESS;
  const Reach a(bits, input), b(bits, output);
  if (!a.has_a_corner_of(b, bits) && !b.has_a_corner_of(a, bits)) return BARACUDA_SUCCESS;
  return refuse(BARACUDA_INVALID_PROBLEM, "%s overlaps %s", output.name, input.name);
}

Status check_operands(int bits, const Operand& input, const Operand& output) {
  for (const Operand* x : {&input, &output})
    BARACUDA_TRY(check_pointer(x->name, x->pointer, ceil_div(bits, 8), x->view));
  return check_apart(bits, input, output);
}

}  // namespace baracuda::layout
