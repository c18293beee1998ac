"""Which of a message's times are wanted. The model scores each by itself, and here they are weighed together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from commands.followups.marks import WORD, Mark, Marks
from commands.household.marks import DAYS, HOURS, LINKS, PIECES, cues_of, sentences_of
from commands.household.schedule import as_corrected

# A time is more often passed over than wrongly taken.
_BIAS, _ASKED_FOR_BIAS = 0.25, 0.8
_TOO_CLOSE, _NEARLY, _SURELY_TEXT = 0.2, -0.8, 0.4
_BESIDE = 2
_OF_A_TIME = ("remind", "once", "change", "skip", "length", "more", "fewer")
_CLOCKS = ("h_clock", "h_number")
# For each sort of piece, those that make one needless.
_IN_PLACE_OF = {
    DAYS: ("h_repeat", "h_in", "h_lead", "h_more", "h_for"),
    ("h_clock",): (*HOURS, "h_in", "h_lead", "h_shift", "h_step"),
}


@dataclass(frozen=True)
class Pieces:
    said: Marks
    act: str
    scores: Mapping[int, Mapping[str, float]]

    @cached_property
    def wanted(self) -> list[Mark]:
        every = self.said.all(*PIECES)
        wanted = [one for one in every if self._score(one) > 0]
        wanted = [one for one in wanted if not self._is_no_time(one, wanted)]
        wanted += self._nearly_wanted(wanted) if self.act in _OF_A_TIME else []
        for one, other in (*pairwise(every), *pairwise(reversed(every))):
            if one in wanted and other not in wanted and self._are_listed(one, other):
                wanted.append(other)
        texts = [one.start for one in self.said.all(WORD) if self.scores[one.start]["text"] > _SURELY_TEXT]
        return as_corrected(self.said, sorted(self._within_their_week(wanted), key=lambda one: one.start), texts)

    @property
    def is_borderline(self) -> bool:
        """A time that was passed over might as well have been taken, or one of several left out."""
        taken, every = {one.start for one in self.wanted}, self.said.all(*PIECES)
        kinds = Counter(_sort_of(one) for one in every)
        rivals = (one for one in self.wanted if kinds[_sort_of(one)] > 1 or self._score(one) < -2 * _TOO_CLOSE)
        passed = (
            one
            for one in every
            if one.start not in taken and not self._is_no_time(one, self.wanted) and not self._may_name_its_time(one)
        )
        return any(self._score(one) < _TOO_CLOSE for one in rivals) or any(
            self._score(one) > -_TOO_CLOSE for one in passed
        )

    def _may_name_its_time(self, piece: Mark) -> bool:
        """An edit uses these whether they are wanted or not: "the evening pill", "for good"."""
        return self.act != "remind" and piece.kind in ("h_part", "h_no_end")

    @cached_property
    def _sentences(self) -> list[int]:
        return sentences_of(self.said.chart)

    def _score(self, piece: Mark) -> float:
        """The sentence that asks for a reminder seldom names a start or an end for any other purpose."""
        orders = cues_of(self.said.chart, "remind_verb") if self.act == "remind" else []
        is_asked_for = any(self._sentences[one.start] == self._sentences[piece.start] for one in orders)
        is_telling = piece.kind in ("h_for", "h_count") or (
            piece.kind == "h_date" and self._follows(piece, "h_from", "h_to")
        )
        is_linked = piece.kind in DAYS and self._follows(piece, "h_except", "h_from") and self.act == "remind"
        return self.scores[piece.start]["time"] + _BIAS + _ASKED_FOR_BIAS * (is_linked or (is_asked_for and is_telling))

    def _follows(self, piece: Mark, *kinds: str) -> bool:
        last = self.said.before(piece.start)
        return last is not None and last.kind in kinds and last.end == piece.start

    def _are_listed(self, one: Mark, other: Mark) -> bool:
        """As in "the 3rd, the 6th and the 10th" and "Wed-Fri", of which all are wanted or none."""
        chart, between = self.said.chart, _between(one, other)
        joints = [bool({"h_and", "h_again"} & set(chart.starting(at))) for at in between]
        is_joined = all(is_a_word or chart.is_pause(at) for at, is_a_word in zip(between, joints, strict=True))
        is_a_row = self.act == "remind" or any(joints) or not between
        is_near = len(between) <= _BESIDE and self._sentences[one.start] == self._sentences[other.start]
        if other.kind == "h_number" and other.end <= one.start and (one["day"] or one.kind == "h_number"):
            return is_near and is_joined and any(mark["day"] and mark["month"] for mark in self.said.all("h_date"))
        if other.kind == "h_week" and one.kind in ("h_date", "h_part") and not between:
            return True
        return one.kind == other.kind != "h_number" and is_near and is_joined and is_a_row

    def _is_no_time(self, piece: Mark, wanted: Sequence[Mark]) -> bool:
        others = [one for one in wanted if one is not piece]
        clocks = [one for one in others if one.kind in _CLOCKS]
        if piece.kind == "h_number":
            return self._is_no_hour(piece, others, clocks)
        if self.act != "remind":
            return False
        if piece.kind == "h_length" and not self.said.chart.has(max(piece.start - 2, 0), piece.start, "remind_verb"):
            # It is the end only of what repeats.
            repeats = any(one.kind in ("h_repeat", "h_step", "h_per_day", "h_days") for one in others)
            return not (clocks[1:] or repeats or self.said.chart.has(0, self.said.chart.size, "h_habit"))
        is_loose = piece.kind == "h_part" and not any(len(_between(piece, one)) <= 2 * _BESIDE for one in others)
        return is_loose and bool(clocks)

    def _is_no_hour(self, number: Mark, others: Sequence[Mark], clocks: Sequence[Mark]) -> bool:
        """Beside a proper hour, and as a word such as "one", it is an hour only where it stands as one does."""
        is_a_word = not self.said.chart.tokens[number.start].text.isdigit()
        if not (is_a_word or any(one.kind == "h_clock" for one in clocks)):
            return False
        has_a_part = any(one["part"] and number.end == one.start for one in others)
        gaps = (
            _between(number, one)
            for one in clocks
            if not is_a_word or one.kind == "h_clock" or self._follows(one, *LINKS)
        )
        is_in_a_row = any(0 < len(gap) <= _BESIDE and not any(one.start in gap for one in others) for gap in gaps)
        is_in_a_row |= not is_a_word and (len(clocks) > 1 or any(one.end == number.start for one in clocks))
        is_led_to = self._follows(number, *(kind for kind in LINKS if kind != "h_each"))
        return not (
            has_a_part or is_in_a_row or is_led_to or (self.act != "remind" and not others and number["hour"] != 1)
        )

    def _nearly_wanted(self, wanted: Sequence[Mark]) -> list[Mark]:
        """With no other day or hour, one that the model nearly wants is likelier than none."""
        found: list[Mark] = []
        for sort, others in _IN_PLACE_OF.items():
            ahead = (one for one in self.said.all(*sort) if not one["past"] and (one["ahead"] or 0) >= 0)
            nearly = sorted((one for one in ahead if self._score(one) > _NEARLY), key=self._score)
            found += [] if any(one.kind in (*sort, *others) for one in wanted) else nearly[-1:]
        return found

    def _within_their_week(self, wanted: list[Mark]) -> list[Mark]:
        """In "on Thursday this week" the week only says which Thursday."""
        week = next((one for one in wanted if one.kind == "h_week" and not one["weekend"]), None)
        weekdays = [one for one in wanted if one.kind == "h_date" and one["weekday"] and not one["day"]]
        if week is None or not weekdays or self._follows(week, *LINKS):
            return wanted
        dated = (
            replace(one, fields={**one.fields, "week": week["week"]}) if one in weekdays else one for one in wanted
        )
        return [one for one in dated if one is not week]


def _between(one: Mark, other: Mark) -> range:
    return range(min(one.end, other.end), max(one.start, other.start))


def _sort_of(piece: Mark) -> str:
    return "day" if piece.kind in DAYS else "hour" if piece.kind in _CLOCKS else piece.kind
