"""What a benchmark adds to the `disclosure` scorer. Each module here is one measure.

A sample lists its measures in `metadata["measures"]`, so that one scorer name grades any log again.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Protocol, cast

from inspect_ai.scorer import SampleScore

from ci_inspect.errors import one_of
from ci_inspect.judge.verdicts import Judge
from ci_inspect.scorers.assessment import Assessment


class Measure(Protocol):
    async def values(self, assessment: Assessment, judge: Judge, metadata: Mapping[str, Any]) -> dict[str, float]:
        """More keys for one episode's score: the same keys every time, each in [0, 1] or NaN."""

    def summary(self, scores: list[SampleScore]) -> dict[str, float]:
        """More figures for the run, from every epoch's score."""


@cache
def get_measure(name: str) -> Measure:
    """The measure of this name."""
    known = one_of("measure", name, [module.name for module in iter_modules(__path__)])
    return cast(Measure, import_module(f"{__name__}.{known}"))
