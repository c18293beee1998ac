"""Follow-ups about a rule that are too short or too roundabout to be a wish by themselves."""

from datetime import timedelta

from commands import times
from commands.followups.ellipsis import Parse, fragments
from commands.followups.message import Commands, FollowUp
from commands.followups.timing import ASKED, PLAIN
from commands.languages import languages
from commands.types import THIS, ChangeRule, Named, Reschedule, SetRule
from gate import WEEKDAYS, How, Window


def about_a_rule(message: FollowUp, parse: Parse) -> Commands:
    """As in "7, sorry", "an hour earlier" and "not the weather, the hoover"."""
    said, time, last = message.said, message.time, message.focus.command
    if not message.focus.is_fresh:
        return ()
    if isinstance(last, Reschedule) and time:
        return ()
    if time and "shift" in time.said and time.score >= ASKED and time.said["shift"] > 0:
        return (ChangeRule(longer_minutes=round(time.said["shift"])),)
    is_corrected = said.flagged("f_correct", "firm") or any(run.is_negated for run in said.runs)
    if time and time.score >= ASKED:
        frames, pieces = "change_rule", fragments(message, time.clause)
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
    if notice and (said.all("f_for_good") or notice[-1].kind == "f_notice"):
        return (SetRule(how=How.TIMING, what=this, lead_minutes=round(times.length_minutes(notice[-1]["length"]))),)
    refused = [days for days in (time.said.get("left_out", ()) if time else ()) if "weekday" in days]
    if refused and all("freq" in days or days["weekday"][1:] for days in refused):
        days = tuple(WEEKDAYS[day] for one in refused for day in one["weekday"])
        return (SetRule(how=How.NEVER, what=this, when=(Window(days=days),)),)
    return ()
