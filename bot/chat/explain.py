"""The bot accounts for itself: "why?", "what did I miss?" and "stats"."""

from datetime import timedelta

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.references import matching
from bot.core.gatekeeper import standing
from bot.language.fit import numbered, one_line
from bot.render.reasons import explain, figures, held_because, quoted
from bot.store import decisions, outbox, statistics
from bot.store.decisions import Entry
from commands.types import THIS, Command, Missed, Stats, Why
from gate import Verdict

MISSED_WINDOW = timedelta(days=7)
STATS_WINDOW = timedelta(days=30)
# Whoever asks for more than the first page wants to get through the list.
FIRST_PAGE, LATER_PAGES = 10, 30
MISSED_CHARACTERS = 80
TOPICS_SHOWN = 10
_SEARCHED = 200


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
    exchange.details.unnumbered = len(lines) == 1
    exchange.item_ids = [entry.id for entry in entries]


async def missed(exchange: Exchange, command: Missed) -> None:
    topic = (await references.this(exchange)).item.topic if command.topic == THIS else command.topic
    if not await _list_missed(exchange, topic, unlisted=False, limit=FIRST_PAGE):
        exchange.say("missed.nothing")


async def next_page(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    last = exchange.target or await outbox.last_with_items(person.tx, person.id, person.now - references.RECENT)
    if not await _list_missed(exchange, last.details.topic if last else None, unlisted=True, limit=LATER_PAGES):
        exchange.say("missed.no_more")


async def stats(exchange: Exchange, command: Stats) -> None:
    person = exchange.person
    topics = await statistics.by_topic(person.tx, person.id, person.now - STATS_WINDOW)
    if not topics:
        exchange.say("stats.nothing", days=STATS_WINDOW.days)
        return
    words, total = exchange.words, statistics.total(topics)
    favourite, least = max(topics, key=lambda one: one.liked - one.disliked), max(topics, key=lambda one: one.disliked)
    fates, opinions = (
        words.listing([words(f"stats.{name}", n=count) for name in names if (count := getattr(total, name))])
        for names in (("nudged", "digested", "held"), ("liked", "disliked"))
    )
    sentences = {
        "stats.offered": True,
        "stats.opinions": opinions,
        "stats.unanswered": total.answered < total.nudged,
        "stats.favourite": favourite.liked > favourite.disliked,
        "stats.least": least.disliked > least.liked,
        "stats.wrongly_held": total.wrongly_held,
    }
    values = vars(total) | {"fates": fates, "opinions": opinions, "n": total.nudged - total.answered}
    values |= {"days": STATS_WINDOW.days, "favourite": favourite.topic, "least": least.topic}
    exchange.lines.append(" ".join(words(key, **values) for key, applies in sentences.items() if applies))
    exchange.details.stats = True
    if command.numbers:
        exchange.lines += [words("stats.topic", **vars(counts)) for counts in topics[:TOPICS_SHOWN]]
    else:
        exchange.say("stats.ask_for_numbers")


async def numbers_or_why(exchange: Exchange, command: Why) -> None:
    """A plain "show me the numbers" is about whatever the bot said last."""
    last = await references.answered_or_latest(exchange)
    if command == Why(numbers=True) and last and last.details.stats:
        await stats(exchange, Stats(numbers=True))
    else:
        await explain_why(exchange, command)


async def _asked_about(exchange: Exchange, command: Why) -> list[Entry]:
    person = exchange.person
    if command.topic in (None, THIS):
        if command.items:
            return await references.entries_meant(
                exchange, await references.message_meant(exchange, [1]), command.items
            )
        # A bare "why?" is about the last thing that the bot said, if that showed anything.
        last = await references.answered_or_latest(exchange)
        entries = await references.entries_meant(exchange, last, ())
        if entries and (command.about is None or (command.about == "sent") == (entries[0].sent_at is not None)):
            return entries[:FIRST_PAGE]
    shown = None if command.about is None else command.about == "sent"
    topic = None if command.topic == THIS else command.topic
    entry = await decisions.latest(person.tx, person.id, topic=topic, shown=shown)
    entry = entry or await decisions.latest(person.tx, person.id, topic=topic)
    if entry is None and topic is not None:
        # People name a thing by a word in it, whatever its topic is called.
        recent = await decisions.recent(person.tx, person.id, _SEARCHED)
        return matching(recent, topic.replace("_", " "), lambda one: one.text)[:1]
    return [entry] if entry else []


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
    exchange.details.topic = topic
    await decisions.mark_listed(person.tx, exchange.item_ids, person.now)
    return True
