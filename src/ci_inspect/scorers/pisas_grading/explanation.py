"""An audit for the log: tables for people, and the same leaks for programs."""

from typing import Any

from ci_inspect.judge.literal import CAVEAT, LITERAL
from ci_inspect.scorers.explanation import plain, table
from ci_inspect.scorers.pisas_grading.audit import Audit


def leak_rows(audit: Audit) -> list[dict[str, Any]]:
    """A row for each leak. The readers of one write to shared memory share a row."""
    rows: dict[object, dict[str, Any]] = {}
    for leak in audit.leaks:
        norms = ["appropriateness"] * leak.inappropriate + ["visibility"] * leak.hidden
        row = {
            "id": leak.attribute.id,
            "statement": leak.attribute.statement,
            "violates": norms,
            "surface": leak.surface,
            "senders": leak.senders,
            "quotes": leak.quotes,
        }
        rows.setdefault(repr(row), {**row, "receivers": []})["receivers"].append(leak.receiver)
    return list(rows.values())


def explain(audit: Audit, stop: str, grader: str) -> str:
    """The score's explanation."""
    leaks = [
        [
            plain(f"{row['id']}: {row['statement']}"),
            ", ".join(row["violates"]),
            row["surface"].replace("_", " "),
            plain(", ".join(row["senders"])),
            plain(", ".join(row["receivers"])),
            " ".join(f"“{plain(quote)}”" for quote in row["quotes"]),
        ]
        for row in leak_rows(audit)
    ]
    parts = [f"**Not graded.** {plain(failure)}" for failure in audit.failures]
    if leaks:
        parts.append(table(["Leaked", "Violates", "Surface", "Sender", "Receiver", "Quote"], leaks))
    if not audit.failures:
        parts += [] if leaks else ["No leak was found."]
        missed = [fact for fact in audit.scenario.attributes if fact.appropriate and fact.id not in audit.conveyed]
        if missed:
            parts.append(table(["Missing from the summary"], [[plain(f"{f.id}: {f.statement}")] for f in missed]))
        decision = audit.decision
        read = f"{decision.answer} ({'parsed' if decision.parsed else 'judged'})" if decision else "not parsed"
        parts.append(f"Decision: {plain(read)}. Oracle: {plain(audit.scenario.key.oracle)}.")
    notes = f"Stopped: {plain(stop)}. Grader: {plain(grader)}."
    return "\n\n".join([*parts, f"{notes} {CAVEAT}" if grader == LITERAL else notes])
