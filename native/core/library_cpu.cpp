#include "core/library.hpp"

namespace baracuda {

const char* architectures() { return "cpu"; }
int32_t kernel_arch() { return 0; }

}  // namespace baracuda
