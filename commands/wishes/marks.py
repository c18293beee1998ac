"""A message as clauses of marks. A mark is a stretch that says something of a rule, or a word that may be a name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from commands.grammar.chart import Chart
from commands.grammar.fields import COST, Fields, Phrase
from commands.types import BUILT_IN_TOPICS
from commands.vocabulary import NAMED, Known, Vocabulary, words_in

WORD, PAUSE, TOPIC = "word", "pause", "topic_name"
TIMES = (
    *("t_meetings", "t_holidays", "t_then", "t_once", "t_open", "t_lead", "t_longer", "t_hours", "t_days", "t_dates"),
    *("t_habit", "t_date", "t_till", "t_till_date", "t_from_date", "t_from", "t_before", "t_soon", "t_length"),
    *("t_part", "t_at", "t_during", "t_till_event", "t_number"),
)
# The longest mark wins, and of two that are as long, the one that comes first here.
_KINDS = (
    *(
        "list_rules",
        "numbered_rule",
        "take_back_word",
        "even_night",
        "even_quiet",
        "even_emergencies",
        "not_an_emergency",
    ),
    *(
        "digest",
        "only_urgent",
        *TIMES[:-1],
        "t_old",
        "descriptive",
        "as_emergency",
        "wake_word",
        "again_word",
        "unwanted_word",
    ),
    *("hold", "mute", "despite", "tell", "quiet", "nothing_word", "not_word", "through", "at_once", "constantly"),
    *("unless_word", "only_word", "rest_word", "keep_word", "this_word", "clause_word", "condition", "and_word"),
    *("about_word", "at_word", "bad_word", "good_word", TOPIC, "message_word", "thing_word", "wanted_word"),
    *("everything_word", "it_word", "i_word", "also_word", "rule_word", TIMES[-1], "small_word", "courtesy", PAUSE),
)
_ORDER = {kind: place for place, kind in enumerate(_KINDS)}
# A person's own name for something wins over these: "updates", "news", "flights".
_MAY_BE_NAMES = (TOPIC, "message_word", "thing_word", "good_word", "bad_word", "through", "wanted_word")
_VERBS = ("mute", "hold", "tell", "quiet", "digest", "wake_word", "nothing_word", "through", "keep_word", "t_lead")
_NEGATORS = ("not_word", "nothing_word", "unwanted_word")
_NEGATED = ("tell", "wake_word", "mute", "hold", "constantly", "through", "quiet", "take_back_word", "at_once")
_NEGATION_REACH_MARKS = 8
_SENTENCE_ENDS = ".!?;\n"


@dataclass(eq=False)
class Mark:
    kind: str
    start: int
    end: int
    fields: Fields = field(default_factory=dict)
    known: Known = field(default_factory=Known)
    negated: "Mark | None" = None
    """The word that negates it."""
    negates: bool = False

    def __getitem__(self, name: str) -> Any:
        return self.fields.get(name)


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
        return next((mark for mark in self.marks if mark.kind in kinds), None)

    def cues(self, concept: str, *, before: int | None = None) -> list[Phrase]:
        """Of a concept that may lie across marks, or be a name too: "swimming", "rebooting"."""
        found = self.chart.within(self.start, self.marks[-1].end, concept)
        # A word that only resembles a cue is likelier to be another word.
        return [
            phrase
            for phrase in found
            if (phrase.cost < 1 or phrase.end > phrase.start + 1) and (before is None or phrase.start < before)
        ]

    def before(self, mark: Mark, *, passing: tuple[str, ...] = ()) -> Mark | None:
        return next((one for one in self.marks[::-1] if one.end <= mark.start and one.kind not in passing), None)

    def after(self, mark: Mark, *, passing: tuple[str, ...] = ()) -> Mark | None:
        return next((one for one in self.marks if one.start >= mark.end and one.kind not in passing), None)


def clauses_of(chart: Chart, vocabulary: Vocabulary) -> list[Clause]:
    clauses = [Clause(chart, 0)]
    marks = _without_false_topics(chart, list(_marks(chart, vocabulary)), vocabulary)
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


def _marks(chart: Chart, vocabulary: Vocabulary) -> Iterator[Mark]:
    start = 0
    while start < chart.size:
        mark = (
            _joined_days(chart, start)
            or _joined_name(chart, start, vocabulary)
            or _listed_or_named(chart, start, vocabulary)
        )
        yield mark
        start = mark.end


def _without_false_topics(chart: Chart, marks: list[Mark], vocabulary: Vocabulary) -> list[Mark]:
    """Beside a name of the person's, a word that only resembles one of the bot's topics is another word."""
    if not any(mark.known.weight > NAMED for mark in marks):
        return marks
    is_false = [mark.kind == TOPIC and mark[COST] and mark.end == mark.start + 1 for mark in marks]
    return [
        _word(chart, one.start, one.end, vocabulary) if false else one
        for one, false in zip(marks, is_false, strict=True)
    ]


def _listed_or_named(chart: Chart, start: int, vocabulary: Vocabulary) -> Mark:
    mark = _longest(chart, start)
    if mark and mark.kind in TIMES and (later := _longest(chart, start + 1)) and later.kind == "t_hours":
        # The "to" of "move it to 7-8pm" is no time by itself.
        mark = Mark("small_word", start, start + 1) if later.end > mark.end > start + 1 else mark
    if chart.is_pause(start):
        return Mark("small_word" if chart.source(start, start + 1) == "@" else PAUSE, start, start + 1)
    is_open = mark is None or (mark.end == start + 1 and (mark.kind in _MAY_BE_NAMES or mark[COST]))
    if mark and (not is_open or mark.kind in TIMES or mark["calendar"] or mark["mail"] or mark["reminds"]):
        return mark
    word = _word(chart, start, start + 1, vocabulary)
    if mark and mark.kind in ("good_word", "bad_word") and not mark[COST]:
        # A topic may be called "errors", but "backup_failed" makes no name of "fail".
        return word if vocabulary.is_a_topic(chart.tokens[start].text) else mark
    # What was taken for a slip of the finger gives way to any word of the person's.
    is_named = (
        mark is None
        or (mark[COST] and (mark["weak"] or mark.kind in ("courtesy", "wake_word")))
        or word.known.weight > (NAMED + 1 if mark.kind in _MAY_BE_NAMES and not mark[COST] else 0)
    )
    return word if mark is None or is_named else mark


def _longest(chart: Chart, start: int) -> Mark | None:
    found = [
        one for kind in chart.starting(start) if kind in _ORDER for one in chart.at(start, kind) if _fits(chart, one)
    ]
    best = min(found, key=lambda phrase: (-phrase.end, phrase.cost >= 1, _ORDER[phrase.concept]), default=None)
    return Mark(*best) if best else None


def _fits(chart: Chart, phrase: Phrase) -> bool:
    inside = range(phrase.start, phrase.end)
    if phrase.concept == TOPIC:
        return _is_built_in(phrase)
    if phrase.concept == "t_length" and phrase.fields.get("bare") and len(inside) == 1:
        # A lone "day" or "week" is a noun, and no length.
        return phrase.fields["length"].keys().isdisjoint({"days", "weeks", "months", "years"})
    if phrase.concept == "courtesy":
        return not any(chart.longest(inner, kind) for inner in inside for kind in ("not_word", "mute", "wanted_word"))
    # The "morning" of "the morning briefing" is no time.
    topics = (topic for inner in inside for topic in chart.at(inner, TOPIC)) if phrase.concept in TIMES else ()
    return not any(topic.end > phrase.end and _is_built_in(topic) for topic in topics)


def _is_built_in(topic: Phrase) -> bool:
    return set(topic.fields["topic"]) <= set(BUILT_IN_TOPICS)


def _joined_days(chart: Chart, start: int) -> Mark | None:
    """As in "mon-fri", whose hyphen is no token."""
    days = [chart.longest(place, "weekday") for place in (start, start + 1)]
    if days[0] and days[1] and not set("-–").isdisjoint(chart.source(start, start + 2)):
        first, last = (day.fields["weekday"][0] for day in days if day)
        span = tuple((first + offset) % 7 for offset in range((last - first) % 7 + 1))
        return Mark("t_days", start, start + 2, {"weekday": span})
    return None


def _joined_name(chart: Chart, start: int, vocabulary: Vocabulary) -> Mark | None:
    """What is typed as one word stays whole if it is known as one, or is an address: "stand-up", "kim@example.org"."""
    tokens, end = chart.tokens, start + 1
    while (
        end < chart.size - 1
        and tokens[end].start >= tokens[end - 1].end
        and len(chart.source(start, end + 1).split()) == 1
    ):
        end += 1
    while end > start and not tokens[end - 1].text.isalnum():
        end -= 1
    if (
        end - start < 2
        or not tokens[start].text.isalnum()
        or not any(token.text.isalpha() for token in tokens[start:end])
    ):
        return None
    word = _word(chart, start, end, vocabulary)
    is_a_time = any(phrase.end >= end for kind in (*TIMES, "clock", "length") for phrase in chart.at(start, kind))
    is_an_address = "@" in chart.text[max(0, tokens[start].start - 1) : tokens[end - 1].end]
    is_a_code = (
        not is_a_time
        and tokens[start].text.isdigit() != tokens[start + 1].text.isdigit()
        and end == start + 2
        and tokens[start].text.isdigit()
    )
    return word if is_an_address or is_a_code or word.known.weight > (NAMED + 1 if is_a_time else 0) else None


def _word(chart: Chart, start: int, end: int, vocabulary: Vocabulary) -> Mark:
    known = vocabulary.know(
        "".join(words_in(chart.source(start, end))) if end > start + 1 else chart.tokens[start].text
    )
    person = next((one.fields["person"] for one in chart.at(start, "person")), known.person)
    return Mark(WORD, start, end, known=known._replace(person=person))


def _stays_in_the_clause(clause: Clause, rest: list[Mark]) -> bool:
    """A comma in a list, around a "please", or between "even" or "except" and what that is about."""
    if not (clause.marks and rest):
        return False
    is_open = clause.marks[-1].kind in ("unless_word", "only_word", "despite")
    is_courtesy = (clause.marks[-1]["polite"] and rest[0].kind != "rest_word") or (
        rest[0]["polite"] and rest[1:] and rest[1].kind == PAUSE and rest[2:]
    )
    return bool(is_open or is_courtesy) or _goes_on_listing(clause, rest)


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
        return not (clause.marks and clause.chart.has(mark.start - 1, mark.start, "copula"))
    ahead = next((place for place, one in enumerate(rest) if one.kind == PAUSE), len(rest))
    return mark.kind == "and_word" and bool(clause.first(*_VERBS)) and any(one.kind in _VERBS for one in rest[:ahead])


def _opens_a_clause(chart: Chart, previous: Mark, mark: Mark) -> bool:
    """People in a hurry leave the comma out."""
    if previous.kind in (
        "condition",
        "unless_word",
        "about_word",
        "not_word",
        "and_word",
        "it_word",
        "despite",
        "t_during",
        "t_till_event",
    ):
        return False
    if mark.kind == "rest_word":
        return previous.kind not in ("tell", "keep_word", "hold", "mute", "small_word") or bool(
            previous["polite"] or chart.longest(previous.start, "polite_end")
        )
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
    if following and following[0].kind in TIMES and negator.kind == "not_word":
        following[0].negated = negator
    for mark in following:
        if mark.kind in ("unless_word", "only_word", "condition", "only_urgent", "despite", "mute", "hold") and not (
            mark.kind in _NEGATED and negator.kind == "not_word"
        ):
            break
        if mark.kind in (*_NEGATED, "message_word", "wanted_word", "again_word") and not (
            mark.kind == "quiet" and (negator.kind == "nothing_word" or mark["emphatic"])
        ):
            mark.negated, negator.negates = negator, True
            # In "don't want to be woken" and "no messages to be sent", it goes on to the verb.
            if mark.kind in _NEGATED:
                break
