"""One time of a reminder on its way to each person that it is for."""

from dataclasses import replace
from datetime import timedelta

from bot.base.labels import fitted
from bot.core.consent import accepts
from bot.core.gatekeeper import offer, run_gate
from bot.core.people import Person
from bot.core.proactive import is_undelivered
from bot.language.fit import one_line
from bot.render.reminders import USUAL_NAG_MINUTES
from bot.store import occurrences
from bot.store.occurrences import Record, State
from bot.store.outbox import REPLY, Details, Message
from bot.store.reminders import Reminder
from commands.series.model import Occurrence
from commands.types import REMINDER, Thing
from gate import FROM, REMINDERS, Benefit, Candidate, Item, Lane, OfferTerms, Recall, Verdict

MESSAGES = "messages"
"""The topic of what one person has the bot tell another."""
RECEIPT_TIMER, RECEIPT_WAIT = "receipt", timedelta(seconds=30)
BY_VERDICT = {Verdict.FIRE: State.SENDING, Verdict.HOLD: State.WAITING, Verdict.DIGEST: State.SENDING}


async def ring(owner: Person, reminder: Reminder, due: Occurrence) -> None:
    """Consent is asked again each time, since it may have been withdrawn."""
    for user in reminder.addressees:
        record = _record(owner, reminder, due, user, State.UNSENT)
        last = await occurrences.last_offered(owner.tx, reminder.id, user) if reminder.series.repeats else None
        # While the homeserver is down, one ring stands for all.
        is_in_the_outbox = last is not None and await is_undelivered(owner, last.item_id or "")
        if not is_in_the_outbox and await accepts(owner, user, reminder.set_by):
            person = await owner.other(user)
            await _recall(person, reminder.id)
            (decision,) = await offer(person, _terms(person, reminder), [_candidate(person, reminder, due)])
            record = replace(record, item_id=decision.item.id, state=BY_VERDICT.get(decision.verdict, State.UNSENT))
        is_refused = (
            record.state is State.UNSENT and not is_in_the_outbox and (last is None or not reminder.series.repeats)
        )
        owes_receipt = user != reminder.set_by and (reminder.kind != "reminder" or is_refused)
        await occurrences.put(owner.tx, replace(record, owes_receipt=owes_receipt))
        if owes_receipt and reminder.set_by in owner.config.users:
            wait = RECEIPT_WAIT if record.state is State.SENDING else timedelta(0)
            await (await owner.other(reminder.set_by)).set_timer(RECEIPT_TIMER, reminder.id, owner.now + wait)


async def note(person: Person, reminder: Reminder, due: Occurrence, state: State) -> None:
    """For everyone that it is for."""
    for user in reminder.addressees:
        record = _record(person, reminder, due, user, state)
        await occurrences.put(person.tx, replace(record, done_by=person.id if state is State.DONE else None))


async def recall(person: Person, reminder: Reminder) -> None:
    """Whatever of it waits, or would come back."""
    for user in filter(person.config.users.__contains__, reminder.addressees):
        await _recall(await person.other(user), reminder.id)


async def coming_back(person: Person) -> list[Item]:
    """The reminders that have come and will come again: snoozed, or waiting for "done"."""
    return [item for item in (await person.state()).held.values() if item.is_reminder and item.shown_at]


async def tell_quietly(
    person: Person, reminder: Reminder, key: str, *, room: str | None = None, **values: object
) -> None:
    """A later word on something that the person has asked for. It does not ring, and so is not the gate's to weigh."""
    message = Message(
        user_id=person.id,
        kind=REPLY,
        text=person.words(key, **{"text": one_line(reminder.text)} | values),
        details=Details(deferred=True, about=[Thing(REMINDER, reminder.id)]),
        room_id=room,
        shared=room is not None,
        created_at=person.now,
    )
    await person.post(message)


async def tell_aloud(person: Person, text: str, *, wakes: bool = False) -> None:
    candidate = Candidate.model_validate({"text": text, "class": MESSAGES, "benefit": Benefit.HIGH})
    await offer(person, OfferTerms(name=REMINDERS, lane=Lane.TIMED if wakes else Lane.REQUESTED), [candidate])


def _record(person: Person, reminder: Reminder, due: Occurrence, user: str, state: State) -> Record:
    return Record(
        reminder_id=reminder.id,
        name=due.name,
        user_id=user,
        set_by=reminder.set_by,
        text=reminder.text,
        due_at=due.at,
        noted_at=person.now,
        state=state,
        state_at=person.now,
    )


def _terms(person: Person, reminder: Reminder) -> OfferTerms:
    if reminder.kind == "plea":
        return OfferTerms(name=REMINDERS, critical=True)
    return OfferTerms(
        name=REMINDERS,
        # Only the person themselves can name an hour at which to be woken.
        lane=Lane.TIMED if reminder.set_by == person.id else Lane.REQUESTED,
        repeat_every=timedelta(minutes=reminder.nag_minutes or USUAL_NAG_MINUTES) if reminder.until_done else None,
        repeats=reminder.nag_times,
    )


def _candidate(person: Person, reminder: Reminder, due: Occurrence) -> Candidate:
    text, is_own = reminder.text or person.words("reminders.no_text"), reminder.set_by == person.id
    if not is_own and reminder.set_by in person.config.users:
        text = person.words(f"reminders.from_{reminder.kind}", name=person.config.name_of(reminder.set_by), text=text)
    fields = {
        "text": text,
        "class": REMINDERS if reminder.kind == "reminder" else MESSAGES,
        "benefit": Benefit.CRITICAL if reminder.kind == "plea" else Benefit.HIGH,
        "key": reminder.id,
        "room": reminder.rings_in,
        "due_at": due.at,
        "labels": {} if is_own else fitted({FROM: reminder.set_by}),
    }
    return Candidate.model_validate(fields)


async def _recall(person: Person, reminder_id: str) -> None:
    held = (await person.state()).held.values()
    if ids := tuple(item.id for item in held if item.is_reminder and item.candidate.key == reminder_id):
        await run_gate(person, Recall(ids))
