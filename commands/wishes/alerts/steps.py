"""How long a wish about alerts waits, and who is told then."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from commands import times
from commands.grammar.fields import Phrase as Cue
from commands.types import EVERYONE, THE_ROOM
from commands.wishes.alerts.cues import Cues, flagged
from gate import MOST_AFTER_MINUTES

GUESSED_MINUTES = 10


class Step(NamedTuple):
    to: tuple[str, ...] = ()
    minutes: int | None = None


def minutes_in(length: Cue) -> int:
    return ceil(length.fields.get("bare") or times.length_minutes(length.fields.get("length", {})))


def is_a_period(cues: Cues, lengths: list[Cue]) -> bool:
    """They say how long the rule is to last: "for the next two hours", "for a week"."""
    nexts = {one.end for one in cues.all("w_next")}
    return any(one.start in nexts or not 0 < minutes_in(one) <= MOST_AFTER_MINUTES for one in lengths)


def delay_near(cues: Cues, cue: Cue) -> list[Cue]:
    """The one that belongs to it, if any does."""
    found = cues.all("w_length", within=cues.clause(cue))
    found = found or [one for one in cues.all("w_length") if not is_a_period(cues, [one])]
    return sorted(found, key=lambda one: (one.start < cue.start, abs(one.start - cue.end)))[:1]


def delays_of_steps(cues: Cues, stating: list[Cue]) -> list[Cue]:
    """Those from the first clause that states the wish to the end of its last sentence, or else any."""
    own = range(min(cues.clause(one).start for one in stating), max(cues.sentence(one).stop for one in stating))
    found = [one for one in cues.all("w_length") if not is_a_period(cues, [one])]
    found = [one for one in found if not any(one.start in order for order in cues.orders)]
    return [one for one in found if one.start in own] or found[-1:]


def receivers_in(cues: Cues) -> list[Cue]:
    """Those who are to be told. A name may be part of the reason too: "Bob is away, so tell Galina"."""
    silent, rooms = cues.all("w_unanswered"), {one.start for one in flagged(cues.all("w_receiver"), "room")}
    named = [
        one
        for one in cues.all("w_receiver")
        if not (one.fields.get("pronoun") or one.end in rooms or cues.is_negated(one, "w_not", reach=0))
        if not any(one.start in span for span in (*cues.orders, *(range(cue.start, cue.end) for cue in silent)))
    ]
    stepping = cues.all("w_tell_them", "w_escalate", "w_length", "w_then", "w_their_turn")
    stepping += cues.all("w_also") if cues.all("w_length")[1:] else []
    told = [one for one in named if any(cue.start in cues.clause(one) for cue in stepping)]
    return [one for one in told if "copula" not in cues.chart.starting(one.end)] or told or named


def name_of(cues: Cues, receiver: Cue) -> str:
    """As it was typed, if the bot knows nobody by it."""
    fields = receiver.fields
    usual = EVERYONE if fields.get("everyone") else THE_ROOM if fields.get("room") else fields.get("person")
    return usual or cues.chart.source(receiver.start, receiver.end)


def steps_of(cues: Cues, receivers: list[Cue], delays: list[Cue]) -> tuple[list[Step], bool]:
    """And whether each has a time of its own. One that has none comes the usual while after the last."""
    breaks = [one.start for one in (*delays, *cues.all("w_then"))]
    groups = [receivers[:1]]
    for last, receiver in pairwise(receivers):
        is_apart = len(delays) == len(receivers) or any(last.start < at < receiver.start for at in breaks)
        groups = [*groups, [receiver]] if is_apart else [*groups[:-1], [*groups[-1], receiver]]
    further = [one.start for one in flagged(cues.all("w_unanswered"), "further")]
    steps: list[Step] = []
    so_far = 0
    for place, group in enumerate(groups):
        delay = delays[place] if place < len(delays) else None
        minutes = minutes_in(delay) if delay else GUESSED_MINUTES
        is_added = delay is None or delay.fields.get("more") or any(at < delay.start for at in further)
        so_far = so_far + minutes if is_added or (minutes <= so_far and cues.all("w_then")) else minutes
        steps.append(Step(tuple(dict.fromkeys(name_of(cues, one) for one in group)), so_far))
    return steps, len(delays) == len(groups)
