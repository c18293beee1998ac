"""The last look at a message that the gate has let through: its composed items are checked, and perhaps reworded."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from bot.base.transport import RefusedError
from bot.core.people import People, Person
from bot.core.proactive import rewrite
from bot.features.drafting import trail
from bot.features.drafting.critique import Original, check_draft, check_template
from bot.features.drafting.model import Job, MeteredModel, NoAnswerError
from bot.features.drafting.trail import faults_in_words
from bot.features.drafting.wordlists import rules_of
from bot.language.translator import Translator
from bot.store import decisions, drafts, outbox
from bot.store.drafts import DRAFTING, Attempt, Draft, DraftResult
from bot.store.outbox import Message, Priority
from gate import Kind

log = logging.getLogger(__name__)

PASSES = 3
# A longer text is a list, which gains nothing from rewording, and would not fit the model's answer.
LONGEST_CHARACTERS = 1000
_KEPT_CHARACTERS = 2 * LONGEST_CHARACTERS


@dataclass
class _Wanted:
    item_id: str
    original: Original
    words: Translator
    trail: list[Attempt] = field(default_factory=list)
    draft: Draft | None = None


class Drafter:
    def __init__(self, people: People, model: MeteredModel | None) -> None:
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

    async def _draft(self, model: MeteredModel, job: Job, message: Message, wanted: list[_Wanted]) -> None:
        """Ends as soon as something that needs no drafting waits behind this message."""

        async def draft(one: _Wanted) -> None:
            one.draft = await write(model, job, one.original, one.words, one.trail)

        user, database = message.user_id, self._people.database
        stirred = self._stirred[user] = asyncio.Event()
        writers = [asyncio.create_task(draft(one)) for one in wanted]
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
        original = Original(entry.text, facts, rules_of(prefs.language, polite=words.polite), words.brief, shunned)
        if faults := check_template(original):
            # Silence is the worse failure, so it still goes.
            log.warning("The template of %s (%s) fails its checks: %s", item_id, entry.item.topic, ", ".join(faults))
        elif can_be_reworded(original):
            wanted.append(_Wanted(item_id, original, words))
    return wanted


async def _store(
    person: Person, model: MeteredModel, job: Job, message: Message, wanted: list[_Wanted]
) -> Message | None:
    fresh = await outbox.get(person.tx, message.id)
    if fresh is None:
        return None
    await model.meter.record(person, job.calls)
    entries = await decisions.of_message(person.tx, message.id)
    # News that came meanwhile is in no draft.
    unchanged = {entry.id for entry in entries if entry.status is None}
    for one in wanted:
        if one.item_id in unchanged:
            await drafts.add(person.tx, one.item_id, one.draft or Draft(DraftResult.MADE_WAY, one.trail))
    used = [draft for entry in entries if (draft := await drafts.get(person.tx, entry.id)) and draft.is_used]
    if not used or fresh.details.folded:
        return fresh
    told = "\n\n".join("\n".join(trail.lines(person.words, draft)) for draft in used)
    return await rewrite(person, fresh, folded=(person.words("drafts.heading"), told))


def can_be_reworded(original: Original) -> bool:
    return 0 < len(original.body) <= LONGEST_CHARACTERS


async def write(model: MeteredModel, job: Job, original: Original, words: Translator, trail: list[Attempt]) -> Draft:
    """`trail` grows as it goes, so that whoever cuts it short still has it."""
    rules = original.rules.raw
    turns = [("system", "\n".join([rules["instructions"], *[rules["briefly"]] * original.brief]))]
    for note, reworded in () if original.brief else rules["examples"]:
        turns += [("user", rules["ask"].format(note=note)), ("assistant", reworded)]
    request = rules["ask"].format(note=original.body)
    while len(trail) < PASSES:
        # Only the faults of a failed draft go back. Given the draft itself, a small model copies it.
        revise = rules["revise"].format(faults=faults_in_words(words, trail[-1].faults)) if trail else ""
        messages = [{"role": role, "content": content} for role, content in (*turns, ("user", revise + request))]
        try:
            answer = await model.ask(job, messages)
        except NoAnswerError as error:
            return Draft(error.result, trail)
        body = answer[:_KEPT_CHARACTERS].removesuffix(original.closing.strip()).rstrip()
        faults = check_draft(original, body)
        trail.append(Attempt(body if faults else body + original.closing, faults))
        if not faults:
            return Draft(DraftResult.PASSED if len(trail) == 1 else DraftResult.REVISED, trail)
    return Draft(DraftResult.REJECTED, trail)
