"""The past month, or fewer days, in a few sentences: "stats"."""

from datetime import datetime, time, timedelta

from bot.chat.exchange import Exchange
from bot.language.translator import Translator
from bot.store import statistics
from bot.store.statistics import Counts, Rings
from commands.types import Stats

TOPICS_SHOWN = 10
_MOST_DAYS = 90


async def stats(exchange: Exchange, command: Stats) -> None:
    person, words, days = exchange.person, exchange.words, min(max(command.days, 1), _MOST_DAYS)
    first_day = person.now.astimezone(person.prefs.zone).date() - timedelta(days=days - 1)
    since = datetime.combine(first_day, time(), person.prefs.zone)
    period = words("stats.today" if days == 1 else "stats.days", days=days)
    topics, rings = (
        await statistics.by_topic(person.tx, person.id, since),
        await statistics.rings(person.tx, person.id, since),
    )
    exchange.details.command = command
    if not topics or not command.numbers:
        exchange.lines.append(_summary(words, topics, rings, period))
        exchange.lines += [hint] if topics and (hint := words("stats.ask_for_numbers")) else []
        return
    exchange.say("stats.by_topic", period=period)
    for counts in topics[:TOPICS_SHOWN]:
        named = ("nudged", "digested", "held", "liked", "disliked")
        parts = [words(f"stats.count_{name}", n=count) for name in named if (count := getattr(counts, name))]
        exchange.say("stats.topic", topic=counts.topic, counts=", ".join(parts))
    if topics[TOPICS_SHOWN:]:
        exchange.say("stats.more_topics", n=len(topics) - TOPICS_SHOWN)


def _summary(words: Translator, topics: list[Counts], rings: Rings, period: str) -> str:
    total = statistics.total(topics)
    values = vars(total) | vars(rings) | {"period": period}

    def said(applying: dict[str, object]) -> list[str]:
        return [words(f"stats.{key}", **values) for key, applies in applying.items() if applies]

    # One ring may carry several things, and one thing may ring again.
    rang = "rang_with" if total.nudged not in (0, rings.rings) else "rang"
    values["fates"] = words.listing(said({rang: rings.rings, "digested": total.digested, "held": total.held}))
    values["opinions"] = words.listing(said({"liked": total.liked, "disliked": total.disliked}))
    favourite = max(topics, key=lambda one: one.liked - one.disliked, default=total)
    least = max(topics, key=lambda one: one.disliked - one.liked, default=total)
    values |= {"favourite": favourite.topic, "least": least.topic}
    sentences = {
        "offered" if topics else "nothing": True,
        "fates": values["fates"],
        "opinions": values["opinions"],
        "unanswered": rings.unanswered,
        "favourite": favourite.liked > favourite.disliked,
        "least": least.disliked > least.liked,
        "wrongly_held": total.wrongly_held,
        "reminders": rings.reminders,
    }
    return " ".join(said(sentences))
