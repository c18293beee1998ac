"""For each act, the commands that a message comes to if it is that. None if it cannot be."""

from collections.abc import Callable
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from commands.followups.message import Commands
from commands.household import changes, lists, people, questions
from commands.household.errands import errands
from commands.household.marks import HOURS, cues_of, sentences_of
from commands.household.schedule import wanted_in
from commands.household.taken import Taken
from commands.household.texts import zones_named
from commands.household.timetable import series_for
from commands.types import Cancel, ChangeReminder, Command, EmergencyAdvice, Remind, SetRule, Snooze, Timezone, Unclear
from gate import How

_SURE_WITHOUT_A_WORD, _LONG_MESSAGE, _HOUR = 0.97, 24, timedelta(hours=1)


class Proposal(NamedTuple):
    commands: Commands
    is_doubtful: bool = False
    """However likely the act is, some part of it may have been misread."""


def proposed(taken: Taken) -> Proposal | None:
    if taken.act in changes.EDITS:
        return _edit(taken)
    if taken.act in _ONE_COMMAND:
        command = _ONE_COMMAND[taken.act](taken)
        return Proposal((command,), _is_doubtful(taken, command)) if command else None
    return _WHOLE[taken.act](taken) if taken.act in _WHOLE else None


def _is_doubtful(taken: Taken, command: Command) -> bool:
    if taken.act == "tell":
        return (
            not taken.has("h_tells") or taken.is_borderline or bool(taken.pieces and not getattr(command, "at", None))
        )
    if taken.act == "done":
        is_spelled_out = taken.message.named["reminder"] or taken.has("f_done")
        return not is_spelled_out or (bool(taken.which) and not getattr(command, "things", ()))
    return taken.act in ("forward", "copy") and taken.is_borderline


def _remind(taken: Taken) -> Proposal | None:
    chart = taken.said.chart
    order = next(iter(cues_of(chart, "remind_verb")), None)
    if order and chart.has(max(order.start - 2, 0), order.start, "h_do_not"):
        return None
    found = errands(taken)
    if all(one.at for one in found):
        is_implied, is_sure = not taken.has("h_asks"), taken.message.odds["remind"] >= _SURE_WITHOUT_A_WORD
        has_more = any(one.kind != "h_number" for one in taken.passed_over)
        is_a_routine = all(one.repeat or one.event or one.until_done for one in found)
        is_loose = (is_implied and not (is_sure and is_a_routine)) or (has_more and (is_implied or bool(found[1:])))
        is_loose |= any(_leaves_something_out(taken, one) for one in found)
        return Proposal(tuple(found), is_loose or _may_be_misread(taken) or not all(one.text for one in found))
    return Proposal((Unclear(guesses=tuple(found)),)) if found[0].text and not found[1:] else None


def _leaves_something_out(taken: Taken, errand: Remind) -> bool:
    """A number that may be how many times, a place whose time may be meant, or days from a sentence of their own."""
    chart, sentences = taken.said.chart, sentences_of(taken.said.chart)
    has_no_end = errand.repeat and not (errand.series and errand.series.has_an_end)
    has_a_number = any(
        one.kind in ("h_number", "h_count") and (one["hour"] or one["count"] or 0) > 2 for one in taken.passed_over
    )
    is_abroad = set(_zones(taken)) - {str(taken.now.tzinfo)} and not zones_named(taken) and taken.has("h_their_time")
    hours = {sentences[one.start] for one in taken.pieces if one.kind in HOURS}
    is_apart = any(sentences[one.start] not in hours for one in taken.pieces if one.kind == "h_days")
    order = next(iter(cues_of(chart, "remind_verb")), None)
    is_early = (
        any(order and one.kind == "h_for" and one.end < order.start for one in taken.pieces) and not taken.wanted.recurs
    )
    return bool((has_no_end and has_a_number) or is_abroad or is_apart or is_early)


def _has_a_gap(taken: Taken) -> bool:
    """One unknown word between two times is likely a part of the schedule that was mistyped."""
    chart = taken.said.chart
    gaps = (one.end for one, other in pairwise(taken.pieces) if other.start == one.end + 1)
    return any(at in taken.message.words and at in chart.foreign and taken.scores[at]["text"] < 0 for at in gaps)


def _may_be_misread(taken: Taken) -> bool:
    """A time could have been taken either way, has no place, or is a bare number among hours."""
    wanted, kinds = taken.wanted, [one.kind for one in taken.pieces]
    numbers = [one for one in taken.pieces if one.kind == "h_number"]
    hours = [one for one in taken.pieces if one.kind in HOURS]
    is_apart = any(
        all(other is one or max(one.start - other.end, other.start - one.end) > 2 for other in hours) for one in numbers
    )
    never_ends = (
        wanted.step is not None
        and wanted.step < _HOUR
        and not (wanted.whole.hours or wanted.until_clock or wanted.others)
    )
    is_tangled = taken.said.chart.size > _LONG_MESSAGE and (len(wanted.groups) > 1 or len(hours) > 2)
    is_tangled |= (len(wanted.groups) > 1 and "interval" in wanted.repeat) or _has_a_gap(taken)
    is_a_pair = not wanted.recurs and len(wanted.whole.dates) == 2 and wanted.whole.is_like_a_week
    return (
        taken.is_borderline
        or wanted.is_muddled
        or (is_apart and "h_clock" in kinds)
        or never_ends
        or is_tangled
        or (is_a_pair and not taken.has("h_habit"))
    )


