"""What a wish about alerts covers, and when: all that its cues leave, read as in any other wish."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from commands.grammar.chart import ChartParser
from commands.grammar.fields import Phrase as Cue
from commands.grammar.language import wish_lexicon
from commands.types import Named
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.alerts.cues import Cues
from commands.wishes.message.clauses import Clause, clauses_of
from commands.wishes.message.exceptions import exceptions_in
from commands.wishes.message.marks import CLOCKS, DAYS, PAUSE, TIMES, WORD, Mark
from commands.wishes.message.subjects import GOVERNED, OBJECT, Phrase, are_the_same, listed_with, phrases_in
from commands.wishes.when.periods import Period, period_of
from commands.wishes.when.pieces import Leaning

_EMERGENCY, _IMPORTANT, _IDLE = _ASIDES = ("w_emergency", "w_important", "w_idle")
_SMALL = ("w_if", "w_standing", "w_stop", "w_tell_them", "w_things", "w_also", "w_instead")
_MAY_BE_NAMES = (_IDLE, "w_revision", "w_recovery", "w_threshold")
_PERIODS = (*CLOCKS, *DAYS, "t_part")
_UNREADABLE_TIMES = ("t_at", "t_soon", "t_lead", "t_holidays", "t_during", "t_till_event", "t_longer")
_BEFORE_A_SUBJECT = ("small_word", "it_word", "i_word", "this_word", _IDLE)
_BESIDE_A_SUBJECT = (
    *("w_lasts", "w_brief", "w_changes", "w_recovers", "w_wait"),
    *("w_undone", "w_unanswered", "w_escalate"),
)
_FEW_STRAYS = 3
ORDERS = ("mute", "hold", "quiet", "digest", "wake_word", "only_urgent")


class Beside(NamedTuple):
    text: str = ""
    has_an_order: bool = False


class Scope:
    def __init__(self, cues: Cues, used: Sequence[Cue], vocabulary: Vocabulary) -> None:
        """`used` are the cues that state the effect. Of two that overlap, the one listed first counts."""
        self.chart = chart = cues.chart
        ChartParser(chart, *wish_lexicon(chart.language)).fill([])
        given = [Mark(PAUSE, span.start, span.stop) for span in cues.orders if _is_apart(cues, span, used)]
        self._orders = [mark.start for mark in given]
        for cue in (*used, *cues.all(*_ASIDES)):
            is_a_name = cue.concept in _MAY_BE_NAMES and vocabulary.is_a_topic(chart.source(cue.start, cue.end))
            if not is_a_name and all(cue.end <= one.start or one.end <= cue.start for one in given):
                given.append(Mark(*cue))
        self.clauses = clauses_of(chart, vocabulary, sorted(given, key=lambda mark: mark.start))
        for word in (word for clause in self.clauses for word in clause.all(WORD) if not word.known.weight):
            if any(concept in chart.starting(word.start) for concept in _SMALL):
                word.kind = "small_word"
        stating = {mark.kind for mark in given} - set(_ASIDES)
        sentences = {clause.sentence for clause in self.clauses if clause.first(*stating)}
        self.core = [
            clause
            for clause, following in zip_longest(self.clauses, self.clauses[1:])
            if clause.first(*stating) or (clause.sentence in sentences and _only_qualifies(clause, following, stating))
        ] or self.clauses
        """The clauses that state it. The others give reasons, or ask for something else."""
        self._excepting = {clause: unless for clause in self.core if (unless := _exception_in(clause, stating))}
        self._heads = [self._head(clause) for clause in self.core]

    def _head(self, clause: Clause) -> Clause:
        unless = self._excepting.get(clause)
        return replace(clause, marks=[mark for mark in clause.marks if unless is None or mark.start < unless.start])

    def marks(self, *kinds: str) -> list[Mark]:
        return [mark for clause in self._heads for mark in clause.all(*kinds)]

    @cached_property
    def _phrases(self) -> list[tuple[Phrase, Clause]]:
        return [(one, clause) for clause in self._heads if clause.marks for one in phrases_in(clause)]

    @property
    def sorts(self) -> list[Named]:
        """As in "emails" and "failures"."""
        return [one.named for one, _ in self._phrases if one.is_bare]

    def subjects(self, *, may_be_in_the_reason: bool) -> list[Phrase]:
        """The reason may name them: "the wiki keeps flapping, so only tell me if it lasts"."""
        own = [pair for pair in self._phrases if not pair[0].is_bare]
        others = [one for one in self.clauses if may_be_in_the_reason and one not in self.core]
        in_the_reason = [(one, clause) for clause in others for one in phrases_in(clause) if _is_an_alert(one)]
        known = [pair for pair in own if pair[0].weight and not (pair[0].named.person or _is_a_mere_word(*pair))]
        unseen = [] if self.marks("this_word") else [pair for pair in own if _is_placed(*pair)]
        return _likeliest(known or in_the_reason or unseen)

    @property
    def is_of_emergencies(self) -> bool:
        return bool(self.marks(_EMERGENCY)) and not self.marks(_IMPORTANT)

    @property
    def points(self) -> bool:
        return bool(self.marks("it_word", "this_word"))

    @cached_property
    def exceptions(self) -> list[Named] | None:
        """None if one cannot be read."""
        found: list[Named] = []
        for clause, unless in self._excepting.items():
            is_emergency = any(mark.start >= unless.end for mark in clause.all(_EMERGENCY))
            named = [Named(is_emergency=True)] if is_emergency else exceptions_in(clause, unless.end)
            if not named and not any(mark.start >= unless.end for mark in clause.all("t_days")):
                return None
            found += named
        return found

    @property
    def has_times(self) -> bool:
        return bool(self.marks(*_PERIODS))

    def period(self, now: datetime) -> Period:
        """Raises `ValueError` if it is past."""
        marks = [mark for clause in self.core for mark in clause.all(*_PERIODS, "t_habit")]
        for clause, unless in self._excepting.items():
            for mark in clause.all(*_PERIODS):
                mark.fields = {**mark.fields, "excepted": mark.start >= unless.end}
        for clause in self.core:
            for mark in clause.all(*_PERIODS):
                mark.fields = {**mark.fields, "listed": clause.follows(mark, "and_word")}
        if not any(mark.kind in DAYS for mark in marks):
            marks += self._times_in_the_reason
        is_once = all(mark.kind == "t_till" for mark in marks if mark.kind in (*CLOCKS, "t_part"))
        return period_of(marks, now, Leaning(recurs=not is_once))

    @property
    def _points_back(self) -> bool:
        """A "then" alone only leads to the consequence."""
        return any(mark.end > mark.start + 1 for mark in self.marks("t_then"))

    @property
    def _times_in_the_reason(self) -> list[Mark]:
        """As in "I'm away till Friday". Any will do if the wish points back with "till then"."""
        reasons = (one for one in self.clauses if one not in self.core and not one.cues("bygone"))
        if self._points_back:
            return [mark for one in reasons for mark in one.all(*_PERIODS)]
        return [mark for one in reasons if one.cues("i_am") for mark in one.all("t_till_date", "t_dates", "t_date")]

    def leaves_out(self, subjects: Sequence[Phrase]) -> bool:
        """A name, a time or words that the rule has no place for. With no subject, any word may be one."""
        names = [one for one, _ in self._phrases if one.weight > NAMED and not are_the_same([one], subjects)]
        own = {word for one in subjects for word in one.words}
        strays = [word for word in self.marks(WORD) if word not in own and not word.known.weight]
        is_loose = any(one.has("is_place") and not one.has("is_name") for one in subjects)
        has_an_end = bool(self.marks("t_till_date", "t_dates", "t_till"))
        untimed = [mark for mark in self.marks(*_UNREADABLE_TIMES) if mark.kind != "t_during" or not has_an_end]
        is_odd = any(mark.negated or mark["bare"] for mark in self.marks(*_PERIODS))
        sentences = {clause.sentence for clause in self.core}
        beside = (one for one in self.clauses if one.sentence in sentences and one not in self.core)
        is_odd |= not self._times_in_the_reason if self._points_back else any(one.first("t_hours") for one in beside)
        return bool(names or untimed or is_odd or strays[_FEW_STRAYS if subjects else 0 :] or is_loose)

    @property
    def rest(self) -> tuple[Beside, Beside]:
        """What stands before the wish, and after it."""
        start, end = (self.core[0].opener or self.core[0].marks[0]).start, self.core[-1].marks[-1].end
        before = Beside(self.chart.source(0, start), any(at < start for at in self._orders))
        return before, Beside(self.chart.source(end, self.chart.size), any(at >= start for at in self._orders))


def _is_apart(cues: Cues, order: range, used: Sequence[Cue]) -> bool:
    """The order is the wish in "cancel the delay", and part of it in "mute the wiki, only tell me if it lasts"."""
    chart, own = cues.chart, [cue.start for cue in used if cue.concept != "w_tell_them"]
    is_joined = cues.all("w_and", within=range(order.stop, min(order.stop + 2, chart.size)))
    is_pointed_at = chart.has(order.stop, chart.size, "it_word") and not is_joined
    return bool(own) and not any(at in order for at in own) and (order.start > min(own) or not is_pointed_at)


def _only_qualifies(clause: Clause, following: Clause | None, stating: set[str]) -> bool:
    """As do "at night", "for the nas", "except backups", "smoke alarms:" and "if the freezer alarm goes off"."""
    first = next((mark.kind for mark in clause.marks if mark.kind != "small_word"), None)
    if first in TIMES and following and not following.first(*stating):
        # With no pause, it is when the reason holds: "by day I can cope".
        return clause.chart.is_pause(clause.marks[-1].end)
    opens = first in ("condition", "unless_word", "about_word", "only_word", _EMERGENCY, *TIMES)
    is_a_name = all(mark.known.weight or mark.kind in ("message_word", "thing_word") for mark in clause.marks)
    asks = clause.first(*ORDERS) or (clause.first("tell") and first != "condition")
    return (opens or is_a_name or _is_a_heading(clause)) and not asks


def _is_a_heading(clause: Clause) -> bool:
    """A name before a colon, with a word for its messages: "smoke alarms: …"."""
    end, kinds = clause.marks[-1].end, {mark.kind for mark in clause.marks} - {"small_word"}
    return end < clause.chart.size and "colon" in clause.chart.starting(end) and kinds == {WORD, "message_word"}


def _exception_in(clause: Clause, stating: set[str]) -> Mark | None:
    """The "unless" of "don't tell me unless it lasts" makes none."""
    last = max((mark.start for mark in clause.all(*stating)), default=-1)
    return next((mark for mark in clause.all("unless_word") if mark.start > last), None)


def _is_an_alert(phrase: Phrase) -> bool:
    is_named = phrase.weight > NAMED and not phrase.has("is_place")
    return not phrase.named.person and (is_named or phrase.has("is_a_matter") or phrase.has("is_a_reminder"))


def _is_a_mere_word(phrase: Phrase, clause: Clause) -> bool:
    """The names of sources are everyday words: "work", "home". In "a house emergency" it is none."""
    is_its_sort = any(mark.start == phrase.end for mark in clause.all(_EMERGENCY))
    return phrase.has("is_place") and phrase.place < OBJECT and not (phrase.has("is_a_matter") or is_its_sort)


def _is_placed(phrase: Phrase, clause: Clause) -> bool:
    """A word that has not been seen counts only where a subject would stand."""
    marks = [mark for mark in clause.marks if mark.kind not in _BEFORE_A_SUBJECT]
    before = [mark for mark in marks if mark.end <= phrase.start][-1:]
    after = [mark for mark in marks if mark.start >= phrase.end][:1]
    is_the_heading = _is_a_heading(clause) or (before == clause.marks[:1] and clause.marks[0].kind == "about_word")
    return (
        phrase.place == GOVERNED or is_the_heading or any(mark.kind in _BESIDE_A_SUBJECT for mark in (*before, *after))
    )


def _likeliest(found: list[tuple[Phrase, Clause]]) -> list[Phrase]:
    if not found:
        return []
    best, clause = max(found, key=lambda pair: (_is_an_alert(pair[0]), pair[0].weight > 0, pair[0].score))
    return listed_with(clause, best, [one for one, its in found if its is clause])
