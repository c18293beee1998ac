"""The bot accounts for itself: "why?"."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import recalling, references
from bot.chat.conversation import JUST_NOW, is_in_the_room
from bot.chat.exchange import Exchange
from bot.chat.feedback import SNOOZE
from bot.chat.recalling import Found
from bot.chat.stats import stats
from bot.core.gatekeeper import standing
from bot.core.people import Person
from bot.language.fit import numbered
from bot.render.reasons import Story, explain, figures, quoted
from bot.store import changes, decisions, outbox, reminders
from bot.store.decisions import Entry
from bot.store.outbox import Message, ReplyKind
from commands.types import BUILT_IN_TOPICS, ITEM, REMINDER, THIS, Stats, Tell, Why
from gate import DIGEST, OWN, Benefit, Kind, is_muted

_MOST_EXPLAINED, _SEARCHED = 10, 50
_OWN_REASONS = {ReplyKind.REFUSAL: "refusal", ReplyKind.QUESTION: "question", ReplyKind.CONFIRM: "question"}


async def answer(exchange: Exchange, command: Why) -> None:
    person, last, topic = exchange.person, exchange.conversation.last_answer, command.topic
    is_bare = topic in (None, THIS) and not (command.text or command.items or command.during or command.woke)
    pointed_at = await references.entries_of(exchange, command.things or references.pointed_at(exchange, command.items))
    just_shown = last.command if last and last.is_fresh and isinstance(last.command, Stats) else None
    is_missing = command.about == "held"
    if command.numbers and is_bare and (just_shown or not pointed_at):
        await stats(exchange, Stats(numbers=True, days=(just_shown or Stats()).days))
    elif is_bare and (own := await _own_answer(exchange, command, pointed_at)):
        await _explain_own(exchange, command, own)
    elif is_missing and topic in BUILT_IN_TOPICS and is_muted(person.prefs, topic, person.now):
        exchange.say("why.switched_off", topic=topic)
    elif is_missing and topic == DIGEST and not command.text:
        await _explain_digest(exchange)
    elif found := await _find(exchange, command, pointed_at):
        await _explain(exchange, command, found)


async def _own_answer(exchange: Exchange, command: Why, pointed_at: Sequence[Entry]) -> Message | None:
    """The answer of the bot's that is asked about. A miss is no focus, but "why?" right after it is about that."""
    last = exchange.target or await outbox.latest(exchange.person.tx, exchange.person.id)
    if last is None or last.kind != outbox.REPLY or not is_in_the_room(exchange.event, last):
        return None
    if command.about == "held" or (command.about == "sent" and not exchange.target):
        return None
    if not exchange.target and not await _is_the_last_news(exchange.person, last):
        return None
    if last.details.reply is not ReplyKind.ANSWER:
        return last
    return None if pointed_at else last


async def _is_the_last_news(person: Person, answer: Message) -> bool:
    """It has only just been given, and nothing has come in since, not even something that was held."""
    latest = await decisions.recent(person.tx, person.id, 1)
    return answer.created_at >= max([person.now - JUST_NOW, *(entry.item.arrived_at for entry in latest)])


async def _explain_own(exchange: Exchange, command: Why, own: Message) -> None:
    person, exchange.details.aside = exchange.person, True
    made = await changes.undoable(person.tx, person.id, own.details.cause or "")
    about = [await reminders.get(person.tx, thing.id) for thing in own.details.about if thing.kind == REMINDER]
    if isinstance(own.details.command, Tell) or any(one and one.kind != "reminder" for one in about):
        exchange.say("pleas.why_told")
    elif own.details.reply in _OWN_REASONS and own.details.cause:
        exchange.say(f"why.own_{_OWN_REASONS[own.details.reply]}")
    elif made:
        exchange.say("why.own_change", at=made[0].changed_at)
    else:
        exchange.say("why.own_answer" if own.details.cause and not command.origin else "help.chat_who")


async def _explain_digest(exchange: Exchange) -> None:
    person, words, exchange.details.aside = exchange.person, exchange.words, True
    shown = await outbox.proactive(person.tx, person.id, _SEARCHED)
    last = [words("why.digest_last", at=one.created_at) for one in shown if one.kind == Kind.DIGEST][:1]
    exchange.lines.append(" ".join([words("why.digest_is"), *last]))


