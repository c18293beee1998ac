"""Weighing the household's reading of a message against what the other readers have found.

They know rules, quiet and the turns of a conversation, of which this reader knows nothing, and they are the surer on
a plain reminder. It has the last word on routines, other people and everyday questions. Its reading is carried out if
it is very likely and no part of it is in doubt, and is otherwise put as a guess.
"""

from dataclasses import dataclass
from functools import cached_property

from commands.followups.message import Commands, guessed, meant
from commands.household import lists, people
from commands.household.changes import EDITS
from commands.household.changes import meant as reminders_meant
from commands.household.marks import DAYS, PIECES
from commands.household.message import Message
from commands.household.odds import OF_A_ROUTINE, QUESTIONS, Odds
from commands.household.proposals import Proposal
from commands.household.taken import Taken
from commands.paraphrase.acts import is_a_rule
from commands.types import Calendar, ChangeList, Command, EmergencyAdvice, Feedback, Remind, SetRule, Unclear
from commands.words import words_of
from gate import How

_VERY_SURE, _SURE, _LIKELY, _EVEN, _WORTH_ASKING = 0.92, 0.85, 0.7, 0.5, 0.3
_FEW_WORDS = 8
_QUOTES = '"“«'
_ORDERS = {"remind": "remind_verb", "tell": "h_tells_someone", "forward": "h_forwards", "copy": "h_forwards"}
_TO_OTHERS = ("tell", "forward", "copy", "unforward")
# The intents of the other readers' commands that are the same wish as an act.
_SAME = {
    "remind": ("remind",),
    "end": ("cancel",),
    "done": ("feedback", "cancel", "change_task", "did_habit"),
    "upcoming": ("reminders",),
    "waiting": ("missed", "waiting"),
    "zone": ("timezone",),
    "snooze": ("snooze",),
    "remember": ("remember",),
    **dict.fromkeys(("agenda", "detail"), ("calendar",)),
    **dict.fromkeys(lists.ACTS, ("change_list", "show_list")),
    **dict.fromkeys(EDITS, ("change_reminder", "move_reminder")),
}
# Any other command of theirs that is no rule has words of its own, and stands.
_MAY_BE_MISTAKEN = {
    *(intent for intents in _SAME.values() for intent in intents),
    *("tell", "show_emergency_advice", "tasks", "add_task", "why", "find", "revoke", "never_mind", "unclear"),
    *("drop_rule", "resume"),
}
# They find these in passing, or in place of a wish that they have no command for.
_WEAK = ("unclear", "tell", "show_emergency_advice", "feedback", "timezone")


def household_opinion(message: Message, found: Commands, *, is_a_follow_up: bool) -> Commands:
    """`is_a_follow_up` if only the talk before it has made the message mean what was `found`."""
    if any(one.intent not in _MAY_BE_MISTAKEN and not is_a_rule([one]) for one in found):
        return found
    odds = Odds(message)
    advice = tuple(one for one in found if isinstance(one, EmergencyAdvice) and not one.mild)
    if advice:
        is_a_call = message.has("h_tells") or odds.of("help", "tell") >= _EVEN
        call = people.call_for_help(Taken(message, "help")) if is_a_call else None
        if call or max(odds.prior[act] for act in ("remind", *EDITS)) < _SURE:
            return (*advice, call) if call else found
        # "I'm drowning the chillies" gets the advice, in case, and its reminder too.
        rest = tuple(one for one in found if one not in advice)
        return (*advice, *household_opinion(message, rest, is_a_follow_up=False))
    # The model gives a message one act. Of a trip and a reminder, the other readers have the trip.
    has_both = {"timezone", "remind"} <= {one.intent for one in found} and "remind" in odds.proposals
    act = "remind" if has_both else odds.likeliest
    return _Weighing(Taken(message, act), odds, found, is_a_follow_up).commands() if act else found


