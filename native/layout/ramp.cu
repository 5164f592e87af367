#include "core/for_each.cuh"
#include "layout/ramp.hpp"

namespace baracuda {

BARACUDA_RAMP_STEPS;

}  // namespace baracuda
