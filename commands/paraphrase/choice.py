"""Weighing the grammar's reading against the model's.

What the grammar is sure of stands if the model finds its act plausible, and would do it to the same thing. The model's
own reading is carried out if it only answers a question, or is very likely and leaves no time unused. Whatever else
either has found is put as a guess.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from commands.followups.choice import is_hearsay
from commands.followups.marks import TIMES, WORD
from commands.followups.message import Commands, FollowUp, guessed
from commands.interpret.requests import is_quoted
from commands.paraphrase import features
from commands.paraphrase.acts import ON_A_THING, SMALL_TALK, acts_of, changes_nothing, is_a_rule, is_known, meant
from commands.paraphrase.comparing import disagree, is_idle
from commands.paraphrase.model import has_a_model, normalised, odds_of, parts_of
from commands.paraphrase.plain import Paraphrase, Read
from commands.paraphrase.situation import focus_of, named_in
from commands.talk import gist
from commands.types import EVENT, REMINDER, TASK, Unclear

_SURE, _LIKELY, _EVEN, _WORTH_ASKING, _PLAUSIBLE, _FAR_FETCHED = 0.9, 0.6, 0.45, 0.25, 0.15, 0.03
_NAMED_TIMES_AS_LIKELY = 5
# The others set a rule, whose subject and hours the model is too coarse for.
_SAFE_ACTS = {*ON_A_THING, "remind", "also", "along", "task", "snooze", "quiet", "resume", "undo", "remember"}
# A remark is too easily taken for these, so they need a word that asks for them.
_NEEDED_CUES = {
    "cancel": ("f_remove", "f_take_back"),
    "snooze": ("f_remind", "f_move", "f_propose", "f_verdict", "later", "after", "f_also"),
}
# Acts that come to the same.
_KIN = (("quiet", "extend"), ("remind", "along"), ("move", "extend"))
_OF_RULES = ("hush", "dont_send", "mute_verb", "f_unwanted", "f_steering")
_OF_THINGS = ("f_remove", "f_remind", "f_restore")
_ASKING_HOW = ("asks_how", "asks_what_if", "asks_if_able")
_QUOTATION = re.compile('["«“]')
_FEW_WORDS = 2


class Verdict(NamedTuple):
    commands: Commands
    small_talk: str | None = None


def second_opinion(message: FollowUp, alone: Commands, found: Commands, read: Read) -> Verdict:
    """`found` is the grammar's reading in the conversation, and `alone` its reading without."""
    # It has every word, or knows what is wanted and asks for the rest.
    is_whole = bool(found) and not (message.said.runs and (meant(found) or message.strays > _FEW_WORDS))
    if is_whole or not (is_known(found) and has_a_model(message.said.chart.language)):
        return Verdict(found)
    weighing = _Weighing(message, alone, () if is_idle(found, message) else found, read)
    commands = weighing.commands()
    import os

    if os.environ.get("DBG"):
        w, own = weighing, weighing.own
        print(
            "DBG",
            repr(message.said.chart.text[:30]),
            w.situation,
            {a: round(w.odds[a], 2) for a in sorted(w.odds, key=w.odds.get)[:-3:-1]},
            f"sup={w.support:.2f}",
            [c.intent + ("" if c in found else "?") for c in meant(found)],
            own and (own.act, own.parts.time, own.text, own.which, [c.intent for c in own.commands]),
            file=open(os.environ["DBG"], "a"),
        )
    return Verdict(commands, None if commands else weighing.small_talk())


