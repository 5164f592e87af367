#include "core/for_each_cpu.hpp"
#include "layout/ramp.hpp"

namespace baracuda {

BARACUDA_RAMP_STEPS;

}  // namespace baracuda
