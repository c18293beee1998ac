"""Follow-ups about a rule that are too short or too roundabout to be a wish by themselves."""

from datetime import timedelta

from commands import times
from commands.followups.ellipsis import Parse, fragments
from commands.followups.marks import TIMES
from commands.followups.message import Commands, FollowUp, guessed
from commands.followups.timing import ASKED, PLAIN
from commands.languages import languages
from commands.types import THIS, ChangeRule, Mute, Named, Plain, QuietHours, Reschedule, SetRule
from gate import WEEKDAYS, How, Window


def about_a_rule(message: FollowUp, parse: Parse) -> Commands:
    """As in "7, sorry", "an hour earlier" and "not the weather, the hoover"."""
    said, time, last = message.said, message.time, message.focus.command
    if message.adds and time and "length" in time.said and time.score >= ASKED:
        return (ChangeRule(longer_minutes=round(times.length_minutes(time.said["length"]))),)
    if not message.focus.is_fresh or (isinstance(last, Reschedule) and time):
        return ()
    if redone := _redone(message):
        return (Plain(intent="undo"), redone)
    if time and "shift" in time.said and time.score >= ASKED:
        return (ChangeRule(shift_minutes=round(time.said["shift"])),)
    is_corrected = (
        said.flagged("f_correct", "firm") or message.has("f_only") or any(run.is_negated for run in said.runs)
    )
    if time and (time.score >= ASKED or (time.score >= PLAIN and (said.all("f_correct") or message.adds))):
        frames = "rule_too" if message.adds else "change_rule"
        marks = [
            mark for mark in said.all(*TIMES, "f_number") if mark.clause == time.clause and not said.is_negated(mark)
        ]
        pieces = [*fragments(message, time.clause), *(said.chart.source(mark.start, mark.end) for mark in marks[:1])]
    elif is_corrected and not time:
        firm = [mark.clause for mark in said.all("f_correct") if mark["firm"]]
        runs = sorted((run for run in said.runs if not run.is_negated), key=lambda run: run.clause not in firm)
        frames, pieces = "another_subject", [run.text for run in runs[:3]]
    else:
        return ()
    readings = (
        parse(frame.format(piece)) for piece in pieces for frame in languages()[said.chart.language].frames[frames]
    )
    return next((one for one in readings if one and all(isinstance(command, ChangeRule) for command in one)), ())


def _redone(message: FollowUp) -> SetRule | None:
    """The rule that was meant, where it is of another sort: the digest and not a mute, tonight and not every night."""
    last, time, now = message.focus.command, message.time, message.now
    if not message.focus.can_be_undone:
        return None
    what = (Named(topic=last.topic),) if isinstance(last, Mute) else last.what if isinstance(last, SetRule) else ()
    if (
        what
        and message.has("f_digest")
        and getattr(last, "how", How.NEVER) is How.NEVER
        and not message.said.all("f_not")
    ):
        return SetRule(how=How.DIGEST, what=what)
    is_for_once = message.has("f_only") and time is not None and time.said.get("ahead") == 0
    if isinstance(last, QuietHours) and last.start and last.end and is_for_once:
        hours = Window(start=last.start, end=last.end)
        until = times.next_moment({"hour": hours.end.hour, "minute": hours.end.minute, "exact": True}, now)
        return SetRule(how=How.HOLD, when=(hours,), until=until, adds=True)
    return None


def rescheduled(message: FollowUp, last: Reschedule) -> Commands:
    """Another hour for the digest or a briefing."""
    assert message.time
    said, (hour, minute) = message.time.said, map(int, last.time.split(":"))
    old = timedelta(hours=hour, minutes=minute)
    if "shift" in said:
        readings = [old + timedelta(minutes=said["shift"])]
    else:
        readings = (
            [] if times.has_day(said) else times.clock_readings({"hour": said["number"]} if "number" in said else said)
        )
    if not readings:
        return ()
    hour, minute = divmod(min(readings, key=lambda one: abs(one - old)) % times.DAY // timedelta(minutes=1), 60)
    moved = last.model_copy(update={"time": f"{hour:02}:{minute:02}"})
    return message.as_far_as_sure(moved, is_sure=message.time.score >= PLAIN)


def about_such_messages(message: FollowUp) -> Commands:
    """In answer to a nudge: "not at weekends", "an hour's notice, please"."""
    said, time, this = message.said, message.time, (Named(topic=THIS),)
    if not message.focus.is_fresh:
        return ()
    notice = [mark for mark in said.all("f_shift", "f_notice") if mark["back"] or mark.kind == "f_notice"]
    notice = notice or [mark for mark in said.all("f_length") if time and mark.clause == time.clause]
    if notice and (said.all("f_for_good") or notice[-1].kind == "f_notice"):
        return (SetRule(how=How.TIMING, what=this, lead_minutes=round(times.length_minutes(notice[-1]["length"]))),)
    refused = [days for days in (time.said.get("left_out", ()) if time else ()) if "weekday" in days]
    if refused and all("freq" in days or days["weekday"][1:] for days in refused):
        days = tuple(WEEKDAYS[day] for one in refused for day in one["weekday"])
        return (SetRule(how=How.NEVER, what=this, when=(Window(days=days),)),)
    return guessed(Mute(topic=THIS)) if message.has("f_unwanted") and not time else ()
