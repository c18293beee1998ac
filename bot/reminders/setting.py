"""Setting a reminder by message."""

from datetime import timedelta

from bot.conversation import asking, naming
from bot.conversation.addressing import is_in_this_room
from bot.conversation.exchange import Exchange
from bot.reminders import recurrence
from bot.reminders.changing import WITHDRAWN, described, is_past, replace
from bot.store import outbox, questions, reminders
from bot.store.outbox import NUDGES
from bot.store.reminders import Reminder
from commands import parse_when
from commands.types import Remind, Snooze, Unclear
from gate import after_quiet

MOST_REMINDERS = 500
JUST_NOW = timedelta(minutes=15)


async def remind(exchange: Exchange, command: Remind) -> None:
    person = exchange.person
    if command.at is None:
        await asking.ask_what_was_meant(exchange, Unclear(guesses=(command,)))
        return
    if not (command.text or command.repeat or command.person) and await _follows_a_nudge(exchange):
        await exchange.run([Snooze(until=command.at)])
        return
    addressee = person
    if command.person:
        addressee = await person.people.within(person.tx, naming.other_people(person)[command.person])
        if person.id not in addressee.prefs.reminders_from:
            names = {"name": person.config.name_of(addressee.id), "me": person.config.name_of(person.id)}
            exchange.say("reminders.not_allowed", **names)
            return
    if is_past(exchange, command.at) and not command.repeat:
        exchange.say("reminders.in_the_past", at=command.at)
        exchange.ask(asking.WHEN, asking.as_payload([command.model_copy(update={"at": None})]))
        return
    if await reminders.count_set_by(person.tx, person.id) >= MOST_REMINDERS:
        exchange.say("reminders.too_many", n=MOST_REMINDERS)
        return
    reminder = Reminder(
        user_id=addressee.id,
        set_by=person.id,
        text=command.text,
        due_at=command.at,
        repeat=command.repeat,
        until_done=command.until_done,
        room_id=None if exchange.event.direct else exchange.event.room_id,
    )
    reminder = recurrence.anchored(reminder, addressee.prefs.zone)
    if is_past(exchange, command.at):
        reminder = recurrence.next_after(reminder, addressee.prefs.zone, person.now) or reminder
    await replace(exchange, None, reminder)
    waits = addressee is not person and after_quiet(addressee.prefs, command.at) > command.at
    exchange.say("reminders.set_for_quiet_time" if waits else "reminders.set", reminder=described(person, reminder))


async def take_as_time(exchange: Exchange, text: str) -> bool:
    """Whether the message answers an open "when?", or is such an answer, edited."""
    if not await exchange.had_open_questions() and WITHDRAWN not in exchange.details:
        return False
    person = exchange.person
    asked = [one for one in await questions.still_open(person.tx, person.id, person.now) if one.kind == asking.WHEN]
    message = await outbox.get(person.tx, asked[-1].message_id or "") if asked else None
    elsewhere = message and exchange.target and exchange.target.id != message.id and not exchange.thread
    if message and is_in_this_room(exchange, message) and not elsewhere:
        (untimed,) = asking.commands_in(asked[-1].payload)
    elif withdrawn := exchange.details.get(WITHDRAWN):
        untimed = Remind.model_validate(withdrawn)
    else:
        return False
    if (when := parse_when(text, exchange.said_at, person.prefs.zone)) is None:
        return False
    for question in asked:
        await questions.close(person.tx, question)
    assert isinstance(untimed, Remind)
    await remind(exchange, untimed.model_copy(update={"at": when.at, "repeat": when.repeat or untimed.repeat}))
    return True


async def _follows_a_nudge(exchange: Exchange) -> bool:
    person, message = exchange.person, exchange.target
    if message is None and exchange.event.direct:
        latest = await outbox.latest(person.tx, person.id)
        message = latest if latest and person.now - latest.created_at < JUST_NOW else None
    return message is not None and message.kind in NUDGES
