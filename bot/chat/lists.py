"""Lists that several features share: what a search finds, and what can be revoked or opened by its number."""

from bot.chat import missed, references
from bot.chat.exchange import Exchange
from bot.chat.questions import offer_choice
from bot.chat.references import matching
from bot.render.alerts import with_its_state
from commands.types import THE_REST, Find, Missed, Revoke, Show


async def revoke(exchange: Exchange, command: Revoke) -> None:
    revokers = exchange.registry.on_revoke
    rows = [thing for thing in exchange.conversation.listed if thing.kind in revokers]
    chosen = rows if command.all else matching(rows, command.text, lambda row: row.line) if command.text else None
    chosen = [thing for thing in command.things if thing.kind in revokers] if chosen is None else chosen
    if not chosen:
        exchange.clarify("chat.revoke_which" if rows else "chat.revoke_needs_list")
    elif len(chosen) > 1 and (command.text or command.is_vague) and all(row.line for row in chosen):
        offer_choice(exchange, command, chosen)
    else:
        for row in chosen:
            await revokers[row.kind](exchange, row.id)


async def show(exchange: Exchange, command: Show) -> None:
    """Opens a line of a list, which is then what "it" means."""
    entries = await references.entries_of(exchange, command.things)
    if not entries and any(thing.kind == THE_REST for thing in command.things):
        await missed.missed(exchange, Missed())
        return
    state = await exchange.person.state()
    whole = ("\n".join(filter(None, (entry.text, entry.item.candidate.link))) for entry in entries)
    lines = [with_its_state(exchange.words, state, *pair) for pair in zip(entries, whole, strict=True)] or [
        thing.line for thing in command.things if thing.line
    ]
    if lines:
        exchange.lines += lines
        exchange.details.about, exchange.item_ids = list(command.things), [entry.id for entry in entries]
    else:
        exchange.clarify("chat.show_which")


async def find(exchange: Exchange, command: Find) -> None:
    before = len(exchange.lines)
    for finder in exchange.registry.finders:
        await finder(exchange, command.text)
    if len(exchange.lines) == before:
        exchange.say("chat.nothing_found", text=command.text)
