"""The conversation as the model is told of it, and the person's things that a message names."""

from collections.abc import Sequence
from datetime import timedelta

from commands.followups.context import Known
from commands.followups.marks import WORD
from commands.followups.message import FollowUp
from commands.followups.wording import first_line, shares_words
from commands.languages import languages
from commands.paraphrase.acts import is_a_rule
from commands.types import ITEM, REMINDER, RULE, TASK, Calendar, Cancel, Remind
from commands.words import are_alike, fold, words_of

RING, NUDGE = "ring", "nudge"
"""A reminder that has rung, and any other item."""

# People answer a reminder when they have done the thing, which takes a while.
_RING_LASTS, _NUDGE_LASTS = timedelta(hours=3), timedelta(hours=1)
_SHORT_WORD, _VERB_LETTERS = 2, 3
_GUESSED = {"remind": "reminder", "change_reminder": "reminder", "snooze": "nudge", "add_task": "task"}


def focus_of(message: FollowUp) -> str:
    """What has just happened, by the names that the examples use."""
    focus, command = message.focus, message.focus.command
    kinds = {one.thing.kind for one in focus.things}
    if focus.is_a_nudge or (kinds == {ITEM} and not focus.is_a_list):
        is_a_ring = any(one.reminder for one in focus.things)
        since = message.now - (_RING_LASTS if is_a_ring else _NUDGE_LASTS)
        is_recent = focus.is_fresh or (focus.is_a_nudge and any(one.at and one.at > since for one in focus.things))
        return "none" if not is_recent else RING if is_a_ring else NUDGE
    if not focus.is_fresh or command is None:
        # A quiet spell is spoken of for as long as it lasts.
        is_on = kinds == {RULE} and (getattr(command, "until", None) or message.now) > message.now
        return "rule" if is_on else "none"
    if focus.is_a_list:
        return "list"
    if focus.is_open:
        guessed = "rule" if is_a_rule([command]) else "none"
        is_unset = isinstance(command, Remind) and command.at is None
        return "when" if is_unset or command.intent == "unclear" else _GUESSED.get(command.intent, guessed)
    if (isinstance(command, Cancel) and not command.done) or getattr(command, "change", None) == "drop":
        return "cancelled"
    if isinstance(command, Calendar):
        return "agenda"
    return next((kind for kind in (REMINDER, TASK, RULE) if kind in kinds), "none")


def named_in(message: FollowUp, positions: Sequence[int] | None, kinds: Sequence[str]) -> list[Known]:
    """Those whose text has most of these words, or of all. Among equals, what is spoken of, then the first kind."""
    said, context = message.said, message.context
    plain = {mark.start for mark in said.all(WORD, "person") if not said.is_common(mark.start)}
    asked = {fold(said.chart.source(at, at + 1)) for at in plain if positions is None or at in positions}
    asked = {word for word in asked if len(word) > _SHORT_WORD}
    near = [*message.focus.things, *context.spoken_of] if message.focus.is_fresh else []
    is_choosing = message.focus.is_replied_to or (message.focus.is_open and message.focus.is_a_list)
    among = message.focus.things if is_choosing else (*near, *context.others, *reversed(context.events))

    def fit(one: Known) -> tuple[int, bool, int]:
        own = words_of(first_line(one.text))
        count = sum(any(are_alike(word, other) for other in own) for word in asked)
        return count, one in near and not message.focus.is_a_list, -kinds.index(kind_of(one))

    fits = {one.thing.id: (one, fit(one)) for one in among if kind_of(one) in kinds}
    best = max((score for _, score in fits.values()), default=(0,))
    return [one for one, score in fits.values() if score == best and best[0]]


def tells_it_done(message: FollowUp) -> bool:
    """It has the verb of a task or a ring in the past tense: "insurance renewed", after "renew the insurance"."""
    endings = tuple(languages()[message.said.chart.language].past_endings)
    told = [word for run in message.said.runs for word in run.words if word.endswith(endings)]
    own = [word for one in named_in(message, None, (TASK, RING)) for word in words_of(first_line(one.text))]
    is_told = any(word != verb and word[:_VERB_LETTERS] == verb[:_VERB_LETTERS] for word in told for verb in own)
    return is_told and not message.said.all("f_not")


def event_spoken_of(message: FollowUp) -> Known | None:
    """The one that was just asked about, or the only one on that day."""
    asked, zone = message.focus.command, message.now.tzinfo
    if not (isinstance(asked, Calendar) and message.focus.is_fresh):
        return None
    found = [one for one in message.context.events if one.at and one.at.astimezone(zone).date() == asked.first_day]
    found = [one for one in found if not asked.text or shares_words(asked.text, one.text)]
    return found[0] if len(found) == 1 else None


def kind_of(known: Known) -> str:
    return known.thing.kind if known.thing.kind != ITEM else RING if known.reminder else NUDGE
