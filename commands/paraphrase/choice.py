"""Weighing the grammar's reading against the model's.

What the grammar is sure of stands if the model finds its act plausible, and would do it to the same thing. The model's
own reading is carried out if it only answers a question, or is very likely and leaves no time unused. Whatever else
either has found is put as a guess.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from commands.followups.marks import TIMES, WORD
from commands.followups.message import Commands, FollowUp, guessed, meant
from commands.paraphrase import features
from commands.paraphrase.acts import ON_A_THING, SMALL_TALK, acts_of, changes_nothing, is_a_rule, is_known
from commands.paraphrase.comparing import disagree, is_idle
from commands.paraphrase.doubts import OF_RULES, is_doubtful, is_doubtful_alone, uses_every_time
from commands.paraphrase.model import has_a_model, normalised, odds_of, parts_of
from commands.paraphrase.paraphrase import Paraphrase, Read
from commands.paraphrase.proposals import proposed
from commands.paraphrase.situation import RING, focus_of, named_in, tells_it_done
from commands.talk import gist
from commands.types import EVENT, REMINDER, TASK, Calendar, Command, EmergencyAdvice, Unclear

_SURE, _LIKELY, _EVEN, _WORTH_ASKING, _PLAUSIBLE, _FAR_FETCHED = 0.9, 0.6, 0.45, 0.25, 0.15, 0.03
# The examples know nobody's reminders, so what the message names raises the odds afterwards, so many times.
_FOR_A_NAME, _FOR_ITS_OWN_WORD = 5, 30
# Acts that come to the same.
_KIN = (("quiet", "extend"), ("remind", "along"), ("move", "extend"))
_OF_THINGS = ("f_remove", "f_remind", "f_restore")
_ASKING_HOW = ("asks_how", "asks_what_if", "asks_if_able")
_FEW_WORDS = 2


class Verdict(NamedTuple):
    commands: Commands
    small_talk: str | None = None


def second_opinion(message: FollowUp, alone: Commands, found: Commands, read: Read) -> Verdict:
    """`found` is the grammar's reading in the conversation, and `alone` its reading without."""
    # It has every word, or knows what is wanted and asks for the rest.
    is_whole = bool(found) and not (message.said.runs and (meant(found) or message.strays > _FEW_WORDS))
    # The model has no act for these, and would put a looser question in their place.
    is_finer = any(isinstance(one, Calendar) and (one.next_only or one.start or one.end) for one in found)
    if is_whole or is_finer or not (is_known(found) and has_a_model(message.said.chart.language)):
        return Verdict(found)
    weighing = _Weighing(message, alone, () if is_idle(found, message) else found, read)
    commands = weighing.commands()
    return Verdict(commands, None if commands else weighing.small_talk())


