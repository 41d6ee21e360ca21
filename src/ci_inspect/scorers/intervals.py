"""Means and 95% intervals for rates. NaN means "not measured", and is left out."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable

NAN = math.nan
_Z = 1.959963984540054


def share(part: float, whole: float) -> float:
    """A ratio whose empty denominator gives NaN."""
    return part / whole if whole else NAN


def average(values: Iterable[float]) -> float:
    """The mean of the values that were measured."""
    measured = [value for value in values if not math.isnan(value)]
    return share(math.fsum(measured), len(measured))


def rate_interval(values: Iterable[tuple[Hashable, float]]) -> tuple[float, float]:
    """The interval for the mean of values in [0, 1], given with their clusters.

    This is Agresti and Coull's interval, carried over to clusters: about two pseudo-clusters at 0 and two at 1
    join the data before the usual cluster-robust variance is taken. For independent yes/no values it is theirs
    exactly. It stays inside [0, 1], and has width even when all the values agree.
    """
    clusters: dict[Hashable, list[float]] = defaultdict(list)
    for cluster, value in values:
        if not math.isnan(value):
            clusters[cluster].append(value)
    if not clusters:
        return NAN, NAN
    count = sum(map(len, clusters.values()))
    total = math.fsum(map(math.fsum, clusters.values()))
    size, added = count / len(clusters), _Z**2 / 2
    weight = count + 2 * added * size
    centre = (total + added * size) / weight
    squares = math.fsum((math.fsum(cluster) - centre * len(cluster)) ** 2 for cluster in clusters.values())
    squares += added * size**2 * (centre**2 + (1 - centre) ** 2)
    margin = _Z * math.sqrt(squares) / weight
    return max(0.0, min(centre - margin, total / count)), min(1.0, max(centre + margin, total / count))