def _lists(taken: Taken) -> Proposal | None:
    commands = lists.about_a_list(taken)
    return Proposal(commands, taken.act == "listclear" and not taken.has("h_clears")) if commands else None


def _edit(taken: Taken) -> Proposal | None:
    reminders, is_a_guess = changes.meant(taken)
    commands = tuple(filter(None, (changes.changed(taken, one) for one in reminders)))
    if not commands:
        return None
    is_all = taken.has("h_of_all") or taken.act in ("hometime", "localtime")
    texts = {one.to.text.casefold() for one in commands if isinstance(one, ChangeReminder)}
    ends_one = any(isinstance(one, Cancel) for one in commands)
    is_doubtful = is_a_guess or (len(texts) > 1 and not is_all) or ends_one or _may_be_misread(taken)
    trip = _zone(taken) if taken.act == "hometime" else None
    return Proposal((*commands, *(trip.commands if trip else ())), is_doubtful)


def _end(taken: Taken) -> Proposal | None:
    reminders, is_a_guess = changes.meant(taken)
    parts = wanted_in(taken.said, taken.said.all("h_part", "h_clock"), taken.now).whole
    if reminders[1:]:
        reminders = [one for one in reminders if changes.comes_at(taken, one, parts)] or reminders
    elif (
        reminders
        and taken.said.all("h_part", "h_clock")
        and (fewer := changes.changed(Taken(taken.message, "fewer"), reminders[0]))
    ):
        return Proposal((fewer,), is_doubtful=True)
    things = tuple(one.thing for one in reminders)
    is_vague = len({one.text.casefold() for one in reminders}) > 1 and not taken.has("h_of_all")
    is_doubtful = is_a_guess or not (taken.has("h_ends") and taken.message.named["reminder"]) or bool(taken.pieces)
    return Proposal((Cancel(things=things, is_vague=is_vague),), is_doubtful) if things else None


def _snooze(taken: Taken) -> Proposal | None:
    now = taken.now
    series = (
        series_for(taken.wanted, now, is_a_habit=False)
        if taken.message.situation == "ring" and taken.wanted.whole.clocks
        else None
    )
    first = series.next(now.tzinfo, now) if series and now.tzinfo and not series.repeats else None
    return Proposal((Snooze(until=first.at.astimezone(now.tzinfo)),), taken.is_borderline) if first else None


def _help(taken: Taken) -> Proposal | None:
    return Proposal((EmergencyAdvice(mild=True), *filter(None, [people.call_for_help(taken)])))


def _zones(taken: Taken) -> list[str]:
    """Of names that overlap, the longest. One word is a place only with a capital, since "just" is nearly a zone."""
    chart = taken.said.chart
    found = [
        one
        for one in chart.within(0, chart.size, "h_here")
        if "zone" in one.fields
        and one.cost <= 1
        and (one.end > one.start + 1 or chart.source(one.start, one.end).istitle())
    ]
    inner = [
        one
        for one in found
        for other in found
        if other.start <= one.start and one.end <= other.end and other.end - other.start > one.end - one.start
    ]
    return [one.fields["zone"] for one in found if one not in inner]


def _zone(taken: Taken) -> Proposal | None:
    """With no place named, they are home again."""
    zones, home, now = _zones(taken), taken.message.context.home_zone, taken.now
    away = list(dict.fromkeys(one for one in zones if one != home))
    is_back = (
        taken.act == "zone"
        and str(now.tzinfo) != home
        and (taken.has("h_home") or home in zones)
        and set(away) <= {str(now.tzinfo)}
    )
    zone = home if is_back else away[0] if away else None
    if zone is None or zone == str(now.tzinfo):
        return None
    since, until = taken.wanted.period(now, may_be_one_day=False)
    command = SetRule(how=How.ZONE, timezone=zone, since=since, until=until) if since or until else Timezone(zone=zone)
    return Proposal((command,), bool(away[1:]))


_ONE_COMMAND: dict[str, Callable[[Taken], Command | None]] = {
    "record": questions.record,
    "done": questions.done,
    "upcoming": questions.upcoming,
    "agenda": questions.agenda,
    "detail": questions.detail,
    "fact": questions.fact,
    "alert": questions.alert,
    "waiting": questions.waiting,
    "remember": questions.remember,
    "tell": people.tell,
    "forward": people.forward,
    "copy": people.forward,
    "unforward": people.unforward,
}
_WHOLE: dict[str, Callable[[Taken], Proposal | None]] = {
    "remind": _remind,
    "end": _end,
    "help": _help,
    "snooze": _snooze,
    "zone": _zone,
    **dict.fromkeys(lists.ACTS, _lists),
}
ACTS = (*changes.EDITS, *_ONE_COMMAND, *_WHOLE)
