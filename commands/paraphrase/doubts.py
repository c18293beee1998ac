"""What makes a change only a guess, however likely it is, and whoever has found it."""

import re

from commands.followups.choice import is_hearsay
from commands.followups.marks import TIMES, WORD
from commands.followups.message import Commands, FollowUp
from commands.followups.wording import errand_in, shares_words
from commands.interpret.requests import is_quoted
from commands.languages import languages
from commands.paraphrase.acts import ON_A_THING, is_a_rule
from commands.paraphrase.paraphrase import Paraphrase
from commands.paraphrase.situation import NUDGE, RING, named_in
from commands.types import (
    EVENT,
    REMINDER,
    TASK,
    Cancel,
    ChangeReminder,
    ChangeTask,
    MoveReminder,
    Quiet,
    Remind,
    Snooze,
)

OF_RULES = ("hush", "dont_send", "mute_verb", "f_unwanted", "f_steering")
"""With one of these a message is about the bot's own messages."""

# The other acts set a rule whose subject or hours the model is too coarse for.
_SAFE_ACTS = {"move", "except", "cancel", "done", "reword", "remind", "also", "along", "task", "snooze"}
_SAFE_ACTS |= {"quiet", "extend", "digest", "resume", "undo", "remember"}
# A remark is too easily taken for these, so they need a word that asks for them.
_NEEDED_CUES = {
    "cancel": ("f_remove", "f_take_back", "f_no_more"),
    "extend": ("until", "f_shift", "f_also"),
    "remind": ("f_remind", "f_for_the_bot", "f_wake"),
    "task": ("f_as_task", "f_for_the_bot"),
    "digest": ("f_digest",),
    "snooze": ("f_remind", "f_move", "f_propose", "f_verdict", "later", "after", "f_also"),
}
_KINDS = (REMINDER, TASK, RING, NUDGE)
_MOST_STRAYS = 4
_QUOTATION = re.compile('["«“]')


def is_doubtful(message: FollowUp, commands: Commands) -> bool:
    is_a_story = any(isinstance(one, Quiet) for one in commands) and _is_of_the_past(message)
    doubts = (_is_tangled, _ends_a_series, _leaves_an_errand, _leaves_a_subject, _hangs_on_an_event)
    is_muddled = any(doubt(message, commands) for doubt in doubts)
    is_idle_talk = message.has("f_no_change") or message.has("f_supposing") or _only_asks(message)
    return is_a_story or is_muddled or is_idle_talk or _is_quoted(message)


def is_doubtful_alone(own: Paraphrase, commands: Commands) -> bool:
    """The model's own reading must be plainer than that."""
    message = own.message
    lacks_its_cue = own.act in _NEEDED_CUES and not any(map(message.has, _NEEDED_CUES[own.act]))
    is_one_more = (own.act, own.situation) in (("remind", REMINDER), ("task", TASK))
    if own.act not in _SAFE_ACTS or (lacks_its_cue and not is_one_more):
        return True
    is_retold = _QUOTATION.search(message.said.chart.text) and own.act not in ("reword", "task")
    if is_retold or is_hearsay(message) or is_doubtful(message, commands):
        return True
    is_early = own.act == "done" and any(isinstance(one, Cancel) and one.things[0].kind == REMINDER for one in commands)
    # Once a ring is no longer fresh, it is the focus only for whoever answers it.
    is_stale = (
        own.situation == RING and not message.focus.is_fresh and own.act not in ("done", "remind", "task", "quiet")
    )
    is_misnamed = own.act in ON_A_THING and own.is_a_name and not named_in(message, own.parts.which, _KINDS)
    return is_early or is_misnamed or (is_stale and not named_in(message, None, _KINDS))


def uses_every_time(own: Paraphrase) -> bool:
    """And no word that is none was taken for a part of its time."""
    said, parts = own.message.said, own.parts
    hours = [mark for mark in parts.times if mark.kind == "f_number" or "hour" in (mark["when"] or ())]
    is_one_time = not any(mark.kind == WORD for mark in parts.times) and (len(hours) < 2 or own.act == "also")
    spent = {*parts.text, *parts.which}
    numbers = [mark for mark in said.all("f_number") if mark not in own.message.pointed.marks and own.act != "done"]
    return is_one_time and all(one in parts.times or one.start in spent for one in (*said.all(*TIMES), *numbers))


