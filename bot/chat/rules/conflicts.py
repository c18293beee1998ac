"""Which of a person's other rules may keep a new one from doing what it says. The answer must name them."""

from collections.abc import Sequence
from itertools import product

from bot.chat.rules import edits
from bot.chat.rules.life import Life, current_rules
from bot.chat.rules.names import workflow_of
from bot.core.people import Person
from commands.types import BUILT_IN_TOPICS, OF_ALERTS
from gate import LIFTS, How, Rule, Subject, particularity

_ONE_OF = ("topic", "source", "calendar", "event", "sender", "reminders_from", "news", "benefit")
_STOP_EVEN_EMERGENCIES = (How.NEVER, How.MAINTENANCE)
_NEVER_UNMUTE = (How.HOLD, How.URGENT_ONLY, How.NO_EMERGENCY, How.MAINTENANCE, How.TIMING, *OF_ALERTS)


def stronger_than(life: Life, rules: Sequence[Rule]) -> list[Rule]:
    return [
        other
        for other in current_rules(life.person)
        if any(_silences(life.person, other, rule) or _may_overrule(life, other, rule) for rule in rules)
    ]


def is_silenced(person: Person, rule: Rule) -> bool:
    """Another rule stops all that it covers, so that nothing can be promised of what still comes."""
    return any(_silences(person, other, rule) for other in current_rules(person))


def is_the_bots_own(subject: Subject) -> bool:
    return workflow_of(subject) in BUILT_IN_TOPICS or subject.is_of_reminders


def _silences(person: Person, other: Rule, rule: Rule) -> bool:
    """A hold never un-mutes, however particular it is."""
    if other.how is rule.how or other.how not in _STOP_EVEN_EMERGENCIES:
        return False
    can_be_stopped = rule.how in _NEVER_UNMUTE or (rule.how, other.how) == (How.DIGEST, How.MAINTENANCE)
    is_within = any(_is_within(mine, theirs) for mine in rule.what for theirs in other.what)
    return can_be_stopped and is_within and edits.dates_overlap(other, rule, person.now)


def _is_within(narrow: Subject, wide: Subject) -> bool:
    own = _fields(narrow)
    return all(own.get(name) == value for name, value in _fields(wide).items())


def _fields(subject: Subject) -> dict[str, object]:
    return {name: value for name, value in (dict(subject) | {"topic": workflow_of(subject)}).items() if value}


def _may_overrule(life: Life, other: Rule, rule: Rule) -> bool:
    """Whether it may do the opposite to something that the new rule covers."""
    person = life.person
    if not (other.what and _are_opposed(other, rule) and edits.dates_overlap(other, rule, person.now)):
        return False
    if rule.how in OF_ALERTS:
        pairs = product(other.what, rule.what)
        return any(_may_meet(theirs, mine) and _are_likely_to_meet(life, theirs, mine) for theirs, mine in pairs)
    if rule.what:
        # For what is to wake a person, even an unlikely clash is worth the words.
        return any(
            _may_meet(theirs, mine) and (rule.how is How.WAKE or _are_likely_to_meet(life, theirs, mine))
            for theirs in other.what
            for mine in rule.what
            if _rank(other, theirs) > _rank(rule, mine)
        )
    if rule.how is not How.HOLD:
        return True
    return other.how is How.WAKE or ("quiet_hours" if person.rulebook.is_night(rule) else "quiet_mode") in other.passes


def _are_opposed(one: Rule, other: Rule) -> bool:
    stronger, weaker = one.how, other.how
    both = {stronger, weaker}
    if not both.isdisjoint(OF_ALERTS):
        return stronger in (*_STOP_EVEN_EMERGENCIES, How.HOLD)
    if one.as_well or other.as_well:
        return False
    if both & {How.TIMING, How.ZONE} or both == {How.ALWAYS, How.NO_EMERGENCY}:
        return False
    return (stronger in LIFTS) != (weaker in LIFTS) or both == {How.NEVER, How.DIGEST}


def _rank(rule: Rule, subject: Subject) -> tuple[int, bool, bool]:
    return particularity(subject), rule.until is not None, bool(rule.when)


def _may_meet(one: Subject, other: Subject) -> bool:
    """Whether some message could be covered by both."""
    first, second = _fields(one), _fields(other)
    differ = any(first[name] != second[name] for name in _ONE_OF if name in first and name in second)
    are_apart = is_the_bots_own(one) != is_the_bots_own(other) and not (one.words or other.words)
    return not (differ or are_apart) and one.is_of_reminders == other.is_of_reminders


def _are_likely_to_meet(life: Life, one: Subject, other: Subject) -> bool:
    """Any message could mention any word, but only what has been seen, or follows from the names, is worth saying."""
    first, second = _fields(one), _fields(other)
    share_a_name = any(second.get(name) == value for name, value in first.items())
    one_is_of_any_kind = any(fields.keys() <= {"news", "benefit"} for fields in (first, second))
    return share_a_name or one_is_of_any_kind or bool(life.covered(one, other))
