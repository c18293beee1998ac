"""A wish about something: which effect its words come to, and whether that is sure enough to act on."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from commands.types import THIS, Named
from commands.vocabulary import NAMED
from commands.wishes.audit import (
    has_unused_limits,
    has_unused_names,
    has_unused_times,
    keeps_the_rest_of,
    what_is_unread,
)
from commands.wishes.effects import Ask, Force
from commands.wishes.marks import Mark
from commands.wishes.parts import Wish, is_among
from commands.wishes.periods import Leaning, Period, period_of
from commands.wishes.readings import Reading, by_event, rule, unkeepable
from commands.wishes.slots import CLOCKS, DAYS, Subjects, times_of
from commands.wishes.subjects import GOVERNED, MAIL, Phrase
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
_SHORTEST_COMPLAINT_WORDS = 5
_FEW_STRAYS = 3


def for_a_subject(wish: Wish, about: Subjects, now: datetime) -> Reading | None:
    ask, force = _asked(wish, about.phrases)
    if ask is None or not _is_meant(wish, about.phrases, force):
        return None
    marks = _times(wish, ask)
    if any(mark.kind == "t_holidays" for mark in marks):
        return unkeepable("holidays")
    if (
        force >= Force.EVERYDAY
        and _HOWS.get(ask) not in _AT_ANY_HOUR
        and (reason := what_is_unread(wish, about.phrases, marks))
    ):
        return unkeepable(reason)
    clocks = [mark for mark in marks if mark.kind in CLOCKS] or [mark for mark in marks if mark.kind == "t_part"]
    is_once = bool(wish.cues("maintenance")) or all(mark.kind == "t_till" and not mark["daily"] for mark in clocks)
    period, event = (
        period_of(marks, now, Leaning(recurs=not is_once, inverse=ask is Ask.ONLY_THEN)),
        {} if _HOWS.get(ask) in _AT_ANY_HOUR else by_event(wish),
    )
    how = _HOWS.get(ask) or _silence(wish, ask, about.phrases, period, is_timed=bool(period or event))
    is_lacking = has_unused_names(wish, about.phrases)
    if how not in _AT_ANY_HOUR:
        is_lacking |= not (period or wish.exceptions) and keeps_the_rest_of(wish, about.phrases)
        is_lacking |= ask is not Ask.ONLY_THEN and has_unused_limits(wish)
        is_lacking |= force > Force.HINT and has_unused_times(wish, marks, has_event=bool(event))
    is_sure = _is_sure(wish, about, force) and not (period.is_guessed or is_lacking)
    if how in (How.HOLD, How.MAINTENANCE) and not (period.until or period.when or event):
        ends = (period.since or now) + _GUESSED_MAINTENANCE
        how, period, is_sure = (
            (How.DIGEST, period, False) if how is How.HOLD else (how, replace(period, until=ends), False)
        )
    what = tuple(phrase.named for phrase in about.phrases)
    unless = tuple(_apart_from(about.phrases, one) for one in wish.exceptions)
    return Reading(
        rule(wish, how, period, what=what, unless=unless, passes=_passes(wish) if how is How.ALWAYS else (), **event),
        is_sure,
        is_lacking,
    )


def _apart_from(about: Sequence[Phrase], exception: Named) -> Named:
    """In "payments, only if a payment is declined", the exception is "declined"."""
    own = [word for word in exception.name.split() if not is_among(word, about)]
    is_cut = own and own != exception.name.split()
    return exception.model_copy(update={"name": " ".join(own), "literal": True}) if is_cut else exception


def _asked(wish: Wish, about: Sequence[Phrase]) -> tuple[Ask | None, Force]:
    """Where no word says what is to be done, the rest of the message may."""
    effect = wish.leading
    ask, force = (effect.ask, effect.force) if effect else (Ask.TELL, Force.SPOKEN_OF)
    if ask is Ask.ALWAYS and force is Force.HINT:
        ask = Ask.WANTED
    if effect and effect.mark["waits"] and wish.marks("t_from", "t_hours"):
        return Ask.HOLD, force
    if (
        ask in (Ask.UNWANTED, Ask.DONT_TELL, Ask.HOLD, Ask.TELL, Ask.WANTED)
        and _delivery(wish)
        and not about[0].named.topic
    ):
        return Ask.HOLD, max(force, Force.HINT)
    if ask not in (Ask.TELL, Ask.WANTED) and force > Force.SPOKEN_OF:
        return ask, force
    if wish.exceptions and wish.marks("only_word"):
        return Ask.DONT_TELL, Force.PLAIN if effect else Force.EVERYDAY
    if wish.cues("maintenance") and wish.marks(*CLOCKS):
        return Ask.MAINTENANCE, Force.EVERYDAY
    if ask is Ask.TELL and force is Force.EVERYDAY:
        return Ask.ALWAYS, force
    return _guessed(wish, about), Force.SPOKEN_OF


def _guessed(wish: Wish, about: Sequence[Phrase]) -> Ask | None:
    """Whoever grumbles at length about what has just rung is likelier than not to want less of it."""
    is_awaited = wish.cues("somebody") and wish.marks("condition", "at_once") and any(one.lifts for one in wish.effects)
    if is_awaited and any(phrase.named.kind == "sender" for phrase in about):
        return Ask.ALWAYS
    is_at_hand = any(phrase.has("is_latest") or phrase.has("is_event") for phrase in about)
    if not is_at_hand or len(wish.parts[0].clause.chart.text.split()) < _SHORTEST_COMPLAINT_WORDS:
        return None
    if _speaks_of_the_night(wish) and wish.cues("stakes"):
        return Ask.WAKE
    if wish.cues("stakes"):
        return Ask.ALWAYS
    is_of_reminders = any(phrase.has("is_latest") for phrase in about) or any(
        mark["reminds"] for mark in wish.marks("tell", "message_word")
    )
    return Ask.UNWANTED if wish.cues("grumbling") and is_of_reminders else None


def _is_meant(wish: Wish, about: Sequence[Phrase], force: Force) -> bool:
    """ "Turn off the lights" is no rule, unless the lights send messages."""
    if any(phrase.named.topic not in (None, THIS) for phrase in about) and force <= Force.HINT:
        return (
            force is Force.HINT
            and bool(wish.marks("i_word") or wish.marks(*CLOCKS, "t_days"))
            and all(one.weight >= NAMED for one in about)
        )
    is_of_messages = bool(wish.marks("message_word") or (wish.marks("nothing_word") and wish.marks(*CLOCKS))) and any(
        phrase.place == GOVERNED for phrase in about
    )
    is_known = any(
        phrase.weight or (phrase.is_spelled_out and (force > Force.HINT or wish.marks("condition", "at_once")))
        for phrase in about
    )
    return force is Force.PLAIN or is_known or (is_of_messages and force is Force.EVERYDAY)


def _is_sure(wish: Wish, about: Subjects, force: Force) -> bool:
    is_known = all(phrase.weight or phrase.is_spelled_out for phrase in about.phrases)
    is_named = all(phrase.score >= NAMED + 0.5 or phrase.is_spelled_out for phrase in about.phrases)
    is_complaint = force is Force.HINT and wish.leading is not None and wish.leading.mark.kind == "unwanted_word"
    is_plain = force is Force.PLAIN or (is_named and (force is Force.EVERYDAY or is_complaint))
    plain = [one for one in wish.effects if one.force is Force.PLAIN]
    is_torn = len({one.lifts for one in plain}) > 1 and (
        wish.leading is None or wish.leading.ask not in (Ask.NO_EMERGENCY, Ask.DIGEST)
    )
    is_all_mail = any(phrase.named.topic == MAIL for phrase in about.phrases) and wish.strays > 0
    # Nobody goes on at length to ask for a silence that they have.
    is_torn |= (
        wish.strays > _FEW_STRAYS
        and any(phrase.has("is_silenced") for phrase in about.phrases)
        and not (wish.leading and wish.leading.lifts)
    )
    return is_known and is_plain and not (is_torn or is_all_mail or about.is_doubtful)


def _times(wish: Wish, ask: Ask) -> list[Mark]:
    marks = times_of(
        wish,
        borrows=ask in (Ask.DONT_TELL, Ask.MUTE, Ask.HOLD, Ask.MAINTENANCE, Ask.QUIET, Ask.ONLY_THEN)
        or any(part.clause.first("t_from") for part in wish.asking),
    )
    marks = [
        mark
        for mark in marks
        if not mark["bare"] or wish.cues("maintenance") or any(mark in part.times for part in wish.asking)
    ]
    if _HOWS.get(ask) in _AT_ANY_HOUR:
        # "I'm on call until Thursday, so let work through" is for that long.
        marks = (
            marks
            if any(mark.kind in DAYS for mark in marks)
            else [
                *marks,
                *(
                    mark
                    for part in wish.remarks
                    if not part.is_past
                    for mark in part.times
                    if mark.kind in ("t_till_date", "t_dates")
                ),
            ]
        )
        # The night and the meetings in such a wish are what it is to pass, or the reason for it.
        return [
            mark
            for mark in marks
            if mark.kind not in ("t_at", "t_meetings", "t_habit")
            and not mark["part"]
            and not mark["morning"]
            and (mark.kind not in ("t_before", "t_from") or _limits(wish, mark))
        ]
    if ask is Ask.HOLD and (at := _delivery(wish)):
        till = Mark("t_till", at.start, at.end, {"end": at["at"] or at["end"], "daily": True})
        return [*(mark for mark in marks if mark.kind not in ("t_at", "t_before", "t_part")), till]
    return [
        mark
        for mark in marks
        if mark.kind != "t_at" or wish.marks("t_length", "t_till", "t_date", "t_from", "t_till_date")
    ]


def _limits(wish: Wish, mark: Mark) -> bool:
    return wish.main is not None and mark in wish.main.times and not wish.marks("despite", "even_night", "even_quiet")


def _delivery(wish: Wish) -> Mark | None:
    """ "Send them at 5", and "I can't deal with them before 6", keep them until then."""
    if wish.marks("t_hours", "t_till", "t_length", "t_from") or wish.cues("maintenance"):
        return None
    clocks = [
        mark
        for part in wish.parts
        if not part.is_past
        for mark in part.times
        if mark.kind in ("t_at", "t_before") and not (mark.negated and mark["at"])
    ]
    is_wanted_then = any(one.ask in (Ask.HOLD, Ask.TELL, Ask.WANTED) for one in wish.effects) or wish.marks(
        "t_then", "only_word"
    )
    return clocks[-1] if clocks and is_wanted_then and not wish.cues("small_hour") else None


def _silence(wish: Wish, ask: Ask, about: Sequence[Phrase], period: Period, *, is_timed: bool) -> How:
    """For some hours, "don't tell me" means later. For days, or of what is no use later, it means not at all."""
    is_own = all(phrase.named.topic not in (None, THIS) for phrase in about)
    is_fleeting = all(
        one.named.topic not in (None, THIS, MAIL)
        or (one.has("is_event") and one.named.kind in ("calendar", "reminder"))
        for one in about
    )
    is_muted = any(
        one.mark.kind == "mute" and one.ask is Ask.MUTE and one.force >= Force.EVERYDAY for one in wish.effects
    )
    is_repair = bool(wish.cues("maintenance") or wish.marks("even_emergencies"))
    if (is_own and (is_fleeting or not period.when)) or (is_muted and ask is not Ask.HOLD):
        return How.NEVER
    if (
        any(one.ask is Ask.MAINTENANCE for one in wish.effects)
        or ask is Ask.MAINTENANCE
        or (is_repair and ask is Ask.HOLD and is_timed)
    ):
        return How.MAINTENANCE
    if ask in (Ask.HOLD, Ask.ONLY_THEN):
        return How.HOLD
    is_for_days = bool(period.when) and period.until is not None and not period.when[0].has_hours
    is_for_hours = bool(period.when) or bool(
        is_timed and wish.marks("t_till", "t_hours", "t_before", "t_from", "t_during", "t_till_event")
    )
    return How.HOLD if is_for_hours and not (is_for_days or is_repair or is_fleeting) else How.NEVER


def _speaks_of_the_night(wish: Wish) -> bool:
    at_night = any(mark["part"] == "night" and not mark.negated for mark in wish.marks("t_part", "t_habit"))
    return (
        at_night
        or bool(wish.marks("even_night") or wish.cues("small_hour") or wish.cues("night_word"))
        or wish.has_cue("occupied", "sleep")
    )


def _passes(wish: Wish) -> tuple[str, ...]:
    """The quiet that the wish names, wherever in the message it does."""
    if wish.marks("even_night") or (wish.marks("despite") and _speaks_of_the_night(wish)):
        return "quiet_mode", "quiet_hours"
    is_named = wish.marks("even_quiet", "through", "despite", "quiet", "t_meetings") or wish.has_cue(
        "occupied", "sleep"
    )
    return ("quiet_mode",) if is_named or any(mark["absolute"] for mark in wish.marks("constantly")) else ()
