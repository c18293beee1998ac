"""The cues of a wish about alerts, and how they stand to one another."""

from functools import cached_property

from commands.grammar.chart import Chart, ChartParser
from commands.grammar.fields import Phrase as Cue
from commands.grammar.language import alert_lexicon

_SENTENCE_ENDS = frozenset(".!?;\n")
# In tokens: from a condition to its verb, and from a "not" to its own.
_CONDITION_REACH, _NEGATION_REACH = 12, 2


def flagged(cues: list[Cue], flag: str) -> list[Cue]:
    return [one for one in cues if one.fields.get(flag)]


class Cues:
    def __init__(self, chart: Chart) -> None:
        """`chart` has been filled by the lexicon of commands."""
        ChartParser(chart, *alert_lexicon(chart.language)).fill([])
        self.chart = chart

    def all(self, *concepts: str, within: range | None = None) -> list[Cue]:
        span = range(self.chart.size) if within is None else within
        found = (one for concept in concepts for one in self.chart.within(span.start, span.stop, concept))
        # Nothing bears out the correction of a single word.
        believed = (one for one in found if not one.fields.get("misread") or one.end > one.start + 1)
        believed = (one for one in believed if not self._ends_a_range(one))
        return sorted(believed, key=lambda one: (one.start, -one.end))

    def _ends_a_range(self, cue: Cue) -> bool:
        """The "to 5" of "9 to 5" is no length."""
        return "bare" in cue.fields and cue.start > 0 and "digits" in self.chart.starting(cue.start - 1)

    def clause(self, cue: Cue) -> range:
        return self._between(cue, [at for at in range(self.chart.size) if self.chart.is_pause(at)])

    def sentence(self, cue: Cue) -> range:
        chart = self.chart
        pauses = (at for at in range(chart.size) if chart.is_pause(at))
        return self._between(cue, [at for at in pauses if chart.source(at, at + 1) in _SENTENCE_ENDS])

    def _between(self, cue: Cue, stops: list[int]) -> range:
        start = max((at + 1 for at in stops if at < cue.start), default=0)
        return range(start, min((at for at in stops if at >= cue.end), default=self.chart.size))

    @cached_property
    def orders(self) -> list[range]:
        """The clauses that ask for something else, each with its "and": "…, and mute backups"."""
        ands, found = {one.end: one.start for one in self.all("w_and")}, []
        for order in self.all("w_order"):
            clause = self.clause(order)
            ends = (
                ands[one.start] for one in self.all("w_if", within=range(order.end, clause.stop)) if one.start in ands
            )
            span = range(ands.get(order.start, order.start), next(ends, clause.stop))
            is_its_own = order.start in (*ands, clause.start) and not self.all("w_if", "w_escalate", within=span)
            found += [span] if is_its_own else []
        return found

    def has_a_condition(self, cue: Cue, *others: str, reach: int = _CONDITION_REACH) -> bool:
        return bool(
            self.all("w_if", *others, within=range(max(self.sentence(cue).start, cue.start - reach), cue.start))
        )

    def supposed(self, concept: str, *others: str) -> list[Cue]:
        """Those that stand under a condition, or need none."""
        return [one for one in self.all(concept) if one.fields.get("whole") or self.has_a_condition(one, *others)]

    def is_negated(self, cue: Cue, by: str = "w_stop", reach: int = _NEGATION_REACH) -> bool:
        nots = self.all(by, within=self.clause(cue))
        is_after = any(one.start >= cue.end for one in flagged(nots, "postposed"))
        return is_after or any(one.start < cue.start <= one.end + reach for one in nots)

    def is_cancelled(self, noun: Cue) -> bool:
        return self.is_negated(noun, "w_cancel", reach=2 * _NEGATION_REACH)

    def is_declined(self, verbs: list[Cue]) -> bool:
        """As in "don't tell him", but not in "don't tell him unless I'm asleep"."""
        return bool(verbs) and all(map(self.is_negated, verbs)) and not self.all("w_only", "w_unless")
