"""What happens to a message just before and just after it is sent."""

from pathlib import Path

from bot.chat import Post, Posted
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.core.proactive import rewrite
from bot.store import decisions, outbox, questions
from bot.store.outbox import NUDGES, PROACTIVE, REACTION, Message, Priority
from bot.voice.nudges import Extras
from gate import LATE, DeliveredLate, Kind, Status, Undelivered, quiet_backlog

TIMER = "outbox"
FEEDBACK_TAPS, REMINDER_TAPS, YES_NO_TAPS = ("👍", "👎", "⏰"), ("✅", "⏰"), ("✅", "❌")


async def next_message(person: Person) -> Message | None:
    backlog = quiet_backlog(person.prefs, person.now)
    message = await outbox.next_waiting(person.tx, person.id, held_before=backlog.decided_before if backlog else None)
    if message is None:
        if backlog and await outbox.has_waiting(person.tx, person.id):
            await person.set_timer(TIMER, "", backlog.until)
    elif _is_late(person, message):
        # At each attempt, since "at 10:00" must become "yesterday at 10:00".
        return await rewrite(person, message, late_for=message.details.get("late_for", message.created_at))
    return message


def as_post(message: Message, *, uncertain: bool) -> Post:
    is_edit, is_reaction = message.sent_revision > 0, message.kind == REACTION
    return Post(
        id=f"{message.id}.{message.revision}" if is_edit else message.id,
        user=message.user_id,
        text=message.text,
        room_id=message.room_id,
        shared=message.shared,
        rings=message.rings,
        folded=Extras.model_validate(message.details).folded if "folded" in message.details else None,
        file=Path(message.details["file"]) if "file" in message.details else None,
        reply_to=None if is_reaction else message.reply_to,
        thread=message.thread,
        replaces=message.event_id if is_edit else None,
        reacts_to=message.reply_to if is_reaction else None,
        # A second edit or reaction would not show, so only a new message is worth a search of the room.
        uncertain_since=message.created_at if uncertain and not is_edit and not is_reaction else None,
    )


async def finish(person: Person, message: Message, posted: Posted | None) -> None:
    """`posted` is null if the message was given up."""
    if posted is None or message.sent_revision > 0:
        await outbox.mark_done(person.tx, message.id, message.revision)
        if message.sent_revision == 0 and message.kind in PROACTIVE:
            await _note_unsent(person, message)
        return
    await outbox.mark_sent(person.tx, message.id, posted.room_id, posted.event_id, person.now)
    if _is_late(person, message):
        entries = await decisions.of_message(person.tx, message.id)
        await run_gate(person, DeliveredLate(tuple(entry.record for entry in entries)))
    # They use up the homeserver's rate limit, which in an emergency the next message may need.
    if message.kind == Kind.NUDGE and message.priority != Priority.EMERGENCY and person.prefs.one_tap:
        for key in await _taps(person, message):
            reaction = Message(
                user_id=person.id,
                kind=REACTION,
                text=key,
                priority=Priority.DECORATION,
                room_id=posted.room_id,
                shared=message.shared,
                reply_to=posted.event_id,
                created_at=person.now,
            )
            await person.post(reaction)


async def _note_unsent(person: Person, message: Message) -> None:
    """So that "what did I miss?" has it, and the silence is not held against the person."""
    entries = await decisions.of_message(person.tx, message.id)
    await run_gate(person, Undelivered(tuple(entry.item for entry in entries)))
    for entry in entries:
        await decisions.mark_failed(person.tx, entry.id, shown_at=message.created_at)


async def _taps(person: Person, message: Message) -> tuple[str, ...]:
    entries = await decisions.of_message(person.tx, message.id)
    if all(entry.status in (Status.CLEARED, Status.EXPIRED) for entry in entries):
        return ()
    if all(entry.item.is_reminder for entry in entries):
        return REMINDER_TAPS
    if any(question.strict for question in await questions.of_message(person.tx, message.id, person.now)):
        return YES_NO_TAPS if len(entries) == 1 else ()
    return FEEDBACK_TAPS


def _is_late(person: Person, message: Message) -> bool:
    return message.kind in NUDGES and message.sent_revision == 0 and person.now - message.created_at > LATE
