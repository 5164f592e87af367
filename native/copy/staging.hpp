#pragma once

#include "copy/copy.hpp"
#include "core/workspace.hpp"

namespace baracuda::copy {

// An operand as a kernel that needs dense arrays sees it: itself if it is dense, or else a stand-in in the
// workspace. An operand that the call does not have is a default View.
class Staged {
 public:
  Staged(const View& view, int width, Workspace& workspace)
      : view_(view),
        width_(width),
        staged_(!view.is_dense()),
        stand_in_(workspace.take(staged_ ? view.numel * width : 0)) {}

  template <class T>
  T* dense(T* operand) const {
    return staged_ ? stand_in_ : operand;
  }

  // Before the kernel, for an input.
  Status read(const void* operand, const Context& context) const {
    return staged_ ? run(Copy(width_, view_, operand, view_.dense(), stand_in_), context) : BARACUDA_SUCCESS;
  }

  // After the kernel, for an output.
  Status write(void* operand, const Context& context) const {
    return staged_ ? run(Copy(width_, view_.dense(), stand_in_, view_, operand), context) : BARACUDA_SUCCESS;
  }

 private:
  const View& view_;
  int width_;
  bool staged_;
  void* stand_in_;
};

}  // namespace baracuda::copy
