"""YAML, JSON and JSON Lines as plain data that remembers its lines.

Every scalar stays the text that was typed, so `2.50`, `no` and `2026-04-20` are never reinterpreted.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ci_inspect.cases.checks import Place
from ci_inspect.cases.text_files import read_text
from ci_inspect.errors import InputError

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")
MAX_DEPTH = 32
MAX_ALIASED = 20_000_000
"""How many characters YAML aliases may add to one file."""
VALUE_SIZE = 100
"""What each value counts for besides its text, since many small ones cost more than one long one."""

_HASH_WORD = re.compile(r" (#\w[^\s]{0,30})")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class Document:
    """One object of a file. `repeated` and `blank` hold the places of keys given twice, or with nothing typed."""

    origin: str
    data: Any
    lines: dict[Place, int] = field(default_factory=dict)
    repeated: list[Place] = field(default_factory=list)
    blank: list[Place] = field(default_factory=list)

    def line(self, place: Place) -> int | None:
        """The line of a place, or of the nearest place around it."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place)

    def locate(self, place: Place) -> str:
        """`file:line` of a place."""
        return f"{self.origin}:{line}" if (line := self.line(place)) else self.origin

    def split(self) -> list["Document"]:
        """A list's items as documents of their own; anything else as it is."""
        if not isinstance(self.data, list):
            return [self]
        start = {place: line for place, line in self.lines.items() if not place}
        items = [Document(self.origin, item, dict(start)) for item in self.data]
        for place, line in self.lines.items():
            if place:
                items[int(place[0])].lines[place[1:]] = line
        for place in self.repeated:
            items[int(place[0])].repeated.append(place[1:])
        for place in self.blank:
            items[int(place[0])].blank.append(place[1:])
        return items


def read_documents(path: Path) -> list[Document]:
    """The objects in a file that holds one, a list, one a line or several YAML documents."""
    text = read_text(path)
    suffix = path.suffix.lower()
    read = _json_documents if suffix in SUFFIXES and "json" in suffix else _yaml_documents
    return [item for whole in read(str(path), text) for item in whole.split() if item.data is not None]


def _too_deep(origin: str, line: int) -> InputError:
    return InputError(f"{origin}:{line}: The data is nested over {MAX_DEPTH} deep. Check the brackets.")


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with its repeated keys still in it."""


def _json_documents(origin: str, text: str) -> Iterator[Document]:
    decoder = json.JSONDecoder(object_pairs_hook=_Pairs, parse_float=str, parse_int=str, strict=False)
    at, line = 0, 1
    while True:
        start = at
        while start < len(text) and (text[start].isspace() or text[start] == "\ufeff"):
            start += 1
        if start == len(text):
            return
        line += text.count("\n", at, start)
        try:
            data, at = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cure = _pasted(text, error.lineno - 1) or "Check the commas, quotes and brackets there."
            raise InputError(f"{origin}:{error.lineno}: This is not JSON ({error.msg}). {cure}") from None
        except RecursionError:
            raise _too_deep(origin, line) from None
        document = Document(origin, None, {(): line})
        document.data = _from_json(data, (), document)
        if breaks := text.count("\n", start, at):
            with suppress(InputError):  # JSON is nearly always YAML too, whose parser knows the lines
                twin = next(_yaml_documents(origin, text[start:at].replace("\t", " ")))
                document.lines = {place: line + offset - 1 for place, offset in twin.lines.items()}
        line += breaks
        yield document


def _from_json(value: Any, place: Place, document: Document) -> Any:
    if len(place) > MAX_DEPTH:
        raise _too_deep(document.origin, document.lines[()])
    if isinstance(value, _Pairs):
        mapping: dict[str, Any] = {}
        for given, item in value:
            key = _encodable(given)
            if key in mapping:
                document.repeated.append((*place, key))
            mapping[key] = _from_json(item, (*place, key), document)
        return mapping
    if isinstance(value, list):
        return [_from_json(item, (*place, index), document) for index, item in enumerate(value)]
    if isinstance(value, str):
        return _encodable(value)
    return None if value is None else json.dumps(value)


def _encodable(text: str) -> str:
    """Half a surrogate pair could be neither logged nor printed."""
    return text.encode("utf-8", "replace").decode()


def _yaml_documents(origin: str, text: str) -> Iterator[Document]:
    try:
        yield from _YamlReader(origin, text).documents()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.encode().count(b"\n", 0, getattr(error, "position", 0))
        what = getattr(error, "problem", None) or getattr(error, "reason", "")
        if "nesting depth" in str(what):  # libyaml looks ahead, and may meet its own limit first
            raise _too_deep(origin, line + 1) from None
        cure = "Indent with spaces, and put quotes around text that holds ': ' or starts with a symbol."
        raise InputError(f"{origin}:{line + 1}: This is not YAML ({what}). {_pasted(text, line) or cure}") from None


def _pasted(text: str, line: int) -> str | None:
    """The cure for what copying from a chat or a web page leaves at or just above a line."""
    near = "\n".join(text.split("\n", line + 1)[max(line - 1, 0) : line + 1])
    if re.search("^```", near, re.MULTILINE):
        return "Delete the lines that start with ```."
    return "Replace the no-break spaces there with plain ones." if "\xa0" in near else None


class _YamlReader:
    """Builds data from the parser's events, where depth and aliases can be bounded before they cost anything."""

    def __init__(self, origin: str, text: str) -> None:
        self._origin = origin
        self._text = text
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = self._aliased = 0

    def documents(self) -> Iterator[Document]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = Document(self._origin, None)
                document.data = self._node(next(self._events), (), document)
                yield document

    def _node(self, event: Any, place: Place, document: Document) -> Any:
        line = event.start_mark.line + 1
        document.lines.setdefault(place, line)
        if len(place) > MAX_DEPTH:
            raise _too_deep(self._origin, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        before = self._size
        self._size += VALUE_SIZE
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            value = event.value if event.style else self._unquoted(event, place, document)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, (*place, i), document) for i, item in enumerate(self._children())]
        else:
            value = self._mapping(place, document)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _unquoted(self, event: Any, place: Place, document: Document) -> str | None:
        if cut := _HASH_WORD.match(self._text, event.end_mark.index):
            cure = "Put quotes around the whole text or, if it is a comment, a space after the #."
            raise InputError(f"{self._origin}:{event.end_mark.line + 1}: YAML would drop all from '{cut[1]}'. {cure}")
        if not event.value and place and isinstance(place[-1], str):
            document.blank.append(place)
        return None if event.value in ("", "~", "null") else str(event.value)

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, place: Place, document: Document) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._children():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                cure = "Put quotes around text that starts with a brace."
                raise InputError(f"{self._origin}:{line}: A key must be a word. {cure}")
            self._size += len(event.value)
            if event.value in own:
                document.repeated.append((*place, event.value))
            document.lines[(*place, event.value)] = line
            own[event.value] = self._node(next(self._events), (*place, event.value), document)
        merged = own.get("<<")
        bases = merged if isinstance(merged, list) else [merged]
        if all(isinstance(base, dict) for base in bases):
            del own["<<"]
            return {key: value for base in [*reversed(bases), own] for key, value in base.items()}
        return own

    def _alias(self, anchor: str, line: int) -> Any:
        if anchor not in self._anchors:
            cure = "Define it first, or put quotes around text that starts with *."
            raise InputError(f"{self._origin}:{line}: The alias *{anchor} is not defined. {cure}")
        value, size = self._anchors[anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED:
            cure = "Write the values out, or split the file."
            raise InputError(f"{self._origin}:{line}: Aliases add over {MAX_ALIASED:,} characters. {cure}")
        return value
