"""Writing an event, in the transaction of what it tells of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.core.people import Person
from bot.store import decisions, events
from bot.store.decisions import Entry
from bot.store.events import ApprovalEvent, Event, OutcomeEvent, ReplyEvent
from gate import Effect, Learned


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

    async def _add(self, person: Person, entry: Entry, kind: type[Event], **fields: object) -> None:
        item = entry.item
        source = person.config.sources.get(item.source)
        if source is None or (source.users and person.id not in source.users):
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
