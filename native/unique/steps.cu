#include "core/for_each.cuh"
#include "unique/steps.hpp"

namespace baracuda {

BARACUDA_FOR_EACH(unique::PadSlots);
BARACUDA_FOR_EACH(unique::PairRanks);
BARACUDA_FOR_EACH(unique::GatherSlices);

}  // namespace baracuda
