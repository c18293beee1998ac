"""A message as marks. A mark is a stretch that says something of a rule, or a word that may be a name."""

from collections.abc import Sequence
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
SAYING_ALL = ("everything_word", "nothing_word", "message_word")
CLOCKS = ("t_hours", "t_till", "t_before", "t_from", "t_length", "t_meetings")
DAYS = ("t_date", "t_dates", "t_days", "t_from_date", "t_till_date")
# The longest mark wins, and of two that are as long, the one that comes first here.
_KINDS = (
    *("list_rules", "numbered_rule", "take_back_word", "even_night", "even_quiet", "even_emergencies"),
    *("not_an_emergency", "digest", "only_urgent", *TIMES[:-1], "t_old", "descriptive", "as_emergency", "wake_word"),
    *("again_word", "unwanted_word", "hold", "mute", "despite", "tell", "quiet", "nothing_word", "not_word"),
    *("through", "at_once", "constantly", "unless_word", "only_word", "rest_word", "keep_word", "this_word"),
    *("clause_word", "condition", "and_word", "about_word", "at_word", "bad_word", "good_word", TOPIC),
    *("message_word", "thing_word", "wanted_word", "everything_word", "it_word", "i_word", "also_word"),
    *("rule_word", TIMES[-1], "small_word", "courtesy", PAUSE),
)
_ORDER = {kind: place for place, kind in enumerate(_KINDS)}
# A person's own name for something wins over these: "updates", "news", "flights".
_MAY_BE_NAMES = (TOPIC, "message_word", "thing_word", "good_word", "bad_word", "through", "wanted_word")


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


def marks_of(chart: Chart, vocabulary: Vocabulary, given: Sequence[Mark] = ()) -> list[Mark]:
    """`given` are those that another lexicon has found, in order."""
    marks: list[Mark] = []
    while (start := marks[-1].end if marks else 0) < chart.size:
        coming = next((mark for mark in given if mark.start >= start), None)
        if coming and coming.start == start:
            marks.append(coming)
            continue
        joined = _joined_days(chart, start) or _joined_name(chart, start, vocabulary)
        marks.append(joined or _listed_or_named(chart, start, coming.start if coming else chart.size, vocabulary))
    if not any(mark.known.weight > NAMED for mark in marks):
        return marks
    # Beside a name of the person's, a word that only resembles one of the bot's topics is another word.
    return [_word(chart, one.start, one.end, vocabulary) if _resembles_a_topic(one) else one for one in marks]


def _resembles_a_topic(mark: Mark) -> bool:
    return mark.kind == TOPIC and bool(mark[COST]) and mark.end == mark.start + 1


def _listed_or_named(chart: Chart, start: int, limit: int, vocabulary: Vocabulary) -> Mark:
    if chart.is_pause(start):
        return Mark("small_word" if chart.source(start, start + 1) == "@" else PAUSE, start, start + 1)
    mark = _longest(chart, start, limit)
    if mark is None:
        return _word(chart, start, start + 1, vocabulary)
    if mark.kind in TIMES:
        # The "to" of "move it to 7-8pm" is no time by itself.
        later = _longest(chart, start + 1, limit)
        is_cut = later is not None and later.kind == "t_hours" and later.end > mark.end > start + 1
        return Mark("small_word", start, start + 1) if is_cut else mark
    is_open = mark.end == start + 1 and (mark.kind in _MAY_BE_NAMES or mark[COST])
    if not is_open or mark["calendar"] or mark["mail"] or mark["reminds"]:
        return mark
    word = _word(chart, start, start + 1, vocabulary)
    if mark[COST]:
        # What was taken for a slip of the finger gives way to any word of the person's.
        return word if word.known.weight or mark["weak"] or mark.kind in ("courtesy", "wake_word") else mark
    if mark.kind in ("good_word", "bad_word"):
        # A topic may be called "errors", but "backup_failed" makes no name of "fail".
        return word if vocabulary.is_a_topic(chart.tokens[start].text) else mark
    return word if word.known.weight > NAMED + 1 else mark


