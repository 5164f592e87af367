#pragma once

#include "core/base.hpp"

namespace baracuda {

// Hands out aligned pieces of the caller's workspace. An op lays its pieces out in one function, and runs
// that on a default-constructed Workspace to learn their size, so size and use cannot disagree.
class Workspace {
 public:
  Workspace() = default;
  explicit Workspace(void* memory) : base_(round_up(address(memory), kAlignment)) {}
  explicit Workspace(const Context& context) : Workspace(context.workspace) {
    room_ = context.workspace ? context.workspace_bytes : 0;
  }

  void* take(size_t bytes) {
    const uintptr_t piece = base_ + used_;
    used_ += round_up(bytes, kAlignment);
    return reinterpret_cast<void*>(piece);
  }

  template <class T>
  T* take_array(size_t count) {
    return static_cast<T*>(take(count * sizeof(T)));
  }

  // A last piece, which only makes the op faster. It is null if it is empty, or if the caller gave no room for it.
  void* take_spare(size_t bytes) {
    spare_ = round_up(bytes, kAlignment);
    return spare_ && room_ >= preferred() ? reinterpret_cast<void*>(base_ + used_) : nullptr;
  }

  // Enough for the pieces taken so far, at any address: without the spare piece, and with it.
  size_t needed() const { return used_ ? used_ + kAlignment : 0; }
  size_t preferred() const { return used_ + spare_ ? used_ + spare_ + kAlignment : 0; }

  Status check(const Context& context) const {
    const size_t got = context.workspace ? context.workspace_bytes : 0;
    if (got >= needed()) return BARACUDA_SUCCESS;
    return refuse(BARACUDA_WORKSPACE_TOO_SMALL, "the workspace has %zu bytes but %zu are needed", got, needed());
  }

 private:
  static constexpr size_t kAlignment = 256;
  uintptr_t base_ = 0;
  size_t used_ = 0, spare_ = 0, room_ = 0;
};

}  // namespace baracuda
