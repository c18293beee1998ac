"""Changes to reminders that stand: which of them a message means, and the command for each."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from commands.followups.context import Known
from commands.grammar.fields import Fields
from commands.household import moves, trims
from commands.household.asked import Asked, never
from commands.household.errands import reminder_for
from commands.household.leads import tie_to
from commands.household.taken import Taken
from commands.household.wanted import Group
from commands.series.edits import Editor
from commands.series.model import Series
from commands.types import Cancel, ChangeReminder, Command
from gate import DAY


def meant(taken: Taken) -> tuple[list[Known], bool]:
    """The reminders that it is about, and whether that is only a guess."""
    message, reminders = taken.message, taken.message.reminders
    named, focus = taken.best_named(reminders), taken.in_focus
    if people := [one for one in taken.people if taken.act != "nag" or not focus]:
        theirs = [
            one for one in reminders if one.reminder and set(people) & {one.reminder.person, *one.reminder.people}
        ]
        named = [one for one in named if one in theirs] or theirs or named
    is_a_name = any(mark.start in message.named["reminder"] for mark in taken.which)
    if focus and (not is_a_name or any(one in focus for one in named)) and not taken.has("h_of_all"):
        same = (
            [one for one in named if one.text == focus[0].text] if is_a_name and not message.focus.is_replied_to else []
        )
        return same or focus, False
    series = [one for one in reminders if one.schedule and one.schedule.repeats]
    if taken.has("h_of_all") and not is_a_name:
        return series, False
    if named:
        return named, not is_a_name and len(reminders) > 1
    is_one_routine = len({one.text.casefold() for one in series}) == 1
    may_be_all = is_one_routine or taken.act in ("hometime", "localtime", "resume")
    return series if may_be_all else [], bool(taken.which) or not is_one_routine


def comes_at(taken: Taken, known: Known, hours: Group) -> bool:
    assert known.schedule
    return bool(Asked(taken, known, Editor(known.schedule, taken.now)).own_clocks(hours.clocks, hours.parts))


def changed(taken: Taken, known: Known) -> Command | None:
    """None if it has no such times."""
    assert known.reminder
    assert known.schedule
    edit = Asked(taken, known, Editor(known.schedule, taken.now))
    if taken.act in _OF_THE_REMINDER:
        fields = _OF_THE_REMINDER[taken.act](edit)
        return (
            None
            if fields is None
            else ChangeReminder(things=(known.thing,), to=known.reminder.model_copy(update=fields))
        )
    with suppress(ValueError, OverflowError):
        if taken.act in ("change", "once") and (tied := _retied(edit)):
            return ChangeReminder(things=(known.thing,), to=known.reminder.model_copy(update=tied))
        series = _OF_THE_SERIES[taken.act](edit)
        new = reminder_for(series, taken.now, text=known.text) if series.slots else None
        if new is None:
            return Cancel(things=(known.thing,))
        timing = {"at": new.at, "repeat": new.repeat, "series": series}
        timing |= {"event": None} if taken.act not in ("skip", "resume") else {}
        return ChangeReminder(things=(known.thing,), to=known.reminder.model_copy(update=timing))
    return None


def _hometime(asked: Asked) -> Series:
    zone = asked.taken.message.context.home_zone
    return asked.editor.series.model_copy(update={"zone": zone}) if asked.editor.series.repeats else never()


def _localtime(asked: Asked) -> Series:
    return asked.editor.series.model_copy(update={"zone": None}) if asked.editor.series.zone else never()


def _nag(asked: Asked) -> Fields | None:
    wanted = asked.wanted
    pace = wanted.step or wanted.length("h_in", "h_length", "h_shift", "h_lead")
    minutes = wanted.nag_minutes or (round(abs(pace) / timedelta(minutes=1)) if pace and abs(pace) < DAY else None)
    is_once = not wanted.step and not wanted.nags and asked.taken.has("h_again_once")
    return {
        "until_done": True,
        "nag_minutes": minutes,
        "nag_times": wanted.nag_times or wanted.count("h_count") or (1 if is_once else None),
    }


def _nonag(asked: Asked) -> Fields | None:
    is_nagging = asked.known.reminder and asked.known.reminder.until_done
    return {"until_done": False, "nag_minutes": None, "nag_times": None} if is_nagging else None


def _retied(asked: Asked) -> Fields | None:
    """As in "make it two hours before"."""
    old = asked.known.reminder.event if asked.known.reminder else None
    lead = next((one for one in asked.taken.pieces if one.kind == "h_lead"), None)
    events = (one for one in asked.taken.message.context.events if old and (one.text, one.at) == (old.title, old.start))
    if not (old and lead and (event := next(events, None))):
        return None
    tie, at = tie_to(asked.taken, event, asked.wanted, lead, every=old.every)
    return {"event": tie, "at": at, "series": Series.of(at, None, asked.editor.zone)}


_OF_THE_SERIES: dict[str, Callable[[Asked], Series]] = {
    "skip": trims.skip,
    "resume": trims.resume,
    "more": trims.more,
    "fewer": trims.fewer,
    "length": trims.length,
    "once": moves.once,
    "change": moves.change,
    "hometime": _hometime,
    "localtime": _localtime,
}
_OF_THE_REMINDER: dict[str, Callable[[Asked], Fields | None]] = {"nag": _nag, "nonag": _nonag}
EDITS = (*_OF_THE_SERIES, *_OF_THE_REMINDER)
