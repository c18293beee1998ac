"""What a clause asks to be done, whatever it is about, and how plainly it asks."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto

from commands.vocabulary import NAMED
from commands.wishes.message.clauses import Clause
from commands.wishes.message.marks import TIMES, TOPIC, WORD, Mark


class Ask(IntEnum):
    """Of two that are asked as plainly, the later says more exactly what is meant."""

    TELL = auto()
    WANTED = auto()
    UNWANTED = auto()
    """A complaint, or "no" before a name."""
    DONT_TELL = auto()
    QUIET = auto()
    MUTE = auto()
    MAINTENANCE = auto()
    HOLD = auto()
    ONLY_THEN = auto()
    """It may come only at the times that are named."""
    DONT_WAKE = auto()
    ONLY_URGENT = auto()
    ALWAYS = auto()
    WAKE = auto()
    DIGEST = auto()
    NO_EMERGENCY = auto()


LIFTING = (Ask.TELL, Ask.WANTED, Ask.ALWAYS, Ask.WAKE)


class Force(IntEnum):
    SPOKEN_OF = 0
    """Part of a statement about somebody or something else: "prod is quiet today"."""
    HINT = 1
    EVERYDAY = 2
    """An order, but one that people give of other things too: "turn off", "skip"."""
    PLAIN = 3


@dataclass(frozen=True)
class Effect:
    ask: Ask
    mark: Mark
    force: Force
    is_whole: bool = False
    """It is complete without a subject: "don't disturb me"."""

    @property
    def lifts(self) -> bool:
        return self.ask in LIFTING


_STATED = {
    "digest": Ask.DIGEST,
    "not_an_emergency": Ask.NO_EMERGENCY,
    "as_emergency": Ask.WAKE,
    "wake_word": Ask.WAKE,
    "only_urgent": Ask.ONLY_URGENT,
    "hold": Ask.HOLD,
    "mute": Ask.MUTE,
    "quiet": Ask.QUIET,
    "even_quiet": Ask.ALWAYS,
    "even_night": Ask.ALWAYS,
}
_HINTED = {
    "wanted_word": Ask.WANTED,
    "again_word": Ask.WANTED,
    "unwanted_word": Ask.UNWANTED,
    "nothing_word": Ask.DONT_TELL,
    "even_emergencies": Ask.MUTE,
}
_NEGATED = {
    "wake_word": Ask.DONT_WAKE,
    "tell": Ask.DONT_TELL,
    "message_word": Ask.DONT_TELL,
    "through": Ask.DONT_TELL,
    "constantly": Ask.DONT_TELL,
    "wanted_word": Ask.UNWANTED,
    "at_once": Ask.HOLD,
    "hold": Ask.ALWAYS,
    "mute": Ask.WANTED,
}
_BEFORE_AN_ORDER = ("small_word", "courtesy", "also_word", "and_word", "only_word", "constantly", *TIMES)


def effects_of(clause: Clause) -> list[Effect]:
    if clause.cues("dont_change"):
        return []
    # What follows "you keep" is the reason for a wish, and what follows "even" is what it is to overcome.
    turn = next((mark.start for mark in clause.all("descriptive", "despite")), clause.marks[-1].end)
    found = [effect for mark in clause.marks if mark.start <= turn and (effect := _of(clause, mark))]
    found = _without_contraries(clause, found)
    found = [replace(effect, force=Force.SPOKEN_OF) if _is_spoken_of(clause, effect) else effect for effect in found]
    if any(cue.fields.get("named") for cue in clause.cues("maintenance")):
        is_a_reason = not clause.first(*TIMES) and clause.cues("i_am") and not found
        found.append(Effect(Ask.MAINTENANCE, clause.marks[0], Force.SPOKEN_OF if is_a_reason else Force.EVERYDAY))
    return found


def _without_contraries(clause: Clause, found: list[Effect]) -> list[Effect]:
    """One clause asks for one thing: quiet in "always keep quiet at noon", and none in "it overrides quiet"."""
    if any(mark["verb"] for mark in clause.all("despite")):
        found = [effect for effect in found if effect.lifts]
    elif any(one.force >= (Force.PLAIN if one.ask is Ask.HOLD else Force.EVERYDAY) for one in found if not one.lifts):
        found = [effect for effect in found if not effect.lifts]
    if clause.first("not_an_emergency") and clause.first("as_emergency"):
        # "Don't treat it" and "as an emergency" are one plain wish.
        found = [effect for effect in found if effect.mark.kind != "as_emergency"]
        return [replace(one, force=Force.PLAIN) if one.ask is Ask.NO_EMERGENCY else one for one in found]
    return found


def _of(clause: Clause, mark: Mark) -> Effect | None:
    if mark.negated:
        return _of_negated(clause, mark)
    if mark.kind in _STATED:
        ask = _STATED[mark.kind]
        is_loose = (mark["weak"] and not (mark["emphatic"] and clause.first("not_word", "unwanted_word"))) or (
            mark["loose"] and not clause.first("tell", "through", "wake_word", "message_word")
        )
        force = (Force.EVERYDAY if _is_an_order(clause, mark) else Force.HINT) if is_loose else Force.PLAIN
        return Effect(ask, mark, force, is_whole=ask in (Ask.QUIET, Ask.ONLY_URGENT))
    if mark.kind in _HINTED and not mark.negates:
        is_firm = (
            mark["strong"] or mark["plain"] or (mark.kind == "nothing_word" and clause.first("about_word", *TIMES))
        )
        return Effect(_HINTED[mark.kind], mark, Force.EVERYDAY if is_firm else Force.HINT)
    return _of_its_place(clause, mark)


def _of_its_place(clause: Clause, mark: Mark) -> Effect | None:
    """Words that ask for something only in some company."""
    match mark.kind:
        case "tell" if not (mark["whole"] and clause.cues("phone_word") and not clause.first("i_word")):
            return _of_telling(clause, mark)
        case "through" | "at_once" | "constantly":
            is_plain = mark["strong"] or (
                _is_of_messages(clause, mark) and not mark["weak"] and not clause.cues("arriving")
            )
            return Effect(Ask.ALWAYS, mark, Force.PLAIN if is_plain else Force.HINT)
        case "despite" if mark["verb"] or _is_despite_quiet(clause, mark):
            return Effect(Ask.ALWAYS, mark, Force.PLAIN)
        case "only_word" if not mark["faint"] and _limits_the_hours(clause):
            return Effect(Ask.ONLY_THEN, mark, Force.PLAIN)
        case "not_word" if not mark.negates:
            return _of_bare_no(clause, mark)
        case "topic_name" if is_a_destination(clause, mark):
            return Effect(Ask.DIGEST, mark, Force.PLAIN)
    return None


def _is_of_messages(clause: Clause, mark: Mark) -> bool:
    """Of the two, "let the doorbell through" is, and "I go through the diary" is not."""
    if clause.first("tell", "message_word", "wanted_word", TOPIC):
        return True
    has_a_name = any(word.known.weight >= NAMED for word in clause.all(WORD))
    return bool(clause.first("through")) and (has_a_name or not clause.cues("i_am", before=mark.start))


def _is_despite_quiet(clause: Clause, even: Mark) -> bool:
    """As in "even if I've asked for silence" and "even at 3 a.m."."""
    chart, span = clause.chart, (even.end, clause.marks[-1].end)
    return any(chart.has(*span, concept) for concept in ("quiet", "t_meetings", "occupied", "small_hour", "night_word"))


def _of_telling(clause: Clause, mark: Mark) -> Effect:
    """ "Tell me if Kim writes" and "notify me of every deploy" ask never to miss it."""
    is_standing = mark["standing"] or clause.first("condition", "everything_word") or clause.cues("every")
    if clause.cues("may", before=mark.start) and clause.first("t_meetings", "quiet"):
        return Effect(Ask.ALWAYS, mark, Force.PLAIN)
    is_asked = not (mark["weak"] or mark["reminds"]) and is_standing and not clause.first("only_word")
    return Effect(Ask.TELL, mark, Force.EVERYDAY if is_asked and _is_an_order(clause, mark) else Force.HINT)


def _of_negated(clause: Clause, mark: Mark) -> Effect | None:
    assert mark.negated
    if mark.kind == "hold" and not clause.first(WORD, TOPIC, "message_word"):
        return None
    if mark["missing"]:
        return Effect(Ask.ALWAYS, mark, Force.EVERYDAY)
    is_no_noun = mark.kind == "message_word" and mark.negated["verbal"] and not mark.negated["habit"]
    if mark.kind not in _NEGATED or is_no_noun:
        return None
    is_loose = mark["weak"] or mark["calendar"] or mark["mail"] or mark.kind in ("wanted_word", "at_once", "constantly")
    force = Force.PLAIN if not is_loose else Force.EVERYDAY if mark.kind in ("tell", "message_word") else Force.HINT
    has_an_object = clause.first("it_word", "condition") or any(one.known.is_latest for one in clause.all(WORD))
    return Effect(_NEGATED[mark.kind], mark, force, is_whole=bool(mark["whole"]) and not has_an_object)


def _of_bare_no(clause: Clause, mark: Mark) -> Effect | None:
    """As in "no more fail2ban", "never anything from Kim" and "never between 12 and 1"."""
    following = clause.after(mark, passing=("small_word", "it_word", "i_word", "about_word", "everything_word"))
    if following is None:
        return None
    force = Force.EVERYDAY if _is_an_order(clause, mark) else Force.HINT
    takes_a_noun = not mark["verbal"] or clause.after(mark) in clause.all("everything_word")
    if following.kind in (WORD, TOPIC, "this_word", "thing_word") and takes_a_noun:
        return Effect(Ask.UNWANTED, mark, force)
    is_a_stretch = following.kind in TIMES and following.kind not in ("t_at", "t_number", "t_length", "t_date")
    return Effect(Ask.DONT_TELL, mark, force) if is_a_stretch else None


def _is_an_order(clause: Clause, mark: Mark) -> bool:
    """Nothing stands before the verb but politeness and a time or, where the language allows it, its object."""
    return (
        bool(mark["imperative"])
        or clause.before(mark, passing=_BEFORE_AN_ORDER) is None
        or bool(clause.cues("request", before=mark.start))
    )


def _limits_the_hours(clause: Clause) -> bool:
    """As in "work alerts only from 10 to 6", and "the briefing only on weekdays"."""
    hours = {mark.kind for mark in clause.all("t_hours", "t_from", "t_before", "t_days", "t_part") if not mark.negated}
    if not hours or clause.first(
        "not_word", "mute", "hold", "quiet", "unwanted_word", "wake_word", "digest", "through", "t_at"
    ):
        return False
    if clause.first(TOPIC):
        return hours == {"t_days"}
    is_named = clause.marks[0].known.weight >= NAMED and len(clause.all(WORD)) <= 2
    return is_named or bool(clause.first("tell", "message_word", "thing_word"))


def is_a_destination(clause: Clause, mark: Mark) -> bool:
    """As the digest is in "backups -> digest"."""
    if mark["topic"] != ("digest",):
        return False
    is_named = any(word.known.weight >= NAMED and word.end <= mark.start for word in clause.all(WORD))
    others = ("mute", "not_word", "t_at", "unwanted_word", "again_word", "about_word", "and_word", "i_word")
    return is_named and not clause.first(*others)


def _is_spoken_of(clause: Clause, effect: Effect) -> bool:
    mark = effect.mark
    start = (mark.negated or mark).start
    if mark.kind == "constantly" and clause.chart.has(start - 1, start, "being"):
        return not clause.first("tell", "through", "wanted_word")
    if mark.kind == "digest" and any(one["of_reading"] for one in clause.all("unwanted_word") if one.end <= start):
        return True
    if mark["gerund"] and not mark.negated and clause.cues("bygone"):
        return True
    if mark.kind == "quiet" and clause.cues("bygone", before=start + 1):
        return True
    is_a_verdict = effect.ask in (Ask.NO_EMERGENCY, Ask.DIGEST, Ask.UNWANTED) or mark["state"]
    if is_a_verdict or clause.cues("request", before=start):
        return False
    if clause.cues("telling_of", before=start) and not effect.lifts:
        return True
    is_of_quiet = mark.kind == "quiet" or mark["infinitive"]
    return bool(is_of_quiet) and (_is_only_named(clause, mark) or _is_of_something_else(clause, mark, start))


def _is_only_named(clause: Clause, quiet: Mark) -> bool:
    """As in "skip the quiet", and in "in a meeting or on do not disturb"."""
    before = clause.before(quiet, passing=("small_word", "it_word", "t_at", "t_hours", "t_date", "t_part"))
    if before is None:
        return False
    is_a_circumstance = clause.marks[0].kind in ("at_word", "about_word", "and_word") and not clause.first(
        *TIMES, "tell"
    )
    return bool(before.kind == "mute" and quiet["noun"]) or (
        before.kind in ("about_word", "at_word") and is_a_circumstance
    )


def _is_of_something_else(clause: Clause, quiet: Mark, start: int) -> bool:
    """As in "the office is quiet"."""
    chart = clause.chart
    others = [one for one in clause.all(WORD) if not chart.has(one.start, one.end, "occupied")]
    places = (clause.before(one, passing=("small_word",)) for one in others)
    is_placed = any(before and before.kind == "at_word" for before in places)
    if not (quiet["noun"] or quiet["infinitive"]):
        # The lexicon of commands takes "he kept quiet" for "keep quiet".
        is_told = clause.cues("being", before=start) or chart.has(quiet.start, quiet.end, "narrated")
        return bool(is_told) or (is_placed and chart.longest(quiet.start, "quiet_state") is not None)
    strays = [one for one in others if not one.known.weight]
    is_described = bool(clause.cues("being", before=start)) or any(one.start < start for one in strays)
    return (is_placed or is_described or len(strays) > 1) and not clause.cues("request")
