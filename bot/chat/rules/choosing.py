"""Which of a person's rules a command means: by number, subject, kind or time, or else the one last spoken of."""

from collections.abc import Sequence
from datetime import datetime, time

from bot.chat.exchange import GUESS, Exchange, UnclearError
from bot.chat.rules import answers, edits, names
from bot.chat.rules.life import current_rules, names_of
from bot.core.people import Person
from commands.types import RULE, ChangeRule, DropRule, Named, Thing
from gate import DAY, NEVER, USUAL_QUIET_HOURS, Diary, How, Rule, Subject, on_the_clock

# Whatever recurs has come round by then.
_ROUND = 8 * DAY


async def list_rules(exchange: Exchange, rules: Sequence[Rule]) -> None:
    person = exchange.person
    summary = (await person.state()).summary
    diary = Diary(summary.meetings, summary.events)
    exchange.list_things([Thing(RULE, rule.id, answers.as_a_line(person, rule, diary)) for rule in rules])


def in_focus(exchange: Exchange, owner: Person) -> list[Rule]:
    """Those that the message answered spoke of, or else the bot's last answer. A list speaks of none."""
    turn = exchange.conversation.last_answer
    return among(owner, turn.message.details.about) if turn else []


def among(person: Person, things: Sequence[Thing]) -> list[Rule]:
    ids = {thing.id for thing in things if thing.kind == RULE}
    return [rule for rule in current_rules(person) if rule.id in ids] if ids else []


async def meant(exchange: Exchange, command: DropRule | ChangeRule) -> list[Rule]:
    """If none fits or several do, the answer says so and the command ends."""
    if command.items:
        return await _by_number(exchange, command.items)
    person = exchange.person
    focus = in_focus(exchange, person)
    is_described = command.hows or (command.of if isinstance(command, ChangeRule) else _has_times(command))
    if focus and not is_described:
        return focus
    fitting = _fitting(person, command)
    on_now = [rule for rule in fitting if command.hows and not rule.when and edits.is_on(rule, person.now)]
    days = {window.days for window in command.when if window.days} if isinstance(command, DropRule) else set()
    on_just_those = [rule for rule in fitting if days and days == {window.days for window in rule.when}]
    chosen = on_just_those or [rule for rule in fitting if rule in focus] or (on_now if len(on_now) == 1 else fitting)
    if len(chosen) == 1:
        return chosen
    if chosen:
        exchange.say("rules.which")
        await list_rules(exchange, chosen)
        for number in range(1, len(chosen) + 1):
            exchange.ask(GUESS, [command.model_copy(update={"items": (number,)})])
    else:
        exchange.refuse("rules.no_such_rule")
    raise UnclearError


def _fitting(person: Person, command: DropRule | ChangeRule) -> list[Rule]:
    rules = edits.besides_the_night(person.prefs, person.now)
    if isinstance(command, ChangeRule) and command.of:
        named = [rule for rule in rules if any(is_about(person, rule, named) for named in command.of)]
        return [rule for rule in named if rule.how in command.hows] or named
    if command.hows:
        # "The quiet" is no hold of one subject.
        rules = [rule for rule in rules if rule.how in command.hows and not (rule.what and How.HOLD in command.hows)]
    return at_its_times(person, rules, command) if isinstance(command, DropRule) else rules


def is_about(person: Person, rule: Rule, named: Named, looked_up: Sequence[Subject] = ()) -> bool:
    """By the name as it was said, or by what it was found to stand for."""
    wanted = {name for subject in looked_up for name in names_of(subject, person)} or {named.topic or named.name}
    for subject in rule.what:
        own = names_of(subject, person)
        is_named = any(names.fitting(own, word) for word in (named.name, *named.name.split()))
        if is_named or wanted <= set(own) or subject in looked_up:
            return True
    return False


def at_its_times(person: Person, rules: Sequence[Rule], command: DropRule) -> list[Rule]:
    """Those that apply on the days and at the hours that it names, if it names any."""
    if not _has_times(command):
        return list(rules)
    said = Rule.model_construct(how=How.NEVER, when=command.when, since=command.since, until=command.until)
    return [rule for rule in rules if _share_a_time(person, _by_days(person, rule), _by_days(person, said))]


def _has_times(command: DropRule) -> bool:
    return bool(command.when or command.since or command.until)


def _by_days(person: Person, rule: Rule) -> Rule:
    """Days that were given whole may last until the morning after, which is not one of them."""
    if rule.until is None:
        return rule
    end = rule.until.astimezone(person.prefs.zone)
    midnight = on_the_clock(end.date(), time(), person.prefs.zone)
    ends_next_morning = end.time() == USUAL_QUIET_HOURS.end and max(rule.since or person.now, person.now) < midnight
    return rule.model_copy(update={"until": midnight}) if ends_next_morning else rule


def _share_a_time(person: Person, rule: Rule, said: Rule) -> bool:
    moment: datetime = max(person.now, said.since or person.now, rule.since or person.now)
    last = moment + _ROUND
    while moment < last and (theirs := person.rulebook.stretch(said, moment)):
        mine = person.rulebook.stretch(rule, max(theirs.start, moment))
        if mine and mine.start < theirs.end:
            return True
        moment = theirs.end if mine else NEVER
    return False


async def _by_number(exchange: Exchange, numbers: Sequence[int]) -> list[Rule]:
    """Numbers mean what they did in the last list, whatever has come or gone since."""
    rules = {rule.id: rule for rule in current_rules(exchange.person)}
    listed = [thing.id for thing in exchange.conversation.listed if thing.kind == RULE]
    ids = dict(enumerate(listed or rules, 1))
    if wrong := [number for number in numbers if ids.get(number) not in rules]:
        exchange.refuse("rules.no_such_number", n=wrong[0])
        raise UnclearError
    return [rules[ids[number]] for number in dict.fromkeys(numbers)]
