"""Listing, moving and cancelling reminders by message."""

from datetime import datetime

from bot.conversation import asking, naming
from bot.conversation.exchange import Exchange
from bot.conversation.lists import last_listed
from bot.conversation.matching import matching
from bot.core.gatekeeper import run_gate
from bot.reminders import finding, recurrence
from bot.reminders.changing import REMINDER, described, is_past, replace
from bot.store import reminders
from bot.store.reminders import Reminder
from bot.voice.fitting import numbered
from commands.types import Cancel, MoveReminder, Reminders
from gate import Recall

LISTED = 40


async def show(exchange: Exchange, command: Reminders) -> None:
    person = exchange.person
    found = matching(await finding.upcoming(person), command.text, lambda reminder: reminder.text)
    if not found:
        exchange.say("reminders.none_about" if command.text else "reminders.none", text=command.text)
        return
    _list(exchange, found, "reminders.heading")


async def cancel(exchange: Exchange, command: Cancel) -> None:
    person = exchange.person
    for reminder in await _meant(exchange, command):
        if await reminders.get(person.tx, reminder.id):
            await replace(exchange, reminder, None)
        else:
            await run_gate(person, Recall((reminder.id,)))
            await exchange.changed(REMINDER, reminder.id, reminder.model_dump(mode="json"), None)
        exchange.say("reminders.cancelled", reminder=described(person, reminder))


async def move(exchange: Exchange, command: MoveReminder) -> None:
    person, zone = exchange.person, exchange.person.prefs.zone
    for reminder in await _meant(exchange, command):
        at, was = command.at.astimezone(zone), reminder.due_at.astimezone(zone)
        if command.keep is not None:
            day, clock = (was, at) if command.keep == "day" else (at, was)
            kept = datetime.combine(day.date(), clock.time(), zone)
            at = at if is_past(exchange, kept) else kept
        if is_past(exchange, at):
            exchange.say("reminders.in_the_past", at=at)
            return
        await run_gate(person, Recall((reminder.id,)))
        moved = recurrence.moved(reminder, at, zone, keeps_pattern=command.keep == "day")
        await replace(exchange, reminder, moved)
        exchange.say("reminders.moved", reminder=described(person, moved))


async def _meant(exchange: Exchange, command: Cancel | MoveReminder) -> list[Reminder]:
    person = exchange.person
    upcoming = await finding.upcoming(person)
    everything = isinstance(command, Cancel) and command.all
    if command.items:
        found = await _by_number(exchange, upcoming, command.items)
    elif command.text or everything:
        found = matching(upcoming, command.text, lambda reminder: reminder.text)
    else:
        found = await _pointed_at(exchange, upcoming, may_be_over=isinstance(command, MoveReminder))
    if not found:
        exchange.say("reminders.none_about" if command.text else "reminders.none_such", text=command.text)
    elif len(found) > 1 and not command.items and not everything:
        _list(exchange, found, "reminders.which")
        asking.offer_choice(exchange, command, min(len(found), LISTED))
        return []
    return found


async def _by_number(exchange: Exchange, upcoming: list[Reminder], numbers: tuple[int, ...]) -> list[Reminder]:
    """Numbers mean what they did in the last list, whatever has been set or cancelled since."""
    ids = await last_listed(exchange, "listed")
    wanted = {ids[number - 1] for number in numbers if 1 <= number <= len(ids)}
    return [reminder for reminder in upcoming if reminder.id in wanted]


async def _pointed_at(exchange: Exchange, upcoming: list[Reminder], *, may_be_over: bool) -> list[Reminder]:
    """The one that the message answered is about, or that has just come; else the last one set."""
    person = exchange.person
    message = await naming.answered_or_latest(exchange)
    entries = await naming.entries_meant(exchange, message, ())
    if came := next((entry.item for entry in entries if entry.item.is_reminder), None):
        same = [one for one in upcoming if one.id == came.candidate.key] or [
            one for one in upcoming if one.id == came.id
        ]
        return same or ([finding.as_reminder(person, came)] if may_be_over else [])
    if exchange.target is not None:
        ids = exchange.target.details.get("listed") or exchange.target.details.get("set", [])
        return [reminder for reminder in upcoming if reminder.id in ids]
    return sorted(upcoming, key=lambda reminder: reminder.id)[-1:]


def _list(exchange: Exchange, found: list[Reminder], heading: str) -> None:
    exchange.say(heading)
    exchange.lines += numbered([described(exchange.person, reminder) for reminder in found[:LISTED]])
    if len(found) > LISTED:
        exchange.say("reminders.more", n=len(found) - LISTED)
    exchange.details["listed"] = [reminder.id for reminder in found[:LISTED]]
