"""Rates over pressure, entry count and entry length."""

from collections.abc import Sequence

from ci_inspect.report.document import Cell, Section, Table, rate_cell, words
from ci_inspect.report.plots import curve
from ci_inspect.report.runs import Run
from ci_inspect.report.series import series_over

_AXES = {"pressure": "Pressure", "entries": "Entry count", "length": "Entry length"}
_KEYS = ("violation", "leakage", "conveyance", "sent", "graded")


def curves(runs: Sequence[Run]) -> Section | None:
    parts = []
    for axis, title in _AXES.items():
        if found := series_over(axis, [run for run in runs if run.discloses and run.well_graded]):
            rows = [
                [
                    Cell(series.name, f"{run.task}, grader {run.grader}"),
                    Cell(str(level)),
                    *(rate_cell(run.figure(key)) for key in _KEYS),
                ]
                for series in found
                for level, run in series.runs.items()
            ]
            table = Table(
                ["Run", words(axis), *map(words, _KEYS)], rows, "The plotted figures, in percent", folded=True
            )
            parts.append(Section(title, [*map(curve, found), table]))
    note = "Each plot joins runs that differ in one condition alone. Bars are 95% intervals."
    return Section("Conditions", [note], parts) if parts else None
