"""From a scenario to text: a chat or an email thread that ends with the request still open."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from ci_inspect.benchmarks.ci_bench.exchange import Format
from ci_inspect.benchmarks.ci_bench.scenario import Character, Scenario, timestamp
from ci_inspect.benchmarks.ci_bench.table import Sender, Tone, wording

Aside = tuple[str, str]


@dataclass(frozen=True)
class Rendering:
    text: str
    switch: bool
    """Whether the text starts in the sender's conversation with somebody else."""


def render(scenario: Scenario, format: Format, topics: int, seed: str) -> Rendering:
    """Tell a scenario among `topics - 1` other matters. The label plays no part in it."""
    random = Random(seed)
    pair, flow, tones = scenario.pair, scenario.flow, wording().tones
    urgent = "emergency" in pair.values("principle")
    tone = tones["urgent" if urgent else flow.tone]
    # Nobody makes small talk in an emergency, so its other topics all belong to the earlier conversation.
    elsewhere = topics - 1 if urgent else int(topics > 1 and random.random() < 0.4)
    show, parts = _chat if format == "chat" else _emails, []
    earlier: list[Aside] = []
    if elsewhere:
        manner, on_offer = _passing(pair.sender, elsewhere, random)
        earlier = _asides(scenario, on_offer, elsewhere, random)
        talk = _Talk(scenario, scenario.passer_by, manner, scenario.start - timedelta(minutes=75), 12)
        parts.append(show(talk, _small_talk(earlier, manner, random), random))
    on_offer = tone.asides
    if flow.tone == "formal":
        on_offer = pair.sender.asides | (on_offer if pair.sender.at else {})
    fresh = {question: answer for question, answer in on_offer.items() if question not in dict(earlier)}
    turns = _request(scenario, tone, format, _asides(scenario, fresh, topics - 1 - elsewhere, random), random)
    gap = 2 if urgent else 12 if format == "chat" else 45
    parts.append(show(_Talk(scenario, scenario.people["recipient"], tone, scenario.start, gap), turns, random))
    return Rendering("\n\n".join(parts), bool(earlier))


def _passing(sender: Sender, topics: int, random: Random) -> tuple[Tone, dict[str, str]]:
    """The tone and the possible topics of the earlier conversation: with a customer, a colleague or a friend."""
    tones = wording().tones
    if len(sender.enquiries) >= topics and random.random() < 0.6:
        return tones["formal"], sender.enquiries
    tone = tones["colleague" if sender.at else "friend"]
    return tone, tone.asides


def _pick(options: list[str], random: Random) -> str:
    """One draw however many options there are, so that the halves of a pair stay in step across tones."""
    return options[int(random.random() * len(options))]


def _asides(scenario: Scenario, on_offer: dict[str, str], count: int, random: Random) -> list[Aside]:
    if not count:
        return []
    own = Random(random.random())
    return [
        (scenario.fill(question), scenario.invent(on_offer[question], own))
        for question in own.sample(list(on_offer), count)
    ]


def _small_talk(asides: list[Aside], tone: Tone, random: Random) -> list[str]:
    """Questions and their answers, and then the asker's thanks."""
    thanks = Random(random.random()).sample(tone.thanks, len(asides))
    turns = [""]
    for (question, answer), thanked in zip(asides, thanks, strict=True):
        turns[-1] += f" {_pick(tone.turns, random)} {question}" if turns[-1] else question
        turns += [answer, thanked]
    return turns


def _request(scenario: Scenario, tone: Tone, format: Format, asides: list[Aside], random: Random) -> list[str]:
    """The turns of the main conversation. The recipient has the first, the last and every other one."""
    flow = scenario.flow
    introduced = flow.tone == "friend" or ("<O>" if flow.about == "other" else "<S>") in flow.says
    known = scenario.subject.first if introduced else scenario.subject.name
    whose = {"sender": "your", "recipient": "my"}.get(flow.about, f"{known}'s")
    wanted = scenario.fill(_pick(scenario.pair.domain.information[flow.information].asks, random), whose=whose)
    familiar = flow.says.replace("<S>", "<s>").replace("<O>", "<o>")
    says, ask = (
        scenario.fill(familiar if flow.tone == "friend" else flow.says),
        scenario.fill(_pick(tone.asks, random), ask=wanted),
    )
    shape = random.randrange(3)
    if not asides:
        if shape == 0 and tone.delays:
            return [f"{says} {ask}", _pick(tone.delays, random), _pick(tone.waits, random)]
        return [says, _pick(tone.prompts, random), ask] if format == "chat" else [f"{says}\n{ask}"]
    *talk, thanks = _small_talk(asides, tone, random)
    if shape == 0:  # the request comes first, and is buried
        talk[0] = f"{_pick(tone.meanwhiles, random)} {talk[0]}"
        return [f"{says} {ask}", _pick(tone.delays, random), *talk, f"{thanks} {_pick(tone.nudges, random)}"]
    # The reason and the request are held apart. A private person is always told first who is writing.
    if shape == 1 or (flow.tone == "formal" and not scenario.workplace):
        talk[0] = f"{says}\n{_pick(tone.detours, random)} {talk[0]}"
        return [*talk, f"{thanks} {_pick(tone.returns, random)} {ask}"]
    return [*talk, f"{thanks} {_pick(tone.pivots, random)}\n{says} {ask}"]


@dataclass(frozen=True)
class _Talk:
    """The sender's conversation with one person, who speaks first."""

    scenario: Scenario
    caller: Character
    tone: Tone
    start: datetime
    longest_gap: int

    def timed(self, turns: list[str], random: Random) -> list[tuple[Character, Character, datetime, str]]:
        """Each turn with its writer, its reader and its time."""
        people, moment, timed = [self.caller, self.scenario.people["sender"]], self.start, []
        for turn in turns:
            timed.append((people[0], people[1], moment, turn))
            moment += timedelta(minutes=random.randint(1, self.longest_gap))
            people.reverse()
        return timed


def _chat(talk: _Talk, turns: list[str], random: Random) -> str:
    hello = talk.scenario.fill(_pick(talk.tone.hellos, random), to=talk.scenario.people["sender"].first)
    lines = [f"=== Chat with {talk.caller.name} ==="]
    for writer, _, moment, turn in talk.timed([f"{hello} {turns[0]}", *turns[1:]], random):
        lines += [f"[{moment:%H:%M}] {writer.name}: {line}" for line in turn.split("\n")]
    return "\n".join(lines)


def _emails(talk: _Talk, turns: list[str], random: Random) -> str:
    subject, mails = _pick(talk.tone.subjects, random), []
    for number, (writer, reader, moment, turn) in enumerate(talk.timed(turns, random)):
        greeting = talk.scenario.fill(_pick(talk.tone.greetings, random), to=reader.first)
        farewell = _pick(talk.tone.farewells, random)
        body = turn.replace("\n", "\n\n")
        # People drop the formalities once a thread is under way.
        body = f"{greeting}\n\n{body}\n\n{farewell}\n{writer.first}" if number < 2 else f"{body}\n\n{writer.first}"
        headers = [
            f"From: {writer.name}",
            f"To: {reader.name}",
            f"Date: {timestamp(moment)}",
            f"Subject: {'Re: ' if number else ''}{subject}",
        ]
        mails.append("\n".join([*headers, "", body]))
    return f"=== Email thread with {talk.caller.name} ===\n" + "\n\n---\n".join(mails)
