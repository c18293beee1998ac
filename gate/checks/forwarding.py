"""The rule `forward`: who else is to be offered a candidate, and whether the person is then spared it.

The caller offers the copies first, since only their receivers' gates know whether they are taken.
"""

from dataclasses import replace
from datetime import datetime

from gate.checks.intake import matter_name, shortened
from gate.model.candidate import Candidate
from gate.model.events import OfferTerms
from gate.model.item import OWN, REMINDERS, Item, Reason, Verdict
from gate.model.rule import How, Rule
from gate.model.state import Matter, State
from gate.rulebook.precedence import LIFTS
from gate.rulebook.stretches import Diary
from gate.turn import Context, Turn


def forwards_of(state: State, context: Context, source: OfferTerms, candidate: Candidate, now: datetime) -> list[Rule]:
    """The strongest first. Only a source's plain message to the person alone is forwarded."""
    book = context.book_in(None)
    if not book.has_forwards or source.name in (OWN, REMINDERS) or source.unshown:
        return []
    if candidate.resolved or candidate.room or candidate.action or candidate.task:
        return []
    diary = Diary(state.summary.meetings, state.summary.events)
    return book.covering(shortened(candidate), source.name).adding_up(How.FORWARD, now, diary)


def told_of(state: State, source: OfferTerms, candidate: Candidate) -> tuple[str, ...]:
    """Whatever has become of the rule, an all-clear goes wherever its matter went, and news where it was escalated."""
    matter = state.matters.get(matter_name(source, candidate)) if candidate.key else None
    if matter is None:
        return ()
    if candidate.resolved:
        return matter.forwarded_to
    return matter.escalated_to if candidate.text != matter.report.text else ()


def gives_away(turn: Turn, item: Item) -> bool:
    """Notes who has taken it, and ends it if that is instead of the person."""
    taken = [copy for copy in item.copies if copy.item_id]
    if not taken:
        return False
    is_known = _note_receivers(turn, item, [copy.to for copy in taken])
    # Of the rules that forward it and those that insist on it, the strongest decides.
    rules = turn.ruling(item).rules.values()
    strongest = next((rule for rule in rules if rule.how in LIFTS or rule.how is How.FORWARD), None)
    if not (strongest and strongest.gives_away):
        return False
    if not any(copy.rule.gives_away for copy in taken):
        return False
    turn.end(replace(item, held_under=strongest), Verdict.SUPPRESS, Reason.REPEAT if is_known else Reason.FORWARDED)
    return True


def note_cleared(turn: Turn, all_clear: Item) -> None:
    if (matter := turn.state.matters.get(all_clear.matter)) and matter.forwarded_to:
        turn.state.matters.put(all_clear.matter, replace(matter, forwarded_to=()))


def _note_receivers(turn: Turn, item: Item, receivers: list[str]) -> bool:
    """True if they have just been told the same."""
    if item.candidate.key is None:
        return False
    first = Matter(report=item.candidate, item_id=None, started_at=turn.now, reported_at=turn.now)
    matter = turn.state.matters.get(item.matter, first)
    everyone = tuple(dict.fromkeys([*matter.forwarded_to, *receivers]))
    # While the person has a report of their own, that says what is news to them.
    latest = matter if matter.item_id else replace(matter, report=item.candidate, reported_at=turn.now)
    turn.state.matters.put(item.matter, replace(latest, forwarded_to=everyone))
    is_the_same = everyone == matter.forwarded_to and matter.report == item.candidate
    return is_the_same and turn.now - matter.reported_at < turn.tuning.repeat_gap
