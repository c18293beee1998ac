"""Turning what the gate says to show into rows of the outbox. Only the gatekeeper starts a message here."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from bot.core.people import Person
from bot.language.fit import one_line
from bot.render.digest import the_rest
from bot.render.nudges import write
from bot.store import decisions, outbox
from bot.store.decisions import Entry, Marks
from bot.store.outbox import Details, Message, Priority
from commands.types import ITEM, THE_REST, Thing
from gate import LATE, Amend, JoinStorm, Kind, Show, Status

log = logging.getLogger(__name__)


async def show(person: Person, effect: Show) -> None:
    items, ids = effect.items, [item.id for item in effect.items]
    again = bool(items) and all(item.repeating and item.repeat_every for item in items)
    if again and await is_undelivered(person, ids[0]):
        return
    await decisions.mark_shown(person.tx, ids, person.now, nudged=effect.kind is not Kind.DIGEST)
    found = [await decisions.get(person.tx, item.id) for item in (*effect.still_open, *items)]
    entries = list(filter(None, found))
    details = Details(
        left_out=effect.left_out,
        rest=effect.rest,
        rest_texts=effect.rest_texts,
        blips=effect.blips,
        still_open=[entry.id for entry in entries if entry.id not in ids],
        escalates=any(item.is_escalated for item in items),
        away=effect.away,
        again=again,
        late_for=_late(effect),
    )
    if rest := the_rest(person.words, details):
        details.listed = [*(Thing(ITEM, entry.id) for entry in entries), Thing(THE_REST, "", rest)]
    room_id = items[0].candidate.room if items and effect.kind is not Kind.DIGEST else None
    message = Message(
        user_id=person.id,
        kind=effect.kind,
        text=_written(person, effect.kind, entries, details),
        details=details,
        priority=Priority.EMERGENCY if effect.is_emergency else Priority.NORMAL,
        rings=effect.rings,
        waits_out_quiet=effect.waits_out_quiet,
        room_id=room_id,
        shared=room_id is not None,
        created_at=person.now,
    )
    await person.post(message, [entry.id for entry in entries])


async def join_storm(person: Person, effect: JoinStorm) -> None:
    ids = [item.id for item in effect.items]
    message = next(one for one in await outbox.showing(person.tx, effect.lead_id) if one.kind == Kind.STORM)
    if ids:
        await decisions.mark_shown(person.tx, ids, person.now, nudged=True)
        await outbox.add_items(person.tx, message.id, ids, after=len(await decisions.of_message(person.tx, message.id)))
    await rewrite(person, message, left_out=message.details.left_out + effect.left_out)


async def amend(person: Person, *news: Amend) -> None:
    for one in news:
        await decisions.amend(person.tx, one, person.now)
    await _bring_up_to_date(person, (one.item_id for one in news))


async def mark(person: Person, marked: Mapping[str, Marks]) -> None:
    for item_id, marks in marked.items():
        await decisions.set_marks(person.tx, item_id, marks)
    await _bring_up_to_date(person, marked)


async def _bring_up_to_date(person: Person, item_ids: Iterable[str]) -> None:
    """Each message once. Of an emergency that was repeated all night, people look at the first and the last."""
    stale: dict[str, Message] = {}
    for item_id in dict.fromkeys(item_ids):
        messages = await outbox.showing(person.tx, item_id)
        nudges = [one for one in messages if one.kind != Kind.DIGEST]
        stale |= {one.id: one for one in (*messages[:1], *nudges[:1], *messages[-1:])}
    for message in stale.values():
        await rewrite(person, message)


async def rewrite(person: Person, message: Message, **changed: object) -> Message:
    """Brings a message up to date with its items. If it has been sent, that is an edit."""
    entries = await decisions.of_message(person.tx, message.id)
    details = message.details.model_copy(update=changed)
    is_open = any(entry.status not in (Status.CLEARED, Status.EXPIRED) or entry.item.flaps for entry in entries)
    revised = replace(
        message,
        text=_written(person, message.kind, entries, details),
        details=details,
        # If it is still waiting, it need not wake anyone for what is already over.
        rings=message.rings and (is_open or (message.kind == Kind.STORM and details.left_out > 0)),
    )
    if revised != message:
        await outbox.revise(person.tx, revised, is_edit=changed.keys().isdisjoint(("late_for", "folded")))
        person.wake_outbox()
    return revised


async def is_undelivered(person: Person, item_id: str) -> bool:
    return any(message.sent_revision == 0 for message in await outbox.showing(person.tx, item_id))


def _written(person: Person, kind: str, entries: list[Entry], details: Details) -> str:
    try:
        return write(person.words, kind, entries, details)
    except Exception:
        # Failing here would undo the whole step, again and again, and hold up all else that the person is due.
        log.exception("A message for %s could not be worded, so its bare texts are sent", person.id)
        return "\n".join(one_line(entry.text) for entry in entries) or person.words("nudges.digest")


def _late(effect: Show) -> datetime | None:
    """A reminder carries the time that it was set for. It arrives after that if the bot was down."""
    for item in effect.items:
        due_at = item.candidate.due_at
        if item.is_reminder and item.shown_at is None and due_at and item.arrived_at - due_at > LATE:
            return due_at
    return None
