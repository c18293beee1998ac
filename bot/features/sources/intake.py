"""A source's candidates on their way to the gate, within what it was granted, at once or after a delay."""

import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeVar

from bot.base.errors import RefusalError
from bot.base.ids import new_id
from bot.config.models import Config
from bot.core import gatekeeper
from bot.core.people import People, Person
from bot.features.actions import requests
from bot.features.tasks import intake
from bot.store import sources
from bot.store.engine.database import Database
from bot.store.engine.tx import Tx
from gate import Assessment, Candidate, Decision, OfferTerms, Reason, may_wake

T = TypeVar("T")

MOST_OPEN = 10_000
MOST_BYTES = 1024 * 1024
# Models like to dress the word up in Markdown, or to end it with a full stop.
_NOTHING_TO_REPORT = re.compile(r"[\s*_`\"']*(HEARTBEAT_OK|NO_REPLY|\[SILENT\])[\s*_`\"'.!]*", re.IGNORECASE)

log = logging.getLogger(__name__)

DELAY_TIMER = "delayed_candidate"


@dataclass(frozen=True)
class Taken:
    decision: Decision
    tier: Assessment | None = None


def addressee(config: Config, source: str, user: str | None) -> str:
    granted = config.sources[source].users
    if user is None:
        if granted is None and len(config.users) > 1:
            fix = f"name one, or list the default first under sources.{source}.users"
            raise RefusalError(422, "invalid", f"user: is required, since this bot serves several people; {fix}")
        return next(iter(granted or config.users))
    # The same answer whether or not the person exists, so that a source cannot find out who does.
    if user not in (granted or config.users):
        raise RefusalError(403, "forbidden", f"user: {user[:255]} is not someone that this source may write to")
    return user


async def for_addressee(people: People, source: str, user: str | None, work: Callable[[Person], Awaitable[T]]) -> T:
    allowed = addressee(people.config, source, user)

    async def job(tx: Tx) -> T:
        return await work(await people.within(tx, allowed))

    return await refusable(people.database, job)


def says_nothing(text: str) -> bool:
    """Whether it is only an agent's word for "nothing to report"."""
    return _NOTHING_TO_REPORT.fullmatch(text) is not None


async def submit(person: Person, source: str, candidates: list[Candidate], *, clears: bool = False) -> list[Taken]:
    """In order. Plain candidates that are submitted together may share a message.

    If there is no room for all, it takes those that it can and then refuses.
    """
    granted = [as_granted(person.config, source, candidate) for candidate in candidates]
    fitting = await _fitting(person, source, granted)
    taken = await _take(person, replace(person.config.sources[source].terms(source), clears=clears), fitting)
    if len(fitting) < len(granted):
        raise too_many_open()
    return taken


async def dry_run(person: Person, source: str, candidate: Candidate) -> Taken:
    """What `submit` would give. Nothing is stored or sent."""
    candidate = as_granted(person.config, source, candidate)
    if not await _fitting(person, source, [candidate]):
        raise too_many_open()
    terms, tier = person.config.sources[source].terms(source), None
    if _is_empty(candidate):
        terms = replace(terms, unshown=Reason.NOTHING_TO_REPORT)
    elif candidate.action and not candidate.resolved:
        terms, tier = await requests.terms_for(person, terms, candidate)
    elif not _is_plain(candidate):
        terms = await intake.terms_for(person, terms, candidate)
    return Taken(await gatekeeper.dry_run(person, terms, candidate), tier)


def as_granted(config: Config, source: str, candidate: Candidate) -> Candidate:
    """With the benefit that the config gives its topic. The gate itself holds a source to its lanes."""
    grants = config.sources[source]
    if candidate.room is not None and candidate.room not in grants.rooms:
        raise RefusalError(403, "forbidden", f"room: add {candidate.room} to sources.{source}.rooms first")
    if candidate.action and not grants.actions:
        raise RefusalError(403, "forbidden", f"action: this needs `actions: true` under sources.{source}")
    topic = grants.topics.get(candidate.topic.lower())
    return candidate.model_copy(update={"benefit": topic.benefit}) if topic else candidate


