"""Starting a run. Only a sign of the person sets the timer, so someone who is idle costs nothing."""

import re
from dataclasses import replace
from functools import partial

from bot.chat.exchange import UNDER_WAY, Exchange
from bot.core.background import AfterCommitTasks
from bot.core.people import People, Person
from bot.features.drafting.model import Job, MeteredModel, NoAnswerError
from bot.features.drafting.wordlists import rules_of
from bot.features.memory import extract
from bot.features.reflection.edits import conclude
from bot.language.fit import one_line
from bot.store import activity, memories, reflections
from bot.store.drafts import REFLECTION
from bot.store.memories import Memory
from bot.store.reflections import Run
from commands.types import Command
from gate import Effect, Event, Trigger, UserSeen, next_reflection

TIMER, UNFINISHED_TIMER = "reflection", "unfinished reflection"

MOST_FACTS = 20


class ReflectionRunner:
    def __init__(self, people: People, model: MeteredModel | None) -> None:
        self._people = people
        self._model = model if model and model.settings.reflection else None
        self.background = AfterCommitTasks()

    async def gate_ran(self, person: Person, event: Event, _: list[Effect]) -> None:
        if isinstance(event, UserSeen) and not event.read:
            await person.set_timer(TIMER, "", person.now + person.config.reflection.idle)

    async def on_timer(self, person: Person, _name: str) -> None:
        tuning, last = person.config.reflection, await reflections.latest(person.tx, person.id)
        lately = await activity.lately(
            person.tx, person.id, person.now - tuning.look_back, last.started_at if last else None
        )
        due = next_reflection(lately, person.prefs, tuning, person.now)
        if due and due.at <= person.now:
            await self._start(person, due.trigger)
        elif due:
            await person.set_timer(TIMER, "", due.at)

    async def on_request(self, exchange: Exchange, _: Command) -> None:
        exchange.reaction = None if exchange.event.direct else UNDER_WAY
        await self._start(exchange.person, Trigger.REQUESTED)

    async def resume(self, person: Person, run_id: str) -> None:
        """The bot stopped while it waited for the model. The run ends without it, and is not paid for twice."""
        if run := await reflections.get(person.tx, run_id):
            await conclude(person, run, {})

    async def _start(self, person: Person, trigger: Trigger) -> None:
        last, model = await reflections.latest(person.tx, person.id), self._model
        since = last.started_at if last else await activity.first_moment(person.tx, person.id) or person.now
        run = Run(user_id=person.id, triggered_by=trigger, since_at=since, started_at=person.now)
        await reflections.put(person.tx, run)
        known = await memories.of(person.tx, person.id) if model else []
        untagged = [one for one in known if one.used_at >= since and not one.tag and not extract.tag_of(one.text)]
        at_ceiling = model is not None and model.is_under_pressure(person.id, REFLECTION)
        if model is None or at_ceiling or not untagged:
            await conclude(person, run, {}, at_ceiling=at_ceiling)
        else:
            work = partial(self._with_model, model, run, person.prefs.language, untagged[-MOST_FACTS:])
            await person.set_timer(UNFINISHED_TIMER, run.id, person.now + 2 * model.settings.timeout)
            self.background.after(person.tx, run.id, work)

    async def _with_model(self, model: MeteredModel, run: Run, language: str, untagged: list[Memory]) -> None:
        job = model.job(run.user_id, REFLECTION, since=run.started_at)
        tags = await suggest_tags(model, job, language, untagged)

        async def finish(person: Person) -> None:
            if await reflections.get(person.tx, run.id) != run:
                return  # It has ended without the model, or the person has been forgotten.
            await person.set_timer(UNFINISHED_TIMER, run.id, None)
            await model.meter.record(person, job.calls)
            tokens, dollars = sum(call.tokens for call in job.calls), sum(call.dollars for call in job.calls)
            await conclude(person, replace(run, cost_tokens=tokens, cost_dollars=dollars), tags)

        await self._people.act(run.user_id, finish)


async def suggest_tags(model: MeteredModel, job: Job, language: str, facts: list[Memory]) -> dict[str, str]:
    """By the fact's ID. All that the model can do is choose among the tags, whatever a fact tells it."""
    tags = extract.tags()
    # A word with a digit or an @ in it may be a code or an address, and a tag needs neither.
    notes = [re.sub(r"\S*[\d@]\S*", "#", one_line(fact.text)) for fact in facts]
    messages = [
        {"role": "system", "content": rules_of(language).raw["tagging"].format(tags=", ".join(tags))},
        {"role": "user", "content": "\n".join(f"{number}: {note}" for number, note in enumerate(notes, 1))},
    ]
    try:
        answer = await model.ask(job, messages)
    except NoAnswerError:
        return {}
    chosen = dict(re.findall(r"^\W*(\d+)\W+(\w+)\W*?$", answer.lower(), re.MULTILINE))
    return {fact.id: tag for number, fact in enumerate(facts, 1) if (tag := chosen.get(str(number))) and tag in tags}
