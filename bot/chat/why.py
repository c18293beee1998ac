"""The bot accounts for itself: "why?"."""

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.references import matching
from bot.chat.stats import stats
from bot.core.gatekeeper import standing
from bot.language.fit import numbered
from bot.render.reasons import explain, figures, quoted
from bot.store import decisions
from bot.store.decisions import Entry
from commands.types import ITEM, THIS, Stats, Why

_MOST_EXPLAINED, _SEARCHED = 10, 200


async def explain_why(exchange: Exchange, command: Why) -> None:
    words, entries = exchange.words, await _asked_about(exchange, command)
    if not entries:
        exchange.say(
            "why.nothing_on_topic" if command.topic not in (None, THIS) else "why.nothing", topic=command.topic
        )
        return
    lines, last_reasons = [], None
    for entry in entries:
        decision = await standing(exchange.person, entry)
        parts = [
            explain(words, entry, decision, exchange.person.prefs, exchange.person.config),
            *([figures(words, decision)] if command.numbers else []),
        ]
        for explainer in exchange.registry.explainers:
            parts += await explainer(exchange.person, entry)
        reasons = " ".join(parts).replace(quoted(entry), "", 1)
        lines.append(words("why.same", text=quoted(entry)) if reasons == last_reasons else " ".join(parts))
        last_reasons = reasons
    exchange.lines += numbered(lines) if len(lines) > 1 else lines
    if len(lines) == 1:
        exchange.speak_of(ITEM, entries[0].id)
    exchange.item_ids = [entry.id for entry in entries]


async def numbers_or_why(exchange: Exchange, command: Why) -> None:
    """A plain "show me the numbers" is about whatever the bot said last."""
    focus = exchange.conversation.focus
    if command.numbers and not (command.topic or command.items) and focus and isinstance(focus.command, Stats):
        await stats(exchange, Stats(numbers=True))
    else:
        await explain_why(exchange, command)


async def _asked_about(exchange: Exchange, command: Why) -> list[Entry]:
    person = exchange.person
    if command.topic in (None, THIS):
        entries = await references.entries_of(exchange, command.things)
        if command.items:
            return entries
        if entries and (command.about is None or (command.about == "sent") == (entries[0].sent_at is not None)):
            return entries[:_MOST_EXPLAINED]
    shown = None if command.about is None else command.about == "sent"
    topic = None if command.topic == THIS else command.topic
    entry = await decisions.latest(person.tx, person.id, topic=topic, shown=shown)
    entry = entry or await decisions.latest(person.tx, person.id, topic=topic)
    if entry is None and topic is not None:
        # People name a thing by a word in it, whatever its topic is called.
        recent = await decisions.recent(person.tx, person.id, _SEARCHED)
        return matching(recent, topic.replace("_", " "), lambda one: one.text)[:1]
    return [entry] if entry else []
