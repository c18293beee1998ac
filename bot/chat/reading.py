"""Giving the parser what it needs of a person's life and of the conversation."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.chat import recalling, references
from bot.chat.conversation import Turn
from bot.chat.exchange import Exchange, Names
from bot.chat.room_commands import without_the_place
from bot.chat.rules import choosing
from bot.chat.rules.life import Life
from bot.core.whereabouts import home_zone
from bot.render.reasons import quoted
from bot.store import changes, decisions
from bot.store.decisions import Entry
from commands.alerts.marks import Alerts
from commands.alerts.reader import may_be_about_alerts, read_alerts
from commands.followups.context import Context, Known, Spoken
from commands.followups.message import meant
from commands.interpret.names import Names as Nameable
from commands.parser import Reading
from commands.talk import gist
from commands.types import (
    ITEM,
    REMINDER,
    EmergencyAdvice,
    Feedback,
    OfList,
    Parsed,
    Plain,
    Remind,
    ShowAlerts,
    Tell,
    Thing,
    Unclear,
)
from commands.vocabulary import Vocabulary
from gate import OWN, REMINDERS

_NAMEABLE_NUDGES, _NAMEABLE_EVENTS, _TEXT_CHARACTERS = 5, 200, 300
_FEW_WORDS = 8
_ANSWER_AND_MORE = re.compile(r"(?P<answer>\w+(?: \w+){0,2})[.!,]+ +(?P<more>\w+ .*)", re.DOTALL)


async def read(exchange: Exchange, text: str, said_at: datetime) -> Parsed:
    """People answer a nudge and go straight on: "done. when is football?". A 👌 must not stand for the rest too."""
    focus, parts = exchange.conversation.focus, _ANSWER_AND_MORE.fullmatch(text)
    whole = await _read(exchange, text, said_at)
    is_forwarding = any(getattr(one, "to", None) for said in whole.commands for one in getattr(said, "guesses", [said]))
    if not (exchange.event.direct or is_forwarding) and (bare := without_the_place(text)) != text:
        plain = await _read(exchange, bare, said_at)
        if await exchange.owner_of(*plain.commands) is not exchange.speaker:
            return plain
    is_a_plea = any(isinstance(one, EmergencyAdvice | Tell) for one in whole.commands)
    if is_a_plea or not (parts and focus and focus.is_a_nudge):
        return whole
    answer = (await _read(exchange, parts["answer"], said_at)).commands
    if not (len(answer) == 1 and isinstance(answer[0], Feedback) and answer[0].done):
        return whole
    rest = await _read(exchange, parts["more"], said_at)
    more = tuple(one for one in rest.commands if one.intent != "feedback")
    is_mere_talk = rest.commands or rest.small_talk or gist(parts["more"]).small_talk
    return whole.model_copy(update={"commands": (*answer, *(more or [Unclear(about="rest")] * (not is_mere_talk)))})


async def _read(exchange: Exchange, text: str, said_at: datetime) -> Parsed:
    found = await _read_as_any_other(exchange, text, said_at)
    chart = may_be_about_alerts(text, list(references.other_people(exchange.person)))
    ours = read_alerts(chart, await _alerts(exchange), found.commands) if chart else None
    return await _with_the_rest(exchange, *ours, said_at) if ours else found


async def _read_as_any_other(exchange: Exchange, text: str, said_at: datetime) -> Parsed:
    """Each step fetches what it needs only if the one before has left room for it."""
    person, ruled, registry = exchange.person, exchange.ruled, exchange.registry

    async def gathered(sources: list[Names]) -> list[str]:
        return [name for source in sources for name in await source(person)]

    topics = dict.fromkeys([*ruled.prefs.topics, *await decisions.recent_topics(person.tx, ruled.id)])
    habits, known = await gathered(registry.habits), await gathered(registry.item_titles)
    names = Nameable(
        tuple(topics), tuple(references.other_people(person)), tuple(habits), tuple(known), in_conversation=True
    )
    reading = Reading(text, said_at.astimezone(person.prefs.zone), names)
    if reading.may_name_a_plan and (plans := await gathered(registry.plan_titles)):
        reading = Reading(text, said_at.astimezone(person.prefs.zone), names._replace(plans=tuple(plans)))
    exchange.details.counted_in = reading.counted_in
    vocabulary = None
    if reading.may_state_a_rule:
        life = await Life.of(ruled)
        vocabulary = life.vocabulary(in_focus=choosing.in_focus(exchange, ruled), focus=exchange.conversation.focus)
    alone = reading.parsed(vocabulary)
    for reader in registry.readers:
        if taken := await reader(exchange, text, alone, reading.is_settled(alone)):
            first, rest = taken
            if len(text.split()) > _FEW_WORDS and not rest:
                context = await _with_what_can_be_asked_about(exchange, await _context(exchange))
                lists = (one.name for one in meant(first.commands) if isinstance(one, OfList))
                return reading.in_the_household(first, replace(context, list_named=next(lists, None)))
            return await _with_the_rest(exchange, first, rest, said_at)
    return await _in_context(exchange, reading, alone, vocabulary)


async def _in_context(exchange: Exchange, reading: Reading, alone: Parsed, vocabulary: Vocabulary | None) -> Parsed:
    focus, found = exchange.conversation.focus, alone
    is_after_a_reminder = focus is not None and focus.is_fresh and bool(focus.ids(REMINDER))

    def is_final(parsed: Parsed) -> bool:
        may_be_more = reading.may_be_of_the_household(parsed, is_after_a_reminder=is_after_a_reminder)
        return reading.is_settled(parsed) and not may_be_more

    if is_final(alone) and not reading.may_follow_up(alone):
        return alone
    context = await _context(exchange)
    if reading.may_follow_up(alone):
        found = reading.followed_up(alone, context, vocabulary)
    if is_final(found):
        return found
    context = await _with_what_can_be_asked_about(exchange, context)
    if not reading.is_settled(found):
        found = reading.reconsidered(alone, found, context, vocabulary)
    is_a_follow_up = bool(focus and focus.is_fresh and found.commands) and found != alone
    found = reading.in_the_household(found, context, is_a_follow_up=is_a_follow_up)
    return reading.with_a_last_guess(found, vocabulary)


async def _with_what_can_be_asked_about(exchange: Exchange, context: Context) -> Context:
    person, registry = exchange.person, exchange.registry
    events = [event for source in registry.events for event in await source(person)]
    return replace(
        context,
        events=events[:_NAMEABLE_EVENTS],
        past=[one for source in registry.past for one in await source(person)],
        facts=[text for source in registry.facts for text in await source(person)],
        alerts=list(map(recalling.searched, await recalling.from_others(person))),
        lists=[one for source in registry.lists for one in await source(person)],
        people=list(references.other_people(person)),
        home_zone=await home_zone(person),
    )


async def _alerts(exchange: Exchange) -> Alerts:
    person, talk, focus = exchange.person, exchange.conversation, exchange.conversation.focus

    async def among(things: Sequence[Thing]) -> list[Entry]:
        """In a shared room they may be another member's."""
        entries = [await decisions.get(person.tx, thing.id) for thing in things if thing.kind == ITEM]
        return [one for one in entries if one and (one.item.is_an_alert or one.item.since)]

    sent = (one for one in await recalling.from_others(person) if one.item.source not in (OWN, REMINDERS))
    keyed = (one.item for one in (await person.state()).alerts.values())
    return Alerts(
        known=[
            *map(recalling.searched, sent),
            *(f"{one.candidate.text[:_TEXT_CHARACTERS]} {one.candidate.key}" for one in keyed),
        ],
        in_focus=list(map(recalling.searched, await among(focus.about if focus else ()))),
        are_listed=bool(await among(talk.listed)),
        is_fresh=focus is not None and focus.is_fresh,
        is_replied_to=talk.target is not None,
        asked=focus.command if focus and focus.is_fresh and isinstance(focus.command, ShowAlerts) else None,
    )


