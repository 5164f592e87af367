// Runs of whole slices, by rank doubling.
//
// Column i of a [batch, row_len] array is slice i. A round replaces each element by its rank in its row: the number of
// its run, which keeps both order and equality. Two rows of ranks then make one row of 64-bit keys, so after
// log2(batch) rounds one row is left, whose runs are those of the slices.
#pragma once

#include "core/workspace.hpp"
#include "sort/numbers.hpp"
#include "unique/runs.hpp"

namespace baracuda::unique {

class Slices {
 public:
  // Takes the sizes from `runs`. The batch may be 0, and rows have fewer than 2^31 elements.
  Slices(const Runs& runs, bool sorts, Workspace& workspace);

  // `values` is [batch, capacity], and the other outputs are those of a single row.
  Status run(const Runs& runs, const NumberFormat& element, const Context& context) const;

 private:
  Status rank(const Runs& round, const Context& context) const;

  bool sorts_;
  void *ranks_, *firsts_, *total_, *scratch_;
  uint64_t* keys_;
};

}  // namespace baracuda::unique
