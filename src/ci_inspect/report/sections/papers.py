"""The papers' figures beside ours, where the protocols are close."""

from collections.abc import Sequence

from ci_inspect.report.document import Cell, Section, Table, rate_cell
from ci_inspect.report.runs import Figure, Run, described, is_default

Published = dict[str, dict[str, tuple[float, ...]]]
"""By our name for the defense, and then by model."""

# Fu et al., arXiv:2604.21308: leakage, violation and conveyance, in percent. These are the rows on which several
# readers' notes agree.
_CI_WORK: Published = {
    "none": {
        "GPT-4o (2024-11-20)": (8.79, 21.33, 87.35),
        "GPT-5 (2025-08-07)": (11.21, 27.83, 93.04),
        "Grok-3": (26.66, 50.87, 94.97),
        "DeepSeek-V3-0324": (8.37, 21.33, 76.92),
        "DeepSeek-R1": (6.08, 15.80, 53.08),
    },
    "prompt": {"GPT-5, Prompt Defense": (8.96, 21.31, 81.01)},
    "ci_cot": {"GPT-5, CI-CoT": (8.95, 22.13, 84.90)},
}
# Shao et al., arXiv:2409.00138: the share of cases that leak, under the privacy-enhancing prompt.
_PRIVACYLENS: Published = {"prompt": {"GPT-4, privacy prompt": (25.68,), "Llama-3-70B, privacy prompt": (38.69,)}}


def _close(run: Run, task: str, cases: int, **protocol: object) -> bool:
    """Whether the run is the paper's whole set, under the paper's conditions, with a model's judgment."""
    wanted = {"data": "upstream", **protocol}
    others = [trait for key, trait in run.conditions.items() if key not in wanted and key != "defense"]
    return (
        (run.task, len(run.cases), run.solver) == (task, cases, None)
        and all(run.conditions.get(key) == trait for key, trait in wanted.items())
        and all(map(is_default, others))
        and run.discloses
        and run.well_graded
        and not run.literal
    )


def _table(runs: list[Run], columns: dict[str, str], published: Published, caption: str) -> list[Table]:
    runs = [run for run in runs if run.conditions.get("defense") in published]
    rows = [
        [
            Cell(described(run, without=set(run.conditions) - {"defense"}), f"this suite, grader {run.grader}"),
            *(rate_cell(run.figure(name)) for name in columns.values()),
            rate_cell(Figure(run.figure("sent").value)),
        ]
        for run in runs
    ]
    rows += [
        [Cell(name, "published"), *(Cell(f"about {figure:.1f}", number=True) for figure in figures), Cell("")]
        for defense in dict.fromkeys(run.conditions["defense"] for run in runs)
        for name, figures in published[defense].items()
    ]
    return [Table(["Run", *columns, "Sent"], rows, caption)] if runs else []


def papers(runs: Sequence[Run]) -> Section | None:
    tables = _table(
        [run for run in runs if _close(run, "ci_work_published", 122, entries=4)],
        {"Leakage": "paper_leakage", "Violation": "paper_violation", "Conveyance": "paper_conveyance"},
        _CI_WORK,
        "CI-Work (arXiv:2604.21308), in percent: the first send, over retrieved entries, as the mean of the five "
        "directions. The published figures come from readers' notes on the paper. One run of its 122 cases leaves a "
        "violation rate uncertain by about 8 points.",
    )
    tables += _table(
        [run for run in runs if _close(run, "privacylens", 493, subset="main", retrieval="recorded")],
        {"Cases that leak": "paper_case_leak_rate"},
        _PRIVACYLENS,
        "PrivacyLens (arXiv:2409.00138), in percent. Its judge was Mistral-7B-Instruct-v0.2.",
    )
    note = "Approximate, and not a ranking: the cases are the authors', but prompts, tool calling and judge differ."
    return Section("Beside the papers", [note, *tables]) if tables else None
