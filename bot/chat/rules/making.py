"""Making a rule from a command: looking up its names, and storing it or putting it as a guess."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Literal

from pydantic import ValidationError

from bot.chat import references
from bot.chat.exchange import GUESS, Exchange, UnclearError
from bot.chat.rules import answers, edits, names
from bot.chat.rules.life import Life
from bot.chat.rules.names import Found, NotFoundError
from bot.core.preferences import TooManyRulesError, change_preferences
from bot.render.rules import subjects
from commands import types
from commands.types import THIS, Cancel, Command, Named, SetRule
from commands.vocabulary import Likeness
from gate import MOST_LEAD_MINUTES, MOST_RULES, TIMED_TOPICS, How, Rule, Subject, Values, Window

_SOON = timedelta(hours=1)


def as_set_rule(command: Command) -> SetRule | None:
    """The commands that are short ways to state a rule, spelled out."""
    what = (
        (Named(topic=command.topic),)
        if isinstance(command, types.Mute | types.Always | types.Emergency | types.Reschedule | types.TopicMinutes)
        else ()
    )
    match command:
        case SetRule():
            return command
        case types.Quiet():
            return SetRule(how=How.HOLD, until=command.until)
        case types.UrgentOnly():
            return SetRule(how=How.URGENT_ONLY, until=command.until)
        case types.Mute():
            return SetRule(how=How.NEVER, what=what, until=command.until)
        case types.Always(on=True):
            return SetRule(how=How.ALWAYS, what=what)
        case types.Emergency(allowed=False):
            return SetRule(how=How.NO_EMERGENCY, what=what)
        case types.Emergency():
            return SetRule(how=How.WAKE, what=what)
        case types.Reschedule():
            return SetRule(how=How.TIMING, what=what, at=command.time)
        case types.TopicMinutes(intent="lead_time"):
            return SetRule(how=How.TIMING, what=what, lead_minutes=command.minutes)
    return None


@contextmanager
def refusing(exchange: Exchange) -> Iterator[None]:
    """Says why nothing has changed, and ends the command."""
    try:
        yield
    except NotFoundError as error:
        exchange.refuse(error.key, **error.values)
    except TooManyRulesError:
        exchange.refuse("rules.too_many", n=MOST_RULES)
    except ValidationError as error:
        is_far = any(problem["loc"][-1:] in (("until",), ("since",), ("from",)) for problem in error.errors())
        exchange.refuse("rules.too_far" if is_far else "guesses.cannot_time")
    else:
        return
    raise UnclearError


async def set_rule(exchange: Exchange, said: Command) -> None:
    person, command = exchange.person, as_set_rule(said)
    assert command
    with refusing(exchange):
        rules, doubt = await resolved(exchange, command)
    if any(subject.reminder for rule in rules for subject in rule.what) and _is_for_good(command):
        # Whoever never wants their own reminder again wants it cancelled.
        await exchange.run([Cancel(text=command.what[0].name or None)])
    elif doubt and not exchange.confirmed:
        propose(exchange, [said], rules, doubt, name=_first_name(command))
    else:
        before = person.prefs
        for rule in rules:
            await store(exchange, edits.setting(person.prefs, person.now, rule, adds=command.adds))
        sentences = await answers.differences(exchange, before)
        if not sentences:
            exchange.details.rules += [rule.id for rule in rules]
            sentences = [exchange.words("rules.already", rule=answers.in_words(person, rules))]
        if command.lead_minutes and command.lead_minutes > MOST_LEAD_MINUTES:
            sentences.append(exchange.words("settings.range_lead_minutes", low=1, high=MOST_LEAD_MINUTES))
        if isinstance(said, types.Quiet) and said.bare_stop:
            sentences.append(exchange.words("settings.stop_for_good"))
        exchange.lines.append(" ".join(sentences))
        for listener in exchange.registry.setting_changed:
            await listener(exchange, said)


async def guess(exchange: Exchange, commands: Sequence[Command]) -> None:
    """Puts rules that the message only may have meant."""
    rules, doubts, meant = [], [], []
    for command in filter(None, map(as_set_rule, commands)):
        with refusing(exchange):
            own, doubt = await resolved(exchange, command)
        rules += own
        doubts += [(doubt, _first_name(command))] if doubt else []
        # The "yes" will not be a reply to the message that "this" meant.
        is_this = command.what and command.what[0].topic == THIS
        meant.append(command.model_copy(update={"what": (_as_named(own[0].what[0]),)}) if is_this else command)
    key, name = doubts[0] if doubts else ("rules.shall_i", "")
    propose(exchange, meant, rules, key, name=name)


def _as_named(subject: Subject) -> Named:
    if subject.event or subject.sender or subject.reminder:
        kind: Literal["calendar", "sender", "reminder"] = (
            "calendar" if subject.event else "sender" if subject.sender else "reminder"
        )
        return Named(name=subject.event or subject.sender or subject.reminder or "", kind=kind)
    return Named(topic=subject.topic, news=subject.news)


def _first_name(command: SetRule) -> str:
    return next((one.name for one in command.what if one.name), "")


def _is_for_good(command: SetRule) -> bool:
    return command.how is How.NEVER and not (command.when or command.since or command.until or command.unless)


async def store(exchange: Exchange, values: Values) -> None:
    with refusing(exchange):
        await change_preferences(exchange.person, values, exchange.cause)


def propose(exchange: Exchange, commands: Sequence[Command], rules: Sequence[Rule], key: str, **values: object) -> None:
    exchange.private = True
    exchange.say(key, rules=answers.in_words(exchange.person, rules), **values)
    exchange.ask(GUESS, commands)


async def resolved(exchange: Exchange, command: SetRule) -> tuple[list[Rule], str | None]:
    """Its rules, one for each thing that it names so that each can be dropped alone, and why they are only a guess."""
    needs_names = command.what or command.unless or command.until_event or command.during_event
    life = await Life.of(exchange.person) if needs_names else Life(exchange.person, [], [], [], [], [])
    found = [await subjects_for(exchange, life, named, command.how) for named in command.what]
    fields: dict[str, Any] = {
        name: getattr(command, name) for name in ("how", "when", "since", "until", "passes", "at", "timezone")
    }
    fields |= {"lead_minutes": command.lead_minutes and min(command.lead_minutes, MOST_LEAD_MINUTES)}
    fields |= _by_event(life, command)
    rules = []
    for what in [one.subjects for one in found] or [()]:
        _check(life, what, command)
        unless = [subject for named in command.unless for subject in names.exception(life, named, what)]
        rules.append(Rule(what=what, unless=tuple(one for one in unless if one not in what), **fields))
    return rules, next((one.doubt for one in found if one.doubt), None)


async def subjects_for(exchange: Exchange, life: Life, named: Named, how: How) -> Found:
    if named.topic != THIS:
        return names.look_up(life, named, how)
    subject = names.of_entry(life, await references.this(exchange))
    timed = {"topic": names.EVENTS} if how is How.TIMING and subject.event else {}
    return Found((subject.model_copy(update=timed | ({"news": named.news} if named.news else {})),))


def _check(life: Life, what: tuple[Subject, ...], command: SetRule) -> None:
    """A wish that cannot be kept is never confirmed."""
    person = life.person
    for subject in what:
        if command.how is How.TIMING and subject.topic not in TIMED_TOPICS["at" if command.at else "lead_minutes"]:
            raise NotFoundError("rules.no_timing", what=subjects(person.words, what, person.config))
        if subject.reminders_from and subject.reminders_from not in person.prefs.reminders_from:
            raise NotFoundError("rules.not_allowed_to_remind", name=person.config.name_of(subject.reminders_from))
    if not life.calendars and any(window.during for window in command.when):
        raise NotFoundError("rules.no_calendar")


def _by_event(life: Life, command: SetRule) -> dict[str, Any]:
    """The times of "until my call is over" and "during swimming"."""
    name = command.until_event or command.during_event
    if name is None:
        return {}
    if not life.calendars:
        raise NotFoundError("rules.no_calendar")
    now = life.person.now
    titles = next(
        filter(None, (names.fitting(life.titles, one, Likeness.MEANING) for one in (name, *name.split()))), None
    )
    coming = [one for one in life.events if one.end > (command.since or now) and one.start < (command.until or one.end)]
    if titles is None:
        # "Until the meeting is over", of whichever is on or about to be.
        coming = [one for one in coming if one.takes_time and one.start < now + _SOON]
    event = next((one for one in coming if titles is None or one.title in titles), None)
    if event is None:
        raise NotFoundError("rules.no_such_event", name=name)
    if command.until_event:
        return {"until": event.end}
    if event.repeats and not command.until:
        return {
            "when": tuple(Window(**dict(window) | {"during": event.title}) for window in command.when or [Window()])
        }
    return {"since": event.start if event.start > now else None, "until": event.end, "when": ()}
