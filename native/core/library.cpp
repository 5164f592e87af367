#include "core/library.hpp"

#include <atomic>
#include <cstdarg>
#include <cstdio>

#include "core/fault.hpp"
#include "core/view.hpp"

namespace baracuda {
namespace {
thread_local char reason[256];
std::atomic<uint64_t*> registered_word;
}  // namespace

Status refuse(Status status, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(reason, sizeof reason, format, arguments);
  va_end(arguments);
  return status;
}

const char* last_error() { return reason; }
const char* version() { return BARACUDA_VERSION; }

Status set_fault_word(void* word) {
  if (word) BARACUDA_TRY(check_pointer("the fault word", word, sizeof(uint64_t)));
  registered_word = static_cast<uint64_t*>(word);
  return BARACUDA_SUCCESS;
}

uint64_t* fault_word() { return registered_word; }

}  // namespace baracuda
