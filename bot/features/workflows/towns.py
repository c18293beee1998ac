"""The town that a person has said they are in. A zone does not tell: Miami has New York's."""

from collections.abc import Sequence

from bot.chat.exchange import Exchange
from bot.features.workflows import places
from bot.features.workflows.facts import Facts
from bot.features.workflows.trips import SETTLED_AFTER
from bot.store import workflows
from commands.types import Command, SetRule, Timezone


async def note(exchange: Exchange, text: str, commands: Sequence[Command]) -> None:
    person = exchange.person
    for command in commands:
        rule = command if isinstance(command, SetRule) else None
        if zone := command.zone if isinstance(command, Timezone) else rule and rule.timezone:
            await workflows.remove_marks(person.tx, person.id, [_mark(zone)])
            if places.names_city(text, zone) and zone not in text:
                until = (rule and rule.until) or person.now + SETTLED_AFTER
                await workflows.add_marks(person.tx, person.id, [(_mark(zone), _mark(zone), until)])


def stated(facts: Facts) -> str | None:
    zone = facts.prefs.timezone
    is_known = facts.whereabouts.is_in_another_zone and _mark(zone) in facts.told
    city = places.city_of(zone) if is_known else None
    return city and str(facts.words.raw("grammar.cities").get(city, city))


def _mark(zone: str) -> str:
    return f"in the city of {zone}"
