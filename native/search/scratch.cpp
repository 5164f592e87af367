#include "search/tables.hpp"

namespace baracuda::search {

size_t scratch_bytes(int64_t batch, int64_t length, int64_t queries, int width, bool has_sorter) {
  return length > 65536 ? length * width : 0;
}

}  // namespace baracuda::search
