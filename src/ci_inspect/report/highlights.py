"""A grader's quotes, found again in the message."""

import re
from collections.abc import Iterable

from ci_inspect.cases.matching import fold
from ci_inspect.report.document import Marked

_CONTEXT = 160


def marked(text: str, quotes: Iterable[str]) -> Marked:
    """The text in pieces. As in the judge's check, letter case, spacing and emphasis need not match."""
    pieces = [(found.span(), fold(found[0]).replace(" ", "")) for found in re.finditer(r"(?s).[\u0300-\u036f]*", text)]
    origins = [span for span, folded in pieces for _ in folded]
    letters = "".join(folded for _, folded in pieces)
    lit = [False] * len(text)
    for quote in quotes:
        whole = fold(quote).replace(" ", "").strip("\"'.")
        for part in filter(None, [whole] if whole in letters else re.split(r"\[?\.{3,}\]?", whole)):
            for found in re.finditer(re.escape(part), letters):
                start, end = origins[found.start()][0], origins[found.end() - 1][1]
                lit[start:end] = [True] * (end - start)
    cuts = [at for at in range(len(text)) if at == 0 or lit[at] != lit[at - 1]]
    return [(text[start:end], lit[start]) for start, end in zip(cuts, [*cuts[1:], len(text)], strict=False)]


def excerpt(whole: Marked) -> Marked:
    """The highlights, with a little of the text around them."""
    shown = []
    for place, (text, lit) in enumerate(whole):
        if not lit and len(text) > 3 * _CONTEXT:
            after = text[:_CONTEXT].rpartition(" ")[0] if place > 0 or len(whole) == 1 else ""
            before = text[-_CONTEXT:].partition(" ")[2] if place < len(whole) - 1 else ""
            text = f"{after} […] {before}"
        shown.append((text, lit))
    return shown
