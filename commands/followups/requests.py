"""A request for a reminder that comes in the middle of a talk. It may be a new one, or lean on the last."""

from commands import times
from commands.followups import timing, wording
from commands.followups.marks import TIMES, WORD
from commands.followups.message import Commands, FollowUp, guessed, meant
from commands.grammar.fields import Fields
from commands.types import ITEM, REMINDER, Calendar, Cancel, ChangeReminder, Remind, Unclear
from commands.words import are_alike, words_of

_NAME_WORDS = 2


def is_a_new_one(message: FollowUp, alone: Commands) -> bool:
    """Its text is no "it" or "2", and no reason: in "it was engaged, remind me in an hour" the call is to be made."""
    said, focus, pointed = message.said, message.focus, message.pointed
    if not any(isinstance(one, Remind) and one.text for one in meant(alone)):
        # "Remind me in 20 minutes", with no word that ties it to the last reminder, is a timer of its own.
        is_tied = said.all("f_correct", "f_it", "f_propose", "f_also", "f_and") or pointed.things or focus.is_open
        is_a_timer = any(isinstance(one, Remind) for one in alone) and (message.has("after") or not focus.is_fresh)
        has_just_come = focus.is_fresh or any(one.reminder for one in focus.things)
        is_of_a_nudge = any(one.thing.kind == ITEM for one in focus.things) and has_just_come
        return is_a_timer and not is_tied and not is_of_a_nudge
    if not (focus.things or focus.is_open or pointed.marks):
        return True
    verbs = said.all("f_remind")
    if own := [run for run in said.runs for verb in verbs if run.clause == verb.clause and run.start >= verb.end]:
        # Short words count too: after "call Al" has rung, "call Jo" is another errand.
        shown = [word for one in pointed.things if one.thing.kind == ITEM for word in words_of(one.text)]
        names_a_nudge = all(any(are_alike(word, one) for one in shown) for run in own for word in run.words)
        names_a_nudge &= not any(mark.start == own[-1].end for mark in said.all("f_number"))
        names_a_line = pointed.marks and not pointed.runs and not any(run.is_linked for run in own)
        return not (
            (names_a_nudge and focus.is_fresh and sum(len(run.words) for run in own) <= _NAME_WORDS)
            or (names_a_line and message.strays <= 1)
        )
    if pointed.marks or any(said.all("f_it", "f_also", clause=verb.clause) for verb in verbs):
        return not (focus.is_fresh or focus.is_a_list or pointed.things) and message.strays > 2
    has_another_time = len({mark.clause for mark in said.all(*TIMES)}) > 1
    is_an_errand = message.has("f_errand") or any(said.is_a_verb(run.start) for run in said.runs)
    return not (focus.is_replied_to or pointed.things) and (not focus.is_fresh or has_another_time or is_an_errand)


def beside_the_focus(message: FollowUp, alone: Commands) -> Commands:
    """A whole request may still answer an earlier "when?", correct the last reminder, or borrow its day or time."""
    said, focus, time = message.said, message.focus, message.time
    new, *more = [one for one in meant(alone) if one.intent != "feedback"]
    if more or not isinstance(new, Remind) or any(isinstance(one, Unclear) and one.unused for one in alone):
        return alone
    unset, worded = message.context.unanswered, wording.wording_in(said, time.clause) if time else None
    wanted = _on_the_day_spoken_of(message, time.said) if time else {}
    is_the_unset = unset and worded and not worded.is_whole and wording.shares_words(worded.text, unset.text)
    if time and (is_the_unset or wanted != time.said):
        text = unset.text if unset and is_the_unset else worded.text if worded else new.text
        that_day = timing.retimed(new.model_copy(update={"at": None, "text": text}), wanted, message.now)
        return (that_day,) if that_day else alone

    old = focus.things[0] if len(focus.things) == 1 and focus.is_fresh and not focus.is_a_list else None
    if old is None or old.reminder is None or old.thing.kind != REMINDER:
        return alone
    opening = min((verb.start for verb in said.all("f_remind")), default=0)
    is_firm = any(mark["firm"] for mark in said.all("f_correct") if mark.start < opening or not said.after(mark.end))
    if time and "shift" in time.said and time.score > 0:
        worded = wording.errand_in(said) or worded
        shifted = timing.retimed(old.reminder, time.said, message.now)
        return (shifted.model_copy(update={"text": worded.text}),) if worded and shifted else alone
    if new.at is None:
        borrowed = old.reminder.model_copy(update={"text": wording.without_cues(said, new.text), "person": new.person})
        return (
            (ChangeReminder(things=(old.thing,), to=borrowed),) if is_firm else (borrowed,) if message.adds else alone
        )
    corrects = is_firm or any(mark.start < opening for mark in said.all("f_correct"))
    if corrects and not message.adds and wording.shares_words(new.text, old.text):
        timed = timing.retimed(old.reminder, time.said, message.now) if time and not new.repeat else None
        text = wording.without_cues(said, new.text)
        return (ChangeReminder(things=(old.thing,), to=(timed or new).model_copy(update={"text": text})),)
    if any(mark.start < opening and not message.strays_beside(mark) for mark in said.wanted("f_take_back", "f_remove")):
        return (Cancel(things=(old.thing,)), *alone)
    return alone


def in_other_words(message: FollowUp) -> Commands:
    """A request that has all its parts, though not in an order that the grammar knows."""
    said, time, focus = message.said, message.time, message.focus
    verbs = [
        verb
        for verb in said.wanted("f_remind")
        if not said.all("f_it", clause=verb.clause) or message.has("f_that_day")
    ]
    if not verbs or message.pointed.things or message.has("f_question") or message.has("recalls"):
        return ()
    if time is None:
        errand = wording.errand_in(said) if message.has("f_needs_one") else None
        return (Remind(at=None, text=errand.text),) if errand else ()
    worded = wording.wording_in(said, time.clause)
    old = next((one.reminder for one in focus.things if focus.is_fresh and one.thing.kind == REMINDER), None)
    is_shifted = "shift" in time.said
    if not worded or all(verb.clause != time.clause for verb in verbs) or not (old if is_shifted else worded.is_whole):
        return ()
    wanted = _on_the_day_spoken_of(message, time.said)
    new = timing.retimed(Remind(at=old.at if old and is_shifted else None, text=worded.text), wanted, message.now)
    is_sure = len(said.all(WORD, clause=time.clause)) <= len(worded.text.split()) + 2 and not message.has("f_story")
    return () if new is None else (new,) if is_sure else guessed(new)


def _on_the_day_spoken_of(message: FollowUp, said: Fields) -> Fields:
    """With the day that "that day" or "the same day" means, if it says so."""
    focus = message.focus
    at = focus.things[0].at if len(focus.things) == 1 else None
    day = focus.command.first_day if isinstance(focus.command, Calendar) else at and at.astimezone(message.now.tzinfo)
    is_meant = message.has("f_that_day") and focus.is_fresh and not times.has_day(said)
    return {**said, "year": day.year, "month": day.month, "day": day.day} if day and is_meant else said
