"""Weighing the household's reading of a message against what the other readers have found."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from commands.followups.message import Commands, guessed, meant
from commands.household.changes import EDITS
from commands.household.message import Message, Taken
from commands.household.proposals import Proposal, proposed
from commands.paraphrase.model import normalised
from commands.types import (
    Calendar,
    Cancel,
    ChangeReminder,
    Command,
    EmergencyAdvice,
    Feedback,
    MoveReminder,
    Remind,
    SetRule,
    Unclear,
)
from gate import How

_SURE, _LIKELY, _EVEN, _WORTH_ASKING, _WORTH_TRYING = 0.85, 0.7, 0.5, 0.3, 0.02
# What cannot be put into commands is so much less likely to have been meant.
_IF_IMPOSSIBLE = 0.1
_QUESTIONS = ("record", "upcoming", "agenda", "detail", "fact", "alert", "waiting")
_OF_A_ROUTINE = (*EDITS, "end", "done")
# The intents of the other readers' commands that are the same wish as an act.
_SAME = {
    "remind": ("remind",),
    "end": ("cancel",),
    "done": ("feedback", "cancel", "change_task", "did_habit"),
    "upcoming": ("reminders",),
    "agenda": ("calendar",),
    "detail": ("calendar",),
    "waiting": ("missed", "waiting"),
    "zone": ("timezone",),
    **dict.fromkeys(EDITS, ("change_reminder", "move_reminder")),
}


def household_opinion(message: Message, found: Commands) -> Commands:
    return _Weighing(message, found).commands()


@dataclass(frozen=True)
class _Weighing:
    message: Message
    found: Commands

    def commands(self) -> Commands:
        act, found = self.act, self.found
        proposal = self.proposals.get(act)
        if proposal is None:
            return found
        own = proposal.commands
        advice = tuple(one for one in found if isinstance(one, EmergencyAdvice))
        if advice and not advice[0].mild:
            return self._beside_a_plea(advice)
        if act == "help":
            return own if self.chance >= _EVEN and own[1:] else found
        if self._is_theirs:
            return found
        if act in _QUESTIONS:
            return own if self.chance >= (_LIKELY if self._is_opposed else _WORTH_ASKING) else found
        if self.chance < (_LIKELY if self._is_opposed else _WORTH_ASKING):
            return found
        is_sure = self.chance >= _SURE and not proposal.is_doubtful
        return own if is_sure else guessed(*meant(own))

    def _beside_a_plea(self, advice: Commands) -> Commands:
        call = proposed(Taken(self.message, "help"))
        is_a_call = self.message.has("h_tells") or self.odds.get("help", 0) + self.odds.get("tell", 0) >= _EVEN
        return (*advice, *call.commands[1:]) if call and call.commands[1:] and is_a_call else self.found

    @cached_property
    def proposals(self) -> dict[str, Proposal]:
        found = {}
        for act in (act for act, chance in self.message.odds.items() if chance >= _WORTH_TRYING):
            with suppress(OverflowError, ValueError):
                if proposal := proposed(Taken(self.message, act)):
                    found[act] = proposal
        return found

    @cached_property
    def odds(self) -> dict[str, float]:
        could_be = (*_OF_A_ROUTINE, *_QUESTIONS, "remind", "tell", "forward", "copy", "zone")
        impossible = {act for act in could_be if act not in self.proposals}
        return normalised({act: one * (_IF_IMPOSSIBLE if act in impossible else 1) for act, one in self.message.odds.items()})

    @cached_property
    def act(self) -> str:
        return max(self.proposals, key=self._chance_of, default="")

    @property
    def chance(self) -> float:
        """Any answer shows what it is an answer to, so it is enough that a question was asked."""
        return sum(self.odds.get(act, 0) for act in _QUESTIONS) if self.act in _QUESTIONS else self._chance_of(self.act)

    def _chance_of(self, act: str) -> float:
        own = self.proposals[act].commands
        return sum(self.odds[other] for other, one in self.proposals.items() if one.commands == own) + self.odds[act] / 1000

    @property
    def _is_opposed(self) -> bool:
        """They are sure of a wish of another kind."""
        same = _SAME.get(self.act, ())
        return any(one.intent not in (*same, "unclear", "tell", "show_emergency_advice") for one in self.found)

    @property
    def _is_theirs(self) -> bool:
        """They have found the same wish, and it is one that they read better."""
        act, theirs, own = self.act, meant(self.found), meant(self.proposals[self.act].commands)
        is_sure = bool(theirs) and not any(isinstance(one, Unclear) for one in self.found)
        if act == "zone":
            return is_sure and any(one.intent == "timezone" or (isinstance(one, SetRule) and one.how is How.ZONE) for one in theirs)
        if act in ("change", "once") and is_sure and all(one.intent in ("snooze", "change_task") for one in theirs):
            return self.message.situation != "ring" or self.chance < _SURE
        if not theirs or not any(one.intent in _SAME.get(act, ()) for one in theirs):
            return False
        if act == "remind":
            return self._is_the_same_errand(theirs, own, is_sure=is_sure)
        if act in EDITS:
            is_single = all(isinstance(one, Cancel) or (isinstance(one, ChangeReminder) and not one.to.repeat) for one in own)
            return is_single and act in ("change", "once") and not any(getattr(getattr(one, "to", None), "event", None) for one in own)
        if act == "done":
            return is_sure and self._is_the_same_ring(theirs)
        if act == "agenda" and isinstance(mine := own[0], Calendar) and isinstance(other := theirs[0], Calendar):
            return other.next_only or (mine.first_day, mine.days, other.text) == (other.first_day, other.days, None) and bool(other.at or other.start or other.end or not (mine.at or mine.start or mine.end))
        return is_sure and act not in ("upcoming", "detail")

    def _is_the_same_errand(self, theirs: list[Command], own: list[Command], *, is_sure: bool) -> bool:
        mine = [one for one in own if isinstance(one, Remind)]
        other = [one for one in theirs if isinstance(one, Remind)]
        if not all(one.at for one in mine):
            return True
        if any(one.series or one.event or one.people or one.nag_minutes or one.nag_times or one.reports for one in mine):
            return False
        timing = [[(one.at, one.repeat, one.person, one.until_done) for one in each] for each in (mine, other)]
        is_a_follow_up = self.message.situation != "none" and not any(one.repeat or one.person for one in mine)
        return (timing[0] == timing[1] or is_a_follow_up) and (is_sure or self.proposals[self.act].is_doubtful)

    def _is_the_same_ring(self, theirs: list[Command]) -> bool:
        taken = Taken(self.message, "done")
        named = taken.best_named(self.message.reminders)
        if any(isinstance(one, Feedback) for one in theirs):
            is_of_it = not named or any(one in named for one in taken.in_focus) or self.message.situation == "nudge"
            return is_of_it and self.message.situation in ("ring", "nudge") and not taken.pieces and any(isinstance(one, Feedback) and one.done for one in theirs)
        return not any(one.schedule and one.schedule.repeats for one in named or taken.in_focus)
