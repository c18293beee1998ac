"""Weighing the grammar's reading against the model's.

A reading that accounts for every word stands. One that passed over some must be of an act that the model finds
plausible. The model's own reading is carried out if it only answers a question, or is very likely and leaves no time
unused. Otherwise it is a guess.
"""

import re
from typing import NamedTuple

from commands.followups.choice import is_hearsay
from commands.followups.marks import TIMES
from commands.followups.message import Commands, FollowUp, guessed
from commands.interpret.requests import is_quoted
from commands.paraphrase import features
from commands.paraphrase.acts import ON_A_THING, SMALL_TALK, acts_of, changes_nothing, meant
from commands.paraphrase.comparing import disagree, is_idle
from commands.paraphrase.model import has_a_model, normalised, odds_of, parts_of
from commands.paraphrase.plain import Paraphrase, Read
from commands.paraphrase.situation import focus_of, named_in
from commands.types import REMINDER, TASK, Unclear

_SURE, _LIKELY, _EVEN, _WORTH_ASKING, _PLAUSIBLE, _FAR_FETCHED = 0.9, 0.6, 0.45, 0.25, 0.15, 0.03
_NAMED_TIMES_AS_LIKELY = 4
# The others set a rule, whose subject and hours the model is too coarse for.
_SAFE_ACTS = {*ON_A_THING, "remind", "also", "along", "task", "snooze", "quiet", "resume", "undo", "remember"}
_OF_THE_TRADE = ("hush", "dont_send", "mute_verb", "f_remove", "f_remind", "f_restore", "f_unwanted")
_QUOTATION = re.compile('["«“]')


class Verdict(NamedTuple):
    commands: Commands
    small_talk: str | None = None


def second_opinion(message: FollowUp, alone: Commands, found: Commands, read: Read, *, is_whole: bool) -> Verdict:
    """`found` is the grammar's reading in the conversation, and `alone` its reading without."""
    if is_whole or not has_a_model(message.said.chart.language):
        return Verdict(found)
    situation, found = focus_of(message), () if is_idle(found, message) else found
    odds = _odds(message, situation, alone)
    acts = [act for act in sorted(odds, key=odds.__getitem__, reverse=True) if odds[act] >= _WORTH_ASKING]
    paraphrases = (
        Paraphrase(message, situation, act, parts_of(message.said, act), read) for act in acts if act not in SMALL_TALK
    )
    own = next((one for one in paraphrases if one.commands and not is_idle(one.commands, message)), None)
    support = sum(odds.get(act, 0) for act in acts_of(found) | _answering(situation, found))
    chance = sum(odds.get(act, 0) for act in _akin(own)) if own else 0
    chatting = sum(odds[act] for act in SMALL_TALK)
    import os

    if os.environ.get("DBG"):
        print(
            "DBG",
            repr(message.said.chart.text[:30]),
            situation,
            {a: round(odds[a], 2) for a in sorted(odds, key=odds.get)[:-4:-1]},
            f"sup={support:.2f}",
            [c.intent + ("" if c in found else "?") for c in meant(found)],
            own and (own.act, own.parts.time, own.text, own.which, [c.intent for c in own.commands]),
            file=open(os.environ["DBG"], "a"),
        )
    is_sure = any(not isinstance(one, Unclear) for one in found)
    is_overruled = own is not None and chance >= _LIKELY and is_sure and disagree(own, found)
    if is_sure and support >= (_PLAUSIBLE if changes_nothing(found) else _EVEN) and not is_overruled:
        return Verdict(_as_a_guess(found) if _is_quoted(message) else found)
    if own and _is_safe(own, chance, found):
        return Verdict(own.commands)
    is_of_the_trade = any(map(message.has, _OF_THE_TRADE))
    is_declined = own is not None and not meant(own.commands) and is_sure and is_of_the_trade and not is_overruled
    if found and not is_overruled and (support >= max(chance, _PLAUSIBLE) or not meant(found) or is_declined):
        return Verdict(_as_a_guess(found))
    if own and chance >= chatting:
        return Verdict(_as_a_guess(own.commands))
    if found and (support >= _FAR_FETCHED or is_of_the_trade or (is_sure and chatting < _LIKELY)):
        return Verdict(_as_a_guess(found))
    is_small_talk = chatting >= _LIKELY and not message.has("question_mark")
    return Verdict((), max(SMALL_TALK, key=odds.__getitem__) if is_small_talk else None)


def _is_quoted(message: FollowUp) -> bool:
    """All its times are inside a quotation."""
    chart, marks = message.said.chart, message.said.all(*TIMES)
    return bool(marks) and all(is_quoted(chart, mark.start, mark.end) for mark in marks)


def _as_a_guess(commands: Commands) -> Commands:
    return commands if changes_nothing(commands) else guessed(*meant(commands))


def _odds(message: FollowUp, situation: str, alone: Commands) -> dict[str, float]:
    said = message.said
    odds = odds_of(said.chart.language, features.of_message(said, situation, alone))
    if not named_in(message, range(said.chart.size), (REMINDER, TASK, "ring")):
        return odds
    return normalised({act: odds[act] * (_NAMED_TIMES_AS_LIKELY if act in ON_A_THING else 1) for act in odds})


def _answering(situation: str, found: Commands) -> set[str]:
    """The answer to "when?" sets a reminder, and another time for what has just come puts that off."""
    acts = acts_of(found)
    is_answered = ("remind" in acts and situation in ("when", "reminder")) or ("snooze" in acts and situation != "none")
    return {"move"} if is_answered else set()


def _akin(own: Paraphrase) -> set[str]:
    """The acts that would have come to the same."""
    return next(
        (set(kin) for kin in (("quiet", "extend"), ("remind", "along"), ("move", "extend")) if own.act in kin),
        {own.act},
    )


def _is_safe(own: Paraphrase, chance: float, found: Commands) -> bool:
    if any(isinstance(one, Unclear) for one in own.commands) or any(getattr(one, "unused", None) for one in found):
        return False
    if changes_nothing(own.commands):
        return chance >= _LIKELY
    if is_hearsay(own.message) or _QUOTATION.search(own.message.said.chart.text) or own.message.has("f_supposing"):
        return False
    if list(own.commands) == meant(found):
        return chance >= _SURE and own.act != "extend"
    spent = {*own.parts.text, *own.parts.which}
    uses_every_time = all(mark in own.parts.times or mark.start in spent for mark in own.message.said.all(*TIMES))
    return chance >= _SURE and uses_every_time and own.act in _SAFE_ACTS
