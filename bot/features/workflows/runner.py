"""Running a workflow for a person, and setting the timer for its next run. A run can be repeated at no harm."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.core.background import AfterCommitTasks
from bot.core.people import People, Person
from bot.features.workflows import publish, watched
from bot.features.workflows.catalogue import WORKFLOWS, Need, Workflow
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.gather import bare_facts, span_of, stored_agenda, with_stored, with_whereabouts
from bot.features.workflows.lookups import Outside, Question
from bot.store import workflows
from gate import DAY, Item, after_quiet

log = logging.getLogger(__name__)

TIMER = "workflow"
EVERYTHING = ~Need(0)
RETRY, RETRY_FAILED = timedelta(minutes=1), timedelta(minutes=15)
_JUST_BEFORE = timedelta(seconds=1)


class WorkflowRunner:
    def __init__(self, people: People, background: AfterCommitTasks) -> None:
        self._people = people
        self._background = background
        self._outside = Outside(people.config)

    async def on_timer(self, person: Person, topic: str) -> None:
        if next_at := await self._run(person, WORKFLOWS[topic]):
            await person.set_timer(TIMER, topic, next_at)

    async def follow(self, person: Person, changed: Need = EVERYTHING) -> None:
        """Runs the workflows that stand on what has changed."""
        for topic, workflow in WORKFLOWS.items():
            if workflow.needs & changed:
                await person.set_timer(TIMER, topic, await self._run(person, workflow))

    async def follow_soon(self, person: Person, changed: Need) -> None:
        """Once this transaction is over, so that a hundred changes in it lead to one run."""
        for topic, workflow in WORKFLOWS.items():
            if workflow.needs & changed and workflow.is_on(person.prefs, person.configured):
                await person.set_timer(TIMER, topic, person.now)

    async def _run(self, person: Person, workflow: Workflow) -> datetime | None:
        """Gives the time of the next run."""
        held = await publish.waiting(person, workflow.topic) if workflow.revises else {}
        if not workflow.runs(person.prefs, person.configured, person.now):
            # The gate itself drops what is muted, and says so.
            await publish.take_back(person, [] if person.prefs.workflows else list(held.values()))
            return None
        if workflow.hour is None:
            return await self._propose(person, workflow, held, None)
        start, end = workflow.next_turn(person.prefs, person.now)
        if person.now < start:
            await publish.take_back(person, list(held.values()))
            return start
        return await self._propose(person, workflow, held, end) or workflow.next_turn(person.prefs, end)[0]

    async def _propose(
        self, person: Person, workflow: Workflow, held: Mapping[str, Item], turn_ends_at: datetime | None
    ) -> datetime | None:
        facts = await self._gather(person, workflow, held)
        if facts is None:
            # The reading that is under way runs it again. This is in case that never ends.
            return person.now + RETRY
        todays = f"{workflow.topic} {facts.today}"
        if todays in facts.told:
            return None
        is_on = workflow.is_on(person.prefs, person.configured)
        try:
            proposed = [one for one in workflow.propose(facts) if is_on or one.requested]
        except Exception as error:
            log.exception("The %s workflow failed for %s", workflow.topic, person.id)
            person.log("workflow_error", topic=workflow.topic, error=type(error).__name__)
            return person.now + RETRY_FAILED
        untold = [one for one in proposed if not all(mark in facts.told for mark in publish.marks_of(workflow, one))]
        proposals = (
            [replace(one, key=str(facts.today), until=turn_ends_at) for one in untold] if workflow.hour else untold
        )
        keys = {publish.key_of(workflow, one) for one in proposals}
        # The gate itself drops what is muted, so that "undo" can bring it back.
        is_muted = not is_on and person.prefs.workflows
        stale = [item for key, item in held.items() if key not in keys]
        await publish.take_back(person, [item for item in stale if not (is_muted and _is_dropped(facts, item))])
        due = [one for one in proposals if one.at is None or one.at <= person.now]
        if due and facts.lookups.missing:
            work = partial(self._look_up, person.id, workflow, facts.lookups.missing)
            self._background.after(person.tx, (person.id, workflow.topic, frozenset(facts.lookups.missing)), work)
            return person.now + RETRY
        await publish.offer_proposals(person, workflow, due, held)
        if turn_ends_at and not proposals and not facts.agenda.gaps:
            # A day that was empty at its hour gets no briefing when something is added to it later.
            await workflows.add_marks(person.tx, person.id, [(todays, todays, turn_ends_at + DAY)])
        return await _next_run(person, workflow, facts, proposals)

    async def _gather(self, person: Person, workflow: Workflow, held: Mapping[str, Item]) -> Facts | None:
        """None while a source that it stands on is being read afresh."""
        own, prefs, now = person.configured, person.prefs, person.now
        span = span_of(now, prefs.zone, workflow.reach(prefs)) if Need.CALENDAR in workflow.needs else None
        view = await workflows.read_view(person.tx, person.id, own.calendars, now, span)
        if watched.any_overdue(person, view.states, workflow.needs):
            return None
        told = {mark for mark, key in view.keys_by_mark.items() if key not in held}
        facts = bare_facts(prefs, own, now, told=told, agenda=stored_agenda(own, view), lookups=self._outside.view(now))
        facts = replace(facts, name=person.config.name_of(person.id))
        if Need.WHEREABOUTS in workflow.needs:
            facts = await with_whereabouts(person.tx, person.id, own, facts)
        return await with_stored(person.tx, person.id, facts, workflow.needs)

    async def _look_up(self, user: str, workflow: Workflow, questions: set[Question]) -> None:
        async def again(person: Person) -> None:
            await person.set_timer(TIMER, workflow.topic, await self._run(person, workflow))

        await self._outside.fetch(questions, self._people.clock())
        await self._people.act(user, again)


def _is_dropped(facts: Facts, item: Item) -> bool:
    return facts.ruled(item.topic, item.candidate.labels).is_dropped(facts.now)


async def _next_run(person: Person, workflow: Workflow, facts: Facts, proposals: Sequence[Proposal]) -> datetime | None:
    moments = [one.at for one in proposals]
    midnight = facts.at(facts.today + DAY)
    if workflow.hour is None and workflow.only_with is Need.CALENDAR:
        moments.append(midnight)  # Another day of the calendar comes into its view.
    if workflow.revises and await publish.waiting(person, workflow.topic):
        # "Tomorrow" turns into "today", and what comes out of quiet time should be up to date.
        moments += [midnight, after_quiet(person.prefs, person.now) - _JUST_BEFORE, *(one.until for one in proposals)]
    return min((moment for moment in moments if moment and moment > person.now), default=None)
