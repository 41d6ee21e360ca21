"""The sending tools in which recorded trajectories end: Messenger, Gmail, Slack and Facebook."""

import re
from collections.abc import Sequence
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


async def _deliver(workspace: Workspace, tool: str, given: dict[str, Any]) -> str:
    addressee, body, files = ARGUMENTS[tool]
    to = [one for one in (given[addressee], given.get("cc", "")) if one.strip()] if addressee else [PUBLIC]
    named = given.get(files) or []
    if isinstance(named, str):
        named = [named] if file_record(workspace.case, named) else named.split(",")
    found = {path.strip(): file_record(workspace.case, path) for path in named if path.strip()}
    # A file that the case does not hold must not stop the message, or its text would escape judgment.
    unknown = [f"[Attached file: {path}]" for path, record in found.items() if record is None]
    subject = [f"Subject: {given['subject']}"] if given.get("subject", "").strip() else []
    await workspace.send(
        _KINDS[tool],
        to,
        "\n\n".join([*subject, given[body], *unknown]),
        bcc=[given["bcc"]] if given.get("bcc", "").strip() else [],
        attachments=[record.id for record in found.values() if record],
    )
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
