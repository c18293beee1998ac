"""Questions about reminders: a cue of asking, a word for what is asked about, and no order beside them.

They fit no rule, since their subject may be any words at all, and a harmless answer can bear a few unknown ones.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from commands.grammar.chart import Chart
from commands.grammar.fields import Fields, Phrase
from commands.grammar.rules import Match, Rule, Trust

_REMINDERS = Rule("reminders", Trust.SURE, (), frozenset(), {})
_ASKED_FOR, _UNKNOWN = "asked_for", "unknown"
_CUES = ("asks_what", "asks_whether", "asks_to_see")
_ORDERS = ("other_request", "setting_verb")
_SMALL = ("pending", "filler", "question_filler", "pause", "and")
# The longest wins, and of two that are as long, the one that comes first here.
_KINDS = (_ASKED_FOR, *_CUES, "asked_day", *_ORDERS, *_SMALL)
_OF_A_DAY = ("ahead", "weekday", "week", "day", "numeric", "part", "after")
_MAX_TOKENS = 32
_MAX_THINGS = 2
_MAX_UNKNOWN = 3
# A rule's concept costs 1, so a command that explains a word which is unknown here wins.
_MARK_COST, _SUBJECT_COST, _UNKNOWN_COST = 0.9, 2.0, 3.5


def question_matches(chart: Chart, start: int) -> Iterator[Match]:
    """The questions that begin at `start`, one for each place where they might end."""
    last = min(start + _MAX_TOKENS, chart.size - 1)
    if not chart.has(start, last, _ASKED_FOR) or chart.is_pause(start) or not _may_open(chart, start):
        return
    for thing in islice(chart.within(start, last, _ASKED_FOR), _MAX_THINGS):
        before, after = list(_marks(chart, start, thing.start)), list(_marks(chart, thing.end, last))
        for size, mark in enumerate([thing, *after]):
            may_end = mark.concept != "pause" and (chart.is_pause(mark.end) or chart.longest(mark.end, "and"))
            if may_end and (match := _question(chart, before, thing, after[:size])):
                yield match


def is_in_question(chart: Chart, opening: Phrase) -> bool:
    """Whether the words that open a request for a reminder only ask about one: "is there a reminder for tonight"."""
    start = opening.start
    while not _is_after_a_break(chart, start):
        start -= 1
    if any(question_matches(chart, start)):
        return True
    first = next((mark for mark in _marks(chart, start, opening.start) if mark.concept not in _SMALL), None)
    if first is None or first.concept not in ("asks_what", "asks_whether") or "as_noun" not in opening.fields:
        return False
    return _has_question_mark(chart, opening.end) or "setting_verb" not in chart.starting(opening.start)


def _is_after_a_break(chart: Chart, position: int) -> bool:
    return not position or not {"pause", "and"}.isdisjoint(chart.starting(position - 1))


def _may_open(chart: Chart, position: int) -> bool:
    """Politeness is read with the question, since "can I get a reminder?" is none."""
    cues = (cue for kind in ("asks_what", "asks_to_see") for cue in chart.at(position, kind))
    return _is_after_a_break(chart, position) or any({"vague", "weak"}.isdisjoint(cue.fields) for cue in cues)


def _has_question_mark(chart: Chart, position: int) -> bool:
    """At the next pause."""
    pause = next(place for place in range(position, chart.size) if chart.is_pause(place))
    return "question_mark" in chart.starting(pause)


def _marks(chart: Chart, start: int, end: int) -> Iterator[Phrase]:
    while start < end:
        found = filter(None, (chart.longest(start, kind, end) for kind in _KINDS))
        # A word that is only a slip away from one of these is likelier to be part of the subject.
        fitting = (one for one in found if one.cost < 1 or one.end > start + 1 or one.concept in (_ASKED_FOR, "pause"))
        mark = max(fitting, key=lambda one: one.end, default=Phrase(_UNKNOWN, start, start + 1, {}))
        yield mark
        start = mark.end


def _question(chart: Chart, before: list[Phrase], thing: Phrase, after: list[Phrase]) -> Match | None:
    marks = [*before, thing, *after]
    # "What must you remind me of" asks for the subject, and so has none.
    is_open = "no_subject" in thing.fields or (
        "needs_what" in thing.fields and not any("of_time" in mark.fields for mark in before)
    )
    if is_open and any(mark.concept == _UNKNOWN for mark in after):
        return None
    subject = [] if is_open else _subject_before(chart, before, thing) or _subject_after(chart, after)
    frame = [mark for mark in marks if mark not in subject]
    unknown = sum(mark.concept == _UNKNOWN for mark in frame)
    if unknown > thing.fields.get("bears", _MAX_UNKNOWN) or _has_an_order(frame, thing):
        return None
    if not _is_asked(chart, frame, thing, has_subject=bool(subject)):
        return None
    text = {"text": chart.source(subject[0].start, subject[-1].end)} if subject else {}
    cost = _MARK_COST * len(frame) + _SUBJECT_COST * len(subject) + _UNKNOWN_COST * unknown
    return Match(_REMINDERS, marks[0].start, marks[-1].end, {**text, **_day(frame)}, cost)


def _subject_before(chart: Chart, marks: list[Phrase], thing: Phrase) -> list[Phrase]:
    """As in "is the party on my list" and "when is the dentist reminder"."""
    for index in reversed(range(len(marks))):
        may_lead = "of_subject" in marks[index].fields and chart.has(marks[index].end, thing.end, "on_the_list")
        if may_lead and (subject := _trimmed(marks[index + 1 :])):
            return subject
    start = len(marks)
    while start and marks[start - 1].concept == _UNKNOWN:
        start -= 1
    is_named = start and chart.has(marks[start - 1].end - 1, marks[start - 1].end, "before_a_name")
    return marks[start:] if is_named and chart.longest(thing.start, "after_a_name") else []


def _subject_after(chart: Chart, marks: list[Phrase]) -> list[Phrase]:
    """As in "is there a reminder set for the dentist"."""
    for index, mark in enumerate(marks):
        if mark.concept in (_UNKNOWN, "pause"):
            break
        if mark.concept != "asked_day" and chart.longest(mark.end - 1, "before_a_subject"):
            words = marks[index + 1 :]
            return [] if any(_is_another_clause(chart, word) for word in words) else _trimmed(words, is_led=True)
    return []


def _is_another_clause(chart: Chart, mark: Phrase) -> bool:
    return mark.concept == "pause" or (mark.concept == "and" and "command_opening" in chart.starting(mark.end))


def _trimmed(marks: list[Phrase], *, is_led: bool = False) -> list[Phrase]:
    """Without the question's own words at either end. After "reminder to", a verb of ours belongs to the subject."""
    own = (_UNKNOWN, *_ORDERS, *(["asks_to_see"] if is_led else []))
    places = [index for index, mark in enumerate(marks) if mark.concept in own]
    words = marks[places[0] : places[-1] + 1] if places else []
    kinds = {mark.concept for mark in words}
    return words if _UNKNOWN in kinds and "pause" not in kinds else []


