"""The rules that a person has: listing them, and finding the one that they drop or change."""

from collections.abc import Sequence

from commands.wishes.drops import KEEPING_BACK
from bot.chat import references
from bot.chat.exchange import GUESS, Exchange, UnclearError
from bot.chat.lists import last_listed, list_revocable
from bot.chat.rules import answers, edits, names
from bot.chat.rules.life import Life, current_rules, names_of
from bot.chat.rules.making import refusing, store, subjects_for
from bot.core.people import Person
from bot.render.rules import subjects
from bot.store import outbox
from bot.store.outbox import REPLY, Message, Revocable
from commands import types
from commands.types import ChangeRule, Command, DropRule, Named, QuietHours
from commands.vocabulary import Likeness
from commands.words import forms
from gate import DAY, NEVER, Diary, How, Rule, Subject, night_of, topic_field
from gate import Message as Offered

RULE = "rule"
_LOOK_BACK_MESSAGES = 10


async def show(exchange: Exchange, _: Command) -> None:
    rules = current_rules(exchange.person)
    exchange.say("rules.heading" if rules else "rules.none")
    list_revocable(exchange, [Revocable(RULE, rule.id, await _line(exchange.person, rule)) for rule in rules])
    if rules and (hint := exchange.words("rules.how_to_change")):
        exchange.lines.append(hint)


async def _line(person: Person, rule: Rule) -> str:
    words, phrase = person.words, answers.in_words(person, [rule])
    line = phrase[0].upper() + phrase[1:]
    summary = (await person.state()).summary
    stretch = person.rulebook.stretch(rule, person.now, Diary(summary.meetings, summary.events))
    if stretch is None or not rule.when:
        return line
    return words(
        "rules.applies_now" if stretch.start <= person.now else "rules.applies_next", rule=line, at=stretch.start
    )


async def in_focus(person: Person, target: Message | None) -> list[Rule]:
    """Those that the message answered spoke of, or else the bot's last answer."""
    if target is None:
        recent = await outbox.recent(person.tx, person.id, _LOOK_BACK_MESSAGES)
        target = next((one for one in recent if one.kind == REPLY and not one.details.hint), None)
    return [rule for rule in current_rules(person) if target and rule.id in target.details.rules]


async def redirect(exchange: Exchange, command: Command) -> Command:
    """After the list of rules, "drop 2" is about a rule."""
    is_dropping = isinstance(command, types.Cancel | types.Forget) or (
        isinstance(command, types.ChangeTask) and command.change == "drop"
    )
    if is_dropping and (items := getattr(command, "items", ())):
        last = await references.answered_or_latest(exchange)
        if last and any(row.kind == RULE for row in last.details.revocable or ()):
            return DropRule(items=items)
    return command


async def revoke(exchange: Exchange, rule_id: str) -> None:
    await _drop(exchange, [rule for rule in current_rules(exchange.person) if rule.id == rule_id])


def as_drop_rule(command: Command) -> DropRule | None:
    """The commands that are short ways to take a rule back, spelled out."""
    match command:
        case DropRule():
            return command
        case types.Unmute():
            return DropRule(what=(Named(topic=command.topic),), hows=KEEPING_BACK)
        case types.Always(on=False):
            return DropRule(what=(Named(topic=command.topic),), hows=(How.ALWAYS, How.WAKE))
    return None


async def drop_rule(exchange: Exchange, said: Command) -> None:
    person, command = exchange.person, as_drop_rule(said)
    assert command
    if command.what and not command.items:
        await _drop_for_subjects(exchange, command)
    elif command.all:
        rules = [
            rule
            for rule in current_rules(person)
            if rule != night_of(person.prefs) and rule.how in (command.hows or How)
        ]
        if len(rules) > 1 and not exchange.confirmed:
            exchange.say("rules.shall_i_drop_all", n=len(rules))
            exchange.ask(GUESS, [command])
        else:
            await _drop(exchange, rules)
    else:
        await _drop(exchange, await _meant(exchange, command, ()))
    for listener in exchange.registry.setting_changed:
        await listener(exchange, said)


