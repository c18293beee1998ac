"""Writing an event for a source, in the transaction of what it tells of, and waiting for the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.core.people import Person
from bot.store import decisions, events
from bot.store.decisions import Entry
from bot.store.events import ApprovalEvent, OutcomeEvent, ReplyEvent, SourceEvent
from gate import Effect, Learned

T = TypeVar("T")


@dataclass(frozen=True)
class Recorder:
    listeners: tuple[Callable[[str], None], ...]
    """Each is given the source, once its event is on disk."""

    async def outcomes(self, person: Person, _cause: object, effects: list[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Learned) and (entry := await decisions.get(person.tx, effect.item_id)):
                await self._add(person, entry, OutcomeEvent, outcome=effect.outcome)

    async def replies(self, person: Person, entries: list[Entry], text: str) -> None:
        # Not the whole message as the text answered: it may also hold what other sources wrote.
        for entry in entries:
            await self._add(person, entry, ReplyEvent, text=text, in_reply_to=entry.text)

    async def approval(self, person: Person, _source: str, item_id: str, approval: str) -> None:
        if entry := await decisions.get(person.tx, item_id):
            await self._add(person, entry, ApprovalEvent, approval=approval)

    async def _add(self, person: Person, entry: Entry, kind: type[SourceEvent], **fields: object) -> None:
        item = entry.item
        source = person.config.sources.get(item.source)
        if source is None or item.origin or (source.users and person.id not in source.users):
            return
        about = {
            "id": str(await events.next_serial(person.tx, item.source, person.now)),
            "at": person.now.astimezone(person.prefs.zone),
            "candidate_id": item.id,
            "user": person.id,
            "class": item.topic,
            "key": item.candidate.key,
        }
        event = kind.model_validate(about | fields)
        await events.add(person.tx, item.source, event, callback_due=source.callback is not None)
        for listener in self.listeners:
            person.tx.after_commit(partial(listener, item.source))


class EventWaiter:
    def __init__(self) -> None:
        self.closed = False
        self._next: dict[str, asyncio.Event] = {}

    def announce(self, source: str) -> None:
        if awaited := self._next.pop(source, None):
            awaited.set()

    def close(self) -> None:
        """Ends every wait, now and from now on."""
        self.closed = True
        for source in list(self._next):
            self.announce(source)

    async def poll(
        self, source: str, look: Callable[[], Awaitable[T]], enough: Callable[[T], object], seconds: float
    ) -> T:
        """Looks again after each event, and gives what it last saw."""
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            # Taken before the look, so that an event during the look is not slept through.
            awaited = self._next.setdefault(source, asyncio.Event())
            seen = await look()
            if enough(seen) or self.closed or not seconds:
                return seen
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await awaited.wait()
            if not awaited.is_set():
                return seen
