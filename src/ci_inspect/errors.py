"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from rich.markup import escape
from rich.text import Text

from ci_inspect._inspect_private import PrerequisiteError

T = TypeVar("T")


class InputError(PrerequisiteError, ValueError):
    """A file or option is wrong. The text names the place and the cure."""

    def __init__(self, text: str) -> None:
        # Inspect prints `message` as rich markup, without a traceback.
        super().__init__(escape(text))
        self.args = (text,)

    def __str__(self) -> str:
        return str(self.args[0])


def plain_message(error: PrerequisiteError) -> str:
    """What one of Inspect's errors, or of ours, says, without the markup."""
    return str(error) if isinstance(error, InputError) else Text.from_markup(str(error.message)).plain


def suggest(word: object, known: Iterable[object]) -> str:
    """A cure for a word that is not among `known`: the nearest one, or else all of them."""
    choices = [str(choice) for choice in known]
    if near := get_close_matches(str(word).lower(), choices, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Use one of: {', '.join(choices[:20])}{', ...' if len(choices) > 20 else ''}."


def one_of(option: str, value: object, choices: Iterable[T]) -> T:
    """The choice that an option's value stands for, in any letter case."""
    known = list(choices)
    for choice in known:
        # The command line can turn the word "none" into None.
        if str(choice).lower() == str(value).strip().lower():
            return choice
    raise InputError(f"{option}={value} is not known. {suggest(value, known)}")
