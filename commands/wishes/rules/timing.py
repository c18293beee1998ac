"""A wish for a lead time before events, or for the hour of one of the bot's own messages."""

from datetime import datetime

from commands import times
from commands.types import Named
from commands.wishes.message.effects import Ask, Force
from commands.wishes.message.marks import DAYS, Mark
from commands.wishes.message.parts import Part
from commands.wishes.message.subjects import EVENTS, Phrase, are_the_same
from commands.wishes.message.wish import Wish
from commands.wishes.rules.about import Subjects
from commands.wishes.rules.readings import Reading, rule
from commands.wishes.when.periods import Period, period_of
from commands.wishes.when.pieces import Leaning
from gate import How

_USUAL_LEAD_MINUTES = 30
_USUAL_HOURS = {"morning_calendar": "07:00", "digest": "20:00"}


def timing(wish: Wish, now: datetime) -> Reading | None:
    is_refused = any(one.force is Force.PLAIN and one.ask in (Ask.MUTE, Ask.DIGEST, Ask.QUIET) for one in wish.effects)
    if is_refused or wish.cues("dont_change"):
        return None
    return _lead_time(wish, now) if wish.marks("t_lead") else _hour(wish, now)


def _days(wish: Wish, part: Part | None) -> list[Mark]:
    """Those of the clause that names the new time, or of a clause that is nothing else."""
    asking = [one for one in wish.parts if one is part or not one.clause.first("word", "i_word")]
    return [mark for one in asking for mark in one.times if mark.kind in (*DAYS, "t_once", "t_habit")]


def _part_with(wish: Wish, mark: Mark) -> Part | None:
    return next((part for part in wish.parts if mark in part.times), None)


def _lead_time(wish: Wish, now: datetime) -> Reading | None:
    lengths = [mark for part in wish.parts for mark in part.times if mark.kind in ("t_lead", "t_length")]
    lengths = [mark for mark in lengths if not mark.negated]
    # People say what is wrong with the usual half hour before they say what they want.
    wanted = [mark for mark in lengths if minutes_of(mark) != _USUAL_LEAD_MINUTES]
    wanted = [mark for mark in wanted if mark.kind == "t_lead"] or wanted or lengths
    events, is_doubtful = _events(wish)
    if not (events and wanted):
        return None
    what = tuple(dict.fromkeys(Named(topic=EVENTS) if one.is_bare else one.named for one in events))
    period = period_of(_days(wish, _part_with(wish, wanted[-1])), now, Leaning())
    timed = rule(wish, How.TIMING, period, what=what, lead_minutes=minutes_of(wanted[-1]), unless=())
    is_only_the_complaint = wish.is_wordy and timed.lead_minutes == _USUAL_LEAD_MINUTES
    return Reading(timed, not (is_doubtful or is_only_the_complaint))


def _events(wish: Wish) -> Subjects:
    if own := [phrase for part in wish.asking for phrase in part.subjects if phrase.has("is_event")]:
        return Subjects(own)

    def likelihood(phrase: Phrase) -> tuple[bool, bool, bool, float]:
        return phrase.has("is_event"), phrase.has("is_name"), not _is_a_verb(wish, phrase), phrase.score

    named = sorted(filter(_is_of_events, wish.phrases), key=likelihood, reverse=True)
    rivals = [one for one in named if one.has("is_event") and not one.has("is_place") and not _is_a_verb(wish, one)]
    is_only_alike = any(one.words and not one.has("is_name") for one in named[:1])
    return Subjects(named[:1], is_only_alike or not all(are_the_same([one], rivals[:1]) for one in rivals))


def _is_a_verb(wish: Wish, phrase: Phrase) -> bool:
    """As "planning" is in "I'm planning to", though an event may be called so."""
    return any(mark.end == phrase.start and wish.chart.longest(mark.start, "i_am") for mark in wish.marks("i_word"))


def _is_of_events(phrase: Phrase) -> bool:
    is_a_topic = phrase.named.topic in (EVENTS, "deadline_countdown")
    return is_a_topic or phrase.has("is_event") or phrase.named.kind == "calendar"


def minutes_of(mark: Mark) -> int:
    return round(times.length_minutes(mark["length"] or mark.fields))


def _hour(wish: Wish, now: datetime) -> Reading | None:
    topic = next((phrase.named.topic for phrase in wish.phrases if phrase.named.topic in times.TOPIC_LEANS), None)
    if topic is None or wish.cues("telling_of") or (wish.marks("t_hours") and not wish.marks("t_at")):
        return None
    said = (mark for part in wish.parts for mark in part.times)
    clocks = [mark for mark in said if mark.kind == "t_before" or (mark.kind == "t_at" and not mark.negated)]
    hours = {mark: times.clock_time(mark["at"] or mark["end"], times.TOPIC_LEANS[topic]) for mark in clocks}
    # The hour at which it comes now is only the complaint.
    new = [mark for mark in clocks if hours[mark] != _USUAL_HOURS.get(topic)] or ([] if wish.strays else clocks)
    if not new:
        return None
    naming = [part for part in wish.parts if any(one.named.topic == topic for one in part.phrases)]
    beside = [mark for mark in new if _part_with(wish, mark) in naming]
    chosen = (beside if len({hours[mark] for mark in beside}) == 1 and not wish.marks("t_old") else new)[-1]
    days = _days(wish, _part_with(wish, chosen)) or [
        mark for mark in wish.marks(*DAYS) if not (mark["excepted"] or mark.negated)
    ]
    period = period_of(days, now, Leaning())
    if wish.marks("t_once") and not period:
        coming = times.next_moment(chosen["at"] or chosen["end"], now)
        period = Period(until=coming and coming.replace(hour=0, minute=0) + times.DAY)
    is_sure = len({hours[mark] for mark in new}) == 1 or bool(beside)
    return Reading(rule(wish, How.TIMING, period, what=(Named(topic=topic),), at=hours[chosen], unless=()), is_sure)
