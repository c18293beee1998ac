"""Facts that a person states in passing. They wait for the next reflection."""

from bot.chat import Said
from bot.conversation import resolver
from bot.conversation.exchange import Exchange
from bot.memory import reading
from bot.store import memories
from bot.store.changes import Change
from commands import parse

REMARK = "remark"
_MOST_REMARKS = 20


async def overhear(exchange: Exchange, text: str) -> bool:
    """A reply to a nudge is also handled as one."""
    person, event = exchange.person, exchange.event
    if not (isinstance(event, Said) and event.direct):
        return False
    if not reading.is_stated_fact(text) or parse(text, person.now, person.prefs.zone).commands:
        return False
    if len(await memories.remarks(person.tx, person.id)) >= _MOST_REMARKS:
        return False
    await memories.add_remark(person.tx, person.id, exchange.cause, text.strip())
    await exchange.changed(REMARK, exchange.cause)
    if exchange.target is None:
        await resolver.move_on(exchange)
        exchange.say("memory.overheard")
    return exchange.target is None


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    is_waiting = reverted[0].subject in await memories.remarks(person.tx, person.id)
    await memories.remove_remark(person.tx, reverted[0].subject)
    return [exchange.words("memory.remark_dropped" if is_waiting else "memory.remark_noted")]
