#include "search/operand.hpp"

#include "sort/checks.hpp"
#include "sort/convert.hpp"

namespace baracuda::search {

Status Operand::describe(const char* name, const char* dtype_name, const Given& given, int32_t common_dtype) {
  this->name = name;
  host = given.host;
  BARACUDA_TRY(describe_view(view, name, given.rank, given.shape, host ? nullptr : given.strides));
  BARACUDA_TRY(describe_number(format, dtype_name, given.dtype));
  BARACUDA_TRY(describe_number(common, "common_dtype", common_dtype));
  if (format.floating() && !common.floating()) {
    return refuse(BARACUDA_UNSUPPORTED, "%s is floating-point, and common_dtype %d is not", name, common_dtype);
  }
  return BARACUDA_SUCCESS;
}

Status Operand::check(const void* pointer) const {
  return host ? BARACUDA_SUCCESS : check_pointer(name, pointer, format.width, view);
}

Comparable::Comparable(const Operand& operand, Workspace& workspace)
    : operand_(operand),
      staged_(operand.view, operand.format.width, workspace),
      converted_(workspace.take(is_converted() ? operand.view.numel * operand.common.width : 0)) {}

Status Comparable::prepare(const void*& array, const Context& context) const {
  const Operand& o = operand_;
  BARACUDA_TRY(staged_.read(array, context));
  const void* dense = staged_.dense(array);
  array = is_converted() ? converted_ : dense;
  if (!is_converted()) return BARACUDA_SUCCESS;
  if (!o.host) return for_each(o.view.numel, Convert{dense, converted_, o.format, o.common}, context);
  const uint64_t bits = converted(o.format, o.common, o.format.load_unaligned(o.host));
  return copy::fill(converted_, o.view.numel, o.common.width, bits, context);
}

}  // namespace baracuda::search
