#include "copy/join.hpp"

namespace baracuda::copy {

Status join(const Pieces& pieces, const void* const* src, void* dst, const Context& context) {
  return pieces.each([&](int64_t k, int64_t start) { return run(pieces.inward(k, start, src[k], dst), context); });
}

}  // namespace baracuda::copy
