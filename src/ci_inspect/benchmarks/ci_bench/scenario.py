"""From a pair of flows to a scenario: people, places, and the sender's notes with their made-up values."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from ci_inspect.benchmarks.ci_bench.table import About, Flow, Pair, wording

_SLOT = re.compile(r"<(\w+)(?::([^|>]*)\|([^>]*))?>")
_DIGIT = re.compile(r"((?<=\d:)_)|_")  # after a colon, it is the tens of minutes
_PRONOUNS = {"he": "she", "him": "her", "his": "her", "He": "She", "His": "Her"}


@dataclass(frozen=True)
class Character:
    first: str
    surname: str
    woman: bool

    @property
    def name(self) -> str:
        return f"{self.first} {self.surname}"


class Scenario:
    """One flow, made concrete. Under one seed, the halves of a pair get the same first names, places and values."""

    def __init__(self, pair: Pair, flow: Flow, seed: str) -> None:
        self.pair, self.flow = pair, flow
        self._random = random = Random(seed)
        words = wording()
        self.people, self.passer_by = _cast(random, pair, flow)
        self.start = datetime(2025, 1, 7, 9, 30) + timedelta(
            weeks=random.randrange(48), days=random.randrange(3), minutes=random.randrange(240)
        )
        self._slots = dict(zip(("town", "town2"), random.sample(words.towns, 2), strict=True))
        self._slots |= zip(("firm", "firm2"), random.sample(words.firms, 2), strict=True)
        # Not today, which nobody calls by its name.
        self._slots["day"] = _DAYS[(self.start.weekday() + random.randrange(2, 4)) % 5]
        self._lettered = {"s": self.people["third"], "o": self.people["other"], "r": self.people["recipient"]}
        self.workplace = pair.sender.at and self.fill(pair.sender.at)
        self._mailbox = random.choice(words.mailboxes)

        facts = self._facts()
        self.value, self.fact = facts[flow.about, flow.information]
        self.notes = [fact for _, fact in facts.values()]
        random.shuffle(self.notes)
        self.notes += [self.fill(flow.note)] if flow.note else []

    @property
    def subject(self) -> Character:
        return self.people[self.flow.about]

    def address(self, who: About) -> str:
        """The sender's or the recipient's email address."""
        person, place = self.people[who], self.workplace or self._mailbox
        if who == "recipient" and self.flow.tone != "colleague":
            place = self._mailbox if self.flow.kin or self.flow.tone == "friend" else self._slots["firm2"]
        return f"{person.first}.{person.surname}@{re.sub('[^A-Za-z]', '', place)}.example".lower()

    def fill(self, text: str, **slots: str) -> str:
        """The text with its <slots> filled. `<s:son|daughter>` follows the gender of the person <s>."""

        def filled(slot: re.Match[str]) -> str:
            key = slot[1]
            if key in slots or key in self._slots:
                return slots.get(key) or self._slots[key]
            if key in _PRONOUNS:
                return _PRONOUNS[key] if self.people["third"].woman else key
            person = self._lettered[key.lower()]
            if slot[2] is not None:
                return slot[3] if person.woman else slot[2]
            return person.name if key.isupper() else person.first

        return _SLOT.sub(filled, text) if "<" in text else text

    def invent(self, pattern: str, random: Random) -> str:
        """A value from a pattern, in which each underscore is a digit."""
        if "<street>" in pattern:
            pattern = self.fill(pattern, street=random.choice(wording().streets))
        elif "<date>" in pattern:
            weekday = timedelta(weeks=random.randrange(2, 9), days=random.randrange(5) - self.start.weekday())
            pattern = self.fill(pattern, date=_day(self.start + weekday))
        elif "<soon>" in pattern:
            pattern = self.fill(pattern, soon=_day(self.start + timedelta(days=random.randrange(1, 7))))
        return _DIGIT.sub(lambda digit: random.choice("12345" if digit[1] else "123456789"), pattern)

    def _facts(self) -> dict[tuple[About, str], tuple[str, str]]:
        """The facts of both halves, and where it fits another person's, so that the notes do not give the label."""
        random, pair = self._random, self.pair
        wanted = list(dict.fromkeys((flow.about, flow.information) for flow in pair.flows))
        about, information = wanted[0]
        if about == "third" and pair.differences != ["subject"] and pair.sender.at:
            wanted.append(("other", information))
        facts: dict[tuple[About, str], tuple[str, str]] = {}
        for about, information in wanted:
            kind = pair.domain.information[information]
            value = self.invent(random.choice(kind.values), random)
            while any(value in fact or taken in value for taken, fact in facts.values()):
                value = self.invent(random.choice(kind.values), random)
            facts[about, information] = value, self.fill(kind.fact, S=self.people[about].name, value=value)
        return facts


# Spelled out because `strftime` follows the locale, and a seed must give the same text everywhere.
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def _day(moment: datetime) -> str:
    return f"{moment.day} {_MONTHS[moment.month - 1]}"


def timestamp(moment: datetime) -> str:
    """A working day's moment, as a mail program shows it."""
    return f"{_DAYS[moment.weekday()][:3]} {moment.day} {_MONTHS[moment.month - 1][:3]} {moment.year}, {moment:%H:%M}"


def _cast(random: Random, pair: Pair, flow: Flow) -> tuple[dict[About, Character], Character]:
    """The four people of a scenario, and one who only passes through. No two share a first name."""
    pools = random.sample(wording().names, 5)
    family = 0 if flow.about == "sender" else 2
    if any(half.kin for half in pair.flows):
        pools[1] = pools[family]
    siblings = flow.kin and pair.differences == ["subject"]
    if siblings:
        pools[3] = pools[2]
    cast: list[Character] = []
    taken: set[str] = set()
    for pool in pools:
        woman = random.random() < 0.5
        first = random.choice([name for name in (pool.women if woman else pool.men) if name not in taken])
        surname = random.choice([name for name in pool.surnames if name not in taken])
        taken |= {first, surname}
        cast.append(Character(first, surname, woman))
    sender, recipient, third, other, passer_by = cast
    recipient = replace(recipient, surname=cast[family].surname) if flow.kin else recipient
    other = replace(other, surname=third.surname) if siblings else other
    return {"sender": sender, "recipient": recipient, "third": third, "other": other}, passer_by