async def _with_the_rest(exchange: Exchange, first: Parsed, rest: str, said_at: datetime) -> Parsed:
    more = ((await _read(exchange, rest, said_at)).commands or (Unclear(about="second_wish"),)) if rest else ()
    return first.model_copy(update={"commands": (*first.commands, *more)})


async def _context(exchange: Exchange) -> Context:
    talk = exchange.conversation
    known = {one.thing.id: one for source in exchange.registry.nameable for one in await source(exchange.person)}
    nudges = [turn for turn in talk.turns if turn.is_a_nudge][:_NAMEABLE_NUDGES]
    turns = [*filter(None, [talk.focus]), *nudges, *talk.just_now]
    shown = {thing.id: thing for thing in (*talk.listed, *(thing for turn in turns for thing in turn.about))}
    items = {entry.id: _item(entry, known) for entry in await references.entries_of(exchange, list(shown.values()))}

    undoing = await exchange.owner_of(Plain(intent="undo"))
    last_change = await changes.last_undoable_cause(undoing.tx, undoing.id)

    def described(things: Sequence[Thing]) -> list[Known]:
        """What is gone keeps its place, so that numbers mean what they did."""
        found = ((items if thing.kind == ITEM else known).get(thing.id) for thing in things)
        return [one or Known(thing, thing.line) for one, thing in zip(found, things, strict=True)]

    def spoken(turn: Turn) -> Spoken:
        return Spoken(
            turn.command,
            described(turn.about),
            is_open=turn.is_open,
            is_fresh=turn.is_fresh,
            is_before_a_miss=talk.has_just_missed and turn is not talk.target,
            is_a_nudge=turn.is_a_nudge,
            is_a_list=bool(turn.listed) and turn.about == turn.listed,
            is_replied_to=turn is talk.target,
            can_be_undone=last_change is not None and last_change == turn.message.details.cause,
            counted_in=turn.message.details.counted_in,
        )

    others = [*known.values(), *(one for turn in nudges for one in described(turn.about))]
    return Context(
        spoken(talk.focus) if talk.focus else None, list(map(spoken, talk.just_now)), described(talk.listed), others
    )


def _item(entry: Entry, known: dict[str, Known]) -> Known:
    item, text = entry.item, entry.text[:_TEXT_CHARACTERS]
    thing = Thing(ITEM, entry.id, quoted(entry))
    if not item.is_reminder:
        return Known(thing, text, item.arrived_at)
    at = item.candidate.due_at or item.arrived_at
    return Known(thing, text, at, Remind(at=at, text=entry.text), known.get(item.candidate.key or ""))
