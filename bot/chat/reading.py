"""Giving the parser what it needs of a person's life and of the conversation."""

from datetime import datetime

from bot.chat.exchange import Exchange, Names
from bot.chat.references import other_people
from bot.chat.rules import choosing
from bot.chat.rules.life import Life
from bot.store import decisions
from commands.interpret.names import Names as Known
from commands.parser import Reading
from commands.types import Parsed


async def read(exchange: Exchange, text: str, said_at: datetime) -> Parsed:
    person, registry = exchange.person, exchange.registry

    async def gathered(sources: list[Names]) -> list[str]:
        return [name for source in sources for name in await source(person)]

    topics = dict.fromkeys([*person.prefs.topics, *await decisions.recent_topics(person.tx, person.id)])
    habits, known = await gathered(registry.habits), await gathered(registry.item_titles)
    names = Known(tuple(topics), tuple(other_people(person)), tuple(habits), tuple(known))
    reading = Reading(text, said_at.astimezone(person.prefs.zone), names)
    if not reading.may_state_a_rule:
        return reading.parsed()
    return reading.parsed((await Life.of(person)).vocabulary(rule_in_focus=bool(choosing.in_focus(exchange))))
