"""Making a rule from a command: looking up its names, and storing it or putting it as a guess."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from itertools import zip_longest
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.chat import references
from bot.chat.exchange import GUESS, Exchange, UnclearError
from bot.chat.rules import answers, edits, matters, names, receivers
from bot.chat.rules.life import Life
from bot.chat.rules.names import CannotError, Found
from bot.config.rules import can_cover
from bot.core.people import Person
from bot.core.preferences import TooManyRulesError, change_preferences
from bot.core.rooms import Room
from bot.feeds.calendar.events import CalendarEvent
from bot.render.rules import ALERTS, subjects
from bot.store import reminders
from commands import types
from commands.types import OF_MATTERS, REMINDER, THIS, Cancel, Command, Named, SetRule
from commands.vocabulary import Likeness
from gate import MOST_LEAD_MINUTES, MOST_RULES, How, Rule, Subject, Values, Window

_SOON = timedelta(hours=1)
_AS_SAID = ("how", "when", "since", "until", "passes", "at", "timezone", "after_minutes", "once")


class Doubt(NamedTuple):
    key: str
    """The text that says why a rule is only a guess, and asks."""
    name: str = ""


class Guess(NamedTuple):
    command: Command
    action: str
    """What "yes" would do, as it follows "Shall I"."""
    doubt: Doubt | None = None


def as_set_rule(command: Command) -> SetRule | None:
    """The commands that are short ways to state a rule, spelled out."""
    match command:
        case SetRule():
            return command
        case types.Quiet():
            return SetRule(how=How.HOLD, until=command.until)
        case types.UrgentOnly():
            return SetRule(how=How.URGENT_ONLY, until=command.until)
        case types.Mute():
            return _for_topic(command.topic, how=How.NEVER, until=command.until)
        case types.Always(on=True):
            return _for_topic(command.topic, how=How.ALWAYS)
        case types.Emergency():
            return _for_topic(command.topic, how=How.WAKE if command.allowed else How.NO_EMERGENCY)
        case types.Reschedule():
            return _for_topic(command.topic, how=How.TIMING, at=command.time)
        case types.TopicMinutes(intent="lead_time"):
            return _for_topic(command.topic, how=How.TIMING, lead_minutes=command.minutes)
    return None


def _for_topic(topic: str, **fields: Any) -> SetRule:
    return SetRule(what=(Named(topic=topic),), **fields)


@contextmanager
def refusing(exchange: Exchange) -> Iterator[None]:
    """Says why nothing has changed, and ends the command."""
    try:
        yield
    except CannotError as error:
        exchange.refuse(error.key, **error.values)
    except TooManyRulesError:
        exchange.refuse("rules.too_many", n=MOST_RULES)
    except ValidationError as error:
        fields = {problem["loc"][0] for problem in error.errors() if problem["loc"]}
        key = "rules.too_far" if fields & {"until", "since", "from"} else "rules.makes_no_sense"
        exchange.refuse("rules.after_range" if "after_minutes" in fields else key)
    else:
        return
    raise UnclearError


async def store(exchange: Exchange, values: Values) -> None:
    with refusing(exchange):
        await change_preferences(exchange.person, values, exchange.cause)


async def set_rule(exchange: Exchange, said: Command) -> None:
    person, command = exchange.person, as_set_rule(said)
    assert command
    rules, doubt = await _resolved(exchange, command)
    cancels = _as_cancelling(command, rules)
    if cancels and not doubt and not all(named.kind == "reminder" or named.topic == THIS for named in command.what):
        doubt = Doubt("guesses.shall_i")  # A word that happens to be in a reminder is too little to end it on.
    if doubt and not exchange.confirmed:
        propose(exchange, [_as_a_guess(exchange, command, rules, doubt)])
        return
    if cancels:
        await exchange.run(cancels)
        return
    before = person.prefs
    adds = True if command.how is How.FORWARD else command.adds
    await store(exchange, edits.setting(before, person.now, *rules, adds=adds))
    sentences = await answers.differences(exchange, before, asked_for=rules)
    sentences += await receivers.who_gets_it(person, [to for rule in rules for to in rule.to])
    if command.lead_minutes not in (None, rules[0].lead_minutes):
        sentences.append(exchange.words("settings.range_lead_minutes", low=1, high=MOST_LEAD_MINUTES))
    if isinstance(said, types.Quiet) and said.bare_stop and not isinstance(person, Room):
        sentences.append(exchange.words("settings.stop_for_good"))
    exchange.lines.append(" ".join(sentences))
    await exchange.setting_changed(said)


def _as_cancelling(command: SetRule, rules: Sequence[Rule]) -> list[Cancel]:
    """Whoever never wants their own reminder again wants it cancelled."""
    is_for_good = not any(rule.when or rule.unless or edits.is_dated(rule) for rule in rules)
    is_of_reminders = all(subject.reminder for rule in rules for subject in rule.what)
    ends_them = command.how is How.NEVER and is_for_good and is_of_reminders
    return [Cancel(text=named.name or None) for named in command.what] if ends_them else []


async def guess_at(exchange: Exchange, command: SetRule) -> Guess:
    return _as_a_guess(exchange, command, *await _resolved(exchange, command))


def propose(
    exchange: Exchange, guesses: Sequence[Guess], *, is_explained: bool = False, is_public: bool = False
) -> None:
    """One "yes" applies them all."""
    usual = Doubt("guesses.shall_i_then" if is_explained else "guesses.shall_i")
    doubt = next((guess.doubt for guess in guesses if guess.doubt), usual)
    if not is_public:
        exchange.keep_private()
    exchange.say(doubt.key, action=exchange.words.listing([guess.action for guess in guesses]), name=doubt.name)
    exchange.ask(GUESS, [guess.command for guess in guesses])


def _as_a_guess(exchange: Exchange, command: SetRule, rules: Sequence[Rule], doubt: Doubt | None) -> Guess:
    # The "yes" will not be a reply to the message that "this" meant.
    person = exchange.person
    pairs = zip_longest(command.what, rules if command.what else ())
    meant = (named if named and named.topic != THIS else _as_named(person, rule.what[0]) for named, rule in pairs)
    what = tuple(dict.fromkeys(meant)) if any(named.topic == THIS for named in command.what) else command.what
    texts = [subject.reminder for rule in rules for subject in rule.what] if _as_cancelling(command, rules) else []
    cancelling = person.words.listing([person.words("guesses.cancel_named", text=text) for text in texts])
    pinned = command.model_copy(update={"what": what, "to": receivers.pinned(exchange, command.to)})
    return Guess(pinned, cancelling or answers.in_words(person, rules), doubt)


def _as_named(person: Person, subject: Subject) -> Named:
    if device := subject.words or next(iter(subject.labels.values()), None):
        return Named(name=device, kind="anything", literal=True)
    if subject.event:
        return Named(name=subject.event, kind="calendar")
    if subject.sender:
        return Named(name=subject.sender, kind="sender")
    if subject.reminder:
        return Named(name=subject.reminder, kind="reminder")
    senders = [name for name, user in references.other_people(person).items() if user == subject.reminders_from]
    return Named(name=senders[0], person=senders[0]) if senders else Named(topic=subject.topic, news=subject.news)


async def _resolved(exchange: Exchange, command: SetRule) -> tuple[list[Rule], Doubt | None]:
    """Its rules, one for each thing that it names so that each can be dropped alone, and why they are only a guess."""
    needs_names = command.what or command.unless or command.until_event or command.during_event
    life = await Life.of(exchange.person) if needs_names else Life(exchange.person)
    with refusing(exchange):
        fields = {name: getattr(command, name) for name in _AS_SAID} | _times_by_event(life, command)
        if command.lead_minutes is not None:
            fields["lead_minutes"] = min(max(command.lead_minutes, 1), MOST_LEAD_MINUTES)
        fields["as_well"] = command.how is How.FORWARD and bool(command.adds)
        to = await receivers.looked_up(exchange, command.to)
        each, doubt = await subjects_of(exchange, life, command.what, command.how)
        is_escalation = command.how is How.ESCALATE
        rules = [
            Rule(what=what, unless=await exceptions(exchange, life, command.unless, what), to=some, **fields)
            for some in ([(one,) for one in to] if is_escalation and to else [to])
            for what in each or [ALERTS if is_escalation else ()]
        ]
        for rule in rules:
            check(exchange.person, rule)
    return rules, doubt


async def subjects_of(
    exchange: Exchange, life: Life, said: Sequence[Named], how: How
) -> tuple[list[tuple[Subject, ...]], Doubt | None]:
    """What each name stands for, and the first doubt about one."""
    found = [(named, one) for named in said for one in await _looked_up(exchange, life, named, how)]
    if not all(one.subjects for _, one in found):
        raise CannotError("rules.makes_no_sense")
    doubts = (Doubt(one.doubt, named.name) for named, one in found if one.doubt)
    return [one.subjects for _, one in found], next(doubts, None)


async def exceptions(
    exchange: Exchange, life: Life, said: Sequence[Named], what: Sequence[Subject]
) -> tuple[Subject, ...]:
    found: list[Subject] = []
    for named in said:
        is_this = named.topic == THIS
        meant = _as_named(life.person, names.of_entry(life, await references.this(exchange))) if is_this else named
        found += [subject for subject in names.exception(life, meant, what) if subject not in found]
    return tuple(found)


async def _looked_up(exchange: Exchange, life: Life, named: Named, how: How) -> list[Found]:
    if named.topic != THIS:
        return [names.look_up(life, named, how)]
    if how in OF_MATTERS and (entries := await references.these(exchange)):
        return matters.meant(life, entries)
    if how is How.ESCALATE and (texts := await _reminders_in_focus(exchange)):
        return [names.look_up(life, Named(name=text, kind="reminder"), how) for text in texts]
    entry = await references.this(exchange)
    if named.kind == "device":
        return [Found((names.device_of(entry),))]
    subject = names.of_entry(life, entry)
    topic = names.workflow_of(subject) if how is How.TIMING else subject.topic
    return [Found((subject.model_copy(update={"topic": topic, "news": named.news or subject.news}),))]


async def _reminders_in_focus(exchange: Exchange) -> list[str]:
    focus, person = exchange.conversation.focus, exchange.person
    ids = focus.ids(REMINDER) if focus else []
    return [one.text for one in await reminders.of(person.tx, person.id) if one.id in ids and one.user_id == person.id]


def check(person: Person, rule: Rule) -> None:
    """A wish that cannot be kept is never confirmed. Raises `CannotError`."""
    if rule.is_over(person.now):
        raise CannotError("guesses.cannot_time")
    if not all(can_cover(rule.how, subject) for subject in rule.what):
        raise names.cannot_cover(rule.how)
    if not person.configured.calendars and any(window.during for window in rule.when):
        raise CannotError("rules.no_calendar")
    if person.config.nameable(person.id).mistake_in(rule):
        key = "rules.no_timing" if rule.how is How.TIMING else "rules.makes_no_sense"
        raise CannotError(key, what=subjects(person.words, rule.what, person.config))
    for sender in filter(None, (subject.reminders_from for subject in rule.what)):
        if sender not in person.prefs.reminders_from and not isinstance(person, Room):
            raise CannotError("rules.not_allowed_to_remind", name=person.config.name_of(sender))


def _times_by_event(life: Life, command: SetRule) -> dict[str, Any]:
    """As in "until my call is over" and "during swimming"."""
    if (name := command.until_event or command.during_event) is None:
        return {}
    event = _next_event(life, name, command)
    if command.until_event:
        return {"until": event.end}
    if event.repeats and not command.until:
        windows = command.when or (Window(),)
        return {"when": tuple(Window(**dict(window) | {"during": event.title}) for window in windows)}
    return {"since": event.start if event.start > life.person.now else None, "until": event.end, "when": ()}


def _next_event(life: Life, name: str, command: SetRule) -> CalendarEvent:
    if not life.calendars:
        raise CannotError("rules.no_calendar")
    now = life.person.now
    coming = [one for one in life.events if one.end > (command.since or now) and one.start < (command.until or one.end)]
    by_part = (names.fitting(life.titles, part, Likeness.MEANING) for part in (name, *name.split()))
    if titles := next(filter(None, by_part), None):
        meant = [one for one in coming if one.title in titles]
    else:
        # "Until the meeting is over", of whichever is on or about to be.
        meant = [one for one in coming if one.takes_time and one.start < now + _SOON]
    if not meant:
        raise CannotError("rules.no_such_event", name=name)
    return meant[0]
