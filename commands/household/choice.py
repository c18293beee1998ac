"""Weighing the household's reading of a message against what the other readers have found."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from commands.followups.message import Commands, guessed, meant
from commands.household import lists
from commands.household.changes import EDITS
from commands.household.message import Message, Taken
from commands.household.proposals import Proposal, proposed
from commands.paraphrase.model import normalised
from commands.types import (
    Calendar,
    Cancel,
    ChangeList,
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
# The examples know nobody's reminders, so one that is named raises the odds afterwards.
_FOR_A_NAME, _FOR_ITS_OWN_WORD = 2, 10
_FEW_WORDS = 8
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
    "remember": ("remember",),
    **dict.fromkeys(lists.ACTS, ("change_list", "show_list")),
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
        likeliest = max(self.prior, key=self.prior.__getitem__)
        if likeliest in EDITS and likeliest not in self.proposals and self.prior[likeliest] >= _LIKELY and self.message.named["reminder"] and (act not in EDITS or self.chance < _WORTH_ASKING / 2):
            # It wants a change that cannot be made out, and neither an answer nor another change would do.
            return found if self._theirs_is_sure and not self._is_opposed and act in EDITS else (Unclear(about="change_reminder"),)
        if act in _QUESTIONS:
            if any(one.intent == "why" for one in found) and not (self.message.named["alert"] or (act != "waiting" and self.odds[act] >= _SURE)):
                return found
            is_asked = any(map(self.message.has, ("question_mark", "question_word", "h_request"))) or self.message.said.chart.size <= _FEW_WORDS
            return own if self.chance >= (_LIKELY if self._is_opposed else _EVEN if is_asked else _SURE) else found
        is_of_a_routine = act in _OF_A_ROUTINE and sum(self.odds[one] for one in _OF_A_ROUTINE) >= _LIKELY
        if self.chance < (_LIKELY if self._is_opposed else _WORTH_ASKING) and not is_of_a_routine:
            return found
        is_ordered = act == "remind" and self.message.has("remind_verb") and self.chance >= _EVEN
        is_sure = (min(self.chance, self.prior[act] + _WORTH_ASKING) >= _SURE or is_ordered) and not proposal.is_doubtful
        if act == "listshow":
            return own
        beside = tuple(one for one in found if one.intent == "timezone" and act != "zone" and one not in own)
        return (*beside, *(own if is_sure else guessed(*meant(own))))

    @cached_property
    def _taken(self) -> Taken:
        return Taken(self.message, self.act)

    def _beside_a_plea(self, advice: Commands) -> Commands:
        call = proposed(Taken(self.message, "help"))
        is_a_call = self.message.has("h_tells") or self.odds.get("help", 0) + self.odds.get("tell", 0) >= _EVEN
        return (*advice, *call.commands[1:]) if call and call.commands[1:] and is_a_call else self.found

    @cached_property
    def prior(self) -> dict[str, float]:
        """The model's odds, raised for what the message says in so many words."""
        message, chart = self.message, self.message.said.chart
        is_named = any(not message.said.is_a_verb(at) for at in message.named["reminder"])
        factors = dict.fromkeys((*_OF_A_ROUTINE, "record") * is_named, _FOR_A_NAME)
        is_of_a_list = message.has("h_a_list") and bool(message.context.lists or message.has("h_adds"))
        factors |= dict.fromkeys(lists.ACTS * is_of_a_list, _FOR_ITS_OWN_WORD)
        own_words = {
            "tell": message.has("h_tells_someone") and not message.has("remind_verb"),
            "remember": chart.has(0, 2, "h_remembers") and not chart.has(0, 3, "f_link") and not message.has("question_mark"),
            "listclear": is_of_a_list and message.has("h_clears"),
        }
        factors |= {act: factors.get(act, 1) * _FOR_ITS_OWN_WORD for act, is_there in own_words.items() if is_there}
        return normalised({act: chance * factors.get(act, 1) for act, chance in message.odds.items()})

    @cached_property
    def proposals(self) -> dict[str, Proposal]:
        found = {}
        odds = self.prior
        is_an_edit = sum(odds[act] for act in EDITS) >= _WORTH_ASKING
        for act in (act for act, chance in odds.items() if chance >= _WORTH_TRYING / (10 if is_an_edit and act in EDITS else 1)):
            with suppress(OverflowError, ValueError):
                if proposal := proposed(Taken(self.message, act)):
                    found[act] = proposal
        return found

    @cached_property
    def odds(self) -> dict[str, float]:
        could_be = (*_OF_A_ROUTINE, *_QUESTIONS, "remind", "tell", "forward", "copy", "zone", *lists.ACTS)
        impossible = {act for act in could_be if act not in self.proposals}
        factors = dict.fromkeys(impossible, _IF_IMPOSSIBLE)
        return normalised({act: one * factors.get(act, 1) for act, one in self.prior.items()})

    @cached_property
    def act(self) -> str:
        """The model gives one act to a message, and of a trip and a reminder the other readers have the trip."""
        has_both = {"timezone", "remind"} <= {one.intent for one in self.found} and "remind" in self.proposals
        return "remind" if has_both else max(self.proposals, key=self._chance_of, default="")

    @property
    def chance(self) -> float:
        """Any answer shows what it is an answer to, so it is enough that a question was asked."""
        if self.act in _QUESTIONS:
            return sum(self.odds.get(act, 0) for act in _QUESTIONS)
        return self._chance_of(self.act) + self.odds.get("zone", 0) * (self.act == "remind")

    def _chance_of(self, act: str) -> float:
        own = self.proposals[act].commands
        return sum(self.odds[other] for other, one in self.proposals.items() if one.commands == own) + self.odds[act] / 1000

    @property
    def _is_opposed(self) -> bool:
        """They are sure of a wish of another kind."""
        same = _SAME.get(self.act, ())
        return any(one.intent not in (*same, "unclear", "tell", "show_emergency_advice", "feedback", "timezone") for one in self.found)

    @property
    def _theirs_is_sure(self) -> bool:
        return bool(self.found) and not any(isinstance(one, Unclear) for one in self.found)

    @property
    def _is_theirs(self) -> bool:
        """They have found the same wish, and it is one that they read better."""
        act, theirs, own = self.act, meant(self.found), meant(self.proposals[self.act].commands)
        is_sure = self._theirs_is_sure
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
        if act == "end":
            return is_sure and not any(getattr(one, "done", False) or getattr(one, "is_vague", False) for one in theirs) and not self._taken.pieces
        if act in lists.ACTS:
            is_all_there = _as_done_to_a_list(theirs) >= _as_done_to_a_list(own) and theirs[0].intent == own[0].intent
            return is_sure and (is_all_there or self.chance < _EVEN)
        if act == "remember":
            return is_sure and len(getattr(theirs[0], "text", "")) <= len(getattr(own[0], "text", ""))
        if act == "done":
            return is_sure and self._is_the_same_ring(theirs)
        if act == "agenda" and isinstance(mine := own[0], Calendar) and isinstance(other := theirs[0], Calendar):
            return other.next_only or (mine.first_day, mine.days, other.text) == (other.first_day, other.days, None) and bool(other.at or other.start or other.end or not (mine.at or mine.start or mine.end))
        return is_sure and act not in ("upcoming", "detail")

    def _is_the_same_errand(self, theirs: list[Command], own: list[Command], *, is_sure: bool) -> bool:
        mine = [one for one in own if isinstance(one, Remind)]
        other = [one for one in theirs if isinstance(one, Remind)]
        if not all(one.at for one in mine) or any(one.repeat and "SECONDLY" in one.repeat for one in other):
            return True
        if any(one.series or one.event or one.people or one.nag_minutes or one.nag_times or one.reports for one in mine):
            return False
        timing = [[(one.at, one.repeat, one.person, one.until_done) for one in each] for each in (mine, other)]
        is_a_follow_up = self.message.situation != "none" and not any(one.repeat or one.person for one in mine)
        return (timing[0] == timing[1] or is_a_follow_up) and is_sure

    def _is_the_same_ring(self, theirs: list[Command]) -> bool:
        taken = Taken(self.message, "done")
        named = taken.best_named(self.message.reminders)
        if any(isinstance(one, Feedback) for one in theirs):
            is_of_it = not named or any(one in named for one in taken.in_focus) or self.message.situation == "nudge"
            return is_of_it and self.message.situation in ("ring", "nudge") and not taken.pieces and any(isinstance(one, Feedback) and one.done for one in theirs)
        return not any(one.schedule and one.schedule.repeats for one in named or taken.in_focus)


def _as_done_to_a_list(commands: list[Command]) -> set[str]:
    changes = (one for one in commands if isinstance(one, ChangeList) and (one.entries or one.change != "add"))
    return {one.change.replace("remove", "tick") for one in changes}
