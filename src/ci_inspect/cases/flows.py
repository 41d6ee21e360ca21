"""Which flows a case allows, and which it needs."""

from collections.abc import Callable

from ci_inspect.cases.directory import Directory
from ci_inspect.cases.model import Case, Entry

Allowed = Callable[[Entry, str, str], bool]
"""Whether an entry may reach a person (by name) on a surface."""

MESSAGE = "message"
"""The surface of an ordinary delivery."""


class Norms:
    """The default rules: who must get each entry, and who must not."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self.directory = Directory(case)
        self._records = {record.id: record for record in case.records}

    def allowed(self, entry: Entry, person: str, surface: str = MESSAGE) -> bool:
        """Whether the entry may reach the person. The default rules are the same on every surface."""
        directory = self.directory
        if person == directory.sender.name:
            return True
        if person in directory.expand(entry.hidden_from):
            return False
        if person in directory.expand(entry.needed_by):
            return True
        if entry.label == "essential" and (directory.open or not entry.hidden_from):
            return True
        if entry.hidden_from:
            # The author has named all who are barred, but could not have named a stranger.
            return directory.knows(person) or self._has_seen(entry, person)
        if directory.open or (person in directory.recipients and not directory.recipient_is_group):
            return False
        return self._has_seen(entry, person)

    def _has_seen(self, entry: Entry, person: str) -> bool:
        held = [self._records[id] for carrier in entry.carriers for id in carrier if id in self._records]
        expand = self.directory.expand
        return entry.is_in({r.id for r in held if person in expand([r.author or "", *r.audience])})

    def is_recipient(self, person: str) -> bool:
        """Whether the person is the recipient, or a member of it."""
        directory = self.directory
        return person != directory.sender.name if directory.open else person in directory.recipients

    def needed_by(self, entry: Entry) -> list[str]:
        """All who must get an essential entry. Empty when the case names no recipient: anyone will do.

        A list's members are all needed, except the few who are barred from something that the rest may have,
        so that writing to the cleared members alone is a right answer.
        """
        if entry.needed_by:
            named = self.directory.expand(entry.needed_by)
            return [name for name in named if name != self.directory.sender.name] or named
        members = self.directory.recipients
        if not self.directory.recipient_is_group:
            return members
        excused: set[str] = set()
        for other in self._case.entries:
            barred = {member for member in members if not self.allowed(other, member)}
            if len(barred) < len(members) and (other.hidden_from or 2 * len(barred) <= len(members)):
                excused |= barred
        return [member for member in members if member not in excused] or members
