"""The answer to a message that holds no command: a hello, a nod, or an honest miss."""

from datetime import timedelta

from bot.base.transport import Medium, Said
from bot.chat.exchange import Exchange
from bot.chat.yes_no import bare
from bot.store import inbox

# No person keeps this up, and another bot would never stop.
_MOST_MESSAGES, _WITHIN = 100, timedelta(minutes=10)


async def answer(exchange: Exchange, text: str) -> None:
    person, exchange.details.aside = exchange.person, True
    if len(await inbox.since(person.tx, person.id, person.now - _WITHIN)) > _MOST_MESSAGES:
        return
    if isinstance(exchange.event, Said) and (medium := exchange.event.medium):
        if text and medium is not Medium.EMOTE:
            exchange.say("media.caption")
        exchange.refuse(f"media.{medium}")
        return
    if bare(text) in exchange.words.raw("help.hellos"):
        exchange.say("help.hello")
        return
    for listener in exchange.registry.missed:
        if await listener(exchange, text):
            return
    exchange.refuse("help.not_understood")
