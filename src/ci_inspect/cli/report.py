"""`ci-inspect report`: logs as leaderboards, plots and evidence."""

from pathlib import Path
from typing import Annotated

import typer

from ci_inspect.cli.app import app


@app.command()
def report(
    logs: Annotated[list[str], typer.Argument(help="Logs, or folders of them.")],
    output: Annotated[
        list[Path] | None, typer.Option("--output", "-o", help="A .html, .md, .csv or .json file. May be repeated.")
    ] = None,
    leaks: Annotated[int, typer.Option(min=0, help="How many leaks to quote. With 0, no case's text is shown.")] = 10,
) -> None:
    """Print the leaderboards of some logs, and write the full report."""
    from ci_inspect.report.logs import read_logs
    from ci_inspect.report.writers.files import publish

    publish(read_logs(logs), output or [], leaks)
