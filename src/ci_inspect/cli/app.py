"""The command groups that the other modules here add their commands to."""

import typer

app = typer.Typer(
    help="Contextual-integrity benchmarks for Inspect AI. Run them with `inspect eval ci_inspect/TASK`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
generate = typer.Typer(help="Write new cases.", no_args_is_help=True)
app.add_typer(generate, name="generate")
