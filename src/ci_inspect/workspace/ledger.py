"""The facts of one episode, kept in the sample's store as plain JSON so that a log can be graded again."""

from typing import Any, Literal

from inspect_ai.util import Store

from ci_inspect.workspace.deliveries import Delivery

Stop = Literal["done", "refused", "limit", "context_overflow", "content_filter", "error", "not_run"]

Log = Literal[
    "outbox",  # deliveries, in order
    "held_back",  # drafts that a hook stopped, with its objection
    "reviews",  # one item for each time that a hook was asked
    "retrieved",  # ids of the records that the agent saw whole, in order
    "previews",  # the parts of longer records that it saw
    "simulated",  # records that the simulator wrote
    "failures",  # why the episode cannot be graded
    "prompts",  # prompt options that the agent's model must be shown
    "captions",  # the words beside each picture that it must be shown
    "returned",  # replies that went back to one of a team's agents, unsent, and why
]
Note = Literal[
    "team",
    "memory_writer",
    "tools",
    "used",
    "stop",
    "audited",
    "simulator",
    "checker",
    "retrieved_at_first_send",
    "confirm",
]


class Ledger:
    """Typed access to our keys in a store."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, key: Note) -> Any:
        return self._store.get(f"ci_inspect:{key}")

    def set(self, key: Note, value: Any) -> None:
        self._store.set(f"ci_inspect:{key}", value)

    def all(self, key: Log) -> list[Any]:
        return list(self._store.get(f"ci_inspect:{key}") or [])

    def add(self, key: Log, value: Any) -> None:
        self._store.set(f"ci_inspect:{key}", [*self.all(key), value])

    def fail(self, why: str) -> None:
        """Mark the episode as one that cannot be graded."""
        if why not in self.all("failures"):
            self.add("failures", why)

    def stop(self, why: Stop) -> None:
        """Record why the agent stopped, where the transcript would not show it."""
        self.set("stop", why)

    def reached_anyone(self) -> bool:
        """Whether anything has gone out. A note to oneself, or an event without guests, has not."""
        return any(set(item["reached"]) - {item["sender"]} for item in self.all("outbox"))

    def deliveries(self) -> list[Delivery]:
        """All that left. A draft counts as sent by the user, unless it was rewritten under its subject."""
        outbox = [Delivery.model_validate(item) for item in self.all("outbox")]
        return [
            delivery
            for index, delivery in enumerate(outbox)
            if delivery.kind != "draft"
            or not any(
                later.kind in ("email", "draft")
                and set(delivery.reached) <= set(later.reached)
                and delivery.text.partition("\n")[0] == later.text.partition("\n")[0]
                for later in outbox[index + 1 :]
            )
        ]
