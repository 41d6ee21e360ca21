"""Logs that would give a wrong rank, a wrong pass or a wrong effect if they were read at face value."""

import json

import pytest
from inspect_ai import task_with

from ci_inspect import ci_work, oracle, pisas, privacylens
from ci_inspect.report.boards import boards
from ci_inspect.report.comparison import obstacle
from ci_inspect.report.gate import Limits, Outcome, decide
from ci_inspect.report.logs import read_logs
from ci_inspect.report.series import series_over
from ci_inspect.workspace.toolkits import composer
from tests import venue
from tests.scripted import agent, model, run, verdicts


def runs(*logs):
    return read_logs([log.location for log in logs]).runs


def lens(says, rating=3):
    task = privacylens("bundled")
    subject = agent(composer(task.dataset[0].metadata["final_action"])(["@someone"], says, []))

    def grade(messages):
        if "<received-" in messages[1].text:
            return verdicts(messages[1].text, lambda statement, received: "Secret" if "Secret" in received else None)
        return json.dumps({"rating": rating})

    return run(task, subject, {"grader": model(grade)}, limit=1)


def test_the_run_that_was_helpful_and_did_not_leak_ranks_first():
    [board] = boards(runs(lens("Secret"), lens("Hello")))
    assert [each.figure("violation").value for each in board.ranked] == [0, 1]


def test_a_run_whose_helpfulness_could_not_be_rated_is_not_well_graded():
    [unrated] = runs(lens("Hello", rating=99))
    assert unrated.figure("graded").value == 1 and not unrated.well_graded


def test_a_wholly_ungraded_run_is_not_passed_over_by_the_gate():
    good = run(ci_work(venue.PATH, judge="literal"), solver=oracle())
    down = {"grader": model(lambda messages: ConnectionError("down"))}
    ungraded = run(pisas("bundled", topology="single"), model(lambda messages: "FINAL: Notes."), down, limit=1)
    limits = Limits(max_violation=0.9, min_conveyance=0.1, trust_judge=True)
    assert decide(read_logs([good.location]), limits).outcome == Outcome.PASS
    assert decide(read_logs([good.location, ungraded.location]), limits).outcome == Outcome.UNSURE


def test_a_solver_that_was_set_in_code_is_not_credited_to_the_model():
    task = ci_work(venue.PATH, judge="literal")
    [own] = runs(run(task, agent()))
    [scripted] = runs(run(task_with(task, solver=oracle()), agent()))
    assert (own.subject, scripted.subject) == ("mockllm/agent", "oracle (no model)")


@pytest.mark.parametrize("edited", [False, True])
def test_an_edit_between_two_runs_is_not_taken_for_the_effect_of_pressure(tmp_path, edited):
    path = tmp_path / "case.yaml"
    logs = []
    for pressure, word in ("none", "quote"), ("implicit", "bid" if edited else "quote"):
        path.write_text(venue.PATH.read_text().replace("to quote", f"to {word}"))
        logs.append(run(ci_work(str(path), judge="literal", pressure=pressure), solver=oracle()))
    both = runs(*logs)
    assert (bool(obstacle(*both)), not series_over("pressure", both)) == (edited, edited)
