"""What people say about the workflows, and to them."""

import re
from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.questions import run_if_yes
from bot.features.workflows.catalogue import WORKFLOWS, Need
from bot.store import questions, workflows
from bot.store.decisions import Entry
from commands.types import Command, Reschedule, TopicMinutes, Unmute

_RATING_OPEN_FOR = timedelta(days=2)
_SATISFIED = 4


async def follow_setting(exchange: Exchange, command: Command) -> None:
    """Whoever gives a workflow an hour wants it on, and should hear if something else keeps it silent."""
    if not isinstance(command, Unmute | Reschedule | TopicMinutes) or command.topic not in WORKFLOWS:
        return
    person, workflow = exchange.person, WORKFLOWS[command.topic]
    topic = person.prefs.topic(command.topic)
    if isinstance(command, Reschedule) and topic.at and topic.muted is None and not workflow.on:
        await exchange.run([Unmute(topic=command.topic)])
    if workflow.is_on(person.prefs, person.configured) or person.prefs.topic(command.topic).muted:
        return
    if not person.prefs.enabled:
        exchange.say("settings.still_off")
    elif not person.prefs.workflows:
        exchange.say("briefings.all_off")
    elif workflow.only_with and (workflow.on or person.prefs.topic(command.topic).muted is False):
        exchange.say("feeds.no_calendar" if Need.CALENDAR in workflow.only_with else "feeds.no_mailbox")


async def take_as_rating(exchange: Exchange, text: str) -> bool:
    person, out_of = exchange.person, re.escape(exchange.words("recap.out_of"))
    match = re.fullmatch(rf"\s*([1-5])\s*(?:(?:/|{out_of})\s*5)?\s*[.!]*\s*", text, re.IGNORECASE)
    if not (match and await workflows.put_rating(person.tx, person.id, int(match[1]), person.now - _RATING_OPEN_FOR)):
        return False
    exchange.private = True
    exchange.say("recap.rated_well" if int(match[1]) >= _SATISFIED else "recap.rated_poorly")
    return True


async def note_done(exchange: Exchange, entries: list[Entry], done: bool) -> None:
    """To a streak that is at risk, "done" means what "yes" does."""
    person, ids = exchange.person, {entry.id for entry in entries if entry.item.topic == "streak_saver"}
    if not (done and ids):
        return
    for question in await questions.still_open(person.tx, person.id, person.now):
        if question.item_id in ids:
            await questions.close(person.tx, question)
            await run_if_yes(exchange, question, True)
