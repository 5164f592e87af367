#include "copy/nibbles.hpp"
#include "core/for_each_cpu.hpp"

namespace baracuda {

BARACUDA_FOR_EACH(copy::GatherNibbles);
BARACUDA_FOR_EACH(copy::SwapNibbles);

}  // namespace baracuda