def _longest(chart: Chart, start: int, limit: int) -> Mark | None:
    phrases = (
        phrase for kind in filter(_ORDER.__contains__, chart.starting(start)) for phrase in chart.at(start, kind)
    )
    fitting = (phrase for phrase in phrases if phrase.end <= limit and _fits(chart, phrase))
    best = min(fitting, key=lambda phrase: (-phrase.end, phrase.cost >= 1, _ORDER[phrase.concept]), default=None)
    return Mark(*best) if best else None


def _fits(chart: Chart, phrase: Phrase) -> bool:
    inside = range(phrase.start, phrase.end)
    if phrase.concept == TOPIC:
        return _is_built_in(phrase)
    if phrase.concept == "t_length" and phrase.fields.get("bare") and len(inside) == 1:
        # A lone "day" or "week" is a noun, and no length.
        return {"days", "weeks", "months", "years"}.isdisjoint(phrase.fields["length"])
    if phrase.concept == "courtesy":
        return not any(chart.longest(inner, kind) for inner in inside for kind in ("not_word", "mute", "wanted_word"))
    # The "morning" of "the morning briefing" is no time.
    topics = (topic for inner in inside for topic in chart.at(inner, TOPIC)) if phrase.concept in TIMES else ()
    return not any(topic.end > phrase.end and _is_built_in(topic) for topic in topics)


def _is_built_in(topic: Phrase) -> bool:
    return set(topic.fields["topic"]) <= set(BUILT_IN_TOPICS)


def _joined_days(chart: Chart, start: int) -> Mark | None:
    """As in "mon-fri", whose hyphen is no token."""
    if "weekday" not in chart.starting(start):
        return None
    days = [chart.longest(place, "weekday") for place in (start, start + 1)]
    if days[0] and days[1] and not set("-–").isdisjoint(chart.source(start, start + 2)):
        first, last = (day.fields["weekday"][0] for day in days if day)
        span = tuple((first + offset) % 7 for offset in range((last - first) % 7 + 1))
        return Mark("t_days", start, start + 2, {"weekday": span})
    return None


def _joined_name(chart: Chart, start: int, vocabulary: Vocabulary) -> Mark | None:
    """What is typed as one word stays whole if it is known as one, or is an address: "stand-up", "kim@example.org"."""
    end = _end_of_chunk(chart, start)
    if end < start + 2:
        return None
    texts = [token.text for token in chart.tokens[start:end]]
    if not texts[0].isalnum() or not any(map(str.isalpha, texts)):
        return None
    word = _word(chart, start, end, vocabulary)
    is_a_time = any(phrase.end >= end for kind in (*TIMES, "clock", "length") for phrase in chart.at(start, kind))
    is_a_code = len(texts) == 2 and texts[0].isdigit() and not is_a_time
    is_known = word.known.weight > (NAMED + 1 if is_a_time else 0)
    return word if is_known or is_a_code or is_an_address(chart, start, end) else None


def _end_of_chunk(chart: Chart, start: int) -> int:
    """Where what was typed without a blank ends, but for its punctuation."""
    tokens, end = chart.tokens, start + 1
    while end < chart.size - 1 and tokens[end].start >= tokens[end - 1].end:
        if len(chart.source(start, end + 1).split()) > 1:
            break
        end += 1
    while end > start and not tokens[end - 1].text.isalnum():
        end -= 1
    return end


def is_an_address(chart: Chart, start: int, end: int) -> bool:
    return {"@", "."} <= set(chart.text[max(0, chart.tokens[start].start - 1) : chart.tokens[end - 1].end])


def _word(chart: Chart, start: int, end: int, vocabulary: Vocabulary) -> Mark:
    typed = "".join(words_in(chart.source(start, end))) if end > start + 1 else chart.tokens[start].text
    known = vocabulary.know(typed)
    if person := next(iter(chart.at(start, "person")), None):
        known = known._replace(person=person.fields["person"])
    return Mark(WORD, start, end, known=known)
