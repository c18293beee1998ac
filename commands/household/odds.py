"""Which act a message is likeliest to be, among those that can be put into commands."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from commands.household import lists
from commands.household.changes import EDITS
from commands.household.marks import PIECES, cues_of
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
        message, chart = self.message, self.message.said.chart
        factors: dict[str, float] = dict.fromkeys((*OF_A_ROUTINE, "record") * self.names_a_reminder, _FOR_A_NAME)
        is_of_a_list = message.has("h_a_list") and bool(message.context.lists or message.has("h_adds"))
        factors |= dict.fromkeys(lists.ACTS * is_of_a_list, _FOR_ITS_OWN_WORD)
        opens_a_fact = chart.has(0, 2, "h_remembers") and not chart.has(0, 3, "f_link")
        forwarding = cues_of(chart, "h_forwards")
        is_stopped = any(chart.has(max(one.start - 3, 0), one.start, "h_no_longer") for one in forwarding)
        is_in_focus = message.situation == "reminder" and chart.size <= _FEW_WORDS
        is_pausing = message.has("h_pauses") or (
            is_in_focus and message.has("h_skips_one") and not message.has("f_not")
        )
        is_for_now = (
            message.situation == "nudge"
            and message.has("h_right_now")
            and message.has("person")
            and not message.has("f_for_good")
        )
        own_words = {
            "skip": (is_in_focus or self.names_a_reminder) and is_pausing and not message.has("h_resumes"),
            "tell": (message.has("h_tells_someone") and not message.has("remind_verb")) or is_for_now,
            "remember": opens_a_fact and not message.has("question_mark"),
            "unforward": bool(forwarding) and is_stopped,
            "copy" if message.has("h_as_well") else "forward": bool(forwarding) and not is_stopped,
            "alert": message.has("h_what_was_said"),
            "resume": (is_in_focus or self.names_a_reminder) and message.has("h_resumes"),
            "once": self.names_a_reminder
            and message.has("h_instead")
            and any(one["week"] == 0 for one in message.said.all("h_week")),
            "detail": bool(message.named["event"])
            and len(message.words.keys() - message.named["event"]) <= 1
            and chart.size <= _A_NAME
            and message.situation != "ring"
            and not message.said.all(*PIECES)
            and not message.has("h_skips")
            and not message.has("h_ends"),
            "listclear": is_of_a_list and message.has("h_clears"),
        }
        factors |= {act: factors.get(act, 1) * _FOR_ITS_OWN_WORD for act, is_there in own_words.items() if is_there}
        if chart.size <= _FEW_WORDS and not any(map(message.has, ("question_mark", "question_word", "h_is_asking"))):
            factors["record"] = _IF_IMPOSSIBLE  # "I took it" differs from the question by little else.
        least = dict.fromkeys((act for act, is_there in own_words.items() if is_there), _LEAST_WITH_ITS_WORD)
        odds = {act: max(chance, least.get(act, 0)) * factors.get(act, 1) for act, chance in message.odds.items()}
        return normalised(odds)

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
        impossible = {*ACTS} - self.proposals.keys()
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
