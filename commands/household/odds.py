"""Which act a message is likeliest to be, among those that can be put into commands."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from commands.household import lists
from commands.household.changes import EDITS
from commands.household.marks import DAYS, PERSON, PIECES, cues_of
from commands.household.message import Message
from commands.household.proposals import ACTS, Proposal, proposed
from commands.household.taken import Taken
from commands.paraphrase.model import normalised

QUESTIONS = ("record", "upcoming", "agenda", "detail", "fact", "alert", "waiting")
OF_A_ROUTINE = (*EDITS, "end", "done")
_FEW_WORDS, _A_NAME = 8, 4
_WORTH_TRYING, _LIKE_AN_EDIT, _LEAST_WITH_ITS_WORD = 0.02, 0.3, 0.3
# The odds are multiplied by these. The examples know nobody's reminders, so a name counts only afterwards.
_IF_IMPOSSIBLE, _FOR_A_NAME, _FOR_ITS_OWN_WORD = 0.1, 2, 10


@dataclass(frozen=True)
class Odds:
    message: Message

    @cached_property
    def prior(self) -> dict[str, float]:
        """The model's, raised for what the message says in so many words."""
        message = self.message
        factors: dict[str, float] = dict.fromkeys((*OF_A_ROUTINE, "record") * self.names_a_reminder, _FOR_A_NAME)
        factors |= dict.fromkeys(lists.ACTS * self._is_of_a_list, _FOR_ITS_OWN_WORD)
        if self._is_short and not self._has("question_mark", "question_word", "h_is_asking"):
            factors["record"] = _IF_IMPOSSIBLE  # "I took it" differs from the question by little else.
        odds = {act: chance * factors.get(act, 1) for act, chance in message.odds.items()}
        for act in self.spelled_out:
            odds[act] = (
                max(odds[act], _LEAST_WITH_ITS_WORD / (1 if self._is_short else _FOR_ITS_OWN_WORD) * sum(odds.values()))
                * _FOR_ITS_OWN_WORD
            )
        return normalised(odds)

    @cached_property
    def spelled_out(self) -> list[str]:
        """The acts whose own words it has."""
        found = {**self._of_a_routine(), **self._of_others(), **self._asking()}
        found["listclear"] = self._is_of_a_list and self._has("h_clears")
        return [act for act, is_there in found.items() if is_there]

    def _of_a_routine(self) -> dict[str, bool]:
        message, is_named = self.message, self.names_a_reminder
        is_in_focus = message.situation == "reminder" and self._is_short
        is_pausing = self._has("h_pauses") or (is_in_focus and self._has("h_skips_one") and not self._has("f_not"))
        is_this_week = any(one["week"] == 0 for one in message.said.all("h_week")) and message.said.all("h_date")[1:]
        return {
            "skip": (is_in_focus or is_named) and is_pausing and not self._has("h_resumes"),
            "resume": (is_in_focus or is_named) and self._has("h_resumes"),
            "once": is_named and bool(is_this_week) and self._has("h_instead") and not self._has("question_mark"),
        }

    def _of_others(self) -> dict[str, bool]:
        message, chart = self.message, self.message.said.chart
        forwarding, has_a_name = cues_of(chart, "h_forwards"), bool(message.said.all(PERSON))
        is_stopped = any(chart.has(max(one.start - 3, 0), one.start, "h_no_longer") for one in forwarding)
        is_for_now = message.situation == "nudge" and self._has("h_right_now") and not self._has("f_for_good")
        is_implied = has_a_name and (is_for_now or self._has("h_should_know")) and not self._is_of_a_list
        return {
            "tell": (self._has("h_tells_someone") or is_implied) and not self._has("remind_verb"),
            "forward": bool(forwarding) and (has_a_name or self._has("h_the_room")) and not is_stopped,
            "unforward": is_stopped,
        }

    def _asking(self) -> dict[str, bool]:
        message, chart, events = self.message, self.message.said.chart, self.message.named["event"]
        opens_a_fact = chart.has(0, 3, "h_remembers") and not chart.has(0, 3, "h_to")
        is_a_name = bool(events) and chart.size <= _A_NAME and len(message.words.keys() - events) <= 1
        is_more = message.situation == "ring" or bool(message.said.all(*PIECES)) or self._has("h_skips", "h_ends")
        return {
            "alert": self._has("h_what_was_said"),
            "agenda": self._has("h_clashes") and bool(message.said.all(*DAYS)) and not self._has("h_asks"),
            "detail": is_a_name and not is_more,
            "remember": (opens_a_fact and not self._has("question_mark"))
            or (self._has("h_notes") and not message.said.all(*DAYS)),
        }

    def _has(self, *concepts: str) -> bool:
        return any(map(self.message.has, concepts))

    @property
    def _is_short(self) -> bool:
        return self.message.said.chart.size <= _FEW_WORDS

    @property
    def _is_of_a_list(self) -> bool:
        return self._has("h_a_list") and bool(self.message.context.lists or self._has("h_adds"))

    @cached_property
    def names_a_reminder(self) -> bool:
        return any(not self.message.said.is_a_verb(at) for at in self.message.named["reminder"])

    @cached_property
    def proposals(self) -> dict[str, Proposal]:
        """The model mixes the edits up, and the times in a message often fit only one of them."""
        is_an_edit = sum(self.prior[act] for act in EDITS) >= _LIKE_AN_EDIT
        found = {}
        for act, chance in self.prior.items():
            with suppress(OverflowError, ValueError):
                is_worth_trying = chance * (_FOR_ITS_OWN_WORD if is_an_edit and act in EDITS else 1) >= _WORTH_TRYING
                if is_worth_trying and (proposal := proposed(Taken(self.message, act))):
                    found[act] = proposal
        return found

    @cached_property
    def _posterior(self) -> dict[str, float]:
        # The other readers may still make something of a fact or a snooze.
        impossible = {*ACTS} - self.proposals.keys() - {"remember", "snooze"}
        return normalised({act: one * (_IF_IMPOSSIBLE if act in impossible else 1) for act, one in self.prior.items()})

    def of(self, *acts: str) -> float:
        return sum(self._posterior.get(act, 0) for act in acts)

    def of_its_commands(self, act: str) -> float:
        """Several acts may come to the same."""
        own = self.proposals[act].commands
        return self.of(*(other for other, one in self.proposals.items() if one.commands == own))

    @property
    def likeliest(self) -> str | None:
        return max(self.proposals, key=lambda act: (self.of_its_commands(act), self.of(act)), default=None)
