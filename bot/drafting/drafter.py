"""The last look at a message that the gate has let through: its composed items are checked, and perhaps reworded."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from bot.chat import RefusedError
from bot.core.people import People, Person
from bot.core.proactive import rewrite
from bot.drafting import trail, writing
from bot.drafting.critique import Original, check_template
from bot.drafting.model import Job, Model
from bot.drafting.wordlists import rules_of
from bot.store import decisions, drafts, outbox
from bot.store.drafts import Attempt, Draft, Result
from bot.store.model_calls import DRAFTING
from bot.store.outbox import Message, Priority
from bot.voice.words import Words
from gate import Kind

log = logging.getLogger(__name__)


@dataclass
class _Wanted:
    item_id: str
    original: Original
    words: Words
    trail: list[Attempt] = field(default_factory=list)
    draft: Draft | None = None


class Drafter:
    def __init__(self, people: People, model: Model | None) -> None:
        self._people = people
        self._model = model
        self._stirred: dict[str, asyncio.Event] = {}

    def outbox_changed(self, user: str) -> None:
        if stirred := self._stirred.get(user):
            stirred.set()

    async def prepare(self, message: Message) -> Message:
        if message.kind not in (Kind.NUDGE, Kind.DIGEST) or message.priority == Priority.EMERGENCY:
            return message
        user, model = message.user_id, self._model
        composed = await self._people.database.transact(lambda tx: drafts.composed_in(tx, message.id))
        if not composed:
            return message
        wanted = await self._people.act(user, partial(_check, composed=composed))
        if model is None or message.kind == Kind.DIGEST:
            return message
        job = model.job(user, DRAFTING, since=message.created_at)
        if wanted:
            await self._draft(model, job, message, wanted)
        stored = await self._people.act(user, partial(_store, model=model, job=job, message=message, wanted=wanted))
        if stored is None:
            raise RefusedError("it was erased while it was being drafted")
        return stored

    async def _draft(self, model: Model, job: Job, message: Message, wanted: list[_Wanted]) -> None:
        """Ends as soon as something that needs no drafting waits behind this message."""

        async def write(one: _Wanted) -> None:
            one.draft = await writing.write(model, job, one.original, one.words, one.trail)

        user, database = message.user_id, self._people.database
        stirred = self._stirred[user] = asyncio.Event()
        writers = [asyncio.create_task(write(one)) for one in wanted]
        for writer in writers:
            writer.add_done_callback(lambda _: stirred.set())
        try:
            while not all(writer.done() for writer in writers):
                if await database.transact(lambda tx: drafts.is_in_the_way(tx, user, message.id)):
                    break
                await stirred.wait()
                stirred.clear()
        finally:
            del self._stirred[user]
            for writer in writers:
                writer.cancel()
            for ending in await asyncio.gather(*writers, return_exceptions=True):
                if isinstance(ending, Exception):
                    log.error("Drafting message %s failed, so its template goes", message.id, exc_info=ending)


async def _check(person: Person, composed: dict[str, list[str]]) -> list[_Wanted]:
    """Gives the items that have not been drafted and can be."""
    prefs, words, wanted = person.prefs, person.words, []
    shunned = [words.topic(topic).strip("“”«»") for topic, settings in prefs.topics.items() if settings.muted]
    for item_id, facts in composed.items():
        entry = await decisions.get(person.tx, item_id)
        if entry is None or entry.new_text or entry.status or await drafts.get(person.tx, item_id):
            continue
        original = Original(entry.text, facts, rules_of(prefs.language), words.brief, shunned)
        if faults := check_template(original):
            # Silence is the worse failure, so it still goes.
            log.warning("The template of %s (%s) fails its checks: %s", item_id, entry.item.topic, ", ".join(faults))
        elif writing.can_be_reworded(original):
            wanted.append(_Wanted(item_id, original, words))
    return wanted


async def _store(person: Person, model: Model, job: Job, message: Message, wanted: list[_Wanted]) -> Message | None:
    fresh = await outbox.get(person.tx, message.id)
    if fresh is None:
        return None
    await model.meter.record(person, job.calls)
    entries = await decisions.of_message(person.tx, message.id)
    # News that came meanwhile is in no draft.
    unchanged = {entry.id for entry in entries if entry.status is None}
    for one in wanted:
        if one.item_id in unchanged:
            await drafts.add(person.tx, one.item_id, one.draft or Draft(Result.MADE_WAY, one.trail))
    used = [draft for entry in entries if (draft := await drafts.get(person.tx, entry.id)) and draft.is_used]
    if not used or "folded" in fresh.details:
        return fresh
    told = "\n\n".join("\n".join(trail.lines(person.words, draft)) for draft in used)
    return await rewrite(person, fresh, folded=(person.words("drafts.heading"), told))
