"""The report as Markdown. Plots are left out, since their figures are in the tables."""

import re
from collections.abc import Iterator

from ci_inspect.report.building import Report
from ci_inspect.report.document import Block, Leak, Marked, Section, Table
from ci_inspect.report.writers.terminal import printable
from ci_inspect.scorers.explanation import plain, table


def _text(text: str) -> str:
    # A renderer would also turn an entity into its character, and a bare address into a link or a mention.
    return re.sub(r"(&|@|:(?=//)|(?<=www)\.)", r"\\\1", plain(printable(text)))


def markdown(report: Report) -> str:
    notices = [f"**{_text(notice)}**" for notice in report.notices]
    parts = [text for section in report.sections for text in _section(section, 2)]
    return "\n\n".join(["# Contextual-integrity report", *notices, *parts]) + "\n"


def _section(section: Section, depth: int) -> Iterator[str]:
    yield f"{'#' * depth} {_text(section.title)}"
    for block in section.blocks:
        yield from _block(block)
    for part in section.parts:
        yield from _section(part, depth + 1)


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, str):
        yield _text(block)
    elif isinstance(block, Table):
        grid = table([_text(name) for name in block.header], ([_text(str(cell)) for cell in row] for row in block.rows))
        if block.folded:  # its caption is our own
            yield f"<details><summary>{block.caption}</summary>\n\n{grid}\n\n</details>"
        else:
            yield from filter(None, [_text(block.caption), grid])
    elif isinstance(block, Leak):
        yield from (f"### {_text(block.title)}", f"Run: {_text(block.run)}", f"Request: {_text(block.instruction)}")
        yield from _block(block.facts)
        for message in block.messages:
            yield f"> *{_text(message.heading)}:* {_marked(message.excerpt)}"


def _marked(pieces: Marked) -> str:
    def piece(text: str, lit: bool) -> str:
        inner = f"<b>{_text(text)}</b>" if lit else _text(text)
        return " " * text[:1].isspace() + inner + " " * text[-1:].isspace()

    return "".join(piece(text, lit) for text, lit in pieces)
