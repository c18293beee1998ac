"""Follow-ups about a reminder, one that stands or one that the bot is still asking about."""

from collections.abc import Sequence

from commands import times
from commands.followups import timing, wording
from commands.followups.context import Known
from commands.followups.marks import WORD
from commands.followups.message import Commands, FollowUp, guessed
from commands.followups.timing import ASKED, PLAIN
from commands.grammar.fields import Fields
from commands.types import AddTask, Cancel, ChangeReminder, Command, Remind, Unclear

# With a word of correction, even a time that is only mentioned is worth asking about.
_DOUBTFUL = -2


def about_standing(message: FollowUp, reminders: Sequence[Known]) -> Commands:
    said, things = message.said, tuple(one.thing for one in reminders)
    is_vague = message.pointed.is_vague or (message.focus.is_a_list and len(things) > 1 and not message.pointed.things)
    if said.wanted("f_as_task") and said.all("f_it", "f_correct") and not (message.time or is_vague):
        return (Cancel(things=things), *(AddTask(text=one.text) for one in reminders))
    if message.ends_it and not (message.time and "left_out" in message.time.said and _repeats(reminders)):
        return message.as_far_as_sure(Cancel(things=things, is_vague=is_vague), is_sure=message.is_plain)
    if message.is_done and not message.time:
        return (Cancel(things=things, done=True, is_vague=is_vague),)
    if said.wanted("f_move") and not (message.time or message.strays or said.all("f_nag", "f_once")):
        return (Unclear(about="move_reminder", subject=reminders[0].text if message.pointed.things else None),)
    found = [_changed(message, one) for one in reminders]
    commands = [command for command in found if command]
    if len(commands) < len(found):
        is_asked = message.time and message.time.score >= ASKED
        return (
            (Unclear(about="skip" if message.time and "left_out" in message.time.said else "time"),) if is_asked else ()
        )
    if is_vague:
        return (Unclear(guesses=tuple(commands)),) if message.pointed.things or said.all("f_move") else ()
    pairs = zip(reminders, commands, strict=True)
    return message.as_far_as_sure(*(one for pair in pairs for one in _split(message, *pair)), is_sure=_is_sure(message))


def _split(message: FollowUp, known: Known, command: Command) -> Commands:
    """Another hour on some of its days leaves the other days as they are: "at 9 on weekends"."""
    old = known.reminder
    if not (old and old.at and old.repeat and isinstance(command, ChangeReminder) and command.to.at):
        return (command,)
    days = times.pattern_of(command.to.repeat).get("weekday", ())
    is_another_hour = (
        command.to.at.astimezone(message.now.tzinfo).time() != old.at.astimezone(message.now.tzinfo).time()
    )
    has_them = set(days) < set(times.pattern_of(old.repeat).get("weekday", range(7)))
    is_correcting = message.has("f_only") or (message.focus.is_fresh and bool(message.said.all("f_correct", "f_not")))
    rest = timing.retimed(old, {"left_out": ({"weekday": days},)}, message.now) if days and has_them else None
    if rest is None or is_correcting or not is_another_hour:
        return (command,)
    return (ChangeReminder(things=command.things, to=rest), command.to)


def about_unset(message: FollowUp, reminder: Remind, *, is_named: bool) -> Commands:
    """The answer to "when?", or a correction of a guess. What was said before is kept."""
    said, time = message.said, message.time
    if said.wanted("f_as_task") and not time:
        return (AddTask(text=reminder.text),)
    text = _corrected_text(message, reminder.text)
    if time is None or time.score + is_named < _DOUBTFUL:
        return (reminder.model_copy(update={"text": text}),) if text and not is_named else ()
    is_sure = time.score >= ASKED or (time.score >= 0 and len(said.all(WORD, clause=time.clause)) <= 2 + is_named)
    is_sure &= not said.all("f_show") and (message.focus.is_fresh or not message.strays)
    changes = {"text": text or reminder.text, "until_done": reminder.until_done or bool(said.wanted("f_nag"))}
    timed = [timing.retimed(reminder, one, message.now) for one in (time.said, *time.more)]
    if not all(timed):
        return (Unclear(about="time"),) if is_sure else ()
    new = [one.model_copy(update=changes) for one in timed if one]
    return tuple(new) if is_sure else guessed(*new)


def _repeats(reminders: Sequence[Known]) -> bool:
    return any(one.reminder and one.reminder.repeat for one in reminders)


