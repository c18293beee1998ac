"""What was not shown: "what did I miss?"."""

from datetime import timedelta

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.core.gatekeeper import standing
from bot.language.fit import numbered, one_line
from bot.render.reasons import held_because
from bot.store import decisions
from commands.types import THIS, Command, Missed
from gate import Verdict

MISSED_WINDOW = timedelta(days=7)
# Whoever asks for more than the first page wants to get through the list.
FIRST_PAGE, LATER_PAGES = 10, 30
MISSED_CHARACTERS = 80


async def missed(exchange: Exchange, command: Missed) -> None:
    topic = (await references.this(exchange)).item.topic if command.topic == THIS else command.topic
    if not await _list_missed(exchange, topic, unlisted=False, limit=FIRST_PAGE):
        exchange.say("missed.nothing")


async def next_page(exchange: Exchange, _: Command) -> None:
    talk = exchange.conversation
    asked = (turn.command for turn in ([talk.target] if talk.target else talk.turns))
    topic = next((command.topic for command in asked if isinstance(command, Missed)), None)
    if not await _list_missed(exchange, topic, unlisted=True, limit=LATER_PAGES):
        exchange.say("missed.no_more")


async def _list_missed(exchange: Exchange, topic: str | None, *, unlisted: bool, limit: int) -> bool:
    person, words = exchange.person, exchange.words
    since = person.now - MISSED_WINDOW
    entries, more = await decisions.missed(person.tx, person.id, since, topic=topic, unlisted=unlisted, limit=limit)
    if not entries:
        return False
    lines, last_because = [], None
    for entry in entries:
        decision = await standing(person, entry)
        held = decision.verdict is Verdict.HOLD
        because = held_because(words, entry.item, decision.reason, past=not held)
        key = "missed.same" if because == last_because else "missed.held" if held else "missed.ended"
        lines.append(
            words(key, text=one_line(entry.text, MISSED_CHARACTERS), at=entry.item.arrived_at, because=because)
        )
        last_because = because
    exchange.lines += [words("missed.heading"), *numbered(lines)]
    if more:
        exchange.say("missed.more", n=more)
    exchange.say("missed.teach")
    exchange.item_ids = [entry.id for entry in entries]
    exchange.details.command = Missed(topic=topic)
    await decisions.mark_listed(person.tx, exchange.item_ids, person.now)
    return True
