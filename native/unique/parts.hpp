#pragma once

#include <algorithm>

#include "core/base.hpp"

namespace baracuda::unique {

// How a row's tiles are cut into parts. Blocks that ran in step would all stop reading at once, to wait and to write.
// So the first parts may grow in `ramp` parts of each length from one tile on, which staggers them, and the last
// shrink.
class Parts {
 public:
  Parts() = default;
  Parts(int64_t tiles, int64_t each, uint32_t ramp = 0)
      : tiles_(tiles), each_(each), ramp_(ramp), ramp_parts_(ramp * (each - 1)), ramp_tiles_(ramp_parts_ * each / 2) {
    count = 2 * ramp_parts_ + ceil_div(tiles - 2 * ramp_tiles_, each);
  }

  // The first tile of a part, or the end.
  BARACUDA_HD int64_t start(uint32_t part) const {
    if (part < ramp_parts_) return on_ramp(part);
    if (count - part < ramp_parts_) return tiles_ - on_ramp(count - part);
    return std::min(ramp_tiles_ + (part - ramp_parts_) * each_, tiles_ - ramp_tiles_);
  }

  uint32_t count;

 private:
  BARACUDA_HD uint32_t on_ramp(uint32_t part) const {
    const uint32_t step = part / ramp_;
    return (step + 1) * part - ramp_ * (step * (step + 1) / 2);
  }

  int64_t tiles_, each_;
  uint32_t ramp_, ramp_parts_;
  int64_t ramp_tiles_;
};

}  // namespace baracuda::unique