async def _drop(exchange: Exchange, rules: Sequence[Rule], *, add: Sequence[Rule] = ()) -> None:
    person, before = exchange.person, exchange.person.prefs
    await store(exchange, edits.values_for(before, person.now, add=add, drop=rules))
    if sentences := await answers.differences(exchange, before):
        exchange.lines.append(" ".join(sentences))
    else:
        exchange.refuse("rules.no_such_rule")


async def _drop_for_subjects(exchange: Exchange, command: DropRule) -> None:
    """The rules about them go. A wider one that keeps them back gets an exception."""
    person, life = exchange.person, await Life.of(exchange.person)
    rules = [rule for rule in life.rules if rule.what and rule.how in (command.hows or How)]
    gone: list[Rule] = []
    made: list[Rule] = []
    for named in command.what:
        with refusing(exchange):
            meant = (await subjects_for(exchange, life, named, How.NEVER)).subjects
        own = [rule for rule in rules if _is_about(person, rule, named, meant)]
        wider = [rule for rule in rules if rule.how in KEEPING_BACK and not own and _covers(life, rule, meant)]
        gone += own + wider
        made += [edits.revised(rule, unless=(*rule.unless, *meant)) for rule in wider]
        # A workflow that is off by default has no rule against it, and is switched on by being asked for.
        if (topic := meant[0].topic) and command.hows == KEEPING_BACK and not own and not wider:
            is_built_in = topic in types.BUILT_IN_TOPICS
            await store(exchange, {topic_field(topic, "muted"): False} if is_built_in else {})
            exchange.say("settings.topic_muted_off", topic=topic)
        elif not own and not wider:
            key = "rules.not_kept_back" if command.hows == KEEPING_BACK else "rules.no_such_rule"
            exchange.refuse(key, what=subjects(exchange.words, meant, person.config))
    if gone:
        await _drop(exchange, gone, add=made)


def _is_about(person: Person, rule: Rule, named: Named, meant: Sequence[Subject]) -> bool:
    wanted = [name for subject in meant for name in names_of(subject, person)]
    for subject in rule.what:
        own = names_of(subject, person)
        is_named = bool(named.name) and any(
            names.fitting(own, one, Likeness.SPELLING) for one in (named.name, *named.name.split())
        )
        if is_named or (own and wanted and set(wanted) <= set(own)) or subject in meant:
            return True
    return False


def _covers(life: Life, rule: Rule, meant: Sequence[Subject]) -> bool:
    seen = [Offered(one.candidate, one.source, forms) for subject in meant for one in life.covered(subject)]
    is_of_events = any(subject.event for subject in meant) and any(
        subject.topic == names.EVENTS
        or (
            subject.calendar
            and any(
                event.calendar == subject.calendar and event.title == one.event
                for event in life.events
                for one in meant
            )
        )
        for subject in rule.what
    )
    return is_of_events or any(
        any(map(one.is_covered_by, rule.what)) and not any(map(one.is_covered_by, rule.unless)) for one in seen
    )


async def _meant(exchange: Exchange, command: DropRule | ChangeRule, of: Sequence[Named]) -> list[Rule]:
    """By number, subject, kind or time; else the focus. If several fit, it asks."""
    person = exchange.person
    rules, focus = current_rules(person), await in_focus(person, exchange.target)
    if command.items:
        return await _by_number(exchange, command.items)
    fitting = [rule for rule in rules if rule != night_of(person.prefs)]
    if of:
        fitting = [rule for rule in fitting if any(_is_about(person, rule, named, ()) for named in of)]
    elif command.hows:
        fitting = [
            rule for rule in fitting if rule.how in command.hows and (not rule.what or How.HOLD not in command.hows)
        ]
    elif focus and not (isinstance(command, DropRule) and (command.when or command.since)):
        return focus
    if isinstance(command, DropRule) and (command.when or command.since or command.until):
        fitting = [rule for rule in fitting if _shares_a_time(person, rule, command)]
    on = [rule for rule in fitting if not rule.when and edits.is_on(rule, person.now)] if command.hows else []
    chosen = [rule for rule in fitting if rule in focus] or (on if len(on) == 1 else fitting)
    if len(chosen) == 1:
        return chosen
    if not chosen:
        exchange.refuse("rules.no_such_rule")
        raise UnclearError
    exchange.say("rules.which")
    list_revocable(exchange, [Revocable(RULE, rule.id, await _line(person, rule)) for rule in chosen])
    for number in range(1, len(chosen) + 1):
        exchange.ask(GUESS, [command.model_copy(update={"items": (number,)})])
    raise UnclearError


