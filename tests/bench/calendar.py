"""How long a big feed takes to read, and whether chat is answered meanwhile."""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

import icalendar
import recurring_ical_events

from bot.config.feeds import Calendar, Feeds
from bot.features.workflows.poller import DAYS_BACK
from bot.feeds.calendar.events import Span
from bot.feeds.calendar.reader import read_calendar
from bot.feeds.errors import FeedError
from bot.feeds.mail.classify import classified, envelope
from bot.feeds.mail.imap import MAX_MAIL_BYTES
from bot.store.feeds import DAYS_AHEAD
from tests.bench.shared import table
from tests.bot.feeds.samples import BERLIN, event, feed, mail, march
from tests.support.world import World

EVENTS, REPEATING = 5000, 250
SPAN = Span.of_days(date(2027, 2, 15), DAYS_BACK + DAYS_AHEAD, BERLIN)
RULES = ("FREQ=WEEKLY", "FREQ=WEEKLY;INTERVAL=2", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "FREQ=MONTHLY", "FREQ=YEARLY")
USUAL = (
    "CREATED:20250101T000000Z",
    "LAST-MODIFIED:20250101T000000Z",
    "SEQUENCE:0",
    "STATUS:CONFIRMED",
    "LOCATION:Room 4",
    "DESCRIPTION:We go through the plan\\, and what is left of it.",
    *(f"ATTENDEE;CUTYPE=INDIVIDUAL;PARTSTAT=ACCEPTED;CN={name}:mailto:{name}@example.org" for name in ("ann", "kim")),
)


def big_feed(first_day, last_day):
    chance = random.Random(1)
    return feed(
        *(
            event(f"Meeting {n}", f"{chance.randint(first_day, last_day)} {chance.randint(10, 17)}:00", *USUAL, *rule)
            for n in range(EVENTS)
            for rule in [[f"RRULE:{chance.choice(RULES)}"] if n < REPEATING else []]
        )
    )


async def timed(work):
    started = time.perf_counter()
    result = await work
    return time.perf_counter() - started, result


async def read(path):
    with suppress(FeedError):
        return await read_calendar(Calendar(ics=str(path)), Feeds(), SPAN, BERLIN)


async def libraries_alone(path):
    return recurring_ical_events.of(icalendar.Calendar.from_ical(path.read_bytes())).between(*SPAN)


async def judge(raw):
    return classified(envelope(raw, 1, march("1 09:00")), raw, BERLIN)


async def main(folder):
    path, rows = folder / "feed.ics", []
    async with World(folder) as world:
        idle = statistics.median([(await timed(world.say("settings")))[0] for _ in range(20)])
        for name, days in {"over three years": (-1000, 90), "all in the span read": (-12, 30)}.items():
            path.write_bytes(big_feed(*days))
            baseline, expected = await timed(libraries_alone(path))
            seconds, reading = await timed(read(path))
            assert len(reading.events) == len(expected)
            meanwhile, answers = asyncio.create_task(read(path)), []
            while not meanwhile.done():
                answers.append((await timed(world.say("settings")))[0])
            chat = f"{max(answers):.2f} s ({idle:.3f} idle)"
            rows.append([name, len(expected), f"{seconds:.2f} s", f"{seconds / baseline:.2f}", chat])
    table([f"{EVENTS} events", "occurrences", "read in", "× libraries alone", "slowest answer meanwhile"], *rows)

    refusals = []
    hourly = feed(*(event(f"Check {n}", "1 00:00", "RRULE:FREQ=HOURLY") for n in range(EVENTS)))
    for name, body in {"a feed of 25 MB": bytes(25 * 2**20), "3.7 million occurrences": hourly}.items():
        path.write_bytes(body)
        seconds, reading = await timed(read(path))
        assert reading is None
        refusals.append([name, f"{seconds:.2f} s"])
    seconds, _ = await timed(
        judge(mail("Long", "Please see the figures below, by region.\n" * 250_000)[:MAX_MAIL_BYTES])
    )
    table(["past a limit", "refused or cut in"], *refusals, ["a mail of 10 MB", f"{seconds:.2f} s"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
