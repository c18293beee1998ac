"""Follow-ups about a message that has come, and about a task."""

from collections.abc import Sequence

from commands import times
from commands.followups import reminders, rules, timing, wording
from commands.followups.context import Known
from commands.followups.message import Commands, FollowUp, guessed
from commands.followups.timing import ASKED, PLAIN
from commands.languages import languages
from commands.types import AddTask, Cancel, ChangeTask, Feedback, Remind, Snooze
from commands.words import are_alike, words_of


def about_items(message: FollowUp, items: Sequence[Known]) -> Commands:
    said, time, things = message.said, message.time, tuple(one.thing for one in items)
    series = [one.series for one in items if one.series]
    is_vague = message.pointed.is_vague or (len(items) > 1 and not message.pointed.things)
    if said.wanted("f_as_task") and not (is_vague or message.strays) and (said.all("f_it") or message.pointed.things):
        return tuple(AddTask(text=wording.first_line(one.text)) for one in items)
    is_for_good = time and said.all("f_for_good", clause=time.clause) and time.score >= PLAIN
    if series and (is_for_good or (time and time.said.keys() & {"freq", "left_out", "starting"})):
        return reminders.about_standing(message, series)
    if series and message.ends_it and (said.wanted("f_remove") or message.has("f_no_more")):
        return message.as_far_as_sure(Cancel(things=things), is_sure=message.is_plain)
    is_over = message.ends_it or (said.flagged("f_take_back", "needless") and not (time and time.score >= ASKED))
    if (isinstance(message.focus.command, Snooze) or said.wanted("f_done")) and is_over and not message.focus.is_open:
        return (Feedback(outcome="accepted", done=True, things=things),)
    if not any(one.reminder for one in items) and (commands := rules.about_such_messages(message)):
        return commands
    if series and message.has("f_unwanted"):
        return guessed(Cancel(things=things))
    if _says_it_was_done(message, items) and not said.all("f_move", "f_remind", "f_propose", "f_also"):
        return (Feedback(outcome="accepted", done=True, things=things, is_vague=is_vague),)
    if time and time.score >= (0 if message.focus.is_replied_to else PLAIN):
        return _brought_back(message, items, is_vague=is_vague)
    if message.is_done or _says_it_was_done(message, items):
        return (Feedback(outcome="accepted", done=True, things=things, is_vague=is_vague),)
    is_of_it = message.pointed.things and (message.focus.is_fresh or message.strays <= 2)
    if said.wanted("f_remind") and is_of_it and not is_vague and not message.has("later"):
        return tuple(Remind(at=None, text=wording.first_line(one.text)) for one in items[:1])
    return ()


def _brought_back(message: FollowUp, items: Sequence[Known], *, is_vague: bool) -> Commands:
    said, time, focus = message.said, message.time, message.focus
    assert time
    if "freq" in time.said:
        is_asked = (time.score >= ASKED and message.strays <= 1) or bool(said.all("f_it", clause=time.clause))
        own = [one.reminder for one in items if one.reminder and is_asked]
        repeating = [timing.retimed(one, time.said, message.now) for one in own]
        return message.as_far_as_sure(*filter(None, repeating), is_sure=True) if any(repeating) else ()
    is_asked = bool(
        said.all("f_move", "f_remind", "f_propose", "f_also") or message.has("later") or message.has("not_now")
    )
    was_snoozed = isinstance(focus.command, Snooze) and focus.is_fresh
    is_a_greeting = time.said.keys() <= {"part", "half"} and len(said.marks) == 1 and not focus.is_replied_to
    if is_a_greeting or said.all("f_for_good") or ("number" in time.said and not (is_asked or was_snoozed)):
        return ()
    is_all_it_says = time.score >= ASKED and (focus.is_fresh or not message.strays)
    if not (is_asked or was_snoozed or message.pointed.things or is_all_it_says or focus.is_replied_to):
        return ()
    # Some time after it came, a message with words of its own is about those.
    if not focus.is_fresh and message.strays > 1 and not (message.pointed.things or said.all("f_it")):
        return ()
    is_bare = any(said.chart.has(max(one.start - 1, 0), one.start, "f_snooze") for one in said.all("f_number"))
    is_from_now = time.said.keys() & {"length", "after"} or ("number" in time.said and message.counted_in)
    since = focus.command.until if isinstance(focus.command, Snooze) and was_snoozed and not is_from_now else None
    usual = items[0].at if items[0].reminder else None
    if since:
        moved = timing.retimed(Remind(at=since, text=""), time.said, message.now)
        at = moved and moved.at
    else:
        at = timing.from_now(time.said, message.now, "minutes" if is_bare else message.counted_in, usual)
    if at is None:
        return ()
    # What was never sent, or would wait out quiet time, comes for sure only as a reminder.
    if said.wanted("f_remind") and not (focus.is_a_nudge or was_snoozed or is_vague or items[0].reminder):
        return tuple(Remind(at=at, text=wording.first_line(one.text)) for one in items)
    snooze = Snooze(until=at, things=tuple(one.thing for one in items), is_vague=is_vague)
    return message.as_far_as_sure(snooze, is_sure=time.score >= ASKED or (is_asked and time.score > PLAIN))


def _says_it_was_done(message: FollowUp, items: Sequence[Known]) -> bool:
    """With the reminder's own verb: "watered", after "water the plants"."""
    said = message.said
    endings = tuple(languages()[said.chart.language].past_endings)
    verbs = [word for one in items if one.reminder for word in words_of(one.text)[:2]]
    told = [
        word
        for run in said.runs
        for word in run.words
        if word.endswith(endings) and not said.all("f_not", clause=run.clause)
    ]
    is_own = any(are_alike(word[:-1], verb[:-1]) or word[:3] == verb[:3] for word in told for verb in verbs)
    return is_own and not message.has("question_mark")


def about_tasks(message: FollowUp, tasks: Sequence[Known]) -> Commands:
    said, time, things = message.said, message.time, tuple(one.thing for one in tasks)
    is_vague = message.pointed.is_vague or (len(tasks) > 1 and not message.pointed.things)
    if (message.ends_it and not said.wanted("f_remind")) or message.is_done:
        change = ChangeTask(change="drop" if message.ends_it else "done", things=things, is_vague=is_vague)
        return message.as_far_as_sure(change, is_sure=message.is_plain or not message.ends_it)
    if is_vague:
        return ()
    if said.wanted("f_remind") and (said.all("f_it") or message.pointed.things or not message.strays):
        untimed = [Remind(at=None, text=one.text) for one in tasks]
        return tuple((time and timing.retimed(one, time.said, message.now)) or one for one in untimed)
    if message.pointed.things and not time:
        return ()
    due = times.next_moment(time.said, message.now, times.TASK_HOUR) if time and times.has_day(time.said) else None
    new, old = None if message.pointed.things else wording.wording_in(said), tasks[0].text
    if new and message.adds and not said.all("f_show") and isinstance(message.focus.command, AddTask):
        return (AddTask(text=wording.like(old, new, said), due_at=due),)
    if text := wording.replaced(old, said):
        return (ChangeTask(change="drop", things=things), AddTask(text=text, due_at=due or tasks[0].at))
    is_due = due and message.strays <= 2 and not said.chart.has(0, said.chart.size, "postpone")
    return (
        message.as_far_as_sure(*(AddTask(text=one.text, due_at=due) for one in tasks), is_sure=True) if is_due else ()
    )
