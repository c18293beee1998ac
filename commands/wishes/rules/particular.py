"""The rule for a wish about something."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from commands.types import THIS, Named
from commands.wishes.message.effects import Ask, Force
from commands.wishes.message.marks import CLOCKS, DAYS, Mark
from commands.wishes.message.subjects import MAIL, Phrase, is_among
from commands.wishes.message.wish import Wish
from commands.wishes.rules.about import Subjects
from commands.wishes.rules.asked import hour_of_delivery, is_certain, is_meant, speaks_of_the_night, what_is_asked
from commands.wishes.rules.audit import (
    has_unused_limits,
    has_unused_names,
    has_unused_times,
    keeps_the_rest_of,
    what_is_unread,
)
from commands.wishes.rules.borrowing import times_of
from commands.wishes.rules.readings import Reading, by_event, rule, unkeepable
from commands.wishes.when.periods import Period, period_of
from commands.wishes.when.pieces import Leaning
from gate import How

_GUESSED_MAINTENANCE = timedelta(hours=2)
_HOWS = {
    Ask.DIGEST: How.DIGEST,
    Ask.WAKE: How.WAKE,
    Ask.ONLY_URGENT: How.URGENT_ONLY,
    Ask.ALWAYS: How.ALWAYS,
    Ask.NO_EMERGENCY: How.NO_EMERGENCY,
    Ask.DONT_WAKE: How.NO_EMERGENCY,
}
_AT_ANY_HOUR = (How.WAKE, How.ALWAYS, How.NO_EMERGENCY)
_BORROWING = (Ask.DONT_TELL, Ask.MUTE, Ask.HOLD, Ask.MAINTENANCE, Ask.QUIET, Ask.ONLY_THEN)


def for_a_subject(wish: Wish, about: Subjects, now: datetime) -> Reading | None:
    ask, force = what_is_asked(wish, about.phrases)
    if ask is None or not is_meant(wish, about.phrases, force):
        return None
    is_at_any_hour = _HOWS.get(ask) in _AT_ANY_HOUR
    marks, event = (_bounds(wish), {}) if is_at_any_hour else (_times(wish, ask), by_event(wish))
    if any(mark.kind == "t_holidays" for mark in marks):
        return unkeepable("holidays")
    if force >= Force.EVERYDAY and not is_at_any_hour and (reason := what_is_unread(wish, about.phrases, marks)):
        return unkeepable(reason)
    period = period_of(marks, now, Leaning(recurs=not _is_once(wish, marks), inverse=ask is Ask.ONLY_THEN))
    how = _HOWS.get(ask) or _silence(wish, ask, about.phrases, period, is_timed=bool(period or event))
    is_lacking = has_unused_names(wish, about.phrases)
    if not is_at_any_hour:
        is_lacking |= not (period or wish.exceptions) and keeps_the_rest_of(wish, about.phrases)
        is_lacking |= ask is not Ask.ONLY_THEN and has_unused_limits(wish)
        is_lacking |= force > Force.HINT and has_unused_times(wish, marks, has_event=bool(event))
    is_sure = is_certain(wish, about, force) and not (period.is_guessed or is_lacking)
    if how in (How.HOLD, How.MAINTENANCE) and not (period.until or period.when or event):
        (how, period), is_sure = _with_an_end(how, period, now), False
    what = tuple(phrase.named for phrase in about.phrases)
    unless = tuple(_apart_from(about.phrases, one) for one in wish.exceptions)
    passes = _passes(wish) if how is How.ALWAYS else ()
    return Reading(rule(wish, how, period, what=what, unless=unless, passes=passes, **event), is_sure, is_lacking)


def _is_once(wish: Wish, marks: Sequence[Mark]) -> bool:
    """With no day, "until 6" is for today and "after 6" for every day."""
    clocks = [mark for mark in marks if mark.kind in CLOCKS] or [mark for mark in marks if mark.kind == "t_part"]
    return bool(wish.cues("maintenance")) or all(mark.kind == "t_till" and not mark["daily"] for mark in clocks)


def _with_an_end(how: How, period: Period, now: datetime) -> tuple[How, Period]:
    """What to propose for a hold that was given none."""
    if how is How.HOLD:
        return How.DIGEST, period
    return how, replace(period, until=(period.since or now) + _GUESSED_MAINTENANCE)


def _apart_from(about: Sequence[Phrase], exception: Named) -> Named:
    """In "payments, only if a payment is declined", the exception is "declined"."""
    own = [word for word in exception.name.split() if not is_among(word, about)]
    is_cut = own and own != exception.name.split()
    return exception.model_copy(update={"name": " ".join(own), "literal": True}) if is_cut else exception


def _times(wish: Wish, ask: Ask) -> list[Mark]:
    marks = _said(wish, borrows=ask in _BORROWING)
    if ask is Ask.HOLD and (at := hour_of_delivery(wish)):
        till = Mark("t_till", at.start, at.end, {"end": at["at"] or at["end"], "daily": True})
        return [*(mark for mark in marks if mark.kind not in ("t_at", "t_before", "t_part")), till]
    is_an_edge = bool(wish.marks("t_length", "t_till", "t_date", "t_from", "t_till_date"))
    return [mark for mark in marks if mark.kind != "t_at" or is_an_edge]


def _said(wish: Wish, *, borrows: bool) -> list[Mark]:
    own = [mark for part in wish.asking for mark in part.times]
    marks = times_of(wish, borrows=borrows or any(mark.kind == "t_from" for mark in own))
    return [mark for mark in marks if not mark["bare"] or mark in own or wish.cues("maintenance")]


def _bounds(wish: Wish) -> list[Mark]:
    """Of a wish that is kept at any hour. The night and the meetings in it are what it is to pass, or its reason."""
    marks = _said(wish, borrows=False)
    if not any(mark.kind in DAYS for mark in marks):
        # "I'm on call until Thursday, so let work through" is for that long.
        remarks = (mark for part in wish.remarks if not part.is_past for mark in part.times)
        marks += [mark for mark in remarks if mark.kind in ("t_till_date", "t_dates")]
    marks = [one for one in marks if one.kind not in ("t_at", "t_meetings", "t_habit")]
    marks = [one for one in marks if not (one["part"] or one["morning"])]
    limits = wish.main.times if wish.main and not wish.marks("despite", "even_night", "even_quiet") else []
    return [mark for mark in marks if mark.kind not in ("t_before", "t_from") or mark in limits]


def _silence(wish: Wish, ask: Ask, about: Sequence[Phrase], period: Period, *, is_timed: bool) -> How:
    """For some hours, "don't tell me" means later. For days, or of what is no use later, it means not at all."""
    is_own = all(phrase.named.topic not in (None, THIS) for phrase in about)
    is_fleeting = all(map(_is_no_use_later, about))
    is_repair = bool(wish.cues("maintenance") or wish.marks("even_emergencies"))
    if (is_own and (is_fleeting or not period.when)) or (wish.says_mute and ask is not Ask.HOLD):
        return How.NEVER
    if ask is Ask.MAINTENANCE or wish.asks(Ask.MAINTENANCE) or (is_repair and ask is Ask.HOLD and is_timed):
        return How.MAINTENANCE
    if ask in (Ask.HOLD, Ask.ONLY_THEN):
        return How.HOLD
    is_for_days = bool(period.when) and period.until is not None and not period.when[0].has_hours
    has_hours = is_timed and wish.marks("t_till", "t_hours", "t_before", "t_from", "t_during", "t_till_event")
    return How.HOLD if (period.when or has_hours) and not (is_for_days or is_repair or is_fleeting) else How.NEVER


def _is_no_use_later(phrase: Phrase) -> bool:
    is_of_an_event = phrase.has("is_event") and phrase.named.kind in ("calendar", "reminder")
    return is_of_an_event or phrase.named.topic not in (None, THIS, MAIL)


def _passes(wish: Wish) -> tuple[str, ...]:
    """The quiet that the wish names, wherever in the message it does."""
    if wish.marks("even_night") or (wish.marks("despite") and (speaks_of_the_night(wish) or wish.marks("wake_word"))):
        return "quiet_mode", "quiet_hours"
    is_implied = wish.has_cue("occupied", "sleep") or wish.has_flag("absolute", "constantly")
    return (
        ("quiet_mode",) if is_implied or wish.marks("even_quiet", "through", "despite", "quiet", "t_meetings") else ()
    )
