// The things that a search compares, and how each becomes a dense array of the common type.
#pragma once

#include "copy/staging.hpp"
#include "sort/numbers.hpp"

namespace baracuda::search {

// As the caller gives it.
struct Given {
  int32_t dtype, rank;
  const int64_t *shape, *strides;
  const void* host = nullptr;  // one element that stands for all
};

struct Operand {
  const char* name;
  View view;
  NumberFormat format, common;
  const void* host;

  Status describe(const char* name, const char* dtype_name, const Given& given, int32_t common_dtype);
  Status check(const void* pointer) const;
};

// An operand with its room in the workspace.
class Comparable {
 public:
  Comparable(const Operand& operand, Workspace& workspace);

  // Queues what it takes, and points `array` at the result.
  Status prepare(const void*& array, const Context& context) const;

 private:
  bool is_converted() const { return operand_.host || operand_.format.dtype != operand_.common.dtype; }

  const Operand& operand_;
  copy::Staged staged_;
  void* converted_;
};

}  // namespace baracuda::search
