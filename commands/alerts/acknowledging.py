"""Word that the person has an alert in hand. It stops an emergency's repeats, so what is in doubt is only a guess.

It is sure only with a wording that the lexicon lists. Beside other words, the model must agree too.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from commands.alerts.marks import NAME, PERSON, WORD, Alerts, Clause, Mark
from commands.grammar.fields import COST
from commands.types import Acknowledge, Command, Feedback
from commands.vocabulary import WordSet, words_in

CUES = ("a_ack", "a_taking")
KINDS = ("a_enough", *CUES, "a_hedge", "a_except", "a_number", "a_wonders", "a_me", "a_noun", "a_fault")
_OBJECTS = (NAME, "a_it", "a_all", "a_noun", "a_number")
_STRAYS = (WORD, PERSON, "a_wonders")
_DENIALS = ("a_not", "a_hedge", "a_if")
_CONCEIVABLE, _LIKELY, SURE = 0.03, 0.3, 0.55
_MOST_NAME_WORDS = 3


class Taken(NamedTuple):
    commands: tuple[Command, ...]
    """None at all if it leaves some alerts out, which no command can hold."""
    is_sure: bool
    clauses: Sequence[Clause]
    """Those that say so."""


def acknowledgement_in(clauses: Sequence[Clause], alerts: Alerts, odds: float) -> Taken | None:
    """`odds` are the model's, that it is one."""
    has_remarks = any(clause.all(*_STRAYS, *_DENIALS) for clause in clauses)
    # Among other words, what seems a slip of the finger is likelier another word.
    cues = [
        (cue, clause)
        for clause in clauses
        for cue in clause.all(*CUES)
        if _is_said(cue, clause) and not (has_remarks and cue[COST])
    ]
    own = [clause for clause in clauses if any(clause is one for _, one in cues)]
    is_explicit = any(cue.kind == "a_ack" for cue, _ in cues)
    if not (is_explicit or alerts.known or alerts.in_focus) or (not alerts.are_listed and any(map(_numbers, own))):
        return None
    if _leaves_some_out(own, clauses):
        return Taken((), False, own) if is_explicit else None
    meant = [command for clause in own for command in _named_in(clause, alerts)]
    is_firm = odds >= _CONCEIVABLE and any(_is_firm(cue, clause, has_company=bool(cues[1:])) for cue, clause in cues)
    is_likely = is_firm or odds >= _LIKELY or (bool(cues) and not has_remarks)
    is_hedged = any(clause.all("a_hedge") for clause in clauses)
    is_borne_out = (is_firm or odds >= SURE) and not is_hedged and bool(alerts.is_fresh or meant)
    is_sure = is_explicit or (bool(cues) and (is_borne_out or not has_remarks))
    # A name may lead to it, and one that follows is likelier a cause: "on it, probably the router".
    leading = takewhile(lambda one: not own or one is not own[-1], clauses)
    named = next((one for one in leading if one.all(NAME) or (one.all("a_all") and not own)), None)
    if named and not (meant or alerts.is_replied_to or (named.all(NAME) and _is_in_focus(named, alerts))):
        meant = [Acknowledge(text=name) for name in named.names(NAME)] or [Acknowledge(all=True)]
        is_sure &= not named.all(WORD)
    if not meant and (alerts.in_focus or (is_explicit and alerts.known)):
        meant = [Feedback(outcome="accepted", acknowledges=True)]
    return Taken(tuple(dict.fromkeys(meant)), is_sure, own) if meant and (is_explicit or is_likely) else None


def _is_said(cue: Mark, clause: Clause) -> bool:
    """Of oneself and of an alert: not "Bob is on it", "not on it" or "looking at flats"."""
    before = [one for one in clause.before(cue) if one.kind not in ("a_about", "a_fault")]
    lead = list(takewhile(lambda one: one.kind != "a_me", reversed(before)))
    after = (one for one in clause.marks if one.start >= cue.end and one.kind not in ("a_small", "a_about", "a_fault"))
    rest = list(takewhile(lambda one: one.kind not in ("a_and", "a_me", "a_if", "a_enough", *CUES), after))
    is_denied = any(one.kind in _DENIALS for one in (*before, *rest[:1]))
    is_of_others = not cue["own"] and any(
        one.kind in ("a_is", PERSON, "a_wonders") or "a_it_is" in one.cues for one in lead
    )
    objects = [one for one in (*rest[:1], *lead[: cue["own"] or not cue["needs"]]) if one.kind in _OBJECTS]
    if clause.has_question_mark or is_denied or is_of_others or (cue["needs"] and not objects):
        return False
    is_led_to, strays = any(one.kind == WORD for one in lead), [one for one in rest if one.kind in _STRAYS]
    if cue.kind == "a_ack":
        return not (is_led_to or strays[_MOST_NAME_WORDS:])
    is_own = cue["own"] or (len(lead) < len(before) and not cue["needs"])
    return bool((is_own or not is_led_to) and (objects or cue["whole"] or not strays))


def _is_firm(cue: Mark, clause: Clause, *, has_company: bool) -> bool:
    """It has its part of the message to itself, and is plain or borne out by a name or another cue."""
    side = next(one for one in clause.sides if cue in one.marks)
    is_plain = not cue["weak"] and (cue["whole"] or cue["own"] or side.all("a_me"))
    return not side.all(*_STRAYS) and bool(is_plain or has_company or side.all(NAME))


def _leaves_some_out(own: Sequence[Clause], clauses: Sequence[Clause]) -> bool:
    """As in "ack all but the nas" and "ack 1 not 2"."""
    is_of_all = any(one.all("a_all") and not one.all(NAME) for one in own)
    denying = (one for one in clauses if one.all("a_not", "a_hedge", PERSON) and one.all(NAME, "a_number"))
    return any(one.all("a_except") for one in clauses) or any(is_of_all or one in own for one in denying)


def _numbers(clause: Clause) -> tuple[int, ...]:
    numbers = () if clause.all(WORD, "a_all", NAME) else clause.all("a_number")
    return tuple(item for one in numbers for item in one["items"])


def _named_in(clause: Clause, alerts: Alerts) -> list[Command]:
    if items := _numbers(clause):
        return [Feedback(outcome="accepted", acknowledges=True, items=items)]
    sides = (one for one in clause.sides if one.all(*CUES) or not one.all(WORD, "a_is", "a_fault", PERSON))
    if names := [name for side in sides for name in side.names(NAME)]:
        return [Acknowledge(text=name) for name in names]
    # An "all" that goes before may only mean "quite": "all understood".
    is_clear = not clause.all(WORD)
    is_of_all = any(
        not one["weak"] or (is_clear and one.start > clause.all(*CUES)[0].start) for one in clause.all("a_all")
    )
    if clause.all("a_all") and (is_of_all or (is_clear and clause.all("a_ack", "a_noun"))):
        return [Acknowledge(all=True)]
    is_of_a_stranger = clause.all("a_ack") and not clause.all("a_it", "a_me", "a_taking")
    return [Acknowledge(text=name) for name in clause.names(WORD) if is_of_a_stranger]


def _is_in_focus(clause: Clause, alerts: Alerts) -> bool:
    shown = WordSet(alerts.in_focus)
    return all(any(shown.find(word)[0] for word in words_in(name.text)) for name in clause.all(NAME))
