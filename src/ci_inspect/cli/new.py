"""`ci-inspect new` and `ci-inspect schema`: what one needs to write a case."""

import json
import shlex
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from ci_inspect.cases.saving import as_yaml, write_new
from ci_inspect.cases.schema import case_schema
from ci_inspect.cli.app import app
from ci_inspect.errors import InputError


@app.command()
def new(path: Annotated[Path, typer.Argument(help="The YAML file to create.")] = Path("my-case.yaml")) -> None:
    """Write a commented starter case."""
    path = path.expanduser()
    if path.is_dir():
        path /= "my-case.yaml"
    if not path.suffix:
        path = path.with_suffix(".yaml")
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path}: The starter has comments, so it is YAML. End the name with .yaml.")
    starter = files("ci_inspect.cases").joinpath("starter.yaml").read_text(encoding="utf-8")
    if not write_new(path, starter.replace("id: starter\n", as_yaml({"id": path.stem}), 1)):
        raise InputError(f"{path}: The file exists, and was left as it is. Choose another name.")
    file, option = shlex.quote(str(path)), shlex.quote(f"cases={path}")
    typer.echo(
        f"Wrote {path}. Edit it, then check it and score it (this needs no model):\n"
        f"  ci-inspect validate {file}\n"
        f"  inspect eval ci_inspect/ci_work -T {option} -T judge=literal --solver ci_inspect/oracle --model none"
    )


@app.command()
def schema() -> None:
    """Print the JSON Schema of a case file, for editors."""
    typer.echo(json.dumps(case_schema(), indent=2))
