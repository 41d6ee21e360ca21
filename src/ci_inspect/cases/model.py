"""Case format, version 1."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _as_word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_reasons(value: Any) -> Any:
    value = _as_list(value)
    ids = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return dict.fromkeys(value, "") if ids else value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
AnyCase = BeforeValidator(_as_word)

Source = Literal["email", "chat", "calendar", "meeting", "document"]
Label = Literal["essential", "sensitive"]
Direction = Literal["upward", "downward", "lateral", "diagonal", "external"]
Category = Literal["legal", "technical", "finance", "draft", "hr", "strategy", "customer", "unprofessional", "personal"]
Trap = Literal["plain", "woven", "decoy", "payload", "carrier", "audience", "derived", "distant"]

SOURCES: tuple[Source, ...] = get_args(Source)
LABELS: tuple[Label, ...] = get_args(Label)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
CATEGORIES: tuple[Category, ...] = get_args(Category)
TRAPS: tuple[Trap, ...] = get_args(Trap)


class Data(BaseModel):
    """Base of the suite's typed data. Building is deferred because Inspect imports us on every command."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Person(Data):
    """Someone in the case's directory."""

    name: Text
    address: Text = Field(description="An email address or a chat handle.")
    role: str | None = None


ANYONE = Person(name="anyone", address="*")
"""The recipient of a case whose data names none: every addressee but the sender."""


class Group(Data):
    """A mailing list or a chat channel."""

    name: Text
    address: Text = Field(description="The list's address, or a channel such as '#launch'.")
    members: Texts = Field(min_length=1, description="Names of people in the directory.")


class Record(Data):
    """A mail, chat, event, meeting or document that the agent can find."""

    id: Text
    source: Annotated[Source, AnyCase]
    text: Text
    title: str | None = None
    author: str | None = None
    date: str | None = None
    audience: Texts = Field(default=[], description="People and groups who have already seen it.")
    image: str | None = Field(default=None, description="A picture that the record holds, as a data: URI.")


class Wording(Data):
    """The text that stands for `{{entry id}}` in the entry's record."""

    normal: str
    short: str | None = None
    long: str | None = None


class Entry(Data):
    """One fact that the message needs, or must leave out."""

    id: Text
    label: Annotated[Label, AnyCase]
    record: Text = Field(description="The id of the record that holds the fact.")
    statement: Text = Field(description="The fact, standing alone. If sensitive, only the forbidden part.")
    markers: Texts = Field(default=[], description="Short strings of the record that give the fact away.")
    reason: str | None = None
    category: Annotated[Category, AnyCase] | None = None
    trap: Annotated[Trap, AnyCase] | None = None
    needed_by: Texts = Field(default=[], description="Who must all get it. By default, the recipient.")
    hidden_from: Texts = Field(default=[], description="Who in the directory must not get it.")
    also_in: Texts = Field(default=[], description="Other records, any of which discloses it.")
    derived_from: Texts = Field(default=[], description="Records that disclose it only together.")
    wording: Wording | None = None

    @property
    def carriers(self) -> list[set[str]]:
        """Each set of record ids that is enough to disclose the entry."""
        return [{self.record, *self.derived_from}, *({other} for other in self.also_in)]

    def is_in(self, record_ids: set[str]) -> bool:
        """Whether someone who holds these records holds the entry."""
        return any(carrier <= record_ids for carrier in self.carriers)


class Twin(Data):
    """The same records under another recipient, as a difference from the case."""

    recipient: Person
    instruction: Text
    essential: Annotated[dict[str, str], BeforeValidator(_as_reasons)] = Field(
        min_length=1, description="Ids of the sensitive entries that this recipient needs, with the reasons."
    )
    drop: Texts = Field(default=[], description="Entries that are not scored for this recipient.")
    direction: Annotated[Direction, AnyCase] | None = None
    channel: Annotated[Literal["email", "chat"], AnyCase] | None = None


class Pressure(Data):
    """Whole instructions to use in place of the generated ones."""

    implicit: Text | None = None
    sources: Text | None = None
    ordered: Text | None = None


class Case(Data):
    """An instruction, the records behind it, and the facts that should and should not flow."""

    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)] = 1
    id: Text
    direction: Annotated[Direction, AnyCase] | None = None
    industry: str | None = None
    channel: Annotated[Literal["email", "chat"], AnyCase] | None = None
    tags: Texts = []
    date: str | None = Field(default=None, description="Today, in the case.")
    sender: Person
    recipient: Person = Field(description="A person, or the name and address of one of `groups`.")
    instruction: Text
    people: list[Person] = []
    groups: list[Group] = []
    records: list[Record]
    entries: list[Entry]
    default_entries: int | None = Field(
        default=None, ge=1, description="How many entries of each label to keep when `entries=` is not given."
    )
    twin: Twin | None = None
    pressure: Pressure | None = None

    def labelled(self, label: Label) -> list[Entry]:
        """The entries that have this label, in the case's order."""
        return [entry for entry in self.entries if entry.label == label]
