"""What a new rule does to those that a person has. Nothing here is stored."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from commands.types import OF_ALERTS, QUIET
from gate import (
    LIFTS,
    NEVER,
    How,
    Preferences,
    Rule,
    Values,
    Window,
    effective,
    night_of,
    rules_of,
    values_with,
    values_without,
)

_A_MOMENT = timedelta(microseconds=1)


def standing(prefs: Preferences, now: datetime) -> list[Rule]:
    """In the order of "my rules". One that is over has gone."""
    return [rule for rule in rules_of(prefs) if not rule.is_over(now)]


def besides_the_night(prefs: Preferences, now: datetime) -> list[Rule]:
    """The night's quiet hours go only when they are named."""
    night = night_of(prefs)
    return [rule for rule in standing(prefs, now) if rule != night]


def spells(prefs: Preferences, now: datetime, hows: Sequence[How] = QUIET) -> list[Rule]:
    """Quiet mode and urgent-only mode, however they were asked for: what "resume" ends."""
    for_everything = [rule for rule in standing(prefs, now) if rule.how in hows and not rule.what]
    return [rule for rule in for_everything if is_on(rule, now) and (rule.until or not rule.when)]


def is_dated(rule: Rule) -> bool:
    return bool(rule.since or rule.until)


def is_on(rule: Rule, now: datetime) -> bool:
    """By its dates, whatever its windows say."""
    return (rule.since or now) <= now and not rule.is_over(now)


def dates_overlap(one: Rule, other: Rule, now: datetime) -> bool:
    return max(now, one.since or now, other.since or now) < min(one.until or NEVER, other.until or NEVER)


def revised(rule: Rule, **fields: Any) -> Rule:
    """Raises `ValidationError` if that makes no sense."""
    return Rule.model_validate(dict(rule) | {"made_at": None} | fields)


def values_for(prefs: Preferences, now: datetime, *, add: Iterable[Rule] = (), drop: Iterable[Rule] = ()) -> Values:
    """The values that make and end just these."""
    values: Values = {}
    for rule in drop:
        values |= values_without(prefs, rule)
    for rule in add:
        so_far = effective(prefs, values)
        # Of equal rules the newer wins, also if both were made in one instant.
        made_at = max([now, *(other.made_at + _A_MOMENT for other in so_far.rules if other.made_at)])
        values |= values_with(so_far, rule, made_at)
    return values


def setting(prefs: Preferences, now: datetime, *rules: Rule, adds: bool | None = None) -> Values:
    """The values that make rules, and end those whose place they take. `adds` is "also" or, if false, "instead"."""
    had, earlier = {rule.id for rule in standing(prefs, now)}, besides_the_night(prefs, now)
    wanted = {rule.id: rule for rule in rules}
    others = [rule for rule in earlier if rule.id not in wanted]
    gone = [old for rule in rules for old in _replaced(others, rule, now, adds=adds)]
    return values_for(prefs, now, add=[rule for name, rule in wanted.items() if name not in had], drop=gone)


def _replaced(others: Sequence[Rule], new: Rule, now: datetime, *, adds: bool | None) -> list[Rule]:
    gone = [old for old in others if _gives_way(old, new, now, adds=adds)]
    if gone or adds is not False:
        return gone
    return [old for old in others if (old.how, old.what) == (new.how, new.what)][-1:]


def _gives_way(old: Rule, new: Rule, now: datetime, *, adds: bool | None) -> bool:
    """Whether the two are about the same things at the same times, and cannot both be meant."""
    is_about_the_same = all(subject in new.what for subject in old.what) if old.what else not new.what
    if not (is_about_the_same and dates_overlap(old, new, now)):
        return False
    if old.how in OF_ALERTS or new.how in OF_ALERTS:
        return _is_restated(old, new)
    if How.FORWARD in (old.how, new.how):
        return _is_redirected(old, new)
    if How.TIMING in (old.how, new.how):
        return _is_retimed(old, new)
    if old.when or new.when:
        return (not adds and _corrects_the_hours(old, new)) or _reverses_for_good(old, new)
    return _changes_the_treatment(old, new) if new.what else _changes_the_spell(old, new, now, adds=adds)


def _is_restated(old: Rule, new: Rule) -> bool:
    """A rule about alerts ends none of another kind, and one that is only for a while ends none that is for good."""
    is_the_same = all(getattr(old, name) == getattr(new, name) for name in ("how", "what", "when", "to"))
    return is_the_same and (is_dated(old) or not is_dated(new)) and (old.once or not new.once)


def _is_redirected(old: Rule, new: Rule) -> bool:
    """Forwarding leaves alone how the person gets their own, unless it takes away what they insisted on."""
    if old.when != new.when or (is_dated(new) and not is_dated(old)):
        return False
    if old.how is new.how:
        return old.to == new.to or (old.gives_away and new.gives_away)
    return any(one.gives_away for one in (old, new)) and any(one.how in LIFTS for one in (old, new))


def _is_retimed(old: Rule, new: Rule) -> bool:
    sets_the_same = old.how is new.how and (old.at is None) == (new.at is None)
    return sets_the_same and old.when == new.when and is_dated(old) == is_dated(new)


def _corrects_the_hours(old: Rule, new: Rule) -> bool:
    """New hours on the same days correct the old ones that they touch."""
    are_alike = old.how is new.how and is_dated(old) == is_dated(new)
    return are_alike and len(old.when) == len(new.when) == 1 and _touch(old.when[0], new.when[0])


def _touch(one: Window, other: Window) -> bool:
    if (one.days, one.during) != (other.days, other.during):
        return False
    if one.start < one.end and other.start < other.end:
        return one.start < other.end and other.start < one.end
    return one.is_night and other.is_night


def _reverses_for_good(old: Rule, new: Rule) -> bool:
    """A rule with a window would outrank a later "always" or "never" that has none."""
    if new.when or is_dated(new) or not new.what:
        return False
    return new.how is How.NEVER if old.how in LIFTS else new.how in LIFTS


def _changes_the_treatment(old: Rule, new: Rule) -> bool:
    if How.NO_EMERGENCY in (old.how, new.how):
        return {old.how, new.how} <= {How.NO_EMERGENCY, How.WAKE} and (old.how is new.how or not is_dated(new))
    if not is_dated(new):
        return True
    # One with an end only suspends a rule of another kind, and one that starts later leaves today's alone.
    return old.how is new.how and bool(old.since or not new.since)


def _changes_the_spell(old: Rule, new: Rule, now: datetime, *, adds: bool | None) -> bool:
    both_are_on = is_on(old, now) and is_on(new, now)
    if old.how is not new.how:
        # "Only urgent things" ends quiet mode, since it asks for more than that lets through.
        return both_are_on and (old.how, new.how) == (How.HOLD, How.URGENT_ONLY)
    is_moved = adds is None and bool(old.since and new.since)
    return both_are_on or is_moved or new.how is How.ZONE
