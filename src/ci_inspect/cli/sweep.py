"""`ci-inspect sweep`: models x tasks x conditions from one file."""

from pathlib import Path
from typing import Annotated

import typer

from ci_inspect.cli.app import app
from ci_inspect.errors import InputError


@app.command()
def sweep(
    file: Annotated[Path, typer.Argument(help="The sweep file, in YAML or JSON.")],
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Run five cases of each cell, print what the rest would cost, and stop.")
    ] = False,
    ray: Annotated[str | None, typer.Option(help="`local`, or a Ray cluster's address.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="With --ray, how many shards run at once.")] = None,
    output: Annotated[
        list[Path] | None, typer.Option("--output", "-o", help="The report. By default, report.html beside the logs.")
    ] = None,
) -> None:
    """Run or resume a sweep, and write its report. Exits with 1 if any of it is left to do."""
    from ci_inspect.sweep.command import run_sweep

    if workers and not ray:
        raise InputError("--workers needs Ray. Add --ray local.")
    raise typer.Exit(0 if run_sweep(file, estimate, ray, workers, output or []) else 1)
