#include "core/for_each_cpu.hpp"
#include "sort/convert.hpp"

namespace baracuda {

BARACUDA_FOR_EACH(Convert);

}  // namespace baracuda
