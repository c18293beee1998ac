"""Taking a rule back: by its number, by what it is about, or by saying that the cause for it is over."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from commands.types import DropRule, Plain
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.effects import Ask, Force
from commands.wishes.marks import Mark
from commands.wishes.parts import Part, Wish
from commands.wishes.periods import Leaning, is_a_bare_weekday, period_of
from commands.wishes.readings import Reading
from commands.wishes.slots import CLOCKS, DAYS
from commands.wishes.subjects import Phrase
from gate import How

KEEPING_BACK = (How.NEVER, How.HOLD, How.DIGEST, How.MAINTENANCE, How.URGENT_ONLY)
_FEW_STRAYS = 6
QUIET = (How.HOLD, How.URGENT_ONLY)


def dropping(wish: Wish, vocabulary: Vocabulary, now: datetime) -> Reading | None:
    if numbers := numbers_in(wish):
        is_off = wish.marks("take_back_word") or any(one.ask in (Ask.MUTE, Ask.UNWANTED) for one in wish.effects)
        is_off = is_off and not any(mark.negated for mark in wish.marks("take_back_word", "mute"))
        return Reading(DropRule(items=numbers)) if is_off and not wish.marks(*CLOCKS, *DAYS) else None
    if takes_out_days(wish):
        return None
    return _by_name(wish, vocabulary, now) or _wanted_again(wish) or _over(wish, vocabulary, now)


def numbers_in(wish: Wish) -> tuple[int, ...]:
    return tuple(number for mark in wish.marks("numbered_rule") for number in mark["items"])


def ruled(wish: Wish, *flags: str) -> list[Phrase]:
    """The subjects in the message that the person has a rule for."""
    return [phrase for phrase in wish.phrases if any(map(phrase.has, flags))]


def takes_out_days(wish: Wish) -> bool:
    return bool(wish.cues("out_of")) and bool(wish.marks("t_days", "t_date"))


def _by_name(wish: Wish, vocabulary: Vocabulary, now: datetime) -> Reading | None:
    """As in "cancel the lunch rule", and "I won't need that quiet on Wednesday"."""
    taking_back = [
        (part, mark) for part in wish.parts for mark in part.clause.all("take_back_word") if not mark.negated
    ]
    unneeded = [
        part
        for part in wish.parts
        if vocabulary.has_quiet
        and _declines_quiet(part)
        and not wish.marks("t_old")
        and sum(mark.kind == "t_hours" for mark in _times_in(wish)) < 2
        and not any(mark.negated for mark in part.times)
    ]
    if not (taking_back or unneeded) or any(
        part.clause.cues("telling_of", before=mark.start) or part.clause.first("t_number") for part, mark in taking_back
    ):
        return None
    part = taking_back[0][0] if taking_back else unneeded[0]
    is_quiet = bool(part.clause.first("quiet") or part.clause.cues("quiet_noun"))
    named = ruled(wish, "is_silenced", "is_lifted") or [one for one in part.phrases if one.weight > NAMED]
    what = () if is_quiet else tuple(phrase.named for phrase in named)
    hows = QUIET if is_quiet else (How.MAINTENANCE, How.NEVER) if part.clause.cues("maintenance") else ()
    is_all = not what and any(mark["every"] for _, mark in taking_back)
    return Reading(DropRule(what=what, hows=hows, all=is_all, **_when(wish, part.times or _times_in(wish), now)))


def _declines_quiet(part: Part) -> bool:
    clause = part.clause
    is_unneeded = any(mark["plain"] or mark["soft"] for mark in clause.all("unwanted_word", "not_word"))
    quiet = [mark for mark in clause.all("quiet") if not (mark["nightly"] or mark["emphatic"])]
    is_no_more = any(
        mark.negated and mark["noun"] and not mark.negated["verbal"] and mark.start - mark.negated.end < 3
        for mark in quiet
    )
    quiet += [
        mark
        for mark in clause.all("mute")
        if clause.chart.longest(mark.start, "quiet_noun")
        and not clause.after(mark, passing=("small_word", "not_word", "unwanted_word"))
    ]
    # Some languages put the verb last: "the quiet for tonight, remove".
    is_unneeded |= (
        clause.marks[-1].kind == "mute" and bool(clause.marks[-1]["imperative"]) and not clause.marks[-1].negated
    )
    return bool(quiet) and (is_unneeded or is_no_more) and not any(one.mark.kind == "tell" for one in part.effects)


def _times_in(wish: Wish) -> list[Mark]:
    return [mark for part in wish.parts for mark in part.times]


def _when(wish: Wish, marks: Sequence[Mark], now: datetime) -> dict[str, Any]:
    """A bare weekday names a rule, as in "scrap the Wednesday one". A date calls off that day alone."""
    marks = [mark for mark in marks if mark.kind in (*CLOCKS, *DAYS, "t_part", "t_habit")]
    if not wish.marks("t_once"):
        marks = [Mark("t_days", one.start, one.end, one["first"]) if is_a_bare_weekday(one) else one for one in marks]
    elif not any(mark.kind in DAYS for mark in marks):
        marks = [Mark("t_date", 0, 0, {"all_day": True})]
    period = period_of(marks, now, Leaning())
    return {"when": period.when, "since": period.since, "until": period.until}


def _wanted_again(wish: Wish) -> Reading | None:
    """Or, of what always came, no longer wanted so."""
    if (lifted := ruled(wish, "is_lifted")) and (
        any(_eases(one.mark) for one in wish.effects) or wish.marks("keep_word") or wish.cues("over")
    ):
        is_muted = any(
            one.mark.kind == "mute" and one.force >= Force.EVERYDAY and one.ask is Ask.MUTE for one in wish.effects
        )
        return None if is_muted else Reading(DropRule(what=(lifted[0].named,), hows=(How.ALWAYS, How.WAKE)))
    is_regretted = any(
        mark["regret"] or mark["strong"] for mark in wish.marks("wanted_word", "again_word") if not mark.negated
    )
    keeps_back = any(not one.lifts and one.force >= Force.EVERYDAY for one in wish.effects)
    asks_more = wish.marks("even_night", "even_quiet", "through", "constantly", "despite") or any(
        one.ask is Ask.WAKE for one in wish.effects
    )
    has_times = any(mark.kind in (*CLOCKS, "t_at") for part in wish.asking for mark in part.times) or bool(
        wish.cues("instead_word") and wish.marks("t_at", *CLOCKS)
    )
    if (keeps_back and not is_regretted) or asks_more or wish.exceptions or (has_times and not is_regretted):
        return None
    wants = [one for one in wish.effects if one.lifts]
    if (silenced := ruled(wish, "is_silenced")) and (wants or is_regretted or wish.cues("over") or wish.cues("stakes")):
        asked = [one for part in wish.asking for one in part.subjects if one in silenced] or [
            max(silenced, key=lambda one: one.score)
        ]
        what = tuple(dict.fromkeys(phrase.but(news=None).named for phrase in asked))
        return Reading(DropRule(what=what, hows=KEEPING_BACK), bool(wants or is_regretted or wish.cues("over")))
    named = tuple(one.named for part in wish.asking for one in part.subjects if one.weight and one.named.name)
    again = [
        one.mark for one in wants if one.mark.kind == "again_word" or (one.mark.kind == "mute" and one.mark.negated)
    ]
    if again and named and (again[0]["strong"] or len(wants) > 1) and not wish.marks(*CLOCKS, *DAYS):
        return Reading(DropRule(what=named, hows=KEEPING_BACK))
    return None


def _eases(mark: Mark) -> bool:
    """ "No need to flag Oliver anymore" takes back an "always", and does not mute him."""
    is_of_the_lift = mark.negated and (
        mark.negated["soft"]
        or mark.negated["plain"]
        or mark["standing"]
        or mark.kind in ("constantly", "wake_word", "through", "at_once")
    )
    return bool(is_of_the_lift) or mark.kind == "again_word"


def _over(wish: Wish, vocabulary: Vocabulary, now: datetime) -> Reading | None:
    """As in "finished early", "the maintenance is done" and "you can ping me at lunch again"."""
    wish = Wish(wish.asking, [*wish.remarks, *(part for part in wish.kept if part.clause.first("tell"))])
    if any(not one.lifts and one.force >= Force.EVERYDAY and one.ask is not Ask.MAINTENANCE for one in wish.effects):
        return None
    marks, is_over = _times_in(wish), bool(wish.cues("over")) and not wish.cues("not_over")
    if is_over and wish.has_cue("maintenance", "named") and not wish.marks(*CLOCKS):
        return Reading(DropRule(hows=(How.MAINTENANCE, How.NEVER)))
    is_about_something = any(one.weight > NAMED for part in wish.asking for one in part.subjects)
    if not vocabulary.has_quiet or is_about_something or wish.marks("only_word") or wish.cues("longer_word"):
        return None
    tells = any(not mark.negated for mark in wish.marks("tell", "message_word"))
    may_speak = tells and bool(wish.cues("may") or wish.marks("again_word", "keep_word"))
    if wish.has_cue("over", "called_off") or (
        may_speak and any(mark.kind in (*CLOCKS, *DAYS, "t_part") for mark in marks)
    ):
        return Reading(DropRule(hows=QUIET, **_when(wish, marks, now)))
    is_of_later = wish.marks(*CLOCKS, "t_longer", "t_till_date", "t_then") or (
        wish.marks("t_at") and wish.cues("instead_word")
    )
    if not (is_over or may_speak) or is_of_later or any(one.ask is Ask.ALWAYS for one in wish.effects):
        return None
    return Reading(Plain(intent="resume"), wish.strays <= _FEW_STRAYS and not wish.marks(*DAYS))
