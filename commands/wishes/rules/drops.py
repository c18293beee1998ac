"""Taking a rule back: by its number, by what it is about, or by saying that the cause for it is over."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from commands.types import KEEPING_BACK, QUIET, DropRule, Plain
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.message.effects import Ask, Force
from commands.wishes.message.marks import CLOCKS, DAYS, Mark
from commands.wishes.message.parts import Part
from commands.wishes.message.subjects import Phrase
from commands.wishes.message.wish import Wish
from commands.wishes.rules.readings import Reading
from commands.wishes.when.periods import is_a_bare_weekday, period_of
from commands.wishes.when.pieces import Leaning
from gate import How

_FEW_STRAYS = 6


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
    verbs = [mark for mark in wish.marks("take_back_word") if not mark.negated]
    asking = [(part, mark) for part in wish.parts for mark in verbs if mark in part.clause.marks]
    if any(part.clause.cues("telling_of", before=mark.start) or part.clause.first("t_number") for part, mark in asking):
        return None
    is_moved = wish.marks("t_old") or sum(mark.kind == "t_hours" for mark in _times_in(wish)) > 1
    unneeded = (part for part in wish.parts if vocabulary.has_quiet and not is_moved and _declines_quiet(part))
    if (part := asking[0][0] if asking else next(unneeded, None)) is None:
        return None
    is_quiet = bool(part.clause.first("quiet") or part.clause.cues("quiet_noun"))
    named = ruled(wish, "is_silenced", "is_lifted") or [one for one in part.phrases if one.weight > NAMED]
    what = () if is_quiet else tuple(phrase.named for phrase in named)
    hows = QUIET if is_quiet else (How.MAINTENANCE, How.NEVER) if part.clause.cues("maintenance") else ()
    is_all = not what and any(mark["every"] for mark in verbs)
    return Reading(DropRule(what=what, hows=hows, all=is_all, **_when(wish, part.times or _times_in(wish), now)))


def _declines_quiet(part: Part) -> bool:
    clause, last = part.clause, part.clause.marks[-1]
    if any(one.mark.kind == "tell" for one in part.effects) or any(mark.negated for mark in part.times):
        return False
    quiet = [mark for mark in clause.all("quiet") if not (mark["nightly"] or mark["emphatic"])]
    if any(
        one["noun"] and one.negated and not one.negated["verbal"] and one.start - one.negated.end < 3 for one in quiet
    ):
        return True
    # "Silence" is a noun when nothing follows it.
    bare = (
        mark
        for mark in clause.all("mute")
        if not clause.after(mark, passing=("small_word", "not_word", "unwanted_word"))
    )
    is_named = bool(quiet) or any(clause.chart.longest(mark.start, "quiet_noun") for mark in bare)
    is_unneeded = any(mark["plain"] or mark["soft"] for mark in clause.all("unwanted_word", "not_word"))
    # The verb may come last: "that quiet slot can go".
    return is_named and (
        is_unneeded or (last.kind == "mute" and bool(last["imperative"] or last["postposed"]) and not last.negated)
    )


def _times_in(wish: Wish) -> list[Mark]:
    return [mark for part in wish.parts for mark in part.times]


def _when(wish: Wish, marks: Sequence[Mark], now: datetime) -> dict[str, Any]:
    """The times of "the Wednesday one" and "the evening quiet" name a rule. Any other calls off that time alone."""
    marks = [mark for mark in marks if mark.kind in (*CLOCKS, *DAYS, "t_part", "t_habit")]
    nouns = {noun.start for noun in wish.marks("thing_word", "quiet", "mute", "rule_word")}
    is_once = bool(wish.marks("t_once"))
    names_a_rule = not is_once and any(
        one.end in nouns for one in marks if one.kind == "t_part" or is_a_bare_weekday(one)
    )
    if names_a_rule:
        marks = [Mark("t_days", one.start, one.end, one["first"]) if is_a_bare_weekday(one) else one for one in marks]
    elif is_once and not any(mark.kind in DAYS for mark in marks):
        marks = [Mark("t_date", 0, 0, {"all_day": True})]
    period = period_of(marks, now, Leaning(recurs=names_a_rule))
    return {"when": period.when, "since": period.since, "until": period.until}


def _no_longer_always(wish: Wish, lifted: Phrase) -> Reading | None:
    return None if wish.says_mute else Reading(DropRule(what=(lifted.named,), hows=(How.ALWAYS, How.WAKE)))


def _wanted_again(wish: Wish) -> Reading | None:
    """Or, of what always came, no longer wanted so."""
    is_over, lifted = bool(wish.cues("over")), ruled(wish, "is_lifted")
    if lifted and (is_over or wish.marks("keep_word") or any(_eases(one.mark) for one in wish.effects)):
        return _no_longer_always(wish, lifted[0])
    marks = (mark for mark in wish.marks("wanted_word", "again_word") if not mark.negated)
    is_regretted = any(mark["regret"] or mark["strong"] for mark in marks)
    if _asks_for_more(wish) or (not is_regretted and _sets_a_limit(wish)):
        return None
    wants, subjects = (
        [one.mark for one in wish.effects if one.lifts],
        [one for part in wish.asking for one in part.subjects],
    )
    is_sure = bool(wants) or is_regretted or is_over
    if (silenced := ruled(wish, "is_silenced")) and (is_sure or wish.cues("stakes")):
        asked = [one for one in subjects if one in silenced] or [max(silenced, key=lambda one: one.score)]
        what = tuple(dict.fromkeys(phrase.but(news=None).named for phrase in asked))
        return Reading(DropRule(what=what, hows=KEEPING_BACK), is_sure)
    named = tuple(one.named for one in subjects if one.weight and one.named.name)
    again = [mark for mark in wants if mark.kind == "again_word" or (mark.kind == "mute" and mark.negated)]
    is_plain = again and (again[0]["strong"] or len(wants) > 1) and not wish.marks(*CLOCKS, *DAYS)
    return Reading(DropRule(what=named, hows=KEEPING_BACK)) if named and is_plain else None


def _asks_for_more(wish: Wish) -> bool:
    """Than to have something as it was before any rule."""
    lifts = wish.marks("even_night", "even_quiet", "through", "constantly", "despite")
    return bool(lifts or wish.exceptions) or wish.asks(Ask.WAKE)


def _sets_a_limit(wish: Wish) -> bool:
    keeps_back = any(not one.lifts and one.force >= Force.EVERYDAY for one in wish.effects)
    has_hours = any(mark.kind in (*CLOCKS, "t_at") for part in wish.asking for mark in part.times)
    return keeps_back or has_hours or bool(wish.cues("instead_word") and wish.marks("t_at", *CLOCKS))


def _eases(mark: Mark) -> bool:
    """With "no need to flag Oliver anymore", a person takes back an "always", and does not mute him."""
    if mark.kind == "again_word" or mark.negated is None:
        return mark.kind == "again_word"
    is_the_lift = mark["standing"] or mark.kind in ("constantly", "wake_word", "through", "at_once")
    return bool(is_the_lift or mark.negated["soft"] or mark.negated["plain"])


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
    is_timed = any(mark.kind in (*CLOCKS, *DAYS, "t_part") for mark in marks)
    if wish.has_cue("over", "called_off") or (may_speak and is_timed):
        return Reading(DropRule(hows=QUIET, **_when(wish, marks, now)))
    is_of_later = wish.marks(
        *CLOCKS, "t_longer", "t_till_date", "t_then", *(["t_at"] if wish.cues("instead_word") else [])
    )
    if not (is_over or may_speak) or is_of_later or wish.asks(Ask.ALWAYS):
        return None
    return Reading(Plain(intent="resume"), wish.strays <= _FEW_STRAYS and not wish.marks(*DAYS))
