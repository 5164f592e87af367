// The information symbols of core/ops.toml.
#pragma once

#include "core/base.hpp"

namespace baracuda {

const char* last_error();
const char* version();
Status set_fault_word(void* word);

// Each library defines these two.
const char* architectures();
int32_t kernel_arch();

}  // namespace baracuda