def _is_tangled(message: FollowUp, commands: Commands) -> bool:
    """A long wish for a rule, with hours in several clauses, has often taken those of its reason."""
    hours = [mark for mark in message.said.all(*TIMES) if {"hour", "length"} & {*mark.fields, *(mark["when"] or ())}]
    return is_a_rule(commands) and len({mark.clause for mark in hours}) > 1 and message.strays > _MOST_STRAYS


def _ends_a_series(message: FollowUp, commands: Commands) -> bool:
    """In a long message, "just once" may be said of one of its times."""
    repeating = {one.thing.id for one in message.context.others if one.reminder and one.reminder.repeat}
    changes = (one for one in commands if isinstance(one, ChangeReminder) and one.things[0].id in repeating)
    return message.strays > _MOST_STRAYS and any(not one.to.repeat for one in changes)


def _leaves_an_errand(message: FollowUp, commands: Commands) -> bool:
    """It would give the last reminder a time that stands beside an errand of its own: "and take the passport, at 1"."""
    said, errand = message.said, errand_in(message.said)
    texts = [
        one.to.text if isinstance(one, ChangeReminder) else one.text
        for one in commands
        if isinstance(one, Remind | ChangeReminder)
    ]
    is_tied = said.all("f_it", "f_correct", "f_move", "f_propose", "f_verdict") or message.pointed.things
    return (
        bool(errand and texts) and not is_tied and not any(errand and shares_words(errand.text, text) for text in texts)
    )


def _leaves_a_subject(message: FollowUp, commands: Commands) -> bool:
    """It would drop or change the thing in focus, though it speaks of something that is not in its text."""
    said = message.said
    if message.pointed.things or named_in(message, None, _KINDS):
        return False
    if any(isinstance(one, Cancel | ChangeTask) for one in commands):
        return any(run.is_linked for run in said.runs)
    is_a_new_request = said.all("f_remind") and not said.all("f_it", "f_correct", "f_move") and message.strays > 1
    return bool(is_a_new_request) and any(isinstance(one, ChangeReminder) for one in commands)


def _only_asks(message: FollowUp) -> bool:
    """It ends on a question that is no request: "did you tick it off?", and not "could you tick it off?"."""
    said = message.said
    last = said.span(said.marks[-1].clause)[0]
    first = said.chart.skip(last, "f_and", "f_break", "interjection")
    return (
        said.chart.text.rstrip().endswith("?")
        and said.chart.has(first, said.chart.size, "f_checks")
        and not (said.all("f_move", "f_propose", "f_remind", "f_remove"))
    )


def _is_of_the_past(message: FollowUp) -> bool:
    """Its time is beside a verb in the past tense, and nothing in it asks: "the room went quiet for an hour"."""
    said = message.said
    endings, timed = tuple(languages()[said.chart.language].past_endings), {mark.clause for mark in said.all(*TIMES)}
    told = (word.endswith(endings) for run in said.runs if run.clause in timed for word in run.words)
    is_told = any(told) or any(said.clause_has(clause, "f_story") for clause in timed)
    return is_told and not any(map(message.has, ("f_myself", "f_conclusion", "dont_send")))


def _is_quoted(message: FollowUp) -> bool:
    """All its times are inside a quotation, or all its orders."""
    said, chart = message.said, message.said.chart
    cues = (*OF_RULES, "f_move", "f_remove")
    orders = [(one.start, one.end) for cue in cues for one in chart.within(0, chart.size, cue)]
    spans = ([(one.start, one.end) for one in said.all(*TIMES)], orders)
    return any(some and all(is_quoted(chart, *span) for span in some) for some in spans)


def _hangs_on_an_event(message: FollowUp, commands: Commands) -> bool:
    """As in "after the client call", which gives no hour."""
    said = message.said
    has_an_hour = any("hour" in (mark["when"] or ()) or mark.kind != "f_time" for mark in said.all(*TIMES, "f_number"))
    if has_an_hour or not any(isinstance(one, Remind | Snooze | ChangeReminder | MoveReminder) for one in commands):
        return False
    cues = said.chart.within(0, said.chart.size, "f_relative")
    return any(named_in(message, range(cue.end, cue.end + 3), (EVENT,)) for cue in cues)
