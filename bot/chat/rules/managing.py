"""The rules that a person has: listing, dropping and changing them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.chat.exchange import GUESS, Exchange, UnclearError
from bot.chat.rules import answers, choosing, edits, making, names, receivers, retiming
from bot.chat.rules.life import Life, current_rules
from bot.chat.rules.making import Doubt, Guess, refusing, store
from bot.chat.rules.names import CannotError
from bot.core.people import Person
from bot.render.rules import ALERTS, EMERGENCY, subjects
from commands import types
from commands.types import (
    BUILT_IN_TOPICS,
    KEEPING_BACK,
    OF_ALERTS,
    RULE,
    ChangeRule,
    Command,
    DropRule,
    Named,
    QuietHours,
    SetRule,
    Thing,
)
from gate import DIGEST, LIFTS, How, Rule, Subject, night_of, topic_field, topic_hour


@dataclass
class Plan:
    """What a command would do. It is worked out in the same way whether it is then done or only asked about."""

    meant: list[Rule] = field(default_factory=list)
    """The rules that it points to, if it names no subject."""
    drop: list[Rule] = field(default_factory=list)
    add: list[Rule] = field(default_factory=list)
    unruled: list[tuple[Subject, ...]] = field(default_factory=list)
    """What was named, and has no such rule."""
    doubt: Doubt | None = None


async def show(exchange: Exchange, _: Command) -> None:
    rules = current_rules(exchange.person)
    exchange.say("rules.heading" if rules else "rules.none")
    await choosing.list_rules(exchange, rules)
    if rules and (hint := exchange.words("rules.how_to_change", n=len(rules))):
        exchange.lines.append(hint)


async def guess_at(exchange: Exchange, command: Command) -> Guess | None:
    """What a command about rules would do. None for any other."""
    if spelled_out := making.as_set_rule(command):
        return await making.guess_at(exchange, spelled_out)
    if isinstance(command, ChangeRule):
        return _as_a_guess(exchange, command, await _plan_to_change(exchange, command))
    if isinstance(command, DropRule):
        return _as_a_guess(exchange, command, await _plan_to_drop(exchange, command))
    return None


def _as_a_guess(exchange: Exchange, command: Command, plan: Plan) -> Guess:
    person, words = exchange.person, exchange.words
    if plan.add:
        new = answers.in_words(person, plan.add)
        action = words("rules.to_change", rule=new) if plan.drop else new
    elif plan.drop:
        action = words("rules.to_drop", rules=answers.in_words(person, plan.drop), n=len(plan.drop))
    elif plan.unruled and (topic := plan.unruled[0][0].topic) in BUILT_IN_TOPICS:
        action = words("guesses.unmute", topic=topic)
    else:
        exchange.refuse("rules.no_such_rule")
        raise UnclearError
    exchange.speak_of(RULE, *(rule.id for rule in plan.meant))  # So that "yes" means the same ones.
    return Guess(command, action, plan.doubt)


async def _carry_out(exchange: Exchange, plan: Plan) -> None:
    before, now = exchange.person.prefs, exchange.person.now
    if plan.drop:
        kept = {rule.id for rule in plan.add} & {rule.id for rule in plan.drop}
        add, drop = ([rule for rule in rules if rule.id not in kept] for rules in (plan.add, plan.drop))
        await store(exchange, edits.values_for(before, now, add=add, drop=drop))
    else:
        await store(exchange, edits.setting(before, now, *plan.add, adds=True))
    if sentences := await answers.differences(exchange, before, asked_for=plan.add):
        exchange.lines.append(" ".join(sentences))
    else:
        exchange.refuse("rules.no_such_rule")


# Dropping.


def as_drop_rule(command: Command) -> DropRule | None:
    """The commands that are short ways to take a rule back, spelled out."""
    match command:
        case DropRule():
            return command
        case types.Unmute():
            return DropRule(what=(Named(topic=command.topic),), hows=KEEPING_BACK)
        case types.Always(on=False):
            return DropRule(what=(Named(topic=command.topic),), hows=LIFTS)
    return None


async def revoke(exchange: Exchange, rule_id: str) -> None:
    await _carry_out(exchange, Plan(drop=choosing.among(exchange.person, [Thing(RULE, rule_id)])))


async def drop_rule(exchange: Exchange, said: Command) -> None:
    command = as_drop_rule(said)
    assert command
    plan = await _plan_to_drop(exchange, command)
    if command.all and len(plan.drop) > 1 and not exchange.confirmed:
        exchange.say("rules.shall_i_drop_all", rules=answers.in_words(exchange.person, plan.drop))
        exchange.ask(GUESS, [command])
        return
    if plan.doubt and not exchange.confirmed:
        making.propose(exchange, [_as_a_guess(exchange, command, plan)])
        return
    if plan.drop or not plan.unruled:
        await _carry_out(exchange, plan)
    for what in plan.unruled:
        await _answer_for_unruled(exchange, what, is_wanted=How.NEVER in command.hows)
    await exchange.setting_changed(said)


async def _answer_for_unruled(exchange: Exchange, what: tuple[Subject, ...], *, is_wanted: bool) -> None:
    topic, named = what[0].topic, subjects(exchange.words, what, exchange.person.config)
    if not is_wanted:
        exchange.refuse("rules.no_such_rule")
    elif topic and topic in BUILT_IN_TOPICS:
        # A workflow that is off by default has no rule against it, and is switched on by being asked for.
        await store(exchange, {topic_field(topic, "muted"): False})
        exchange.say("settings.topic_on", topic=topic)
    else:
        (exchange.say if topic else exchange.refuse)("rules.not_kept_back", what=named)


async def _plan_to_drop(exchange: Exchange, command: DropRule) -> Plan:
    """A rule that recurs keeps the days that are not called off."""
    person, plan = exchange.person, await _plan_to_drop_whole(exchange, command)
    days = tuple(day for window in command.when for day in window.days)
    for rule in [] if plan.add else [rule for rule in plan.drop if rule.when]:
        if days and any(not window.days or set(window.days) - set(days) for window in rule.when):
            plan.add.append(retiming.changed(rule, ChangeRule(but_not_on=days), person.now, person.prefs.zone))
        elif command.until and not command.when and not rule.is_over(command.until):
            coming = person.rulebook.stretch(rule, person.now)
            if coming and coming.end > (command.since or person.now):
                plan.add.append(edits.revised(rule, since=max(command.until, coming.end)))
            else:
                plan.doubt = Doubt("rules.only_whole")
    return plan


async def _plan_to_drop_whole(exchange: Exchange, command: DropRule) -> Plan:
    person = exchange.person
    with refusing(exchange):
        if command.unless:
            raise CannotError("guesses.cannot_exception")
        if command.items or not (command.what or command.all or command.to):
            meant = await choosing.meant(exchange, command)
            return Plan(meant=meant, drop=meant)
        # Whoever asks to get something again also means what they had given away, or put off.
        wants_it_back = bool(command.what) and How.NEVER in command.hows
        rules = [
            rule
            for rule in edits.besides_the_night(person.prefs, person.now)
            if rule.how in (command.hows or How) or (wants_it_back and (rule.gives_away or rule.how is How.WAIT))
        ]
        if to := set(await receivers.named(exchange, command.to)):
            rules = [rule for rule in rules if to.issuperset(rule.to)]
        rules = choosing.at_its_times(person, rules, command)
        return await _plan_for_subjects(exchange, command, rules) if command.what else Plan(drop=rules)


async def _plan_for_subjects(exchange: Exchange, command: DropRule, rules: Sequence[Rule]) -> Plan:
    """The rules about them go. Where there is none, a wider one that keeps them back gets an exception."""
    life, plan = await Life.of(exchange.person), Plan()
    how = next((how for how in command.hows if how in OF_ALERTS), How.NEVER)
    found = [(named, (await making.subjects_of(exchange, life, [named], how))[0]) for named in command.what]
    excepted: list[tuple[Subject, ...]] = []
    for named, what in ((named, what) for named, each in found for what in each):
        if own := [rule for rule in rules if choosing.is_about(life.person, rule, named, what)]:
            plan.drop += [rule for rule in own if rule not in plan.drop]
        else:
            (excepted if any(_keeps_back(life, rule, what) for rule in rules) else plan.unruled).append(what)
    for rule in rules:
        unless = [subject for what in excepted if _keeps_back(life, rule, what) for subject in what]
        if unless and rule not in plan.drop:
            plan.drop.append(rule)
            plan.add.append(edits.revised(rule, unless=(*rule.unless, *unless)))
    return plan


def _keeps_back(life: Life, rule: Rule, what: Sequence[Subject]) -> bool:
    if not (rule.how in (*KEEPING_BACK, *OF_ALERTS) or rule.gives_away) or all(one in rule.unless for one in what):
        return False
    if rule.how in OF_ALERTS and rule.what in ((), ALERTS, (EMERGENCY,)):
        return not any(subject.is_of_reminders for subject in what)
    titles = {subject.event for subject in what if subject.event}
    calendars = {name for event in life.events if event.title in titles for name in event.calendars}
    is_of_their_events = bool(titles) and any(
        subject == Subject(topic=names.EVENTS) or subject.calendar in calendars for subject in rule.what
    )
    caught = life.caught_by(rule)
    return is_of_their_events or any(one in caught for subject in what for one in life.covered(subject))


# Changing.


async def change_rule(exchange: Exchange, command: ChangeRule) -> None:
    plan = await _plan_to_change(exchange, command)
    if plan.doubt and not exchange.confirmed:
        making.propose(exchange, [_as_a_guess(exchange, command, plan)])
    elif hours := _as_quiet_hours(exchange.person, plan):
        await exchange.run([hours])
    else:
        await _carry_out(exchange, plan)
        await exchange.setting_changed(command)


def _as_quiet_hours(person: Person, plan: Plan) -> QuietHours | None:
    """The night with other hours is still the night, and is kept where the config and the API look for it."""
    if plan.drop != [night_of(person.prefs)] or len(plan.add) != 1:
        return None
    rule, window = plan.add[0], plan.add[0].when[0]
    if rule.what or rule.unless or edits.is_dated(rule) or rule.when[1:] or window.days or not window.has_hours:
        return None
    return QuietHours(start=f"{window.start:%H:%M}", end=f"{window.end:%H:%M}", instead=True)


async def _plan_to_change(exchange: Exchange, command: ChangeRule) -> Plan:
    person, old = exchange.person, await choosing.meant(exchange, command)
    if command.edge and all(rule.how is How.DIGEST and not retiming.has_hours(rule) for rule in old):
        await _offer_to_move_the_digest(exchange, command.edge)
    plan = Plan(meant=old)
    with refusing(exchange):
        to = await receivers.looked_up(exchange, command.to)
        try:
            for rule in old:
                retimed = retiming.changed(rule, command, person.now, person.prefs.zone)
                new, plan.doubt = await _with_new_subjects(exchange, retimed, command)
                plan.add += [edits.revised(one, to=(receiver,)) for one in new for receiver in to] or new
        except (ValueError, OverflowError):
            exchange.speak_of(RULE, *(rule.id for rule in old))
            raise CannotError("rules.cannot_change", rule=answers.in_words(person, old)) from None
        for rule in plan.add:
            making.check(person, rule)
    # "And laundry" and "tomorrow too" are one more rule. "On Fridays too" is one more day of the same.
    is_another = command.adds and (command.what or to or not all(rule.when for rule in plan.add)) and not command.unless
    plan.drop = [] if is_another else old
    return plan


async def _offer_to_move_the_digest(exchange: Exchange, readings: Sequence[str]) -> None:
    """After "put these in the digest", a bare time is the digest's hour and not the rule's end. Ends the command."""
    person = exchange.person
    usual = topic_hour(person.prefs, DIGEST, person.now.astimezone(person.prefs.zone).date())
    hour = retiming.nearest(readings, usual or person.config.gate.digest_at)
    moving = SetRule(how=How.TIMING, what=(Named(topic=DIGEST),), at=f"{hour:%H:%M}")
    making.propose(exchange, [await making.guess_at(exchange, moving)])
    raise UnclearError


async def _with_new_subjects(exchange: Exchange, rule: Rule, command: ChangeRule) -> tuple[list[Rule], Doubt | None]:
    if not (command.what or command.unless):
        return [rule], None
    if command.what and command.adds and not rule.what:
        raise ValueError("it covers everything already")
    life = await Life.of(exchange.person)
    # After a rule about mail from Kim, "and Sam" is a sender too.
    is_of_mail = any(subject.sender for subject in rule.what)
    said = [named.model_copy(update={"kind": "sender"}) if is_of_mail else named for named in command.what]
    each, doubt = await making.subjects_of(exchange, life, said, rule.how)
    rules = []
    for what in each or [rule.what]:
        unless = [
            one for one in await making.exceptions(exchange, life, command.unless, what) if one not in rule.unless
        ]
        rules.append(edits.revised(rule, what=what, unless=(*rule.unless, *unless)))
    return rules, doubt
