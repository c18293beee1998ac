"""Cutting a message's marks into clauses, and finding what each "not" is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from commands.grammar.chart import Chart
from commands.grammar.fields import Phrase as Cue
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.message.marks import PAUSE, TIMES, WORD, Mark, marks_of

_VERBS = ("mute", "hold", "tell", "quiet", "digest", "wake_word", "nothing_word", "through", "keep_word", "t_lead")

_NEGATORS = ("not_word", "nothing_word", "unwanted_word")

_NEGATED = ("tell", "wake_word", "mute", "hold", "constantly", "through", "quiet", "take_back_word", "at_once")

_END_A_NEGATION = ("unless_word", "only_word", "condition", "only_urgent", "despite")

_NEED_MORE = (
    *("condition", "unless_word", "about_word", "not_word", "and_word", "it_word", "despite"),
    *("t_during", "t_till_event"),
)

_NEGATION_REACH_MARKS = 8

_SENTENCE_ENDS = ".!?;\n"


@dataclass(eq=False)
class Clause:
    chart: Chart
    sentence: int
    opener: Mark | None = None
    marks: list[Mark] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.marks[0].start

    def all(self, *kinds: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    def first(self, *kinds: str) -> Mark | None:
        for mark in self.marks:
            if mark.kind in kinds:
                return mark
        return None

    def cues(self, concept: str, *, before: int | None = None) -> list[Cue]:
        """Of a concept that may lie across marks, or be a name too: "swimming", "rebooting"."""
        if concept not in self.chart.concepts:
            return []
        found = self.chart.within(self.start, self.marks[-1].end, concept)
        # A word that only resembles a cue is likelier to be another word.
        exact = (phrase for phrase in found if phrase.cost < 1 or phrase.end > phrase.start + 1)
        return [phrase for phrase in exact if before is None or phrase.start < before]

    def follows(self, mark: Mark, *kinds: str) -> bool:
        """Whether the mark comes right after one of these."""
        before = self.before(mark)
        return before is not None and before.kind in kinds

    def before(self, mark: Mark, *, passing: tuple[str, ...] = ()) -> Mark | None:
        return next((one for one in self.marks[::-1] if one.end <= mark.start and one.kind not in passing), None)

    def after(self, mark: Mark, *, passing: tuple[str, ...] = ()) -> Mark | None:
        return next((one for one in self.marks if one.start >= mark.end and one.kind not in passing), None)


def clauses_of(chart: Chart, vocabulary: Vocabulary, given: Sequence[Mark] = ()) -> list[Clause]:
    clauses = [Clause(chart, 0)]
    marks = marks_of(chart, vocabulary, given)
    for place, mark in enumerate(marks):
        last, rest = clauses[-1], marks[place + 1 :]
        if mark.kind == PAUSE and _stays_in_the_clause(last, rest):
            last.marks += [Mark("and_word", mark.start, mark.end)] if _goes_on_listing(last, rest) else []
        elif mark.kind == PAUSE:
            clauses.append(Clause(chart, last.sentence + (chart.source(mark.start, mark.end) in _SENTENCE_ENDS)))
        elif _is_a_conjunction(last, mark, rest):
            clauses.append(Clause(chart, last.sentence, mark))
        elif last.marks and _opens_a_clause(chart, last.marks[-1], mark):
            clauses.append(Clause(chart, last.sentence, marks=[mark]))
        else:
            last.marks.append(mark)
    clauses = [clause for clause in clauses if clause.marks]
    for clause in clauses:
        _negate(clause)
    return clauses


def _stays_in_the_clause(clause: Clause, rest: list[Mark]) -> bool:
    """A comma in a list, around a "please", or between "even" or "except" and what that is about."""
    if not (clause.marks and rest):
        return False
    is_open = clause.marks[-1].kind in ("unless_word", "only_word", "despite")
    is_after_please = clause.marks[-1]["polite"] and rest[0].kind != "rest_word"
    is_before_please = rest[0]["polite"] and rest[2:] and rest[1].kind == PAUSE
    return bool(is_open or is_after_please or is_before_please) or _goes_on_listing(clause, rest)


def _goes_on_listing(clause: Clause, rest: list[Mark]) -> bool:
    """As the comma in "backups, updates and certs", or in "Monday, Wednesday and Friday"."""
    before, kind = clause.marks[-1], clause.marks[-1].kind
    if not (kind == "t_date" or before.known.weight >= NAMED):
        return False
    for item, then in zip(rest[::2], rest[1::2], strict=False):
        if item.kind != kind or (kind == WORD and item.known.weight < NAMED) or then.kind != PAUSE:
            return item.kind == kind and then.kind == "and_word"
    return False


def _is_a_conjunction(clause: Clause, mark: Mark, rest: list[Mark]) -> bool:
    if mark.kind == "clause_word":
        # The "so" of "it is so quiet" is none.
        return not (clause.marks and clause.chart.has(mark.start - 1, mark.start, "before_a_degree"))
    if mark.kind != "and_word" or not clause.first(*_VERBS):
        return False
    ahead = next((place for place, one in enumerate(rest) if one.kind == PAUSE), len(rest))
    return any(one.kind in _VERBS for one in rest[:ahead])


def _opens_a_clause(chart: Chart, previous: Mark, mark: Mark) -> bool:
    """People in a hurry leave the comma out."""
    if previous.kind in _NEED_MORE:
        return False
    if mark.kind == "rest_word":
        is_after_please = bool(previous["polite"] or chart.longest(previous.start, "polite_end"))
        return is_after_please or previous.kind not in ("tell", "keep_word", "hold", "mute", "small_word")
    is_an_object = mark.kind == "it_word" and previous.kind in ("mute", "hold")
    is_statement = mark.kind in ("i_word", "it_word", "at_word", "small_word") and not is_an_object
    return is_statement and "new_statement" in chart.starting(mark.start)


def _negate(clause: Clause) -> None:
    for negator in clause.all(*_NEGATORS):
        _negate_what_follows(clause, negator)
        if negator["postposed"] and not negator.negates:
            # As in "to write is not needed".
            verbs = [mark for mark in clause.all(*_NEGATED) if mark.end <= negator.start and not mark.negated]
            for verb in verbs[-1:]:
                verb.negated, negator.negates = negator, True


def _negate_what_follows(clause: Clause, negator: Mark) -> None:
    following = [mark for mark in clause.marks if mark.start >= negator.end][:_NEGATION_REACH_MARKS]
    is_a_not = negator.kind == "not_word"
    if following and following[0].kind in TIMES and is_a_not:
        following[0].negated = negator
    for mark in following:
        if mark.kind in _END_A_NEGATION or (mark.kind in ("mute", "hold") and not is_a_not):
            break
        # In "nothing, quiet" and "not a peep", the two words say the same.
        agrees = mark.kind == "quiet" and (negator.kind == "nothing_word" or mark["emphatic"])
        if mark.kind in (*_NEGATED, "message_word", "wanted_word", "again_word") and not agrees:
            mark.negated, negator.negates = negator, True
            # In "don't want to be woken" and "no messages to be sent", it goes on to the verb.
            if mark.kind in _NEGATED:
                break