def _shares_a_time(person: Person, rule: Rule, command: DropRule) -> bool:
    said = Rule.model_construct(how=How.NEVER, when=command.when, since=command.since, until=command.until)
    book, moment = person.rulebook, person.now
    while (
        (theirs := book.stretch(said, moment))
        and theirs.start < max(command.since or moment, person.now) + 7 * DAY
        and moment < NEVER
    ):
        if (mine := book.stretch(rule, max(theirs.start, moment))) and mine.start < theirs.end:
            return True
        if theirs.end > person.now + 400 * DAY or (not command.since and theirs.end > person.now + 8 * DAY):
            break
        moment = theirs.end
    return False


async def _by_number(exchange: Exchange, numbers: Sequence[int]) -> list[Rule]:
    """Numbers mean what they did in the last list, whatever has come or gone since."""
    rules = {rule.id: rule for rule in current_rules(exchange.person)}
    listed = await last_listed(
        exchange, lambda details: [row.id for row in details.revocable or () if row.kind == RULE] or None
    )
    ids = dict(enumerate(listed or rules, 1))
    if wrong := [number for number in numbers if ids.get(number) not in rules]:
        exchange.refuse("rules.no_such_number", n=wrong[0])
        raise UnclearError
    return [rules[ids[number]] for number in numbers]


async def change_rule(exchange: Exchange, command: ChangeRule) -> None:
    person = exchange.person
    old = await _meant(exchange, command, command.of)
    try:
        new = [one for rule in old for one in await _changed(exchange, rule, command)]
    except ValueError:
        exchange.refuse("rules.cannot_change", rule=answers.in_words(person, old))
        return
    if (
        old == [night_of(person.prefs)]
        and len(new[0].when) == 1
        and not (new[0].when[0].days or new[0].unless or edits.is_dated(new[0]))
    ):
        window = new[0].when[0]
        await exchange.run([QuietHours(start=f"{window.start:%H:%M}", end=f"{window.end:%H:%M}", instead=True)])
    elif {rule.id for rule in new} <= {rule.id for rule in current_rules(person)}:
        exchange.details.rules += [rule.id for rule in old]
        exchange.say("rules.already", rule=answers.in_words(person, new))
    else:
        is_another = command.adds and (command.what or not all(rule.when for rule in new))
        await _drop(exchange, [] if is_another else old, add=new)


async def _changed(exchange: Exchange, rule: Rule, command: ChangeRule) -> list[Rule]:
    person = exchange.person
    if not (command.what or command.unless):
        return [edits.changed(rule, command, person.now, person.prefs.zone)]
    life = await Life.of(person)
    with refusing(exchange):
        unless = [subject for named in command.unless for subject in names.exception(life, named, rule.what)]
        kind = "sender" if any(subject.sender for subject in rule.what) else None
        found = [
            await subjects_for(exchange, life, one.model_copy(update={"kind": kind or one.kind}), rule.how)
            for one in command.what
        ]
    if command.what and not rule.what and command.adds:
        raise ValueError("it covers everything already")
    return [
        edits.revised(rule, what=what, unless=(*rule.unless, *unless))
        for what in [one.subjects for one in found] or [rule.what]
    ]
