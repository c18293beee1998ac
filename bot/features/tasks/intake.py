"""Tasks that come from a source, as a candidate with `task`."""

from dataclasses import replace
from hashlib import sha256

from bot.base.errors import RefusalError
from bot.core.gatekeeper import offer
from bot.core.people import Person
from bot.core.proactive import amend
from bot.features.tasks import schedule
from bot.store import tasks
from bot.store.tasks import Task
from gate import (
    MAX_TEXT_CHARACTERS,
    Amend,
    Benefit,
    Candidate,
    Decision,
    OfferTerms,
    Reason,
    Status,
    Verdict,
    offered_on,
)

MOST_OPEN = 10_000


def key_of(candidate: Candidate) -> str:
    return candidate.key or sha256(" ".join(candidate.text.casefold().split()).encode()).hexdigest()


async def terms_for(person: Person, source: OfferTerms, candidate: Candidate) -> OfferTerms:
    return _terms(person, source, await _as_task(person, source.name, candidate))


async def take(person: Person, source: OfferTerms, candidate: Candidate) -> Decision:
    task = await _as_task(person, source.name, candidate)
    terms = _terms(person, source, task)
    if terms.level is not None:
        await schedule.recall(person, task)
    (decision,) = await offer(person, terms, [candidate])
    await schedule.keep(
        person, task if decision.verdict is Verdict.SUPPRESS else schedule.surfaced(person, task, decision.item.id)
    )
    return decision


async def finish(person: Person, source: str, keys: list[str]) -> None:
    for key in keys:
        task = await tasks.by_key(person.tx, person.id, source, key)
        if task and task.state == "open":
            done = {"state": "done", "last_actor": source, "last_acted_at": person.now}
            await schedule.keep(person, task.model_copy(update=done))
            if task.item_id:
                await amend(person, Amend(task.item_id, Status.CLEARED))


def _terms(person: Person, source: OfferTerms, task: Task) -> OfferTerms:
    if task.candidate.benefit is Benefit.CRITICAL and source.critical:
        return source
    terms = offered_on(task.facts, source, person.now, person.config.gate)
    return terms if task.state == "open" or terms.unshown else replace(source, unshown=Reason.REPEAT)


async def _as_task(person: Person, source: str, offered: Candidate) -> Task:
    candidate = offered.model_copy(update={"text": offered.text[:MAX_TEXT_CHARACTERS]})
    acted = {"candidate": candidate, "checked": False, "last_actor": source, "last_acted_at": person.now}
    known = await tasks.by_key(person.tx, person.id, source, key_of(offered))
    # A source that sends its whole list every hour neither acts on a task, nor reopens what the person has closed.
    if known and known.candidate == candidate and (known.state == "open" or known.last_actor != source):
        return known
    if known and known.state == "open":
        return known.model_copy(update=acted)
    if await tasks.count_open(person.tx, person.id, source) >= MOST_OPEN:
        raise RefusalError(429, "too_many_open", f"the limit is {MOST_OPEN:,} open tasks a person and source")
    return Task.model_validate(acted | {"user_id": person.id, "source": source, "key": key_of(offered)})
