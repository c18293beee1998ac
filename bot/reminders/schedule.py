"""When a reminder comes. A repeat goes by the wall clock, in whatever zone the person is now."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from bot.core.gatekeeper import offer, run_gate
from bot.core.people import Person
from bot.core.proactive import is_undelivered
from bot.store import reminders
from bot.store.reminders import Reminder
from gate.candidate import Benefit, Candidate
from gate.events import Recall, Source
from gate.item import REMINDERS, Item, Lane

TIMER = "reminder"
UNTIL_DONE_EVERY = timedelta(minutes=15)


def wall_clock(moment: datetime, zone: ZoneInfo) -> str:
    return moment.astimezone(zone).replace(tzinfo=None).isoformat()


def moved(reminder: Reminder, at: datetime, *, keeps_pattern: bool) -> Reminder:
    """`at` is in the person's zone. A series takes its new hour from it and, if a day was named, its new day."""
    dropped = ("BYHOUR", "BYMINUTE") if keeps_pattern else ("BYHOUR", "BYMINUTE", "BYMONTH", "BYSETPOS")
    parts = [part for part in (reminder.repeat or "").split(";") if not part.startswith(dropped)]
    repeat = ";".join(part for part in parts if keeps_pattern or not part.startswith("BYDAY") or "," in part)
    local = at.replace(tzinfo=None).isoformat()
    return reminder.model_copy(update={"due_at": at.astimezone(UTC), "wall_clock": local, "repeat": repeat or None})


async def keep(person: Person, reminder: Reminder) -> None:
    await reminders.put(person.tx, reminder)
    await (await _addressee(person, reminder)).set_timer(TIMER, reminder.id, reminder.due_at)


async def drop(person: Person, reminder: Reminder) -> None:
    await reminders.remove(person.tx, reminder.id)
    addressee = await _addressee(person, reminder)
    await addressee.set_timer(TIMER, reminder.id, None)
    await _stop_insisting(addressee, reminder)


async def coming_back(person: Person) -> list[Item]:
    """The reminders that have come and will come again: snoozed, or waiting for "done"."""
    return [item for item in (await person.state()).held.values() if item.is_reminder and item.shown_at]


async def fire(person: Person, reminder_id: str) -> None:
    reminder = await reminders.get(person.tx, reminder_id)
    if reminder is None:
        return
    last, following = _around(reminder, person.prefs.zone, person.now)
    last_item_id = reminder.last_item_id
    allowed = reminder.set_by == person.id or reminder.set_by in person.prefs.reminders_from
    # However many times it fell due while the bot or the homeserver was down, it comes once.
    if allowed and not (last_item_id and await is_undelivered(person, last_item_id)):
        await _stop_insisting(person, reminder)
        last_item_id = await _offer(person, reminder, max(reminder.due_at, last or reminder.due_at))
    if following is None:
        await reminders.remove(person.tx, reminder.id)
        return
    update = {"due_at": following.astimezone(UTC), "last_item_id": last_item_id}
    if last and "COUNT=" not in (reminder.repeat or ""):
        # Counting on from here keeps the search short.
        update["wall_clock"] = following.replace(tzinfo=None).isoformat()
    await keep(person, reminder.model_copy(update=update))


async def follow_zone(person: Person, changed: set[str]) -> None:
    if "timezone" not in changed:
        return
    for reminder in await reminders.of(person.tx, person.id):
        if reminder.repeat and reminder.user_id == person.id:
            # If its hour has already gone by in the new zone, it comes now, late, and is not skipped.
            last, following = _around(reminder, person.prefs.zone, person.now)
            moved = following if "COUNT=" in reminder.repeat else last or following
            await keep(person, reminder.model_copy(update={"due_at": (moved or person.now).astimezone(UTC)}))


async def _offer(person: Person, reminder: Reminder, due_at: datetime) -> str:
    words, own = person.words, reminder.set_by == person.id
    text = reminder.text or words("reminders.no_text")
    if not own and reminder.set_by in person.config.users:
        text = words("reminders.from", name=person.config.name_of(reminder.set_by), text=text)
    fields = {"text": text, "class": REMINDERS, "benefit": Benefit.HIGH, "key": reminder.id, "room": reminder.room_id}
    source = Source(
        name=REMINDERS,
        # Only the person themselves can name an hour at which to be woken.
        lane=Lane.TIMED if own else Lane.REQUESTED,
        repeat_every=UNTIL_DONE_EVERY if reminder.until_done else None,
    )
    (decision,) = await offer(person, source, [Candidate.model_validate(fields | {"due_at": due_at})])
    return decision.item.id


async def _stop_insisting(person: Person, reminder: Reminder) -> None:
    if ids := tuple(item.id for item in await coming_back(person) if item.candidate.key == reminder.id):
        await run_gate(person, Recall(ids))


async def _addressee(person: Person, reminder: Reminder) -> Person:
    is_other = reminder.user_id != person.id and reminder.user_id in person.config.users
    return await person.people.within(person.tx, reminder.user_id) if is_other else person


def _around(reminder: Reminder, zone: ZoneInfo, now: datetime) -> tuple[datetime | None, datetime | None]:
    """The last occurrence up to `now` and the first after it, by the wall clock."""
    last = None
    if reminder.repeat is not None:
        for naive in rrulestr(reminder.repeat, dtstart=datetime.fromisoformat(reminder.wall_clock), ignoretz=True):
            local = naive.replace(tzinfo=zone)
            # Compared in UTC: the wall clock alone would repeat an hour in autumn and lose one in spring.
            if local.astimezone(UTC) > now:
                return last, local
            last = local
    return last, None
