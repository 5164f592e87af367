#include "copy/nibbles.hpp"
#include "core/for_each.cuh"

namespace baracuda {

BARACUDA_FOR_EACH(copy::GatherNibbles);

}  // namespace baracuda
