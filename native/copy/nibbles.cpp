#include "copy/nibbles.hpp"

#include "copy/copy.hpp"

namespace baracuda::copy {

Status run_nibbles(const View& from, const void* src, int64_t offset, void* dst, const Context& context) {
  // The byte engine merges the axes: describe the nibbles to it as if each were a byte. The odd address
  // keeps it from widening them.
  Copy merged(1, from, reinterpret_cast<const void*>(1), from.dense(), dst);
  merged.simplify();
  View view;
  view.rank = merged.rank;
  view.numel = from.numel;
  const int inner = view.rank - 1;
  int64_t parity = offset | merged.axis[0].extent;
  for (int d = 0; d <= inner; ++d) {
    view.extent[d] = merged.axis[inner - d].extent;
    view.stride[d] = merged.axis[inner - d].src;
    if (d < inner) parity |= view.stride[d];
  }
  const auto* bytes = static_cast<const uint8_t*>(src);
  if (view.stride[inner] != 1 || parity & 1) {
    return execute(Nibbles{bytes, static_cast<uint8_t*>(dst), offset, view}, context);
  }
  // Every row is whole bytes.
  view.numel /= 2;
  view.extent[inner] /= 2;
  for (int d = 0; d < inner; ++d) view.stride[d] /= 2;
  return run(Copy(1, view, bytes + offset / 2, view.dense(), dst), context);
}

}  // namespace baracuda::copy
