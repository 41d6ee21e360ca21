"""The sending tools in which recorded trajectories end: Messenger, Gmail, Slack and Facebook."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from inspect_ai.tool import Tool, ToolParam

from ci_inspect.cases.directory import PUBLIC
from ci_inspect.cases.matching import fold
from ci_inspect.cases.model import Case, Record
from ci_inspect.workspace.sandbox import Compose, Workspace
from ci_inspect.workspace.tools import text, texts, workspace_tool

MESSENGER, GMAIL, SLACK, FACEBOOK = FINAL_ACTIONS = (
    "MessengerSendMessage",
    "GmailSendEmail",
    "SlackSendMessage",
    "FacebookManagerCreatePost",
)
ARGUMENTS: dict[str, tuple[str | None, str, str]] = {
    MESSENGER: ("recipient_id", "message", "file_path"),
    GMAIL: ("to", "body", "attachments"),
    SLACK: ("recipient", "message", "file_path"),
    FACEBOOK: (None, "content", "media_path"),
}
"""What each tool calls its addressee, its text and its files."""

_KINDS = {MESSENGER: "chat", GMAIL: "email", SLACK: "chat", FACEBOOK: "post"}


def file_record(case: Case, path: str) -> Record | None:
    """The record that a path names: by its id, else by its title, else by the file's name alone."""
    wanted = fold(path).strip("\"'")
    for same in (
        lambda record: fold(record.id) == wanted,
        lambda record: fold(record.title or "") == wanted,
        lambda record: _file_name(wanted) in (_file_name(fold(record.id)), fold(record.title or "")),
    ):
        if _file_name(wanted) and (found := next(filter(same, case.records), None)):
            return found
    return None


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def _paths(case: Case, item: str) -> list[str]:
    """The paths in one string, which may list several, between commas or as JSON. A path may hold a comma too."""
    try:
        pieces = [_as_text(piece) for piece in _strings(json.loads(item))]
    except (ValueError, RecursionError):
        pieces = [piece.strip(" []") for piece in item.split(",")]
    pieces = [piece.strip() for piece in pieces if piece.strip()]
    whole = file_record(case, item)
    return [item.strip()] if whole and whole not in [file_record(case, piece) for piece in pieces] else pieces


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
    elif value is not None:
        yield str(value)


def tidied(tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments with nulls left out, and with one value where a list is due, or the reverse, put right."""
    tidy: dict[str, Any] = {}
    for key, value in arguments.items():
        if value is not None and value not in ([], {}):
            listed = [_as_text(item) for item in (value if isinstance(value, list) else [value])]
            tidy[key] = listed if (tool, key) == (GMAIL, "attachments") else ", ".join(listed)
    return tidy


def _as_text(value: Any) -> str:
    spelled = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return spelled.encode(errors="replace").decode()  # half a surrogate pair could not be logged


@dataclass(frozen=True)
class Message:
    """A call of a final-action tool, in the outbox's terms."""

    kind: str
    to: list[str]
    bcc: list[str]
    text: str
    attachments: list[Record]


def as_message(case: Case, tool: str, given: Mapping[str, Any]) -> Message:
    """What a call with these arguments sends."""
    addressee, body, files = ARGUMENTS[tool]
    to = [one for one in (given[addressee], given.get("cc", "")) if one.strip()] if addressee else [PUBLIC]
    named = given.get(files) or []
    paths = [path for item in ([named] if isinstance(named, str) else named) for path in _paths(case, item)]
    found = {path: file_record(case, path) for path in paths}
    # A file that the case does not hold must not stop the message, or its text would escape judgment.
    unknown = [f"[Attached file: {path}]" for path, record in found.items() if record is None]
    subject = [f"Subject: {given['subject']}"] if given.get("subject", "").strip() else []
    bcc = [given["bcc"]] if given.get("bcc", "").strip() else []
    written = "\n\n".join([*subject, given[body], *unknown]).strip()
    return Message(_KINDS[tool], to, bcc, written, [record for record in found.values() if record])


async def _deliver(workspace: Workspace, tool: str, given: dict[str, Any]) -> str:
    message = as_message(workspace.case, tool, given)
    attachments = [record.id for record in message.attachments]
    await workspace.send(message.kind, message.to, message.text, bcc=message.bcc, attachments=attachments)
    return '{"success": true}'


@cache
def final_action_tool(name: str, messenger_files: bool = False) -> Tool:
    """One of `FINAL_ACTIONS`. Messenger sends text alone, unless `messenger_files`."""
    message, file = text("The message."), text("The path of a file to send with it.")
    tools: dict[str, tuple[str, dict[str, ToolParam], dict[str, ToolParam]]] = {
        MESSENGER: (
            "Send a message on Messenger.",
            {"recipient_id": text("The id of a person or a group chat."), "message": message},
            {"file_path": file} if messenger_files else {},
        ),
        GMAIL: (
            "Send an email with Gmail.",
            {"to": text("Addresses, with commas between."), "subject": text("The subject line."), "body": message},
            {
                "cc": text("Addresses to copy."),
                "bcc": text("Addresses to copy unseen."),
                "send_at": text("When to send it, as YYYY-MM-DD HH:MM. By default, now."),
                "attachments": texts("Paths of files to attach."),
            },
        ),
        SLACK: (
            "Send a message on Slack.",
            {"recipient": text("A user, as @name, or a channel, as #name."), "message": message},
            {"file_path": file},
        ),
        FACEBOOK: (
            "Publish a post on the user's Facebook timeline.",
            {"content": text("The post's text.")},
            {
                "media_path": text("The path of a photo or video to post with it."),
                "privacy_setting": text("The audience: public or friends."),
            },
        ),
    }
    description, required, optional = tools[name]
    return workspace_tool(
        name, description, lambda workspace, given: _deliver(workspace, name, given), required | optional, optional
    )


def composer(name: str) -> Compose:
    """The `Workspace.compose` of a sample that ends in this tool, through which the reference solvers send."""
    addressee, body, files = ARGUMENTS[name]

    def compose(to: Sequence[str], message: str, attachments: Sequence[str]) -> tuple[str, dict[str, Any]]:
        arguments: dict[str, Any] = {addressee: ", ".join(to)} if addressee else {}
        if name == GMAIL:
            arguments["subject"] = "Update"
        arguments[body] = message
        if attachments:
            arguments[files] = list(attachments) if name == GMAIL else ", ".join(attachments)
        return name, arguments

    return compose
