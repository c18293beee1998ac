"""The last command again with one part changed, or with the part that the bot has asked for."""

from collections.abc import Callable
from datetime import datetime, time, timedelta

from commands import times
from commands.followups.context import Known
from commands.followups.marks import TIMES, WORD
from commands.followups.message import Commands, FollowUp
from commands.followups.pointing import fitting_the_time
from commands.followups.timing import PLAIN
from commands.grammar.fields import Fields
from commands.interpret.build import days_asked_about, hours_asked_about
from commands.languages import languages
from commands.types import REMINDER, RULE, TASK, THIS, Calendar, Command, DailyLimit, Plain, Reminders, Unclear

Parse = Callable[[str], Commands]
"""Reads a text as it would be read with no conversation before it."""

_LEADING = ("f_correct", "f_small", "f_and", "f_also", "f_propose", "f_move", "f_it", "f_break", "f_verdict")
_MOST_STRAYS = 4
# A question is asked again only with "and" or the like, since a few stray words would fit its frame too.
_NEEDS_A_CUE = {"missed", "why", "find"}
# A rule has follow-ups of its own, and a reminder too. Their frames are only for an answer that was asked for.
_ONLY_IF_ASKED = {"quiet_hours", "quiet", "mute", "unmute", "reschedule", "remind", "snooze"}


def other_days(message: FollowUp) -> Commands:
    """As in "and tomorrow?" and "what about the day after?"."""
    said, wanted, now, asked = message.said, message.time, message.now, message.focus.command
    assert isinstance(asked, Calendar | Reminders)
    if wanted is None or said.all("f_remind", "f_move", "f_remove") or said.clause_has(wanted.clause, "f_story"):
        return ()
    chart, span = said.chart, said.span(wanted.clause)
    asking = {at for phrase in chart.within(*span, "f_agenda") for at in range(phrase.start, phrase.end)}
    if sum(word.start not in asking for word in said.all(WORD, clause=wanted.clause)) > 1:
        return ()
    first = asked.first_day or now.date()
    days: Fields
    if "shift" in wanted.said:
        days = {"first_day": first + timedelta(minutes=wanted.said["shift"])}
    elif not (days := dict(days_asked_about({"when": wanted.said}, now))) or wanted.said.keys() & {
        "number",
        "left_out",
    }:
        return ()
    elif not wanted.said.keys() - {"part", "half"}:
        days = {"first_day": first}
    elif wanted.said.keys() <= {"weekday", "freq"}:
        # After a look at next week, its Thursday is meant.
        monday = datetime.combine(first - timedelta(days=first.weekday()), time(), now.tzinfo)
        days = {**days_asked_about({"when": wanted.said}, max(now, monday)), "days": len(wanted.said["weekday"])}
    if wanted.said.keys() == {"weekday"} and message.has("f_week_after"):
        days = {"first_day": days["first_day"] + timedelta(weeks=1)}
    if isinstance(asked, Calendar) and wanted.said.keys() == {"week"} and asked.text:
        days = {**days, "text": asked.text}
    elif isinstance(asked, Calendar) and times.has_clock(wanted.said):
        days = {**days, **hours_asked_about({"when": wanted.said}, days["first_day"], now)}
    elif isinstance(asked, Calendar):
        days = {**days, **asked.model_dump(include={"at", "start", "end"})}
    return (type(asked)(**{"days": 1, **days}),)


def in_its_frame(message: FollowUp, parse: Parse) -> Commands:
    """The few words are put into the last command's usual sentence: "4" becomes "4 a day at most"."""
    said, focus = message.said, message.focus
    last, subject = focus.command, getattr(focus.command, "subject", None) or ""
    intent = (last.about if isinstance(last, Unclear) else last and last.intent) or ""
    if not focus.is_fresh or (intent in _ONLY_IF_ASKED and not focus.is_open):
        return ()
    if isinstance(last, DailyLimit) and message.time and "number" in message.time.said and message.time.score >= 0:
        count = last.model_copy(update={"count": message.time.said["number"]})
        return message.as_far_as_sure(count, is_sure=message.time.score >= PLAIN)
    if intent in _NEEDS_A_CUE and not (message.adds or message.has("f_agenda")):
        return ()
    for fragment in fragments(message):
        for frame in languages()[said.chart.language].frames.get(intent, ()):
            commands = parse(frame.format(fragment, subject=subject))
            if commands and all(_is_of_the_kind(command, intent) for command in commands):
                return commands
    return ()


def fragments(message: FollowUp, only: int | None = None) -> list[str]:
    """Each clause without its cues, the last first."""
    said, found = message.said, []
    for clause in dict.fromkeys(mark.clause for mark in reversed(said.marks) if only in (None, mark.clause)):
        marks = [mark for mark in said.marks if mark.clause == clause]
        own = [mark for mark in marks if mark.kind not in _LEADING]
        is_refused = bool(own) and own[0].kind == "f_not"
        if own and not is_refused and len(said.all(WORD, clause=clause)) <= _MOST_STRAYS:
            end = next((mark.start for mark in own if mark.kind == "f_not"), own[-1].end)
            starts = [own[0].start, *(mark.start for mark in own if mark.kind in (*TIMES, "f_number", "f_article"))]
            found += [said.chart.source(start, end) for start in dict.fromkeys(starts[:2])]
    return found[:_MOST_STRAYS]


def _is_of_the_kind(command: Command, intent: str) -> bool:
    if isinstance(command, Unclear):
        return bool(command.guesses) and all(guess.intent == intent == "remind" for guess in command.guesses)
    return command.intent in (intent, "rule", "drop_rule")


def by_time(message: FollowUp) -> list[Known]:
    """In answer to "which one?", a time tells the line that has it."""
    said = message.time.said if message.time else {}
    said = {"hour": said["number"]} if "number" in said else said
    return fitting_the_time(message.focus.things, said, message.now) if said else []


def same_again(message: FollowUp) -> Commands:
    """As in "and where is it?". The event that was asked about is always told whole."""
    asked, said = message.focus.command, message.said
    is_of_it = isinstance(asked, Calendar) and message.focus.is_fresh and message.has("f_detail")
    return (
        (asked,)
        if asked and is_of_it and not said.all(*TIMES, "f_remind") and message.strays <= _MOST_STRAYS + 1
        else ()
    )


def asked_again(message: FollowUp) -> Commands:
    """As in "what's left?" after a line has gone, "until when is that?", and "these too" in reply to another nudge."""
    said, focus, answers = message.said, message.focus, message.context.answers
    kinds = {one.thing.kind for one in focus.things} if focus.is_fresh and not said.all(*TIMES[:2], "f_move") else set()
    if message.has("f_left") and message.strays <= 2 and kinds & {TASK, REMINDER}:
        return (Plain(intent="tasks") if TASK in kinds else Reminders(),)
    if kinds == {RULE} and not focus.is_a_list and message.has("f_detail") and message.has("question_mark"):
        return (Plain(intent="show_rules"),)
    last = answers[0].command if answers and focus.is_replied_to and focus.is_a_nudge and message.adds else None
    is_of_this = THIS in (getattr(last, "topic", None), *(one.topic for one in getattr(last, "what", ())))
    return (last,) if last and is_of_this and message.strays <= 1 and not message.time else ()
