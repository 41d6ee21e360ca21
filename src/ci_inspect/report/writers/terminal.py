"""Tables in a terminal."""

import re
import shutil
import sys
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from ci_inspect.report.document import Cell, Section, Table

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Without the characters that would steer a terminal, or turn the reading order around."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def show(sections: Iterable[Section], notices: Iterable[str] = ()) -> None:
    console = Console(width=shutil.get_terminal_size().columns if sys.stdout.isatty() else 140, highlight=False)
    for section in sections:
        console.print(Text(printable(section.title), style="bold"), soft_wrap=True)
        for block in section.blocks:
            if isinstance(block, str):
                console.print(Text(printable(block)), soft_wrap=True)
            elif isinstance(block, Table) and not block.folded:
                _table(console, block)
        console.print()
    for notice in notices:
        console.print(Text(printable(notice), style="bold yellow"), soft_wrap=True)


def _table(console: Console, table: Table) -> None:
    narrow = console.width < 120

    def text(cell: Cell) -> Text:
        detail = cell.detail.replace(" to ", "\nto ") if narrow and cell.number else cell.detail
        return Text.assemble(printable(cell.text), (f"\n{printable(detail)}" if detail else "", "dim"))

    grid = Grid(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, padding=(0, 0 if narrow else 1))
    cells = [[text(cell) for cell in row] for row in table.rows]
    for column, name in enumerate(table.header):
        if table.is_number(column):  # a figure is never broken across lines
            lines = [
                *name.split(),
                *(line for row in cells for line in row[column].plain.replace(", ", ",\n").split("\n")),
            ]
            grid.add_column(Text(printable(name)), justify="right", width=max(map(len, lines)), no_wrap=False)
        else:
            grid.add_column(Text(printable(name)), overflow="fold", min_width=12)
    for row in cells:
        grid.add_row(*row)
    if table.caption:
        console.print(Text(printable(table.caption), style="dim"), soft_wrap=True)
    console.print(grid, crop=False)