async def _find(exchange: Exchange, command: Why, pointed_at: list[Entry]) -> Found | None:
    """None if the answer has been given another way."""
    person, talk = exchange.person, exchange.conversation
    if command.items:
        return Found(pointed_at, None if pointed_at else "why.nothing")
    is_named, is_timed = command.topic not in (None, THIS, DIGEST) or bool(command.text), command.woke or command.during
    named, is_whole = await recalling.by_words(person, command, command.text or command.hint)
    among_them = [entry for entry in pointed_at if entry in named]
    if talk.target and pointed_at and (among_them or not (is_named and named)):
        return Found(among_them or pointed_at)
    is_in_focus = bool(pointed_at) and _is_as_asked(command, pointed_at) and not is_timed
    if is_in_focus and command.topic in (THIS, DIGEST) and not (is_named and named):
        return Found(pointed_at)
    if not (named and is_whole) and await _explain_reminder(exchange, command):
        return None
    if named:
        found = await recalling.choose(person, command, named)
        return found if is_whole or found.caveat or not is_named else replace(found, caveat="why.closest")
    if is_named and (command.about == "held" or not is_timed):
        exchange.say(
            "why.nothing_about" if command.text else "why.nothing_on_topic", text=command.text, topic=command.topic
        )
        return None
    if is_in_focus:
        return Found(pointed_at)
    if talk.focus and talk.focus.message.kind == Kind.DIGEST and command.about != "held" and not is_timed:
        await _explain_digest(exchange)
        return None
    return await recalling.choose(person, command, None)


def _is_as_asked(command: Why, entries: Sequence[Entry]) -> bool:
    """A digest's lines were both sent and held."""
    first = entries[0]
    return {None: True, "sent": first.sent_at is not None, "held": first.nudged_at is None}[command.about]


async def _explain_reminder(exchange: Exchange, command: Why) -> bool:
    """One that has not come because its time has not."""
    person = exchange.person
    coming = await reminders.of(person.tx, person.id) if command.about == "held" else []
    fitting, is_whole = recalling.best_fits(coming, command.text, lambda reminder: reminder.text)
    if is_whole:
        exchange.say("why.not_due", text=fitting[0].text, at=fitting[0].due_at)
        exchange.speak_of(REMINDER, fitting[0].id)
    return is_whole


async def _explain(exchange: Exchange, command: Why, found: Found) -> None:
    words, entries = exchange.words, found.entries[:_MOST_EXPLAINED]
    lines, last_reasons = [], None
    for entry in entries:
        told = await _account(exchange, command, entry, is_alone=len(entries) == 1)
        reasons = told.replace(quoted(entry), "", 1)
        lines.append(words("why.same", text=quoted(entry)) if reasons == last_reasons else told)
        last_reasons = reasons
    if found.caveat:
        exchange.say(found.caveat)
    exchange.lines += numbered(lines) if len(lines) > 1 else lines
    if found.more:
        exchange.say("why.others", n=found.more)
    if len(lines) == 1:
        exchange.speak_of(ITEM, entries[0].id)
    exchange.item_ids = [entry.id for entry in entries]


async def _account(exchange: Exchange, command: Why, entry: Entry, *, is_alone: bool) -> str:
    person, words, item = exchange.person, exchange.words, entry.item
    story = await _story(person, entry)
    parts = [words("why.did_tell")] if command.about == "held" and entry.nudged_at and not item.held_by else []
    if command.origin and item.source != OWN and not item.is_reminder:
        parts.append(words("why.origin", source=item.source, topic=item.topic))
    parts.append(explain(words, story, person.prefs_in(item.room), person.config))
    if command.about == "held" and is_alone:
        again = (one.item for one in await decisions.repeats(person.tx, person.id, _SEARCHED))
        times = [one.arrived_at for one in again if one.matter == item.matter and one.arrived_at > item.arrived_at]
        parts += [words("why.came_again", at=at) for at in times[:1]]
    if command.numbers:
        parts.append(figures(words, story.decision))
    for explainer in exchange.registry.explainers:
        parts += await explainer(person, entry)
    is_an_emergency = item.candidate.benefit is Benefit.CRITICAL and item.sent_under is None
    if command.woke and is_alone and is_an_emergency and command.about != "held":
        parts.append(words("why.let_me_sleep"))
    return " ".join(filter(None, parts))


async def _story(person: Person, entry: Entry) -> Story:
    tx = person.tx
    copies = [await decisions.get(tx, copy.item_id) for copy in entry.item.copies if copy.item_id]
    return Story(
        entry=entry,
        decision=await standing(person, entry),
        showings=[one for one in (await outbox.showing(tx, entry.id))[::-1] if entry.id not in one.details.still_open],
        snoozed_at=await changes.last_made_at(tx, person.id, SNOOZE, entry.id),
        is_done=await decisions.is_done(tx, entry.id),
        copies={
            one.id: Story(entry=one, decision=one.decision, showings=(await outbox.showing(tx, one.id))[::-1])
            for one in filter(None, copies)
        },
    )