def too_many_open() -> RefusalError:
    return RefusalError(429, "too_many_open", f"the limit is {MOST_OPEN:,} open candidates a person and source")


async def _take(person: Person, terms: OfferTerms, candidates: list[Candidate]) -> list[Taken]:
    source = terms.name
    if ended := [candidate.key for candidate in candidates if candidate.resolved and candidate.key]:
        await requests.withdraw(person, source, ended)
        await intake.finish(person, source, ended)
    plain = [candidate for candidate in candidates if _is_plain(candidate)]
    decided = iter(await gatekeeper.offer(person, terms, plain) if plain else ())
    taken = []
    for candidate in candidates:
        if _is_plain(candidate):
            taken.append(Taken(next(decided)))
        elif candidate.action:
            taken.append(Taken(*await requests.take(person, terms, candidate)))
        elif _is_empty(candidate):
            unshown = replace(terms, unshown=Reason.NOTHING_TO_REPORT)
            taken += map(Taken, await gatekeeper.offer(person, unshown, [candidate]))
        else:
            taken.append(Taken(await intake.take(person, terms, candidate)))
    return taken


def _is_plain(candidate: Candidate) -> bool:
    return candidate.resolved or not (candidate.action or candidate.task or _is_empty(candidate))


def _is_empty(candidate: Candidate) -> bool:
    return not (candidate.resolved or candidate.action) and says_nothing(candidate.text)


async def _fitting(person: Person, source: str, candidates: list[Candidate]) -> list[Candidate]:
    held = (await person.state()).held
    if len(held) + len(candidates) <= MOST_OPEN:
        return candidates
    room = MOST_OPEN - sum(item.source == source for item in held.values())
    fitting, context, terms = [], person.context, person.config.sources[source].terms(source)
    for candidate in candidates:
        # An emergency is still taken, and an all-clear can only make room.
        if candidate.resolved or may_wake(context, terms, candidate, person.now):
            fitting.append(candidate)
        elif room > 0:
            fitting.append(candidate)
            room -= 1
    return fitting


async def refusable(database: Database, work: Callable[[Tx], Awaitable[T]]) -> T:
    """A transaction in which what was done before a refusal stands.

    A rollback would drop the person's state from memory, and a source that keeps being refused for holding too many
    candidates would have them all read from disk each time.
    """

    async def job(tx: Tx) -> T | RefusalError:
        try:
            return await work(tx)
        except RefusalError as refusal:
            return refusal

    result = await database.transact(job)
    if isinstance(result, RefusalError):
        raise result
    return result


async def put_off(person: Person, source: str, candidate: Candidate, until: datetime) -> None:
    as_granted(person.config, source, candidate)
    await call_off(person, source, [candidate])
    if await sources.count_delayed(person.tx, person.id, source) >= MOST_OPEN:
        raise too_many_open()
    delay_id = new_id()
    await sources.add_delayed(person.tx, delay_id, person.id, source, candidate)
    await person.set_timer(DELAY_TIMER, delay_id, until)


async def call_off(person: Person, source: str, newer: list[Candidate]) -> None:
    """A newer word on the same matter replaces one that waits. People build dead man's switches on this."""
    for delay_id in await sources.remove_delayed(person.tx, person.id, source, [one.key for one in newer if one.key]):
        await person.set_timer(DELAY_TIMER, delay_id, None)


async def release(person: Person, delay_id: str) -> None:
    waiting = await sources.take_delayed(person.tx, delay_id)
    if waiting is None or waiting[0] not in person.config.sources:
        return
    source, candidate = waiting
    try:
        addressee(person.config, source, person.id)
        await submit(person, source, [candidate])
    except RefusalError as refusal:
        log.warning("A delayed message from %s is dropped: %s", source, refusal)
