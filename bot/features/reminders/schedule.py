"""A reminder's timer, and what happens when it falls due."""

from datetime import UTC, datetime, timedelta

from bot.base.labels import fitted
from bot.core.gatekeeper import offer, run_gate
from bot.core.people import Person
from bot.core.proactive import is_undelivered
from bot.features.reminders.recurrence import around, follows_the_wall_clock, next_after
from bot.store import reminders
from bot.store.reminders import Reminder
from gate import FROM, REMINDERS, Benefit, Candidate, Item, Lane, OfferTerms, Recall

TIMER = "reminder"
UNTIL_DONE_EVERY = timedelta(minutes=15)


async def keep(person: Person, reminder: Reminder) -> None:
    await reminders.put(person.tx, reminder)
    await (await _addressee(person, reminder)).set_timer(TIMER, reminder.id, reminder.due_at)


async def drop(person: Person, reminder: Reminder) -> None:
    await reminders.remove(person.tx, reminder.id)
    addressee = await _addressee(person, reminder)
    await addressee.set_timer(TIMER, reminder.id, None)
    await _recall(addressee, reminder)


async def coming_back(person: Person) -> list[Item]:
    """The reminders that have come and will come again: snoozed, or waiting for "done"."""
    return [item for item in (await person.state()).held.values() if item.is_reminder and item.shown_at]


async def fire(person: Person, reminder_id: str) -> None:
    reminder = await reminders.get(person.tx, reminder_id)
    if reminder is None:
        return
    last, _ = around(reminder, person.prefs.zone, person.now)
    last_item_id = reminder.last_item_id
    allowed = reminder.set_by == person.id or reminder.set_by in person.prefs.reminders_from
    # However many times it fell due while the bot or the homeserver was down, it comes once.
    if allowed and not (last_item_id and await is_undelivered(person, last_item_id)):
        await _recall(person, reminder)
        last_item_id = await _offer(person, reminder, max(reminder.due_at, last or reminder.due_at))
    if following := next_after(reminder, person.prefs.zone, person.now):
        await keep(person, following.model_copy(update={"last_item_id": last_item_id}))
    else:
        await reminders.remove(person.tx, reminder.id)


async def follow_zone(person: Person, changed: set[str]) -> None:
    if "timezone" not in changed:
        return
    for reminder in await reminders.of(person.tx, person.id):
        if reminder.repeat and follows_the_wall_clock(reminder) and reminder.user_id == person.id:
            # If its hour has already gone by in the new zone, it comes now, late, and is not skipped.
            last, following = around(reminder, person.prefs.zone, person.now)
            moved = following if "COUNT=" in reminder.repeat else last or following
            await keep(person, reminder.model_copy(update={"due_at": (moved or person.now).astimezone(UTC)}))


async def _offer(person: Person, reminder: Reminder, due_at: datetime) -> str:
    words, own = person.words, reminder.set_by == person.id
    text = reminder.text or words("reminders.no_text")
    if not own and reminder.set_by in person.config.users:
        text = words("reminders.from", name=person.config.name_of(reminder.set_by), text=text)
    fields = {"text": text, "class": REMINDERS, "benefit": Benefit.HIGH, "key": reminder.id, "room": reminder.room_id}
    source = OfferTerms(
        name=REMINDERS,
        # Only the person themselves can name an hour at which to be woken.
        lane=Lane.TIMED if own else Lane.REQUESTED,
        repeat_every=UNTIL_DONE_EVERY if reminder.until_done else None,
    )
    labels = {} if own else fitted({FROM: reminder.set_by})
    candidate = Candidate.model_validate(fields | {"due_at": due_at, "labels": labels})
    (decision,) = await offer(person, source, [candidate])
    return decision.item.id


async def _recall(person: Person, reminder: Reminder) -> None:
    held = (await person.state()).held.values()
    if ids := tuple(item.id for item in held if item.is_reminder and item.candidate.key == reminder.id):
        await run_gate(person, Recall(ids))


async def _addressee(person: Person, reminder: Reminder) -> Person:
    is_other = reminder.user_id != person.id and reminder.user_id in person.config.users
    return await person.people.within(person.tx, reminder.user_id) if is_other else person
