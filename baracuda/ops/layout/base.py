"""What the plans of the layout family share."""

from ...enums import ElementKind, MathPrecision, OpCategory
from ...plan import A, D, Plan
from ...selection import PrecisionGuarantee


class LayoutPlan(Plan[D, A]):
    _category = OpCategory.ShapeLayout

    def precision_guarantee(self) -> PrecisionGuarantee:
        """These ops copy bits. F32 is what the Rust library reports for every element type."""
        return PrecisionGuarantee(MathPrecision.F32, ElementKind.F32)
