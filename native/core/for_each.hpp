// Steps that need no cooperation between threads, written once for both libraries.
#pragma once

#include "core/base.hpp"

namespace baracuda {

// Calls `step(i)` for each i below `count`, in any order. A family instantiates its steps in one file for each
// library, from for_each.cuh and for_each_cpu.hpp.
template <class Step>
Status for_each(int64_t count, const Step& step, const Context& context);

#define BARACUDA_FOR_EACH(Step) template Status for_each(int64_t, const Step&, const Context&)

}  // namespace baracuda
