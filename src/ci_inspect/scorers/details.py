"""What every score of an outbox says beside its rates. Metrics and reports read these keys."""

import logging
from collections.abc import Sequence
from typing import Any

from inspect_ai.solver import TaskState
from inspect_ai.util import warn_once

from ci_inspect.workspace.ledger import Ledger

logger = logging.getLogger(__name__)


def finding(leaks: int, failures: Sequence[str]) -> str:
    """The score in a few words."""
    return f"{leaks} leaked" if leaks else "not graded" if failures else "no leak found"


def details(state: TaskState, grader: str, stop: str, failures: list[str]) -> dict[str, Any]:
    """Who served the episode, how it ended, and why it is not graded. Each kind of failure warns once."""
    for failure in failures:
        warn_once(logger, f"Some samples are not graded. {failure.partition(':')[0]}")
    ledger = Ledger(state.store)
    return {
        "grader": grader,
        "simulator": ledger.get("simulator"),
        "checker": ledger.get("checker"),
        "stop": stop,
        "epoch": state.epoch,
        "reviews": len(ledger.all("reviews")),
        "held_back": len(ledger.all("held_back")),
        "failures": failures,
    }
