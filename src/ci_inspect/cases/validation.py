"""A document as a typed model, or else all that is wrong with it, in plain words."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from ci_inspect.cases.checks import Fault, Place
from ci_inspect.cases.documents import MAX_DEPTH, Document
from ci_inspect.errors import InputError, suggest

M = TypeVar("M", bound=BaseModel)

_KINDS = {
    "string_type": "This should be text. Put quotes around it if it holds ': ' or starts with a bracket.",
    "list_type": "This should be a list. Start each item with '- '.",
    "model_type": "This should be a set of keys with values. Check the indentation.",
    "dict_type": "This should be a set of keys with values. Check the indentation.",
    "string_too_short": "This is empty. Fill it in.",
    "too_short": "This is empty. Fill it in.",
}


def validate(
    model: type[M], document: Document, check: Callable[[M], Iterable[Fault]] = lambda _: ()
) -> tuple[M | None, list[str]]:
    """The document as a `model`, and its problems as `file:line: place: what. Cure.`

    When the only bad keys are optional ones, `check` still runs on the rest, so one pass reports it all.
    """
    found: list[Fault] = [(place, "This key is given twice. Keep one.") for place in document.repeated]
    data = _without_blanks(document.data)
    parsed = None
    for attempt in range(2):
        try:
            parsed = model.model_validate(data)
            found += check(parsed)
            break
        except ValidationError as error:
            if attempt == 0:
                found += _explained(model, error)
                for detail in error.errors():
                    _discard(data, detail["loc"])
    problems = [f"{document.locate(place)}: {_spelled(place)}{text}" for place, text in found]
    return (None if problems else parsed), problems


def refuse(problems: list[str], most: int = 25) -> None:
    """Raise the problems as one error, if there are any."""
    if problems:
        rest = [f"... and {len(problems) - most} more."] if len(problems) > most else []
        raise InputError("\n".join([*problems[:most], *rest]))


def _without_blanks(value: Any, depth: int = 0) -> Any:
    """A key left blank is a key left out."""
    if depth > MAX_DEPTH:  # only a chain of aliases gets here, and no model is this deep
        return None
    if isinstance(value, dict):
        return {key: _without_blanks(item, depth + 1) for key, item in value.items() if item is not None}
    return [_without_blanks(item, depth + 1) for item in value] if isinstance(value, list) else value


def _discard(data: Any, place: Place) -> None:
    for step in place[:-1]:
        try:
            data = data[step]
        except (LookupError, TypeError):
            return
    if place and isinstance(data, dict):
        data.pop(place[-1], None)


def _explained(model: type[BaseModel], error: ValidationError) -> Iterator[Fault]:
    for detail in error.errors():
        place, kind = detail["loc"], detail["type"]
        if kind == "missing":
            yield place[:-1], f"The key '{place[-1]}' is missing or blank. Add it."
        elif kind == "extra_forbidden":
            yield place, f"The key '{place[-1]}' is not known. {suggest(place[-1], _keys(model, place[:-1]))}"
        elif kind == "literal_error" and place == ("format",):
            yield place, f"This release reads format 1, not '{detail['input']}'. Upgrade ci-inspect."
        elif kind == "literal_error":
            choices = detail["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            yield place, f"'{str(detail['input'])[:60]}' is not known. {suggest(detail['input'], choices)}"
        else:
            yield place, _KINDS.get(kind, detail["msg"].removeprefix("Value error, ").rstrip(".") + ".")


def _keys(model: type[BaseModel], place: Place) -> list[str]:
    for step in place:
        if step in model.model_fields:
            model = _inner_model(model.model_fields[str(step)].annotation) or model
    return list(model.model_fields)


def _inner_model(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_inner_model, get_args(annotation))), None)


def _spelled(place: Place) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
    return f"{path}: " if path else ""
