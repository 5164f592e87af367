// PReLU's backward: the part that each library implements.
#pragma once

#include "core/base.hpp"

namespace baracuda::prelu {

// Dense arrays of the shape (outer, channels, inner), which is not empty. One of the gradients may be null.
struct Gradients {
  int32_t dtype;
  int64_t outer, channels, inner;
  const void *dy, *x, *weight;
  void *dx, *dweight;
};

// Room for partial sums, which lets many blocks share a channel. The same in both libraries.
constexpr size_t kScratchBytes = 1024 * 1024;

// `scratch` is null, or aligned to 256 bytes.
Status differentiate(const Gradients& gradients, void* scratch, const Context& context);

}  // namespace baracuda::prelu
