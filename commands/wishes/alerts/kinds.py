"""Which of the four kinds of wish a message's cues add up to."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from commands.grammar.fields import Phrase as Cue
from commands.wishes.alerts.cues import Cues, flagged
from commands.wishes.alerts.signs import ENOUGH, PLENTY, likeliest
from gate import How

# In tokens, as in "if for once I haven't".
_NEAR = 5


class Trust(IntEnum):
    FAINT = auto()
    """A guess, and only where no other reader is sure of anything."""
    GUESS = auto()
    SURE = auto()


class Kind(NamedTuple):
    how: How
    cue: Cue
    """The one that tells most."""
    trust: Trust = Trust.SURE
    is_off: bool = False
    """It is taken back."""
    signs: Sequence[Cue] = ()
    """If nothing states it, what hints at it."""


def kind_of(cues: Cues) -> Kind | None:
    stated = _escalation(cues) or _wait(cues) or _changes(cues) or _all_clear(cues)
    return stated or _not_to_them(cues) or _by_signs(cues)


def _not_to_them(cues: Cues) -> Kind | None:
    """As in "don't tell Bob", which must neither tell him nor mute anything."""
    receivers, verbs, nots = cues.all("w_receiver"), cues.all("w_tell_them"), cues.all("w_stop")
    if not cues.is_declined(verbs) or cues.all("w_if", "w_length", "remind_verb", "remind_request"):
        return None
    verb = verbs[0]
    is_plain = any(one.end == verb.start or one.start == verb.end for one in nots)
    is_to_them = any(one.start in cues.clause(verb) for one in receivers)
    is_to_the_speaker = any(one.end != verb.end for one in cues.all("w_tell_me"))
    is_meant = is_plain and is_to_them and not is_to_the_speaker
    return Kind(How.ESCALATE, verb, Trust.GUESS, is_off=True, signs=[verb]) if is_meant else None


def _by_signs(cues: Cues) -> Kind | None:
    how, weight, signs = likeliest(cues)
    if weight < ENOUGH:
        return None
    is_off = cues.is_declined(cues.all("w_tell_them" if how is How.ESCALATE else "w_tell_me")) and how is not How.WAIT
    return Kind(how, signs[0], Trust.GUESS if weight >= PLENTY else Trust.FAINT, is_off, signs)


def _escalation(cues: Cues) -> Kind | None:
    named, receivers, lengths = cues.all("w_escalate"), cues.all("w_receiver"), cues.all("w_length")
    own = [one for one in cues.all("w_unanswered") if not one.fields.get("further")]
    supposed = [one for one in own if one in cues.supposed("w_unanswered", "w_which") or _is_of_a_noun(cues, one)]
    undone = [one for one in cues.all("w_undone") if cues.has_a_condition(one, reach=_NEAR)]
    verbs = [one for one in cues.all("w_tell_them") if not _is_to_the_speaker(cues, one, receivers)]
    verbs = [one for one in verbs if not any(cue.start <= one.start < cue.end for cue in own)]
    if named:
        is_off = cues.is_declined(named) or cues.is_cancelled(named[0])
        is_meant = is_off or supposed or receivers or lengths
        return Kind(How.ESCALATE, (own or named)[0], is_off=is_off) if is_meant else None
    if (supposed and (verbs or receivers)) or (undone and (verbs or lengths) and receivers):
        return Kind(How.ESCALATE, (supposed or undone)[0], is_off=cues.is_declined(verbs))
    # Whatever the condition is, "if … for 10 minutes, tell Bob" is not for now.
    timed = [one for one in lengths if cues.has_a_condition(one) and not cues.all("w_they_dont")]
    told = [verb for verb in verbs if any(one.start in cues.clause(verb) for one in receivers)]
    is_told = timed and any(verb.start in cues.sentence(timed[0]) for verb in told)
    return Kind(How.ESCALATE, timed[0], Trust.GUESS, signs=timed) if is_told else None


def _is_of_a_noun(cues: Cues, silence: Cue) -> bool:
    """As in "emergencies I haven't answered"."""
    return any(one.end == silence.start for one in cues.all("w_alarm", "w_things", "w_emergency"))


def _is_to_the_speaker(cues: Cues, verb: Cue, receivers: list[Cue]) -> bool:
    is_for_another = any(one.start in cues.clause(verb) for one in receivers)
    return not is_for_another and any(one.start <= verb.start < one.end for one in cues.all("w_tell_me"))


def _wait(cues: Cues) -> Kind | None:
    lengths, told, waits = cues.all("w_length"), cues.all("w_tell_me"), cues.all("w_wait")
    is_unwanted = any(map(cues.is_negated, told)) or bool(cues.all("w_ignore"))
    is_limited, nouns = bool(cues.all("w_only", "w_unless")), flagged(waits, "noun")
    if off := list(filter(cues.is_cancelled, nouns)):
        return Kind(How.WAIT, off[0], is_off=True)
    lasting = cues.supposed("w_lasts", "w_which", "w_only")
    timed = [one for one in lasting if any(length.start in cues.clause(one) for length in lengths)]
    if timed and (told or is_unwanted or is_limited):
        # "Tell me if it's still down in an hour" may be for this once.
        is_plain = is_limited or not (is_unwanted or flagged(timed, "once"))
        return Kind(How.WAIT, timed[0], Trust.SURE if is_plain else Trust.GUESS)
    if lengths and waits and (cues.all("w_to_recover") or nouns):
        return Kind(How.WAIT, (nouns or waits)[0])
    brief = [one for one in cues.all("w_brief") if lengths or one.fields.get("noun") or cues.has_a_condition(one)]
    if brief and is_unwanted:
        return Kind(How.WAIT, brief[-1])
    # Whatever it is that goes on, "tell me only if … for 15 minutes" is a wait.
    only = {one.end for one in cues.all("w_only")}
    ifs = [one for one in cues.all("w_if") if one.start in only and cues.all("w_length", within=cues.clause(one))]
    is_for_the_speaker = told and not cues.all("w_unanswered", "w_undone")
    return Kind(How.WAIT, ifs[0], Trust.GUESS) if ifs and is_for_the_speaker else None


def _changes(cues: Cues) -> Kind | None:
    changes, no_edits = cues.supposed("w_changes"), cues.all("w_no_edits")
    is_asked = cues.all("w_tell_me", "w_should_ring")
    if off := list(filter(cues.is_cancelled, flagged(changes, "whole"))):
        return Kind(How.CHANGES, off[0], is_off=True)
    if no_edits and (changes or is_asked):
        return Kind(How.CHANGES, no_edits[0])
    if changes and (cues.all("w_tell_me") or (is_asked and flagged(changes, "whole"))):
        return _to_be_told(cues, How.CHANGES, changes[0])
    return None


def _all_clear(cues: Cues) -> Kind | None:
    said = [one for one in cues.all("w_recovers") if not cues.is_negated(one, "w_not", reach=0)]
    found = [one for one in said if one in cues.supposed("w_recovers", "w_that")]
    found.sort(key=lambda one: bool(one.fields.get("weak")))
    nouns = flagged(found, "whole")
    if off := list(filter(cues.is_cancelled, nouns)):
        return Kind(How.ALL_CLEAR, off[0], is_off=True)
    if found and (cues.all("w_tell_me") or (nouns and cues.all("w_should_ring"))):
        return _to_be_told(cues, How.ALL_CLEAR, found[0])
    return None


def _to_be_told(cues: Cues, how: How, cue: Cue) -> Kind:
    """Neither kind keeps anything back or passes the night, so "only" and "wake me" ask for more than they do."""
    told = cues.all("w_tell_me")
    is_only = any(cues.all("w_only", within=cues.clause(one)) for one in (cue, *told)) and not cues.all("w_once")
    is_more = is_only or flagged(told, "wakes") or (told and all(map(cues.is_negated, told)))
    return Kind(how, cue, Trust.GUESS if is_more else Trust.SURE, cues.is_declined(told))