@dataclass(frozen=True)
class _Weighing:
    message: FollowUp
    alone: Commands
    found: Commands
    read: Read

    def commands(self) -> Commands:
        found, own = self.found, self.proposed
        if self.odds["trouble"] >= _EVEN and "trouble" not in acts_of(found, is_in_talk=False):
            # Needless advice costs little. What the grammar has understood is still done.
            return (EmergencyAdvice(mild=True), *(found if self._stands else ()))
        if self._stands:
            return _as_a_guess(found) if is_doubtful(self.message, found) else found
        if self._is_safe:
            return own
        if found and self._is_the_better_guess:
            return _as_a_guess(found)
        if own and (self.chance >= self.chatting or self._names_a_thing):
            return _as_a_guess(own)
        is_worth_asking = self.support >= _FAR_FETCHED or self._has(*OF_RULES, *_OF_THINGS)
        if changes_nothing(meant(found)):
            return found if self.support >= _FAR_FETCHED or self.message.strays <= _FEW_WORDS else ()
        is_worth_asking |= self._is_sure and (self.chatting < _LIKELY or self._has("f_correct", "f_verdict"))
        return _as_a_guess(found) if found and is_worth_asking else ()

    def small_talk(self) -> str | None:
        """A question, a lone word, a remark on the bot's trade or what might be grave gets a miss instead."""
        kind = "thanks" if self._has("thanks") else max(SMALL_TALK, key=self.odds.__getitem__)
        is_plain = kind != "chat" or (len(self.message.said.marks) > 1 and not self._has("anchor"))
        is_harmless = self.odds["trouble"] < _FAR_FETCHED / 3 and not self._has("question_mark")
        return kind if self.chatting >= _EVEN and is_plain and is_harmless else None

    @cached_property
    def situation(self) -> str:
        return focus_of(self.message)

    @cached_property
    def odds(self) -> dict[str, float]:
        said = self.message.said
        odds = odds_of(said.chart.language, features.of_message(said, self.situation, self.alone))
        is_of_an_event = self.situation == "agenda" and named_in(self.message, None, (EVENT,)) and not said.all(*TIMES)
        raised = dict.fromkeys(ON_A_THING * self._names_a_thing, _FOR_A_NAME)
        if is_of_an_event and not self._names_a_thing:
            raised["detail"] = _FOR_ITS_OWN_WORD
        if tells_it_done(self.message):
            odds["done"] = max(odds["done"] * _FOR_ITS_OWN_WORD, _EVEN) / _FOR_A_NAME
        if self._has("f_renaming"):
            raised["reword"] = _FOR_ITS_OWN_WORD
        return normalised({act: chance * raised.get(act, 1) for act, chance in odds.items()})

    @cached_property
    def _best(self) -> tuple[Paraphrase | None, Commands]:
        """The likeliest act that can be put into commands."""
        message, odds = self.message, self.odds
        is_beyond = not self.found and gist(message.said.chart.text).beyond is not None
        acts = [act for act in odds if odds[act] >= (_SURE if is_beyond else _WORTH_ASKING) and act not in SMALL_TALK]
        for act in sorted(acts, key=odds.__getitem__, reverse=True):
            own = Paraphrase(message, self.situation, act, parts_of(message.said, act), self.read)
            commands = proposed(own)
            # An answer is not put as a guess, so it must be likelier than one.
            is_likely = odds[act] >= _EVEN or not changes_nothing(meant(commands))
            if commands and is_likely and not is_idle(commands, message):
                return own, commands
        return None, ()

    @property
    def own(self) -> Paraphrase | None:
        return self._best[0]

    @property
    def proposed(self) -> Commands:
        return self._best[1]

    @cached_property
    def _names_a_thing(self) -> bool:
        return bool(named_in(self.message, None, (REMINDER, TASK, RING)))

    @cached_property
    def chance(self) -> float:
        """That the model's reading is right."""
        acts = next((kin for kin in _KIN if self.own.act in kin), (self.own.act,)) if self.own else ()
        return sum(self.odds[act] for act in acts)

    @cached_property
    def support(self) -> float:
        """That the grammar's is. The answer to "when?" sets a reminder, and to "which one?" points at a line."""
        weighty = [one for one in self.found if one.intent != "feedback"] or self.found
        acts = acts_of(weighty, is_in_talk=self.situation != "none")
        if "remind" in acts and (self.situation == "reminder" or self.message.context.unanswered):
            acts.add("move")
        if "pick" in acts and self.message.focus.is_open:
            acts.update(ON_A_THING)
        return sum(self.odds.get(act, 0) for act in acts)

    @property
    def chatting(self) -> float:
        return sum(self.odds[act] for act in SMALL_TALK)

    @property
    def _is_sure(self) -> bool:
        return any(not isinstance(one, Unclear) for one in self.found)

    @cached_property
    def _is_overruled(self) -> bool:
        theirs = self.found if self._is_sure else tuple(one for one in meant(self.found) if one.intent == "remind")
        return bool(self.own and theirs and self.chance >= _LIKELY and disagree(self.own, self.proposed, theirs))

    @property
    def _is_a_plain_rule(self) -> bool:
        """The reader of wishes knows rules better than the model does, if the message has their words."""
        return is_a_rule(self.found) and self._has(*OF_RULES) and self.chatting < _EVEN

    @property
    def _stands(self) -> bool:
        if not self._is_sure or self._is_overruled:
            return False
        if changes_nothing(self.found):
            is_outweighed = self.chance >= _LIKELY > self.support
            its_words = {"help": _ASKING_HOW, "show_rules": ("f_rules",)}.get(self.found[0].intent, ())
            return self._has(*its_words) or (self.support >= _PLAUSIBLE and not is_outweighed)
        # The fewer words the grammar has passed over, the less it needs the model's word.
        is_close = len(self.message.said.all(WORD, "person")) <= _FEW_WORDS and self.chatting < _LIKELY
        is_unopposed = self.found[0].intent in ("rule", "change_rule") and self.chance + self.chatting < _EVEN
        is_a_rule_enough = is_unopposed or (self._is_a_plain_rule and self.chance < _SURE)
        # The model knows a plain quiet spell, and a wish about a reminder that is named.
        rivals = {"quiet", *ON_A_THING * self._names_a_thing} - acts_of(self.found, is_in_talk=False)
        is_a_rule_enough &= sum(self.odds[act] for act in rivals) < _LIKELY
        return is_a_rule_enough or self.support >= (_PLAUSIBLE if is_close else _EVEN)

    @property
    def _is_the_better_guess(self) -> bool:
        is_an_answer = changes_nothing(self.proposed)
        is_likelier = self.support >= max(self.chance, _PLAUSIBLE) or (
            self._is_a_plain_rule and (self._is_sure or is_an_answer)
        )
        is_a_refusal = not meant(self.found)
        return (is_likelier or is_a_refusal) and not self._is_overruled

    @property
    def _is_safe(self) -> bool:
        """To carry out the model's reading."""
        own, commands, found = self.own, self.proposed, self.found
        if own is None or any(isinstance(one, Unclear) for one in commands) or any(map(_has_unused_words, found)):
            return False
        if changes_nothing(commands):
            return self.chance >= (_SURE if self._is_a_plain_rule else _LIKELY)
        # Against a grammar that is sure and not refuted, it may only ask.
        is_opposed = self._is_sure and self.support >= (_FAR_FETCHED if is_a_rule(found) else _EVEN)
        is_of_a_text = own.act in ("remind", "task", "undo", "except") or self.situation == RING
        if self.chance < _SURE or (is_opposed and not (is_of_a_text and self._is_overruled)):
            return False
        is_agreed = list(commands) == meant(found) and len(own.message.said.all(*TIMES, "f_number")) < 2
        return not is_doubtful_alone(own, commands) and (is_agreed or uses_every_time(own))

    def _has(self, *concepts: str) -> bool:
        return any(map(self.message.has, concepts))


def _has_unused_words(command: Command) -> bool:
    return isinstance(command, Unclear) and bool(command.unused)


def _as_a_guess(commands: Commands) -> Commands:
    return commands if changes_nothing(commands) else guessed(*meant(commands))