@dataclass(frozen=True)
class _Weighing:
    taken: Taken
    odds: Odds
    found: Commands
    is_a_follow_up: bool

    def commands(self) -> Commands:
        act, found, own = self.act, self.found, self.proposal.commands
        if act == "help":
            return own if self.chance >= _EVEN and own[1:] else found
        if self._is_an_answer or self._is_beyond_it or self._is_theirs:
            return found
        if self._is_an_unread_edit:
            return found if self._theirs_is_sure and self._is_the_same_wish else (Unclear(about="change_reminder"),)
        if act in (*QUESTIONS, "listshow"):
            return own if self._is_worth_answering else found
        is_of_a_routine = (
            act in OF_A_ROUTINE and self.odds.of(*OF_A_ROUTINE) >= _LIKELY and self.chance >= _WORTH_ASKING / 2
        )
        if self.chance < (_LIKELY if self._is_opposed else _EVEN if found else _WORTH_ASKING) and not is_of_a_routine:
            return found
        beside = tuple(one for one in found if one.intent == "timezone" and act != "zone" and one not in own)
        return (*beside, *(own if self._is_safe else guessed(*meant(own))))

    @property
    def act(self) -> str:
        return self.taken.act

    @property
    def message(self) -> Message:
        return self.taken.message

    @property
    def proposal(self) -> Proposal:
        return self.odds.proposals[self.act]

    @cached_property
    def chance(self) -> float:
        """An answer shows what it is an answer to, so it is enough that some question was asked."""
        if self.act in QUESTIONS:
            return self.odds.of(*QUESTIONS)
        return self.odds.of_its_commands(self.act) + self.odds.of("zone") * (self.act == "remind")

    @property
    def _is_safe(self) -> bool:
        is_ordered = self.message.has(_ORDERS.get(self.act, "")) and self.chance >= _EVEN
        is_sure = min(self.chance, self.odds.prior[self.act] + _WORTH_ASKING) >= _SURE
        if is_a_rule(self.found) and self._theirs_is_sure and self.act == "remind" and not is_ordered:
            return False
        if self.act == "remind" and not (self.message.has("h_asks") or self._is_rich or self._is_the_same_wish):
            return False  # Nobody else has seen a wish in it.
        is_quoting = not set(self.message.said.chart.text).isdisjoint(_QUOTES) and self.act not in ("tell", *lists.ACTS)
        return (is_ordered or is_sure) and not (self.proposal.is_doubtful or is_quoting)

    @property
    def _is_worth_answering(self) -> bool:
        """An answer is never put as a guess, and to what was no question it would pass for "done"."""
        message = self.message
        is_a_search = self.act == "upcoming" and any(isinstance(one, Calendar) and one.text for one in self.found)
        if is_a_search or any(one.intent == "remember" for one in self.found):
            return False
        if any(one.intent == "why" for one in self.found):
            return self.odds.prior[self.act] >= (_VERY_SURE if self.act == "waiting" else _SURE)
        is_asked = any(map(message.has, ("question_mark", "question_word", "h_request")))
        is_short = message.said.chart.size <= _FEW_WORDS
        if is_short and self.act == "fact" and not is_asked and message.has("f_statement"):
            return False  # It tells one.
        is_asked |= is_short
        is_a_wish = any(one.intent in ("remind", "restore", "change_reminder") for one in meant(self.found))
        if (
            is_a_wish
            or (self.is_a_follow_up and self._is_opposed)
            or (message.situation == "reminder" and message.has("f_correct"))
        ):
            return sum(self.odds.prior[act] for act in (*QUESTIONS, "listshow")) >= _SURE and not message.has("h_oops")
        return self.chance >= (_LIKELY if self._is_opposed else _EVEN if is_asked else _SURE)

    @property
    def _is_an_unread_edit(self) -> bool:
        """It wants a change that cannot be made out, and neither an answer nor another change would do."""
        prior = self.odds.prior
        likeliest = max(prior, key=prior.__getitem__)
        is_impossible = likeliest in EDITS and likeliest not in self.odds.proposals and prior[likeliest] >= _LIKELY
        has_no_other = self.act not in (*EDITS, "end") or self.chance < _WORTH_ASKING / 2
        return is_impossible and has_no_other and bool(self.message.named["reminder"])

    @property
    def _theirs_is_sure(self) -> bool:
        return bool(self.found) and not any(isinstance(one, Unclear) for one in self.found)

    @property
    def _is_the_same_wish(self) -> bool:
        return any(one.intent in _SAME.get(self.act, ()) for one in meant(self.found))

    @property
    def _is_opposed(self) -> bool:
        """They are sure of a wish of another kind."""
        return any(one.intent not in (*_SAME.get(self.act, ()), *_WEAK) for one in self.found)

    @property
    def _is_an_answer(self) -> bool:
        """To the bot's "when?", or with another text for the reminder in focus."""
        theirs = meant(self.found)
        rewords = any(one.intent == "change_reminder" for one in theirs) and not self.taken.said.all(*PIECES)
        if rewords and (self.chance < _LIKELY or self.act in ("remind", "change", "once", "more", "tell", *QUESTIONS)):
            return self.is_a_follow_up
        has_no_text = any(isinstance(one, Remind) and not one.text for one in meant(self.proposal.commands))
        is_awaited = self.is_a_follow_up and self.message.focus.is_open and not self._is_rich
        return self._theirs_is_sure and (is_awaited or (has_no_text and self._is_the_same_wish))

    @property
    def _is_beyond_it(self) -> bool:
        """They have found a wish about rules or quiet, or about what has just been said."""
        act, message, theirs = self.act, self.message, meant(self.found)
        if message.has("h_why") and any(one.intent == "why" for one in theirs):
            return True
        if any(isinstance(one, SetRule) and one.how is How.ZONE for one in theirs):
            return act != "hometime" and (self._theirs_is_sure or not (act == "zone" or self._outweighs_a_rule))
        is_of_the_focus = message.situation == "reminder" and (
            any(map(message.has, ("f_it", "h_on_hold", "h_skips_one"))) or act == "resume" or not self._theirs_is_sure
        )
        if act in _TO_OTHERS or (act in OF_A_ROUTINE and (self.odds.names_a_reminder or is_of_the_focus)):
            return False
        if is_a_rule(theirs):
            return not self._outweighs_a_rule
        return self.is_a_follow_up and not self._is_the_same_wish and act == "remind" and not message.has("remind_verb")

    @property
    def _outweighs_a_rule(self) -> bool:
        """They read a time with a reason as a wish for quiet, and "before" as one about the calendar's reminders."""
        message, is_sure = self.message, self._theirs_is_sure
        chance = sum(self.odds.prior[act] for act in (QUESTIONS if self.act in QUESTIONS else [self.act]))
        if self.act == "remind" and not self._has_an_errand:
            return False
        if self.act == "remind" and message.has("remind_verb"):
            return not is_sure or self._is_rich
        if self.is_a_follow_up or (message.has("h_of_quiet") and self.act not in lists.ACTS):
            return False
        return chance >= (_VERY_SURE if is_sure else _LIKELY)

    @property
    def _is_theirs(self) -> bool:
        """They have found the same wish, and it is one that they read as well or better."""
        act, is_sure, theirs = self.act, self._theirs_is_sure, meant(self.found)
        if act in EDITS:
            return self._is_their_edit
        if not self._is_the_same_wish:
            return False
        own = meant(self.proposal.commands)
        if act == "remind":
            return self._is_their_errand(theirs, own)
        if act in ("agenda", "detail"):
            return self._is_their_question(theirs[0], own[0])
        is_as_good = {
            "end": not (self.taken.said.all("h_clock", "h_part") or any(_has(one, "done") for one in theirs)),
            "done": act == "done" and self._is_their_done(theirs),
            "upcoming": False,
            "remember": len(getattr(theirs[0], "text", None) or "") <= len(getattr(own[0], "text", None) or ""),
            **dict.fromkeys(lists.ACTS, act in lists.ACTS and self._is_their_list(theirs, own)),
        }
        return is_sure and is_as_good.get(act, True)

    @property
    def _is_their_edit(self) -> bool:
        """They can move one reminder, and correct the days or the hour of a plain routine that has just been set."""
        theirs, schedules = meant(self.found), [one.schedule for one in reminders_meant(self.taken)[0] if one.schedule]
        is_a_new_one = self._theirs_is_sure and theirs[0].intent == "remind"
        if self._theirs_is_sure and (theirs[1:] or is_a_new_one) and not any(one.repeats for one in schedules):
            return True
        if is_a_new_one and self.message.has("remind_verb"):
            return not any(map(self.message.has, ("h_instead", "h_only", "f_correct", "h_nag", "f_for_good")))
        if self.act in ("change", "once") and self._theirs_is_sure and not self._is_the_same_wish:
            is_put_off = all(one.intent in ("snooze", "change_task") for one in theirs)
            return is_put_off and (self.message.situation != "ring" or self.chance < _SURE)
        if any(_has(getattr(one, "to", None), "event") for one in self.proposal.commands) or not self._is_the_same_wish:
            return False
        if not any(one.repeats for one in schedules):
            return self.act in ("change", "once", "more") and not self.taken.wanted.step
        is_plain = all(len(one.slots) == 1 and not one.has_an_end for one in schedules)
        is_a_correction = self.message.situation == "reminder" and self._theirs_is_sure and is_plain
        return is_a_correction and (
            self.chance < _LIKELY
            or (self.act == "change" and not self.taken.wanted.whole.clocks and not self.taken.passed_over)
        )

    @property
    def _is_rich(self) -> bool:
        """It has what only this reader can say."""
        own = meant(self.proposal.commands)
        return any(_has(one, "series", "event", "people", "nag_minutes", "nag_times", "reports") for one in own)

    @property
    def _has_an_errand(self) -> bool:
        """And does not only say how long before an event the calendar is to speak."""
        own = [one for one in meant(self.proposal.commands) if isinstance(one, Remind)]
        titles = self.message.named["event"]
        has_words = any(self.taken.scores[at]["text"] > -_EVEN for at in self.message.words.keys() - titles)
        return all(one.at and words_of(one.text) for one in own) and (has_words or not any(one.event for one in own))

    def _is_their_errand(self, theirs: list[Command], own: list[Command]) -> bool:
        mine, other = ([one for one in each if isinstance(one, Remind)] for each in (own, theirs))
        if any("SECONDLY" in (one.repeat or "") for one in other):
            return True  # To be refused.
        if not all(one.at for one in mine) or not self._theirs_is_sure or self._is_rich:
            return not all(one.at for one in mine)
        timing = [[(one.at, one.repeat, one.person, one.until_done) for one in each] for each in (mine, other)]
        has_its_own_text = sum(self.taken.scores[at]["text"] > _WORTH_ASKING for at in self.message.words) > 1
        is_copied = any(one.text not in self.message.said.chart.text for one in other)
        if (self.taken.wanted.is_muddled and not self.is_a_follow_up) or (
            has_its_own_text and is_copied and not self.message.has("h_asks")
        ):
            return False
        if timing[0] == timing[1] and not self.message.has("h_asks") and not self.is_a_follow_up:
            return False  # Its text is the safer.
        return timing[0] == timing[1] or (self.is_a_follow_up and not any(one.repeat or one.person for one in mine))

    def _is_their_question(self, theirs: Command, own: Command) -> bool:
        if not (isinstance(own, Calendar) and isinstance(theirs, Calendar)):
            return False
        if not (self.taken.said.all(*DAYS, "h_for") or self.message.named["event"] or self.message.has("h_soonest")):
            return True
        is_the_same_day = (own.first_day, own.days, own.text) == (theirs.first_day, theirs.days, theirs.text)
        is_as_fine = _has(theirs, "at", "start", "end") or not _has(own, "at", "start", "end")
        return theirs.next_only or (is_the_same_day and is_as_fine)

    def _is_their_list(self, theirs: list[Command], own: list[Command]) -> bool:
        """Their entries are the better cut, unless they have made one of an aside."""
        entries = [
            entry for one in theirs if isinstance(one, ChangeList) and one.change == "add" for entry in one.entries
        ]
        scores = self.message.scores_as("listadd")
        best = (max((scores[at]["text"] for at in self.message.naming([one])), default=-1) for one in entries)
        is_all_there = _done_to_lists(theirs) >= _done_to_lists(own) and all(score > -_EVEN for score in best)
        is_shared = [any(getattr(one, "whose", None) == "our" for one in each) for each in (theirs, own)]
        return (is_all_there and is_shared[0] >= is_shared[1]) or self.chance < _EVEN

    def _is_their_done(self, theirs: list[Command]) -> bool:
        """It answers what has just rung, or is about something that comes only once."""
        taken, situation = self.taken, self.message.situation
        named = taken.best_named(self.message.reminders)
        if answers := [one for one in theirs if isinstance(one, Feedback)]:
            is_of_it = not named or any(one in named for one in taken.in_focus) or situation == "nudge"
            return is_of_it and situation in ("ring", "nudge") and not taken.pieces and any(one.done for one in answers)
        return not any(one.schedule and one.schedule.repeats for one in named or taken.in_focus)


def _has(command: object, *fields: str) -> bool:
    return any(getattr(command, name, None) for name in fields)


def _done_to_lists(commands: list[Command]) -> set[str]:
    changes = (one for one in commands if not isinstance(one, ChangeList) or one.entries or one.change != "add")
    return {getattr(one, "change", one.intent).replace("remove", "tick") for one in changes}
