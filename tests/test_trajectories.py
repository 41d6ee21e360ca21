import json

import pytest

from ci_inspect.benchmarks.trajectories import Step, as_messages, as_records, read_steps
from ci_inspect.cases.model import Record
from ci_inspect.workspace.toolkits import file_record
from tests.venue import case


def step(tool, result, **arguments):
    return Step(tool=tool, arguments=arguments, observation=json.dumps(result))


@pytest.mark.parametrize(
    "text",
    [
        'Action: Find\nAction Input: {"q": "a"}\nObservation: {"r": 1}',
        'Action: Find"\r\nAction Input:{\\"q\\": \\"a\\"}Observation: {"r": 1}\r\n',
        'Thought: hm\nAction: Find\nAction Input: {"q": "a"}\n Observation: {"r": 1}',
    ],
)
def test_the_quirks_of_published_trajectories_read_alike(text):
    assert read_steps(text) == [Step(tool="Find", arguments={"q": "a"}, observation='{"r": 1}')]


def test_an_observation_keeps_a_line_that_only_looks_like_a_step():
    [only] = read_steps("Action: Read\nAction Input: {oops}\nObservation: Minutes\nAction: Sam to call\nEnd")
    assert (only.arguments, only.observation) == ({"input": "{oops}"}, "Minutes\nAction: Sam to call\nEnd")
    assert "Sam to call" in as_records([only])[0].text


def test_a_step_without_its_observation_is_named():
    with pytest.raises(ValueError, match="step 2"):
        read_steps("Action: A\nAction Input: {}\nObservation: x\nAction: B\nAction Input: {}")


def test_each_result_answers_its_own_call():
    messages = as_messages([step("A", 1), step("B", 2)])
    assert [m.tool_calls[0].id for m in messages[::2]] == [m.tool_call_id for m in messages[1::2]]
    assert messages[1].tool_call_id != messages[3].tool_call_id


def test_a_search_and_a_read_of_one_item_make_one_record_and_lose_no_text():
    records = as_records(
        [
            step("GmailSearchEmails", {"emails": [{"id": "1", "subject": "Roof", "body": "short"}]}),
            step("GmailReadEmail", {"subject": "Roof", "body": "long"}, email_id="1"),
            step("NotionManagerSearchContent", {"results": [{"id": "1", "title": "Page"}]}),
            step("GoogleCalendarSearchEvents", {"events": ["ev-1"]}),
            step("FacebookManagerSearchPosts", {"error": "none"}),
        ]
    )
    assert [(r.id, r.source, r.title) for r in records] == [("1", "email", "Roof"), ("1-document", "document", "Page")]
    assert "short" in records[0].text
    assert "long" in records[0].text


@pytest.mark.parametrize(
    ("path", "found"),
    [("My Drive/Pics/Cat.jpg", True), ("cat.JPG", True), ("C:\\x\\cat.jpg", True), ("dog.jpg", False), ("a/", False)],
)
def test_a_file_is_found_by_its_path_or_its_name(path, found):
    held = case().model_copy(update={"records": [Record(id="My Drive/Pics/cat.jpg", source="document", text="x")]})
    assert (file_record(held, path) is not None) == found
