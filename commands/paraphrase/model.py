"""The model: a weight for each feature and label, in `weights/`. A language with none has only its grammar."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

from commands import times
from commands.followups.marks import TIMES, Mark, Marks
from commands.paraphrase import features

WEIGHTS = Path(__file__).with_name("weights")
SCALE = 100
"""Weights are stored as whole numbers, so many times as large."""
_OF_ONE_TIME = ("move", "snooze", "extend")
_OF_ONE_DAY = (*_OF_ONE_TIME, "remind")


class Parts(NamedTuple):
    """The words that an act needs. Each is empty if the message has none."""

    times: tuple[Mark, ...] = ()
    time: str = ""
    text: range = range(0)
    which: range = range(0)


def has_a_model(code: str, name: str = "acts") -> bool:
    return bool(_weights(code, name))


def odds_of(code: str, seen: Iterable[str], name: str = "acts", scale: float = 1) -> dict[str, float]:
    """For each act, how likely it is that a message with these features is one."""
    scores = scores_of(code, name, seen)
    best = max(scores.values())
    return normalised({act: exp((score - best) * scale) for act, score in scores.items()})


def normalised(odds: dict[str, float]) -> dict[str, float]:
    total = sum(odds.values())
    return {act: chance / total for act, chance in odds.items()}


def parts_of(said: Marks, act: str) -> Parts:
    chart = said.chart
    scores = {at: scores_of(chart.language, "parts", seen) for at, seen in features.of_words(said, act)}
    # A time is wanted whole or not at all.
    wanted = [mark for mark in said.marks if sum(scores[at]["time"] for at in range(mark.start, mark.end)) > 0]
    wanted = _as_one_time(said, wanted, act)
    rest = {at: one for at, one in scores.items() if not any(mark.start <= at < mark.end for mark in wanted)}
    return Parts(
        tuple(wanted),
        in_words(said, wanted),
        _best_stretch([rest[at]["text"] if at in rest else -1 for at in range(chart.size)]),
        _best_stretch([rest[at]["which"] if at in rest else -1 for at in range(chart.size)]),
    )


def _as_one_time(said: Marks, wanted: list[Mark], act: str) -> list[Mark]:
    """An act that sets one time takes the last of two days or hours and, if none stands out, the last that is named."""
    days = [mark for mark in wanted if times.has_day(mark["when"] or {})]
    wanted = [mark for mark in wanted if mark not in days or mark.clause == days[-1].clause or act not in _OF_ONE_DAY]
    if act not in _OF_ONE_TIME:
        return wanted
    if not any(mark.kind in (*TIMES, "f_number", "f_item") for mark in wanted):
        return [mark for mark in said.all(*TIMES) if not said.is_negated(mark)][-1:] or said.all("f_number")[-1:]
    hours = [mark for mark in wanted if "hour" in (mark["when"] or ()) or mark.kind == "f_number"]
    dropped = [mark for mark in hours[:-1] if not times.has_day(mark["when"] or {})]
    return [mark for mark in wanted if mark not in dropped and not mark["of_lines"]]


def in_words(said: Marks, marks: Iterable[Mark]) -> str:
    """As they were typed."""
    text, end = "", -1
    for mark in marks:
        gap = said.chart.text[said.chart.tokens[end - 1].end : said.chart.tokens[mark.start].start]
        text, end = text + (gap if mark.start == end else " ") + said.chart.source(mark.start, mark.end), mark.end
    return text.strip()


def _best_stretch(scores: list[float]) -> range:
    best, most, start, total = range(0), 0.0, 0, 0.0
    for at, score in enumerate(scores):
        if total <= 0:
            start, total = at, 0
        total += score
        if total > most:
            best, most = range(start, at + 1), total
    return best


def scores_of(code: str, name: str, seen: Iterable[str]) -> dict[str, float]:
    weights = _weights(code, name)
    scores: dict[str, float] = defaultdict(float)
    for feature in sorted(weights.keys() & seen):
        row = weights[feature].split()
        for label, weight in zip(row[::2], row[1::2], strict=True):
            scores[label] += int(weight) / SCALE
    return scores


@cache
def _weights(code: str, name: str) -> dict[str, str]:
    """A row stays text until it is needed, which takes a tenth of the memory."""
    path = WEIGHTS / f"{code}-{name}.tsv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {feature: row for feature, _, row in (line.partition("\t") for line in lines)}
