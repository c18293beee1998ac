"""What people say to the workflows."""

import re
from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.questions import run_if_yes
from bot.store import questions, workflows
from bot.store.decisions import Entry

_RATING_OPEN_FOR = timedelta(days=2)
_SATISFIED = 4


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
