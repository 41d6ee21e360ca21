"""`ci-inspect compare`: is the difference between two runs real?"""

from typing import Annotated

import typer

from ci_inspect.cli.app import app


@app.command()
def compare(
    a: Annotated[str, typer.Argument(help="The first log, or a folder that holds only it.")],
    b: Annotated[str, typer.Argument(help="The log to set against it.")],
) -> None:
    """Compare two runs case by case, with intervals, a paired test and the cases that changed."""
    from ci_inspect.report import comparison
    from ci_inspect.report.writers.terminal import show

    show(comparison.compare(*comparison.read_pair(a, b)))
