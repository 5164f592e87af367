// Reporting bad data that only a kernel can see.
#pragma once

#include "core/base.hpp"

namespace baracuda {

// The word that the caller has registered, or null.
uint64_t* fault_word();

// Goes to a kernel by value. The word may be in host memory, so a thread should report once, not once per element.
struct Fault {
  uint64_t* word = nullptr;

  // The kind goes in the low byte, under the low 56 bits of the detail.
  BARACUDA_HD void report(baracuda_fault kind, int64_t detail) const {
    if (word) *static_cast<volatile uint64_t*>(word) = uint64_t(detail) << 8 | kind;
  }
};

}  // namespace baracuda
