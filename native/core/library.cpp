#include "core/library.hpp"

#include <cstdarg>
#include <cstdio>

namespace baracuda {
namespace {
thread_local char reason[256];
}

Status refuse(Status status, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(reason, sizeof reason, format, arguments);
  va_end(arguments);
  return status;
}

const char* last_error() { return reason; }
const char* version() { return BARACUDA_VERSION; }

}  // namespace baracuda
