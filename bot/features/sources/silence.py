"""`expect_every`: a source that falls silent is reported once, and the report is edited when it is back."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.config.models import Config
from bot.core.gatekeeper import Composed, offer_composed
from bot.core.people import People, Person
from bot.store import sources
from bot.store.engine.tx import Tx
from bot.store.sources import Watch
from gate import BY_THE_BOT, Benefit, Candidate

TIMER = TOPIC = "silent_source"
# A nightly job does not end at the same minute each night.
_GRACE_SHARE, _LONGEST_GRACE = 0.1, timedelta(hours=1)


def default_user(config: Config, source: str) -> str:
    """Who hears about a source."""
    return next(iter(config.sources[source].users or config.users))


async def start(people: People, tx: Tx) -> None:
    periods = {name: one.expect_every for name, one in people.config.sources.items() if one.expect_every}
    known = {watch.source: watch for watch in await sources.watches(tx)}
    for source in known.keys() - periods.keys():
        await sources.remove_watch(tx, source)
    for source, period in periods.items():
        person = await people.within(tx, default_user(people.config, source))
        watch = known.get(source) or Watch(source, person.now)
        await sources.put_watch(tx, watch)
        # Nobody could post while the bot was down, so each gets a chance first.
        due_at = max(_overdue_at(watch.heard_at, period), _overdue_at(person.now, min(period, _LONGEST_GRACE)))
        await person.set_timer(TIMER, source, None if watch.reported else due_at)


async def heard(addressee: Person, source: str) -> None:
    period = addressee.config.sources[source].expect_every
    if period is None:
        return
    person = await addressee.people.within(addressee.tx, default_user(addressee.config, source))
    before = await sources.get_watch(person.tx, source)
    await sources.put_watch(person.tx, Watch(source, person.now, was_heard=True))
    await person.set_timer(TIMER, source, _overdue_at(person.now, period))
    if before and before.reported:
        await _tell(person, source, resolved=True)


async def report(person: Person, source: str) -> None:
    watch = await sources.get_watch(person.tx, source)
    # The timer may have been set under another config.
    if watch is None or person.id != default_user(person.config, source):
        return
    await sources.put_watch(person.tx, replace(watch, reported=True))
    text = person.words("sources.silent", source=source, span=person.now - watch.heard_at)
    await _tell(person, source, text=text, benefit=Benefit.HIGH)


async def _tell(person: Person, source: str, **fields: object) -> None:
    candidate = Candidate.model_validate({"class": TOPIC, "key": f"silent {source}"[:255], **fields})
    await offer_composed(person, [Composed(candidate)], replace(BY_THE_BOT, clears=True))


def _overdue_at(heard_at: datetime, period: timedelta) -> datetime:
    return heard_at + period + min(period * _GRACE_SHARE, _LONGEST_GRACE)
