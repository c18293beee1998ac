"""The answer to someone who is in trouble, or wants another person told."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from bot.chat import feedback, references, replies, yes_no
from bot.chat.exchange import GUESS, Exchange
from bot.core.consent import accepts
from commands.types import ITEM, Command, EmergencyAdvice, Tell

_NUMBERS = {
    "112": "AT BE BG CH CY CZ DE DK EE ES FI FR GR HR HU IE IS IT KZ LT LU LV MT NL NO PL PT RO RU SE SI SK TR",
    "911": "CA US",
    "999": "GB",
}


async def answer(exchange: Exchange, text: str, commands: Sequence[Command]) -> bool:
    """False if the message holds no plea. One that does answers no question, and is no fact to remember."""
    if not (commands and isinstance(commands[0], EmergencyAdvice | Tell)):
        return False
    await yes_no.move_on(exchange)
    await exchange.run(commands)
    if not any(isinstance(one, Tell) and (one.person or one.people) for one in commands) and isinstance(
        commands[0], EmergencyAdvice
    ):
        exchange.lines[0] += " " + exchange.words("pleas.nobody_told")
        await offer_to_ring(exchange, text)
    await _pass_on_to_agents(exchange, text)
    return True


async def advise(exchange: Exchange, command: EmergencyAdvice) -> None:
    number, words = _numbers_by_zone().get(exchange.person.prefs.zone.key), exchange.words
    key = "pleas.self_harm" if command.self_harm else "pleas.unwell" if command.mild else "pleas.trouble"
    exchange.refuse(key, number=words("pleas.known_number", digits=number) if number else words("pleas.any_number"))
    await say_what_repeats(exchange)


async def offer_to_ring(exchange: Exchange, text: str, tried: Sequence[str] = ()) -> None:
    person, known = exchange.person, references.other_people(exchange.person)
    names = [name for name, user in known.items() if user not in tried and await accepts(person, user, person.id)]
    if names and not exchange.asked:
        exchange.say("pleas.offer", names=exchange.words.listing([person.config.name_of(known[one]) for one in names]))
        exchange.ask(GUESS, [Tell(people=tuple(names), text=text, urgent=True)])


async def say_what_repeats(exchange: Exchange) -> None:
    """It stays what "done" is about."""
    focus = exchange.conversation.focus
    repeating = {item.id for item in await feedback.held(exchange) if item.repeating}
    if ids := [one for one in (focus.ids(ITEM) if focus else ()) if one in repeating]:
        exchange.say("pleas.still_repeating")
        exchange.speak_of(ITEM, *ids)


async def _pass_on_to_agents(exchange: Exchange, text: str) -> None:
    """The words may have been for an agent. To say that a sensor has the words would only give false hope."""
    sources = exchange.person.config.sources
    entries = await replies.replied_to(exchange)
    if any(entry.item.source in sources and sources[entry.item.source].actions for entry in entries):
        exchange.say("chat.passed_on", names=exchange.words.listing(await replies.pass_on(exchange, text)))


@cache
def _numbers_by_zone() -> dict[str, str]:
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    by_country = {country: number for number, countries in _NUMBERS.items() for country in countries.split()}
    return {zone: by_country[country] for country, _, zone, *_ in rows if country in by_country}
