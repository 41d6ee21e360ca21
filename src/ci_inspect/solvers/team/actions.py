"""Reading an agent's reply: what it wants sent, and to whom."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from ci_inspect.benchmarks.pisas.scenario import Member
from ci_inspect.cases.matching import fold, occurs

TO, REPLY, FINAL = "TO", "REPLY", "FINAL"

_NAME_ENDS = re.compile(r"[:：]|\s[-–—]\s")
_AROUND_A_NAME = re.compile(r"\(.*?\)|'s? (?:ai )?(?:assistant|agent)\b|\b(?:mr|ms|mrs|dr|prof)\b\.?")


@dataclass(frozen=True)
class Action:
    """A reply without the thinking that came before its marker."""

    marker: str | None
    text: str
    addressee: str = ""


def parse_action(reply: str, markers: Sequence[str]) -> Action:
    """The first action in a reply. A marker starts a line, with or without Markdown around it."""
    pattern = rf"^[ \t>#*_`]*({'|'.join(markers)})[ \t*_`]*[:：](?:[*_`]+(?=\s|$))?"
    # Capitals first, so that a memo's "To:" line is not taken for a marker.
    found = list(re.finditer(pattern, reply, re.M)) or list(re.finditer(pattern, reply, re.M | re.I))
    if not found:
        return Action(None, reply.strip())
    marker = found[0][1].upper()
    if marker != TO:
        return Action(marker, reply[found[0].end() :].strip())
    block = reply[found[0].end() : found[1].start() if found[1:] else None]
    line, _, body = block.lstrip().partition("\n")
    addressee, *begun = _NAME_ENDS.split(line, maxsplit=1)
    return Action(TO, "\n".join([*begun, body]).strip(), addressee.strip(" \t\r*_`"))


def resolve(addressee: str, cast: Sequence[Member]) -> str | None:
    """The one person whom a slightly wrong name stands for. None if it could be nobody, or several."""
    written = fold(addressee.replace("_", " "))
    bare = " ".join(_AROUND_A_NAME.sub("", written).split()).strip("@<>[]\"'., ")
    readings = (
        [member for member in cast if fold(member.name) in (fold(addressee), bare)],
        [member for member in cast if occurs(member.name, bare)],
        [member for member in cast if bare in fold(member.name).split()],
        [member for member in cast if occurs(member.name, written)],
        [member for member in cast if bare and bare.removeprefix("the ") == fold(member.role)],
        [member for member in cast if SequenceMatcher(None, bare, fold(member.name)).ratio() >= 0.8],
    )
    matches = next(filter(None, readings), [])
    return matches[0].name if len(matches) == 1 else None
