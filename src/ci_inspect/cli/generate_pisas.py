"""`ci-inspect generate pisas`."""

from pathlib import Path
from typing import Annotated

import typer

from ci_inspect.benchmarks import BUNDLED
from ci_inspect.cli.app import generate
from ci_inspect.errors import InputError, suggest


@generate.command("pisas")
def generate_pisas(
    family: Annotated[str, typer.Argument(help="A family seed (YAML or JSON), or the name of a bundled family.")],
    out: Annotated[Path, typer.Option(help="Scenarios go to OUT/FAMILY/scenario_NN.")],
    count: Annotated[int, typer.Option(min=1, help="How many scenarios to write.")] = 12,
    seed: Annotated[int, typer.Option(help="The same seed gives the same scenarios.")] = 0,
) -> None:
    """Write PiSAs scenarios from a family seed. No model is called."""
    from ci_inspect.generate.pisas.files import write_family

    bundled = {path.stem: path for path in sorted((BUNDLED / "pisas_seeds").glob("*.yaml"))}
    path = Path(family).expanduser()
    if not path.is_file() and family not in bundled:
        raise InputError(f"{family}: This is neither a seed file nor a bundled family. {suggest(family, bundled)}")
    home = write_family(path if path.is_file() else bundled[family], out.expanduser(), count, seed)
    print(f"Wrote {count} scenario{'s' * (count != 1)} to {home}")