@dataclass(frozen=True)
class _Weighing:
    message: FollowUp
    alone: Commands
    found: Commands
    read: Read

    def commands(self) -> Commands:
        found, own = self.found, self.own
        if self._stands:
            return _as_a_guess(found) if self._is_quoted else found
        if own and self._is_safe(own):
            return own.commands
        if found and self._is_the_better_guess:
            return _as_a_guess(found)
        if own and self.chance >= self.chatting:
            return _as_a_guess(own.commands)
        is_worth_asking = self.support >= _FAR_FETCHED or self._has(*_OF_RULES, *_OF_THINGS)
        is_worth_asking |= self._is_sure and (self.chatting < _LIKELY or self._has("f_correct", "f_verdict"))
        return _as_a_guess(found) if found and is_worth_asking else ()

    def small_talk(self) -> str | None:
        """A question, a word or two, or a remark about the bot's own trade gets an honest miss instead."""
        kind, said = max(SMALL_TALK, key=self.odds.__getitem__), self.message.said
        is_plain_chat = len(said.marks) > _FEW_WORDS and self.chatting >= _SURE and not self._has("anchor")
        is_likely = self.chatting >= _LIKELY and (kind != "chat" or is_plain_chat)
        return kind if is_likely and not self._has("question_mark") else None

    @cached_property
    def situation(self) -> str:
        return focus_of(self.message)

    @cached_property
    def odds(self) -> dict[str, float]:
        said = self.message.said
        odds = odds_of(said.chart.language, features.of_message(said, self.situation, self.alone))
        everywhere = range(said.chart.size)
        likelier = ON_A_THING if named_in(self.message, everywhere, (REMINDER, TASK, "ring")) else ()
        if self.situation == "agenda" and named_in(self.message, everywhere, (EVENT,)) and not said.all(*TIMES):
            likelier = ("detail",)
        return normalised({act: odds[act] * (_NAMED_TIMES_AS_LIKELY if act in likelier else 1) for act in odds})

    @cached_property
    def own(self) -> Paraphrase | None:
        """The likeliest act that can be put into commands."""
        message, odds = self.message, self.odds
        is_beyond = not self.found and gist(message.said.chart.text).beyond is not None
        for act in sorted(odds, key=odds.__getitem__, reverse=True):
            if odds[act] < (_SURE if is_beyond else _WORTH_ASKING):
                break
            if act not in SMALL_TALK:
                own = Paraphrase(message, self.situation, act, parts_of(message.said, act), self.read)
                # An answer is not put as a guess, so it must be likelier than one.
                is_likely = odds[act] >= _EVEN or not changes_nothing(meant(own.commands))
                if own.commands and is_likely and not is_idle(own.commands, message):
                    return own
        return None

    @cached_property
    def chance(self) -> float:
        """That the model's reading is right."""
        acts = next((kin for kin in _KIN if self.own.act in kin), (self.own.act,)) if self.own else ()
        return sum(self.odds[act] for act in acts)

    @cached_property
    def support(self) -> float:
        """That the grammar's is. The answer to "when?" sets a reminder, and a time for a nudge puts it off."""
        acts, is_in_talk = acts_of(self.found), self.situation != "none"
        is_answered = "remind" in acts and (self.situation == "reminder" or self.message.context.unanswered)
        is_moved = is_answered or ("snooze" in acts and is_in_talk)
        return sum(self.odds[act] for act in acts | ({"move"} if is_moved else set()))

    @property
    def chatting(self) -> float:
        return sum(self.odds[act] for act in SMALL_TALK)

    @property
    def _is_sure(self) -> bool:
        return any(not isinstance(one, Unclear) for one in self.found)

    @cached_property
    def _is_overruled(self) -> bool:
        return self.own is not None and self.chance >= _LIKELY and self._is_sure and disagree(self.own, self.found)

    @property
    def _is_a_plain_rule(self) -> bool:
        """The reader of wishes knows rules better than the model does, if the message has their words."""
        return is_a_rule(self.found) and self._has(*_OF_RULES) and self.chatting < _EVEN

    @property
    def _stands(self) -> bool:
        if not self._is_sure or self._is_overruled:
            return False
        if changes_nothing(self.found):
            is_outweighed = self.chance >= _LIKELY > self.support
            is_help = self.found[0].intent == "help" and self._has(*_ASKING_HOW)
            return is_help or (self.support >= _PLAUSIBLE and not is_outweighed)
        # The fewer words the grammar has passed over, the less it needs the model's word.
        is_close = len(self.message.said.all(WORD, "person")) <= _FEW_WORDS and self.chatting < _LIKELY
        is_unopposed = self.found[0].intent in ("rule", "change_rule") and self.chance + self.chatting < _EVEN
        is_a_rule_enough = is_unopposed or (self._is_a_plain_rule and self.chance < _SURE)
        return is_a_rule_enough or self.support >= (_PLAUSIBLE if is_close else _EVEN)

    @property
    def _is_the_better_guess(self) -> bool:
        is_likelier = self.support >= max(self.chance, _PLAUSIBLE) or (self._is_a_plain_rule and self._is_sure)
        is_a_refusal = not meant(self.found)
        return (is_likelier or is_a_refusal) and not self._is_overruled

    @property
    def _is_quoted(self) -> bool:
        """All its times are inside a quotation, or all its words for quiet."""
        chart = self.message.said.chart
        hushes = [phrase for concept in _OF_RULES for phrase in chart.within(0, chart.size, concept)]
        spans = ([(one.start, one.end) for one in found] for found in (self.message.said.all(*TIMES), hushes))
        return any(some and all(is_quoted(chart, *span) for span in some) for some in spans)

    def _is_safe(self, own: Paraphrase) -> bool:
        message, parts = self.message, own.parts
        if any(isinstance(one, Unclear) for one in own.commands) or any(
            getattr(one, "unused", 0) for one in self.found
        ):
            return False
        if changes_nothing(own.commands):
            return self.chance >= _LIKELY
        if self.chance < _SURE or (self._is_sure and is_a_rule(self.found) and self.support >= _FAR_FETCHED):
            return False
        if own.act not in _SAFE_ACTS or (own.act in _NEEDED_CUES and not self._has(*_NEEDED_CUES[own.act])):
            return False
        if is_hearsay(message) or _QUOTATION.search(message.said.chart.text) or self._has("f_supposing"):
            return False
        if list(own.commands) == meant(self.found):
            return True
        spent = {*parts.text, *parts.which}
        return all(one in parts.times or one.start in spent for one in message.said.all(*TIMES))

    def _has(self, *concepts: str) -> bool:
        return any(map(self.message.has, concepts))


def _as_a_guess(commands: Commands) -> Commands:
    return commands if changes_nothing(commands) else guessed(*meant(commands))
