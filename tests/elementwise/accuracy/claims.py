"""For each floating-point op: its reference, the inputs that it is tried on, and its greatest error."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy import where

from . import formulas as f
from . import samples

EXACT = 0.5
# NVIDIA's bounds count from the correctly rounded result, so its functions of 2 and 4 ulp come to these.
CLOSE, FEW = 2.5, 4.5
SELU = (1.6732632423543772, 1.0507009873554805, 1)


@dataclass(frozen=True)
class Claim:
    op: str
    formula: Callable
    """Takes the inputs and then the scalars."""
    ulps: float = CLOSE
    """For float32 and float64. In 16 bits the bound is 1, unless this is less."""
    scalars: tuple = ()
    sampler: Callable = samples.everything
    terms: Callable | None = None
    """Where the op is a sum that cancels, the size of its terms. The error is then in ulps of float32 or float64 at
    that size, if those are larger."""
    slow: bool = False
    """Whether float64 is judged by mpmath, and so on fewer samples."""
    double_ulps: float | None = None
    signed_zeros: bool = True
    """False for a sum whose terms underflow with opposite signs."""

    def __str__(self):
        return self.op + (f"({', '.join(f'{s:.3g}' for s in self.scalars)})" if self.scalars else "")

    def bound(self, dtype):
        return {2: min(self.ulps, 1), 4: self.ulps, 8: self.double_ulps or self.ulps}[dtype.itemsize]


def binary(op, formula, ulps=EXACT, sampler=None, **options):
    return Claim(op, formula, ulps, sampler=sampler or samples.tuples(2), **options)


def backward(op, formula, ulps=FEW, sampler=samples.everything, **options):
    return Claim(f"{op}_backward", formula, ulps, sampler=samples.multiplied(sampler), **options)


def slope(op, formula, ulps=FEW, **options):
    return backward(op, lambda dy, *rest: dy * formula(*rest), ulps, **options)


def summed_slope(op, terms, ulps):
    return slope(op, lambda x: terms(x).sum(0), ulps, terms=lambda dy, x: 2 * abs(terms(x)).sum(0), signed_zeros=False)


def gated(op, activation, derivative, ulps, terms=None, slow=False):
    sampler = samples.multiplied(samples.everything)
    sizes = terms and (lambda dy, a, x: (0, 4 * abs(terms(x)).sum(0)))
    yield Claim(op, lambda a, x: a * activation(x), ulps, sampler=sampler, slow=slow)
    yield backward(
        op,
        lambda dy, a, x: (dy * activation(x), dy * a * derivative(x)),
        ulps + 2,
        sampler,
        terms=sizes,
        slow=slow,
        signed_zeros=op == "glu",
    )


def reflection(x):
    """Below 0, digamma is a difference of terms of this size, with a zero between each pair of poles."""
    return where(x < 0, np.log(4 - x), 0)


def only_double(terms):
    return lambda *inputs: terms(inputs[-1]) * (inputs[-1].dtype != np.float64)


def ln(base, x):
    return np.log(f.constant(base, x))


def elu(x, alpha, scale, input_scale):
    return scale * where(x > 0, x, alpha * np.expm1(input_scale * x))


def elu_slope(x, alpha, scale, input_scale):
    return scale * where(x > 0, 1, alpha * input_scale * np.exp(input_scale * x))


def logaddexp_terms(base):
    """The larger input, and what the rounding of their difference does to the rest."""
    return lambda a, b: abs(np.maximum(a, b)) + np.nan_to_num(abs(a - b) * base ** -abs(a - b))


def reach(x):
    """An exponent that is finite here, but takes any number of the judged type out of range."""
    return np.finfo(x.dtype).maxexp // 2


def erf_slope(x):
    return 2 / np.sqrt(f.pi(x)) * np.exp(-x * x)


PAIRS, TRIPLES, UNIT = samples.tuples(2), samples.tuples(3), samples.between(-1, 1)
SOFTPLUS, ELUS, EPS = [(1, 20), (0.5, 3)], [(1, 1, 1), SELU, (2, 1, 0.5)], [(-1,), (0.125,)]

UNARY = [
    Claim("neg", np.negative, EXACT),
    Claim("abs", np.abs, EXACT),
    Claim("sign", lambda x: 1.0 * (x > 0) - (x < 0), EXACT),
    Claim("step", lambda x: 1.0 * (x > 0), EXACT),
    *(Claim(op, getattr(np, op), EXACT) for op in ("floor", "ceil", "trunc", "round", "modf", "square")),
    Claim("round_away", f.round_away, EXACT),
    Claim("frac", lambda x: x - np.trunc(x), EXACT),
    Claim("angle", lambda x: where(np.isnan(x), x, f.pi(x) * (x < 0)), EXACT),
    Claim("nan_to_num", lambda x, a, b, c: np.nan_to_num(x, nan=a, posinf=b, neginf=c), EXACT, (1, 2, -3)),
    Claim("affine", lambda x, a, b: a * x + b, 1, (0.75, -3), terms=lambda x, a, b: abs(a * x) + abs(b)),
    Claim("reciprocal", np.reciprocal, 0.501),
    Claim("cube", lambda x: x**3),
    Claim("sqrt", np.sqrt, 0.501),
    Claim("rsqrt", lambda x: 1 / np.sqrt(x)),
    Claim("cbrt", np.cbrt, double_ulps=FEW),
    *(Claim(op, getattr(np, op)) for op in ("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sin", "cos")),
    *(Claim(op, getattr(np, op)) for op in ("asin", "acos", "atan", "cosh", "tanh")),
    *(Claim(op, getattr(np, op), FEW) for op in ("tan", "sinh", "asinh", "acosh", "atanh")),
    Claim("sinc", f.sinc, FEW),
    Claim("erf", f.erf, slow=True),
    Claim("erfc", f.erfc, FEW, slow=True, double_ulps=5.5),
    Claim("erfinv", f.erfinv, 6, slow=True),
    Claim(
        "lgamma", f.lgamma, 8, terms=only_double(lambda x: where(x < 0, 1 + f.lgamma(2 - np.fmin(x, 0)), 0)), slow=True
    ),
    *(
        Claim(
            "mvlgamma",
            lambda x, p: f.mvlgamma_terms(x, p).sum(0),
            8,
            (p,),
            samples.between((p - 1) / 2 + 1e-7, 1e30),
            lambda x, p: abs(f.mvlgamma_terms(x, p)).sum(0),
            slow=True,
        )
        for p in (1, 2, 3, 7)
    ),
    Claim("digamma", f.digamma, 8, terms=only_double(reflection), slow=True),
    Claim("i0", f.i0, 12, slow=True),
    Claim("i0e", f.i0e, 8, slow=True),
    Claim("i1e", f.i1e, 16, slow=True),
    *(Claim("powf", f.power, FEW, (n,)) for n in (0.5, -1.5, 3, 7)),
    *(Claim("powi", lambda x, n: x ** np.trunc(n), FEW, (n,)) for n in (0, 1, 2.5, -2, -3, -5, 100)),
]

ACTIVATIONS = [
    Claim("relu", f.relu, EXACT),
    Claim("hardtanh", f.clamped, EXACT, (0, 6)),
    Claim("threshold", lambda x, t, v: where(x <= t, v, x), EXACT, (0.5, -2)),
    Claim("leaky_relu", lambda x, s: where(x > 0, x, s * x), 0.501, (0.01,)),
    Claim("hardsigmoid", f.hardsigmoid),
    Claim("hardswish", lambda x: x * f.hardsigmoid(x), 3),
    Claim("hardshrink", lambda x, s: where(abs(x) <= s, 0, x), EXACT, (0.5,)),
    Claim("softshrink", lambda x, s: where(abs(x) <= s, 0, x - np.copysign(s, x)), EXACT, (0.5,)),
    Claim("sigmoid", f.sigmoid, 8),
    *(Claim("logit", f.logit, FEW, eps) for eps in EPS),
    Claim("log_sigmoid", lambda x: np.minimum(x, 0) - f.softplus(-abs(x)), 6),
    *(Claim("elu", elu, FEW, scalars) for scalars in ELUS),
    Claim("gelu", f.gelu, 10, slow=True),
    Claim("gelu_tanh", lambda x: x * f.sigmoid(f.gelu_tanh_argument(x)), 8),
    Claim("silu", lambda x: x * f.sigmoid(x), 8),
    *(Claim("softplus", lambda x, b, t: where(b * x > t, x, f.softplus(b * x) / b), 6, s) for s in SOFTPLUS),
    Claim("mish", lambda x: x * np.tanh(f.softplus(x)), 8),
    Claim("softsign", lambda x: x / (1 + abs(x))),
    Claim("tanhshrink", f.tanhshrink, 6),
    *gated("glu", f.sigmoid, lambda x: f.sigmoid(x) * f.sigmoid(-x), 8),
    *gated("swiglu", lambda x: x * f.sigmoid(x), lambda x: f.silu_terms(x).sum(0), 8, f.silu_terms),
    *gated("geglu", f.gelu, f.gelu_slope, 10, slow=True),
    binary("reglu", lambda a, x: a * f.relu(x)),
    binary("prelu", lambda x, w: where(x > 0, x, w * x)),
]

SEVERAL = [
    binary("add", np.add),
    binary("sub", np.subtract),
    binary("add_scaled", lambda a, b, s: a + s * b, 1, scalars=(-0.75,), terms=lambda a, b, s: abs(a) + abs(b)),
    binary("mul", np.multiply),
    binary("div", np.divide),
    binary("floor_divide", np.floor_divide, 1, samples.multiples),
    binary("mod", f.mod, sampler=samples.multiples),
    binary("divmod", lambda a, b: (a // b, f.mod(a, b)), 1, samples.multiples),
    binary("ldexp_real", lambda a, b: a * np.exp2(where(np.isinf(b), b, np.clip(b, -reach(b), reach(b)))), FEW),
    binary("remainder", np.fmod, sampler=samples.multiples),
    binary("pow", np.power, 6, samples.powers),
    binary("atan2", np.arctan2, 3.5),
    binary("hypot", np.hypot, CLOSE),
    *(
        binary(op, getattr(np, op), 6, terms=logaddexp_terms(base))
        for op, base in [("logaddexp", np.e), ("logaddexp2", 2)]
    ),
    binary("xlogy", f.xlogy, 3.5),
    binary("igamma", f.igamma, 32, samples.gamma_pairs, slow=True, double_ulps=4096),
    binary("igammac", f.igammac, 48, samples.gamma_pairs, slow=True, double_ulps=4096),
    binary("zeta", f.zeta, 10, samples.zeta_pairs, slow=True),
    binary("polygamma", f.polygamma, 10, samples.polygamma_pairs, slow=True),
    Claim("betainc", f.betainc, 1, sampler=samples.beta_triples, slow=True, double_ulps=4096),
    binary("maximum", f.maximum),
    binary("minimum", f.minimum),
    binary("copysign", np.copysign),
    binary("heaviside", lambda x, at_zero: where(x == 0, at_zero, x > 0)),
    *(
        binary("lerp", f.lerp, 2, samples.moderate(2), scalars=(w,), terms=lambda a, b, w: abs(a) + abs(b))
        for w in (0.3, 0.9)
    ),
    Claim(
        "lerp_each", f.lerp, 3, sampler=samples.moderate(3), terms=lambda a, b, w: abs(a) + abs(b) + abs(w * (b - a))
    ),
    Claim("clamp", lambda a, b, c: f.minimum(f.maximum(a, b), c), EXACT, sampler=TRIPLES),
]

BACKWARDS = [
    slope("abs", lambda x: 1.0 * (x > 0) - (x < 0), EXACT),
    slope("reciprocal", lambda x: -1 / (x * x)),
    slope("square", lambda x: 2 * x, 1),
    slope("cube", lambda x: 3 * x * x),
    slope("sqrt", lambda y: 1 / (2 * y), sampler=samples.outputs(np.sqrt)),
    slope("rsqrt", lambda y: -(y**3) / 2),
    slope("cbrt", lambda y: 1 / (3 * y * y), sampler=samples.outputs(np.cbrt)),
    slope("exp", lambda y: y, EXACT),
    slope("exp2", lambda y: y * ln(2, y)),
    slope("expm1", lambda y: y + 1),
    slope("log", lambda x: 1 / x),
    slope("log2", lambda x: 1 / (x * ln(2, x))),
    slope("log10", lambda x: 1 / (x * ln(10, x))),
    slope("log1p", lambda x: 1 / (1 + x)),
    slope("sin", np.cos),
    slope("cos", lambda x: -np.sin(x)),
    slope("tan", lambda x: 1 + np.tan(x) ** 2, 10),
    slope("asin", lambda x: 1 / np.sqrt((1 - x) * (1 + x)), 6),
    slope("acos", lambda x: -1 / np.sqrt((1 - x) * (1 + x)), 6),
    slope("atan", lambda x: 1 / (1 + x * x), sampler=samples.between(-1e19, 1e19)),
    slope("sinh", np.cosh, 6),
    slope("cosh", np.sinh, 8),
    slope("tanh", lambda y: (1 - y) * (1 + y), sampler=UNIT),
    slope("asinh", lambda x: 1 / np.hypot(x, 1), 6),
    slope("acosh", lambda x: 1 / np.sqrt((abs(x) - 1) * (abs(x) + 1)), 6),
    slope("atanh", lambda x: 1 / ((1 - x) * (1 + x)), sampler=UNIT),
    slope("erf", erf_slope, 8),
    slope("erfc", lambda x: -erf_slope(x), 8),
    slope("erfinv", lambda y: 1 / erf_slope(y), 8, sampler=samples.between(-6, 6)),
    slope("lgamma", f.digamma, 10, terms=only_double(reflection), slow=True),
    slope("digamma", f.trigamma, 10, slow=True),
    *(slope("powi", lambda x, n: n * x ** (n - 1), 10, scalars=(n,)) for n in (1, 2, -2, 7)),
    slope("sigmoid", lambda y: y * (1 - y), sampler=UNIT),
    *(
        backward(
            "logit", lambda dy, x, eps: where(f.logit_slope(x, eps) == 0, 0, dy * f.logit_slope(x, eps)), scalars=eps
        )
        for eps in EPS
    ),
    slope("log_sigmoid", lambda x: f.sigmoid(-x), 8),
    backward("relu", lambda dy, x: where(x <= 0, 0, dy), EXACT),
    backward("hardtanh", lambda dy, x, a, b: where((x <= a) | (x >= b), 0, dy), EXACT, scalars=(-1, 1)),
    backward("threshold", lambda dy, x, t, _: where(x <= t, 0, dy), EXACT, scalars=(0.5, -2)),
    slope("leaky_relu", lambda x, s: where(x > 0, 1, s), 0.501, scalars=(0.01,)),
    *(slope("elu", elu_slope, 8, scalars=scalars) for scalars in ELUS),
    slope("gelu", f.gelu_slope, 10, slow=True, signed_zeros=False),
    summed_slope("gelu_tanh", f.gelu_tanh_terms, 10),
    summed_slope("silu", f.silu_terms, 8),
    summed_slope("mish", f.mish_terms, 10),
    *(slope("softplus", lambda x, b, t: where(b * x > t, 1, f.sigmoid(b * x)), 8, scalars=s) for s in SOFTPLUS),
    slope("softsign", lambda x: 1 / (1 + abs(x)) ** 2, 8),
    backward("hardsigmoid", lambda dy, x: where(abs(x) < 3, dy / 6, 0)),
    backward("hardswish", lambda dy, x: where(x <= -3, 0, where(x >= 3, dy, dy * (2 * x + 3) / 6))),
    *(
        backward(op, lambda dy, x, s: where(abs(x) <= s, 0, dy), EXACT, scalars=(0.5,))
        for op in ("hardshrink", "softshrink")
    ),
    slope("tanhshrink", lambda x: np.tanh(x) ** 2, 10),
    backward("reglu", lambda dy, a, x: (dy * f.relu(x), where(x <= 0, 0, dy * a)), EXACT, PAIRS),
    Claim("add_backward", lambda dy: (dy, dy), EXACT),
    Claim("sub_backward", lambda dy: (dy, -dy), EXACT),
    Claim("lerp_backward", lambda dy, w: ((1 - w) * dy, w * dy), scalars=(0.3,)),
    backward("mul", lambda dy, a, b: (dy * b, dy * a), EXACT, PAIRS),
    backward("div", lambda dy, a, b: (dy / b, -dy * (a / b / b)), sampler=samples.moderate(2)),
    backward("pow", f.pow_gradients, 10, samples.moderate_powers),
    backward("atan2", f.atan2_gradients, 6, PAIRS),
    backward("hypot", lambda dy, a, b: (dy * a / np.hypot(a, b), dy * b / np.hypot(a, b)), 6, PAIRS),
    backward(
        "logaddexp",
        lambda dy, a, b: (dy * f.sigmoid(a - b), dy * f.sigmoid(b - a)),
        8,
        PAIRS,
        terms=lambda dy, a, b: [abs(a - b) * f.sigmoid(d) for d in (a - b, b - a)],
    ),
    backward("xlogy", lambda dy, a, b: (where((a == 0) & (b <= 0), 0, f.xlogy(dy, b)), dy * a / b), sampler=PAIRS),
    backward("maximum", f.shares, EXACT, PAIRS),
    backward("minimum", lambda dy, a, b: f.shares(dy, b, a), EXACT, PAIRS),
    backward("fmax", lambda dy, a, b: f.shares_of_numbers(dy, a, b, np.greater), EXACT, PAIRS),
    backward("fmin", lambda dy, a, b: f.shares_of_numbers(dy, a, b, np.less), EXACT, PAIRS),
    backward(
        "copysign",
        lambda dy, a, b: (where(a == 0, 0, where(np.signbit(a) == np.signbit(b), dy, -dy)), 0 * abs(dy)),
        EXACT,
        PAIRS,
    ),
    backward("mod", lambda dy, a, b: (dy, -dy * (a // b)), sampler=samples.moderate(2)),
    backward(
        "remainder", lambda dy, a, b: (dy, -dy * np.copysign(abs(a) // abs(b), a * b)), sampler=samples.moderate(2)
    ),
    backward(
        "ldexp_real",
        lambda dy, a, b: (dy * 2**b, dy * a * 2**b * ln(2, a)),
        6,
        samples.multiplied(samples.between(-100, 100)),
    ),
    backward("clamp", f.clamp_gradients, EXACT, TRIPLES),
    backward("fma", lambda dy, a, b, c: (dy * b, dy * a, dy), EXACT, TRIPLES),
    backward("addcmul", lambda dy, a, b, c, s: (dy, dy * s * c, dy * s * b), sampler=TRIPLES, scalars=(0.3,)),
    backward(
        "addcdiv",
        lambda dy, a, b, c, s: (dy, dy * s / c, -dy * s * b / c / c),
        sampler=samples.moderate(3),
        scalars=(0.3,),
    ),
]

FORWARDS = UNARY + [c for c in ACTIVATIONS if "backward" not in c.op] + SEVERAL
BACKWARDS += [c for c in ACTIVATIONS if "backward" in c.op]
