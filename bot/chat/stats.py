"""The past month in a few sentences: "stats"."""

from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.store import statistics
from commands.types import Stats

STATS_WINDOW = timedelta(days=30)
TOPICS_SHOWN = 10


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
    exchange.details.command = command
    if command.numbers:
        exchange.lines += [words("stats.topic", **vars(counts)) for counts in topics[:TOPICS_SHOWN]]
    else:
        exchange.say("stats.ask_for_numbers")
