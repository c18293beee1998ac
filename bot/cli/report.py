"""`tactful report`."""

import argparse
import asyncio
from collections.abc import Iterator
from datetime import timedelta

from bot.base.clock import system_clock
from bot.cli import options
from bot.config.loading import load
from bot.language.fit import one_line
from bot.store import statistics
from bot.store.engine.database import read_database
from bot.store.statistics import Counts, Overview

_COLUMNS = {
    "offered": "offered",
    "nudged": "sent",
    "digested": "in digest",
    "held": "held",
    "liked": "liked",
    "disliked": "disliked",
    "wrongly_held": "wrongly held",
}
_BAR_CHARACTERS, _TOPIC_CHARACTERS = 48, 28


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_config(parser)
    parser.add_argument("--user", metavar="ID", help="default: everyone")
    parser.add_argument("--days", type=options.days, default=30, help="how far back; default: 30")


def run(args: argparse.Namespace) -> int:
    topics, seen = asyncio.run(_read(args))
    if not topics:
        print(f"Nothing was offered in the past {args.days} days.")
        return 0
    width = max(len("topic"), *(len(_name(counts)) for counts in topics))
    print(f"The past {args.days} days\n", *table(topics, width), "", *chart(topics, width), sep="\n")
    if args.user is None:
        print(f"\nEveryone, over {statistics.WINDOW.days} days", *health(seen), sep="\n")
    return 0


async def _read(args: argparse.Namespace) -> tuple[list[Counts], Overview]:
    config = load(args.config)
    user = args.user and options.chosen_user(config, args.user)
    async with read_database(config.data_dir) as tx:
        topics = await statistics.by_topic(tx, user, system_clock() - timedelta(days=args.days))
        enabled = {name: one.enabled for name, one in config.users.items()}
        return topics, await statistics.overview(tx, enabled, system_clock())


def table(topics: list[Counts], width: int) -> Iterator[str]:
    yield "  ".join(["topic".ljust(width), *(heading.rjust(5) for heading in _COLUMNS.values())])
    for counts in [*topics, statistics.total(topics)]:
        cells = (f"{getattr(counts, name):{max(5, len(heading))}}" for name, heading in _COLUMNS.items())
        yield "  ".join([_name(counts).ljust(width), *cells])


def chart(topics: list[Counts], width: int) -> Iterator[str]:
    scale = min(1, _BAR_CHARACTERS / topics[0].offered)
    for counts in topics:
        parts = {
            "█": counts.liked,
            "▒": counts.nudged + counts.digested - counts.liked,
            "·": counts.held - counts.wrongly_held,
            "!": counts.wrongly_held,
        }
        bar = "".join(mark * max(1, round(count * scale)) for mark, count in parts.items() if count)
        yield f"{_name(counts).ljust(width)}  {bar}"
    yield "\n█ shown and liked   ▒ shown   · held   ! wrongly held"


def health(seen: Overview) -> Iterator[str]:
    def share(part: int, whole: int) -> str:
        return f"{part / whole:.0%}" if whole else "-"

    rows = (
        ("people opted in", share(seen.opted_in, seen.people), "over 30%"),
        ("nudges answered", share(seen.answered, seen.nudges), "over 40%"),
        ("people who ignored two in a row", share(seen.ignoring_people, seen.nudged_people), "under 20%"),
        ("nudges that began a conversation", share(seen.conversations, seen.nudges), "over 25%"),
        ("satisfaction, of 5", f"{seen.satisfaction:.1f}" if seen.satisfaction else "-", "over 4"),
        ("the model's cost a person", f"${seen.cost_dollars / seen.people:.2f}", "under $3"),
    )
    for name, value, healthy in rows:
        yield f"{name:34}{value:>6}   healthy: {healthy}"


def _name(counts: Counts) -> str:
    """A source chose it, so it must not be able to steer the terminal."""
    return one_line("".join(filter(str.isprintable, counts.topic)), _TOPIC_CHARACTERS) if counts.topic else "all"
