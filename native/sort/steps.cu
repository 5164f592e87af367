#include "core/for_each.cuh"
#include "sort/convert.hpp"

namespace baracuda {

BARACUDA_FOR_EACH(Convert);

}  // namespace baracuda
