"""Answering proposals, seeing what is known and what was changed, and taking it back."""

from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.settings import InvalidSettingError, as_they_stand
from bot.core.people import Person
from bot.core.preferences import TooManyRulesError
from bot.features.memory import handlers
from bot.features.reflection import beliefs, edits, render, tidy
from bot.features.reflection.edits import take_off_the_digest
from bot.store import memories, reflections
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.questions import Question
from bot.store.reflections import Edit, EditState
from commands.types import Command, Thing
from gate import MOST_RULES, FrozenModel

EDIT = "edit"
RECENT = timedelta(days=30)
# Twenty lines of Russian, as it is escaped, fill a message.
LISTED = 20


class _Revoked(FrozenModel):
    was_manual: bool


async def settle(exchange: Exchange, question: Question, yes: bool) -> None:
    person, edit = exchange.person, await reflections.get_edit(exchange.person.tx, question.subject)
    exchange.private = True
    if edit is None or edit.state is not EditState.PROPOSED:
        exchange.say("reflection.settled_already")
        return
    await take_off_the_digest(person, edit)
    if yes:
        exchange.lines.append(await _apply(exchange, edit))
    else:
        await edits.settle(person, edit, EditState.REJECTED)
        exchange.say("reflection.rejected")
    await exchange.changed(EDIT, edit.id, old=EditState.PROPOSED)


async def about_me(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    rows = [_revocable(exchange, belief) for belief in await beliefs.held(person)]
    rows += [handlers.revocable(memory) for memory in reversed(await memories.of(person.tx, person.id))]
    _list(exchange, rows, "known")
    if (last := await reflections.latest(person.tx, person.id)) and last.finished_at:
        exchange.say("reflection.last_run", at=last.finished_at)


async def recent_edits(exchange: Exchange, _: Command) -> None:
    person, since = exchange.person, exchange.person.now - RECENT
    kept = {None, *(memory.id for memory in await memories.of(person.tx, person.id))}
    shown = [
        edit
        for edit in reversed(await reflections.edits_of(person.tx, person.id))
        if edit.state is EditState.APPLIED and edit.settled_at and edit.settled_at >= since
        if edit.memory_id in kept or edit.kind == tidy.Tidy.DELETE
    ]
    _list(exchange, [_revocable(exchange, edit) for edit in shown], "edits")


async def revoke(exchange: Exchange, edit_id: str) -> None:
    person, edit = exchange.person, await reflections.get_edit(exchange.person.tx, edit_id)
    if edit is None or edit.state is not EditState.APPLIED:
        exchange.say("reflection.settled_already")
        return
    was_manual = edit.kind in await reflections.manual_kinds(person.tx, person.id)
    before = person.prefs
    await edits.reverse(person, edit, exchange.cause)
    await exchange.changed(EDIT, edit.id, old=EditState.APPLIED, new=_Revoked(was_manual=was_manual))
    sentences = [exchange.words("reflection.revoked", edit=render.told(exchange.words, edit, "is"))]
    if edit.kind in tidy.SMALL:
        await reflections.set_manual(person.tx, person.id, edit.kind, manual=True)
        sentences.append(exchange.words("reflection.will_ask"))
    sentences += await as_they_stand(exchange, before, edit.details.changed, undone=True)
    exchange.lines.append(" ".join(sentences))


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        edit = await reflections.get_edit(person.tx, change.subject)
        if edit is None:
            result.append(exchange.words("memory.gone_for_good"))
        elif change.old_value == EditState.APPLIED:
            await reflections.set_manual(
                person.tx, person.id, edit.kind, manual=_Revoked.model_validate(change.new_value).was_manual
            )
            result.append(await _apply(exchange, edit))
        else:
            if edit.state is EditState.APPLIED:
                await edits.reverse(person, edit, change.cause)
            await edits.settle(person, edit, EditState.PROPOSED)
            result.append(exchange.words("reflection.open_again"))
    return result


async def explain(person: Person, entry: Entry) -> list[str]:
    cited = [belief for belief in await beliefs.held(person) if beliefs.bears_on(person, belief, entry)]
    words = person.words
    return [words("reflection.cited", belief=render.told(words, one, "is"), at=one.settled_at) for one in cited]


async def _apply(exchange: Exchange, edit: Edit) -> str:
    before = exchange.person.prefs
    try:
        edit = await edits.apply(exchange.person, edit, exchange.cause)
    except InvalidSettingError as error:
        return exchange.words(error.text_key)
    except TooManyRulesError:
        return exchange.words("rules.too_many", n=MOST_RULES)
    key = "reflection.adopted" if edit.kind in beliefs.KINDS else "reflection.applied"
    told = exchange.words(key, edit=render.told(exchange.words, edit, "is"))
    return " ".join([told, *await as_they_stand(exchange, before, edit.details.changed)])


def _revocable(exchange: Exchange, edit: Edit) -> Thing:
    return Thing(EDIT, edit.id, render.told(exchange.words, edit, "is"))


def _list(exchange: Exchange, rows: list[Thing], what: str) -> None:
    if not rows:
        exchange.say(f"reflection.{what}_none")
        return
    exchange.say(f"reflection.{what}_heading")
    exchange.list_things(rows[:LISTED])
    if rows[LISTED:]:
        exchange.say("reflection.more", n=len(rows) - LISTED)
    exchange.say(f"reflection.{what}_how")
