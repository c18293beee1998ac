"""How things stand: all the settings, or just those that a question is about.

An answer about one setting records the command that would set it as it is, so that "make it 4" has something to change.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.base.transport import Said
from bot.chat.exchange import Exchange
from bot.chat.rules import answers, choosing, edits, managing
from bot.chat.rules.life import current_rules
from bot.render import preferences
from bot.store import decisions
from commands.parser import settings_asked_about
from commands.types import (
    BUILT_IN_TOPICS,
    RULE,
    Command,
    DailyLimit,
    MinGap,
    QuietHours,
    Reschedule,
    Timezone,
)
from gate import DAY, DIGEST, How, Rule, is_muted, night_of, on_the_clock, out_of_quiet_hours, topic_hour


async def show(exchange: Exchange, command: Command) -> None:
    person, text = exchange.person, exchange.event.text if isinstance(exchange.event, Said) else ""
    topics = dict.fromkeys([*person.prefs.topics, *await decisions.recent_topics(person.tx, person.id)])
    asked = settings_asked_about(text, topics)
    if not (asked.settings or asked.topics):
        exchange.lines += preferences.everything(exchange.words, person.prefs, person.config)
        await managing.show(exchange, command)
        return
    for topic in asked.topics:
        _topic(exchange, topic)
    for setting in asked.settings:
        await _setting(exchange, setting, command)
    if not (person.prefs.enabled or "enabled" in asked.settings):
        exchange.say("settings.still_off")


async def _setting(exchange: Exchange, setting: str, command: Command) -> None:
    prefs = exchange.person.prefs
    match setting:
        case "daily_limit":
            _preference(exchange, "daily_limit", DailyLimit(count=prefs.daily_limit))
        case "min_gap":
            _preference(exchange, "min_gap_minutes", MinGap(minutes=prefs.min_gap_minutes))
        case "timezone":
            _preference(exchange, "timezone", Timezone(zone=prefs.timezone))
        case "enabled":
            _preference(exchange, "enabled", command)
            _say_rules(exchange, edits.spells(prefs, exchange.person.now))
        case "trial":
            _preference(exchange, "trial_until", command)
        case "quiet_hours":
            _quiet_hours(exchange)
        case "quiet" | "urgent_only":
            _mode(exchange, How.HOLD if setting == "quiet" else How.URGENT_ONLY)
        case "muted":
            await _muted(exchange)
        case _:
            await managing.show(exchange, command)


def _preference(exchange: Exchange, field: str, as_it_is: Command) -> None:
    person = exchange.person
    exchange.lines += preferences.sentences(exchange.words, person.prefs, [field], person.config)
    exchange.details.command = as_it_is


def _quiet_hours(exchange: Exchange) -> None:
    person = exchange.person
    night, hours = night_of(person.prefs), person.prefs.quiet_hours
    others = [rule for rule in current_rules(person) if rule.how is How.HOLD and rule.when and not rule.what]
    if not others:
        exchange.say("settings.quiet_hours_off")
    _say_rules(exchange, sorted(others, key=lambda rule: rule != night))
    if hours:
        exchange.details.command = QuietHours(start=f"{hours.start:%H:%M}", end=f"{hours.end:%H:%M}")


def _mode(exchange: Exchange, how: How) -> None:
    """With the other mode, what is planned, and quiet hours that are running, since any of them may be meant."""
    person = exchange.person
    spells = edits.spells(person.prefs, person.now)
    exchange.say(f"standing.{how}_{'on' if any(rule.how is how for rule in spells) else 'off'}")
    planned = [
        rule
        for rule in current_rules(person)
        if rule.how is how and not rule.what and rule not in spells and (how is How.URGENT_ONLY or not rule.when)
    ]
    _say_rules(exchange, [*spells, *planned])
    if not spells and (held := person.rulebook.everything().held(person.now)):
        exchange.say("settings.still_quiet_hours", until=held.until)


async def _muted(exchange: Exchange) -> None:
    person = exchange.person
    spells = edits.spells(person.prefs, person.now)
    rules = [
        rule
        for rule in current_rules(person)
        if rule in spells
        or rule.how is How.NEVER
        or (rule.what and rule.how in (How.HOLD, How.DIGEST, How.MAINTENANCE))
    ]
    exchange.say("standing.muted" if rules else "standing.nothing_muted")
    await choosing.list_rules(exchange, rules)
    if not person.prefs.workflows:
        exchange.lines += preferences.sentences(
            replace(exchange.words, brief=True), person.prefs, ["workflows"], person.config
        )


def _topic(exchange: Exchange, topic: str) -> None:
    person = exchange.person
    rules = [rule for _, rule in person.rulebook.of_topic(topic).rules if rule.what and not rule.is_over(person.now)]
    if topic == DIGEST:
        say_when_the_digest_comes(exchange)
    elif topic in BUILT_IN_TOPICS:
        exchange.registry.schedules[topic](exchange, topic)
    elif not rules:
        exchange.say("standing.no_rule", topic=topic)
    # The schedule has told of its usual hour already.
    told = [rule for rule in rules if rule.how is How.TIMING and not (rule.when or edits.is_dated(rule))]
    _say_rules(exchange, [rule for rule in rules if rule not in told or topic not in BUILT_IN_TOPICS])
    exchange.speak_of(RULE, *(rule.id for rule in told))


def say_when_the_digest_comes(exchange: Exchange) -> None:
    person, prefs, tuning = exchange.person, exchange.person.prefs, exchange.person.config.gate
    today = person.now.astimezone(prefs.zone).date()
    hours = [
        on_the_clock(day, topic_hour(prefs, DIGEST, day) or tuning.digest_at, prefs.zone)
        for day in (today, today + DAY)
    ]
    slots = [out_of_quiet_hours(prefs, hour, ahead=tuning.digest_before_quiet) for hour in hours]
    say_its_hour(exchange, DIGEST, next((slot for slot in slots if slot > person.now), slots[-1]), "standing.digest")


def say_its_hour(exchange: Exchange, topic: str, turn: datetime, key: str, **values: object) -> None:
    """`turn` is its next."""
    prefs = exchange.person.prefs
    clock = turn.astimezone(prefs.zone).time()
    exchange.say("standing.not_sent" if is_muted(prefs, topic, turn) else key, topic=topic, clock=clock, **values)
    exchange.details.command = Reschedule(topic=topic, time=f"{clock:%H:%M}")


def _say_rules(exchange: Exchange, rules: Sequence[Rule]) -> None:
    if rules:
        exchange.say("standing.rules", rules=answers.in_words(exchange.person, rules))
        exchange.speak_of(RULE, *(rule.id for rule in rules))