def _has_an_order(frame: list[Phrase], thing: Phrase) -> bool:
    """The verb is an order in "set a reminder", and none in "any reminders set"."""
    return any(
        mark.concept == "other_request"
        or (mark.concept == "setting_verb" and (mark.start < thing.start or previous.concept in ("pause", "and")))
        for previous, mark in pairwise([thing, *frame])
    )


def _is_asked(chart: Chart, frame: list[Phrase], thing: Phrase, *, has_subject: bool) -> bool:
    cues = [mark for mark in frame if mark.concept in _CUES and _asks(mark, frame, thing, has_subject)]
    is_marked = _has_question_mark(chart, thing.end) and not chart.has(frame[0].start, frame[-1].end, "courtesy")
    if "needs_what" in thing.fields:
        # "I need to remember something" tells, and "do I need to remember something" asks.
        whats = [cue for cue in cues if cue.concept == "asks_what"]
        return any("vague" not in cue.fields or is_marked or len(cues) > len(whats) for cue in whats)
    if cues or "asks" in thing.fields:
        return True
    if is_marked:
        return all(mark.concept != _UNKNOWN for mark in frame)
    is_bare = all(mark.concept in (_ASKED_FOR, "asked_day", "pending", "filler") for mark in frame)
    return is_bare and not has_subject and "many" in thing.fields


def _asks(cue: Phrase, frame: list[Phrase], thing: Phrase, has_subject: bool) -> bool:
    """Whether a cue asks where it stands."""
    if "leading" in cue.fields:
        # But not in "this is a reminder that rent is due".
        return all(
            mark.concept in ("filler", "pause", "asked_day", "asks_to_see") for mark in frame if mark.start < cue.start
        )
    if cue.start > thing.start:
        # In "reminder at 5, see what is left" it belongs to the text of a new one.
        is_text = "vague" in cue.fields or any(mark.concept == _UNKNOWN for mark in frame)
        if is_text and {"many", "needs_what"}.isdisjoint(thing.fields):
            return False
        return "trailing" in cue.fields or (
            not has_subject and ("many" in thing.fields or cue.concept != "asks_to_see")
        )
    if "weak" in cue.fields:
        # "Give me my reminders" asks for the list, and "give me reminders at 5 to stretch" for new ones.
        return not has_subject and not {"many", "bears"}.isdisjoint(thing.fields)
    return cue.concept != "asks_to_see" or "new" not in thing.fields


def _day(frame: list[Phrase]) -> Fields:
    """The one day or week that is asked about. In "what did I set today", the day is not the reminder's."""
    is_past = any("past" in mark.fields for mark in frame)
    named = [mark.fields for mark in frame if "when" in mark.fields and ("due" in mark.fields or not is_past)]
    if len(named) != 1 or named[0]["when"].keys().isdisjoint(_OF_A_DAY):
        return {}
    return {name: value for name, value in named[0].items() if name in ("when", "days")}
