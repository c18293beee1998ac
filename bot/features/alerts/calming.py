"""What has flapped most in a week, and the rule that would calm it: a line in Sunday's digest, or when asked."""

import math
from datetime import time, timedelta
from typing import NamedTuple

from bot.chat.exchange import Exchange
from bot.chat.questions import OFFER_FOR
from bot.chat.rules.names import CannotError, device_of
from bot.core.gatekeeper import FOR_THE_DIGEST, Ask, Composed, offer_composed
from bot.core.people import Person
from bot.core.preferences import TooManyRulesError, change_preferences
from bot.language.fit import numbered, one_line
from bot.render.rules import phrase
from bot.store import alerts, decisions
from bot.store.questions import Question
from gate import (
    DAY,
    MOST_RULES,
    WEEKDAYS,
    Alert,
    Benefit,
    Candidate,
    Effect,
    Event,
    How,
    Offer,
    Rule,
    Subject,
    on_the_clock,
    values_with,
)

TIMER = QUESTION = TOPIC = "flapping"

_WEEK, _NOON = len(WEEKDAYS) * DAY, time(12)
_WORTH_A_LINE, _WORTH_NAMING, _MOST_NAMED = 5, 2, 5
_WAITS_MINUTES, _MOST = (15, 30, 60, 120), 0.9
_QUOTED_CHARACTERS = 80


class _Flapper(NamedTuple):
    alert: Alert
    episodes: int
    rings: int

    @property
    def within(self) -> timedelta:
        """How soon most of its episodes cleared."""
        lasted = sorted(self.alert.lasted[-self.episodes :])
        return timedelta(minutes=max(1, math.ceil(lasted[math.ceil(_MOST * len(lasted)) - 1])))


async def plan(person: Person, event: Event, _: list[Effect]) -> None:
    if isinstance(event, Offer) and any(one.resolved for one in event.candidates.values()):
        today = person.now.astimezone(person.prefs.zone).date()
        noon = on_the_clock(today + (WEEKDAYS.index("sun") - today.weekday()) * DAY, _NOON, person.prefs.zone)
        await person.set_timer(TIMER, "", noon if noon > person.now else noon + _WEEK)


async def offer_the_weeks_line(person: Person, _name: str) -> None:
    """What the person has muted or given a wait of their own is passed over."""
    for flapper in await _flappers(person, _WORTH_A_LINE):
        if not person.rulebook.of_item(flapper.alert.item).ruling(person.now).rules.keys() & {How.NEVER, How.WAIT}:
            rule, words = await _calming_rule(person, flapper), person.words
            text = words("alerts.weeks_line", line=_line(person, flapper))
            text += f" {_question(person, rule)}" if rule else ""
            ask = Ask(QUESTION, _WEEK, subject=rule.model_dump_json(exclude_defaults=True)) if rule else None
            candidate = Candidate.model_validate({"text": text, "class": TOPIC, "benefit": Benefit.HIGH})
            await offer_composed(person, [Composed(candidate, ask=ask)], FOR_THE_DIGEST)
            return


async def show(exchange: Exchange) -> None:
    person = exchange.person
    flappers = await _flappers(person, _WORTH_NAMING)
    if not flappers:
        exchange.say("alerts.none_flapping")
        return
    exchange.lines += [exchange.words("alerts.flapping"), *numbered([_line(person, one) for one in flappers])]
    exchange.item_ids = [one.alert.item.id for one in flappers]
    if flappers[0].episodes >= _WORTH_A_LINE and (rule := await _calming_rule(person, flappers[0])):
        exchange.lines.append(_question(person, rule))
        exchange.ask(QUESTION, subject=rule.model_dump_json(exclude_defaults=True), open_for=OFFER_FOR)


async def answer(exchange: Exchange, question: Question, yes: bool) -> None:
    person, rule = exchange.person, Rule.model_validate_json(question.subject)
    if not yes:
        exchange.say(question.declined)
        return
    try:
        await change_preferences(person, values_with(person.prefs, rule, person.now), exchange.cause)
    except TooManyRulesError:
        exchange.refuse("rules.too_many", n=MOST_RULES)
    else:
        exchange.say("rules.done", rule=phrase(exchange.words, rule, person.prefs, person.config))


async def _flappers(person: Person, at_least: int) -> list[_Flapper]:
    known = (await person.state()).alerts
    found = await alerts.flapping(person.tx, person.id, person.now - _WEEK, at_least=at_least, limit=_MOST_NAMED)
    return [_Flapper(known[name], *counts) for name, *counts in found if name in known and known[name].lasted]


def _line(person: Person, flapper: _Flapper) -> str:
    words, alert = person.words, flapper.alert
    rang = words("alerts.rang" if flapper.rings else "alerts.never_rang", n=flapper.rings)
    key = "alerts.flapped" if alert.cleared_at else "alerts.flapped_open"
    return words(
        key, text=one_line(alert.text, _QUOTED_CHARACTERS), n=flapper.episodes, within=flapper.within, rang=rang
    )


def _question(person: Person, rule: Rule) -> str:
    return person.words("guesses.shall_i_then", action=phrase(person.words, rule, person.prefs, person.config))


async def _calming_rule(person: Person, flapper: _Flapper) -> Rule | None:
    """None if its episodes are too long for a wait to help, or it has such a rule."""
    item, least = flapper.alert.item, flapper.within
    minutes = next((one for one in _WAITS_MINUTES if timedelta(minutes=one) > least), None)
    entry = await decisions.get(person.tx, item.id)
    if not (minutes and entry) or item.room or How.WAIT in person.rulebook.of_item(item).ruling(person.now).rules:
        return None
    try:
        subject = device_of(entry).model_copy(update={"topic": item.topic})
    except CannotError:
        subject = Subject(topic=item.topic, source=item.source)
    return Rule(how=How.WAIT, what=(subject,), after_minutes=minutes)
