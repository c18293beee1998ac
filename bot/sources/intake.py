"""A source's candidates on their way to the gate, within what the source was granted."""

from dataclasses import dataclass

from bot.actions import requests
from bot.config.models import Config
from bot.core import gatekeeper
from bot.core.people import Person
from bot.sources.refusal import RefusalError
from bot.tasks import offered as tasks
from gate.candidate import Benefit, Candidate
from gate.effects import Decision
from gate.tiers import Assessment

MOST_OPEN = 10_000


@dataclass(frozen=True)
class Taken:
    decision: Decision
    tier: Assessment | None = None


def addressee(config: Config, source: str, user: str | None) -> str:
    granted = config.sources[source].users
    if user is None:
        if granted is None and len(config.users) > 1:
            raise RefusalError(422, "invalid", "user: is required, since this bot serves several people")
        return next(iter(granted or config.users))
    # The same answer whether or not the person exists, so that a source cannot find out who does.
    if user not in (granted or config.users):
        raise RefusalError(403, "forbidden", f"user: {user} is not one of the people that this source may write to")
    return user


async def submit(person: Person, source: str, candidates: list[Candidate]) -> list[Taken]:
    """In order. Plain candidates that are submitted together may share a message."""
    await _check(person, source, candidates)
    terms = person.config.sources[source].terms(source)
    if ended := [candidate.key for candidate in candidates if candidate.resolved and candidate.key]:
        await requests.withdraw(person, source, ended)
        await tasks.finish(person, source, ended)
    plain = [candidate for candidate in candidates if _is_plain(candidate)]
    decided = iter(await gatekeeper.offer(person, terms, plain) if plain else ())
    taken = []
    for candidate in candidates:
        if _is_plain(candidate):
            taken.append(Taken(next(decided)))
        elif candidate.action:
            taken.append(Taken(*await requests.take(person, terms, candidate)))
        else:
            taken.append(Taken(await tasks.take(person, terms, candidate)))
    return taken


async def rehearse(person: Person, source: str, candidate: Candidate) -> Taken:
    """What `submit` would give. Nothing is stored or sent."""
    await _check(person, source, [candidate])
    terms, tier = person.config.sources[source].terms(source), None
    if candidate.action and not candidate.resolved:
        terms, tier = await requests.terms_for(person, terms, candidate)
    elif not _is_plain(candidate):
        terms = await tasks.terms_for(person, terms, candidate)
    return Taken(await gatekeeper.dry_run(person, terms, candidate), tier)


def _is_plain(candidate: Candidate) -> bool:
    return candidate.resolved or not (candidate.action or candidate.task)


async def _check(person: Person, source: str, candidates: list[Candidate]) -> None:
    grants = person.config.sources[source]
    for candidate in candidates:
        if candidate.room is not None and candidate.room not in grants.rooms:
            raise RefusalError(403, "forbidden", f"room: add {candidate.room} to sources.{source}.rooms first")
        if candidate.action and not grants.actions:
            raise RefusalError(403, "forbidden", f"action: this needs `actions: true` under sources.{source}")
    # An emergency is still taken, and an all-clear can only make room.
    if any(one.resolved or (one.benefit is Benefit.CRITICAL and grants.critical) for one in candidates):
        return
    held = (await person.state()).held
    if len(held) >= MOST_OPEN and sum(item.source == source for item in held.values()) >= MOST_OPEN:
        raise RefusalError(429, "too_many_open", f"the limit is {MOST_OPEN:,} open candidates a person and source")