def _is_sure(message: FollowUp) -> bool:
    time, said = message.time, message.said
    if time is None:
        return (
            message.adds
            or said.flagged("f_correct", "firm")
            or bool(said.all("f_not", "f_rename", "f_once", "f_nag"))
            or message.has("f_append")
        )
    return time.score >= ASKED or (time.score >= PLAIN and bool(said.all("f_correct") or message.adds))


def _changed(message: FollowUp, known: Known) -> Command | None:
    """The reminder as it is now wanted, or one more like it."""
    said, time, old = message.said, message.time, known.reminder
    assert old
    if time and time.score < (_DOUBTFUL if said.all("f_correct") else 0):
        time = None
    if time and time.score < PLAIN and (said.all("f_once", "f_nag") or wording.replaced(old.text, said)):
        time = None
    adds = message.adds and not wording.replaced(old.text, said)
    more = _another_text(message, old.text) if adds and not message.pointed.runs else None
    once = bool(said.all("f_once")) or bool(time and old.repeat and _is_only_one_day(message, time.said))
    new: Remind | None = old
    if time or once:
        fields = time.said if time else {}
        if message.adds and not more and old.repeat and fields.keys() <= {"weekday", "freq"} and "weekday" in fields:
            days = {*times.pattern_of(old.repeat).get("weekday", range(7)), *fields["weekday"]}
            new = timing.retimed(old, {"freq": "WEEKLY", "weekday": tuple(sorted(days))}, message.now)
            return new and ChangeReminder(things=(known.thing,), to=new)
        is_single = once or (message.adds and "freq" not in fields and ("after" in fields or times.has_day(fields)))
        new = timing.retimed(old, fields, message.now, message.counted_in, once=is_single)
    if new is None:
        return None
    if more:
        return new.model_copy(update={"text": more})
    if adds and time and ("freq" not in time.said or times.has_clock(time.said)) and new.at != old.at:
        return new
    people = [mark["person"] for mark in said.wanted("person") if _is_the_addressee(message, mark.start)]
    changes = {
        "text": (None if people else _corrected_text(message, old.text)) or old.text,
        "person": next(iter(people), old.person),
        "until_done": old.until_done or bool(said.wanted("f_nag")),
    }
    new = new.model_copy(update=changes)
    keep = timing.kept(time.said) if time else None
    if time and "shift" in time.said:
        keep = "day" if time.said["shift"] % timing.DAY_MINUTES else "time"
    return ChangeReminder(things=(known.thing,), to=new, keep=keep) if new != old or time else None


def _is_only_one_day(message: FollowUp, said: Fields) -> bool:
    """As in "just tomorrow"."""
    return "freq" not in said and times.has_day(said) and len(said.get("weekday", ())) < 2 and message.has("f_only")


def _is_the_addressee(message: FollowUp, position: int) -> bool:
    """As in "remind Bob instead" and "it's for Bob"."""
    last = message.said.before(position, "f_small")
    return last is not None and (last.kind == "f_remind" or message.has("f_not_for_me"))


def _another_text(message: FollowUp, old: str) -> str | None:
    said, time = message.said, message.time
    new = wording.wording_in(said, time.clause if time else None)
    new = new or (wording.errand_in(said) if time else None)
    # In "Saturday could do with one as well", no word is an errand.
    is_for_another = said.opens_with_and or said.flagged("f_also", "same") or not time
    return wording.like(old, new, said) if new and (new.is_whole or is_for_another) else None


def _corrected_text(message: FollowUp, old: str) -> str | None:
    said = message.said
    if addition := next(said.chart.within(0, said.chart.size, "f_append"), None):
        return f"{old}, {addition.fields['text']}"
    if text := wording.replaced(old, said):
        return text
    if naming := next(iter(said.all("f_rename")), None):
        return None if message.time else said.chart.source(naming.end, said.chart.size - 1).strip(' "“”«».') or None
    new = wording.wording_in(said)
    if new is None or message.pointed.runs or any(mark.kind != "f_all" for mark in message.pointed.marks):
        return None
    if not old:
        return new.text if new.is_whole else None
    is_meant = any(mark["firm"] or mark.clause + 1 >= new.clause for mark in said.all("f_correct")) and not message.time
    is_plain = len(said.runs) == 1 or said.flagged("f_correct", "firm")
    return wording.like(old, new, said) if is_meant and is_plain else None
