"""Figures that were measured on samples, with their margins of error."""

import math
from typing import Any, NamedTuple

from numpy.typing import NDArray

Z_95 = 1.96  # Standard errors in half of a 95 % confidence interval.
_FEWEST_SAMPLES = 10
_JSON_DIGITS = 5


class Estimate(NamedTuple):
    """A mean, and half the width of its 95 % confidence interval. What is not known is NaN."""

    value: float
    margin: float

    @classmethod
    def of(cls, samples: NDArray[Any]) -> "Estimate":
        """Estimate the mean of independent samples. With only a few, the margin is not known."""
        mean = float(samples.mean())
        if len(samples) < _FEWEST_SAMPLES:
            return cls(mean, math.nan)
        standard_error = float(samples.std(ddof=1) / math.sqrt(len(samples)))
        return cls(mean, Z_95 * standard_error)

    @property
    def low(self) -> float:
        """The lower end of the confidence interval."""
        return self.value - self.margin

    @property
    def high(self) -> float:
        """The upper end of the confidence interval."""
        return self.value + self.margin

    def to_text(self, *, digits: int = 1, percent: bool = False) -> str:
        """Write it for people, as in `52.3 ± 0.4 %`."""
        if math.isnan(self.value):
            return "unknown"
        scale = 100 if percent else 1
        text = f"{scale * self.value:.{digits}f}"
        if not math.isnan(self.margin):
            text += f" ± {scale * self.margin:.{digits}f}"
        return f"{text} %" if percent else text

    def json_fields(self, name: str) -> dict[str, float | None]:
        """Give it as the JSON fields `name` and `name_margin`, with None for what is not known."""
        return {name: _for_json(self.value), f"{name}_margin": _for_json(self.margin)}


def _for_json(number: float) -> float | None:
    return None if math.isnan(number) else round(number, _JSON_DIGITS)
