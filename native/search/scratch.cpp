#include <algorithm>

#include "search/index.hpp"
#include "search/tables.hpp"

namespace baracuda::search {

size_t scratch_bytes(int64_t batch, int64_t length, int64_t queries, int width, bool has_sorter) {
  if (!Index::pays(0, queries)) return 0;
  Workspace workspace;
  Index(batch, std::min(length, 32 * queries + 31), width, has_sorter, workspace);
  return workspace.needed();
}

}  // namespace baracuda::search
