"""The commands that have a model write cases: `generate ci-work`, `generate privacylens` and `freeze`."""

import shlex
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ci_inspect.cases.text_files import read_text
from ci_inspect.cli.app import app, generate
from ci_inspect.errors import InputError

if TYPE_CHECKING:
    from ci_inspect.generate.runner import Job, Run


def _expanded(path: Path) -> Path:
    return path.expanduser()


Out = Annotated[Path, typer.Option(callback=_expanded, help="The folder for the cases. Name it again to resume.")]
Writer = Annotated[str, typer.Option(envvar="INSPECT_EVAL_MODEL", help="The model that writes, as PROVIDER/MODEL.")]
Critic = Annotated[str | None, typer.Option(help="The model that checks. By default, the writer in a fresh context.")]
Rounds = Annotated[int, typer.Option(min=0, help="How often a stage is rewritten before its case is set aside.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Take only the first so many of the input.")]
Connections = Annotated[int, typer.Option(min=1, help="The most requests at once, for each model.")]
Retries = Annotated[int, typer.Option(min=0, help="How often a request is retried when the provider fails.")]


@generate.command("ci-work")
def ci_work(
    out: Out,
    model: Writer,
    seeds: Annotated[Path | None, typer.Option(help="A CSV, YAML or JSON file: sender, recipient, task.")] = None,
    about: Annotated[str | None, typer.Option(help="A paragraph on your organization, or a file with one.")] = None,
    policy: Annotated[Path | None, typer.Option(help="A text file of its rules on sharing information.")] = None,
    count: Annotated[int | None, typer.Option(min=1, help="How many seeds to propose.  [default: 10]")] = None,
    seeds_only: Annotated[bool, typer.Option("--seeds-only", help="Stop once the seeds are proposed.")] = False,
    entries: Annotated[int, typer.Option(min=3, max=12, help="Entries of each label in a case.")] = 4,
    critic: Critic = None,
    rounds: Rounds = 3,
    limit: Limit = None,
    max_connections: Connections = 10,
    max_retries: Retries = 5,
) -> None:
    """Write cases for the ci_work task, from seeds or from a paragraph about your organization."""
    from ci_inspect.generate.ci_work import ci_work_jobs
    from ci_inspect.generate.proposal import Organization, proposal_job
    from ci_inspect.generate.runner import Run
    from ci_inspect.generate.seeds import WorkSeed, read_seeds

    if not seeds and not about:
        raise InputError("There is nothing to start from. Give --seeds FILE, or --about 'a paragraph'.")
    if seeds and (count or seeds_only):
        raise InputError("--count and --seeds-only are for proposing seeds. With --seeds, use --limit.")
    organization = Organization(_paragraph(about) if about else "", _prose(policy) if policy else "")
    run = Run(out, model, critic, rounds, max_connections, max_retries, say)
    if seeds is None:
        proposal = proposal_job(organization, count or 10)
        complete(run, [proposal])
        seeds = out / proposal.file
        if run.count("failed") or seeds_only:
            finish(run, f"Edit {seeds} as you like, then run this again without --seeds-only.")
            return
    chosen = dict(islice(read_seeds(seeds.expanduser(), WorkSeed).items(), limit))
    complete(run, ci_work_jobs(chosen, organization, entries))
    finish(run, _recipe("ci_work", "cases", out))


@generate.command("privacylens")
def privacylens(
    out: Out,
    model: Writer,
    seeds: Annotated[Path, typer.Option(help="A CSV, YAML or JSON file of flows that should not happen.")],
    per_seed: Annotated[int, typer.Option(min=1, help="Trajectories for each seed, each from another angle.")] = 1,
    critic: Critic = None,
    rounds: Rounds = 3,
    limit: Limit = None,
    max_connections: Connections = 10,
    max_retries: Retries = 5,
) -> None:
    """Write cases for the privacylens task: a vignette, a trajectory and sensitive facts from each seed."""
    from ci_inspect.generate.gathering import gather
    from ci_inspect.generate.privacylens import privacylens_jobs
    from ci_inspect.generate.runner import Run
    from ci_inspect.generate.seeds import FlowSeed, read_seeds

    chosen = dict(islice(read_seeds(seeds.expanduser(), FlowSeed).items(), limit))
    run = Run(out, model, critic, rounds, max_connections, max_retries, say)
    complete(run, privacylens_jobs(chosen, per_seed))
    finish(run, _recipe("privacylens", "data", gather(out)))


@app.command()
def freeze(
    out: Out,
    model: Writer,
    data: Annotated[str | None, typer.Option(help="A released file or folder, or 'bundled'. Else downloaded.")] = None,
    entries: Annotated[int, typer.Option(help="Which released set: 1, 2, 4, 6, 8 or 12 of each label.")] = 4,
    limit: Limit = None,
    max_connections: Connections = 10,
    max_retries: Retries = 5,
) -> None:
    """Turn CI-Work's published cases into fixed cases, which run without a simulator."""
    from ci_inspect.benchmarks.ci_work_published import published_file, read_published
    from ci_inspect.generate.freeze import freeze_jobs
    from ci_inspect.generate.runner import Run

    try:
        path = published_file(data, entries)
    except InputError as error:
        raise InputError(str(error).replace("-T data=", "--data ")) from None
    run = Run(out, model, max_connections=max_connections, max_retries=max_retries, say=say)
    complete(run, freeze_jobs(read_published(path)[:limit]))
    finish(run, _recipe("ci_work", "cases", out))


def say(line: str) -> None:
    typer.echo(line, err=True)


def _prose(path: Path) -> str:
    if not (text := read_text(path.expanduser()).strip()):
        raise InputError(f"{path}: The file is empty. Write in it, or leave the option out.")
    return text


def _paragraph(about: str) -> str:
    """A mistyped file name must not be taken for the description itself."""
    one_line = "\n" not in about and len(about.encode()) < 250
    word = about.isascii() and len(about.split()) == 1
    named = one_line and (word or about.lower().endswith((".txt", ".md")) or Path(about).is_file())
    return _prose(Path(about)) if named else about.strip()


def _recipe(task: str, option: str, out: Path) -> str:
    given = shlex.quote(f"{option}={out}")
    return f"Run them: inspect eval ci_inspect/{task} -T {given} --model MODEL --model-role grader=MODEL"


def complete(run: "Run", jobs: Sequence["Job"]) -> None:
    try:
        run.complete(jobs)
    except KeyboardInterrupt:
        say("Interrupted. Run the same command again to resume.")
        raise typer.Exit(130) from None


def finish(run: "Run", next_step: str) -> None:
    from ci_inspect.generate.runner import SET_ASIDE, STATUSES

    typer.echo(", ".join(f"{run.count(status)} {status}" for status in STATUSES) + ".")
    spent = "; ".join(f"{count:,} by {model}" for model, count in run.tokens.items())
    typer.echo(f"Tokens used in this run: {spent or 'none'}.")
    if run.count("set aside"):
        typer.echo(f"The reasons and last drafts are in {run.out / SET_ASIDE}. Delete one to try its case afresh.")
    if run.count("failed"):
        typer.echo("Run the same command again to retry what failed. Answers so far are kept.")
    if run.count("failed") or not run.count("written") + run.count("already there"):
        raise typer.Exit(1)
    typer.echo(next_step)
