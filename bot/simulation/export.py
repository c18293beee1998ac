"""A person's log as a trace."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby

from bot.config.models import Config
from bot.core.preferences import PREFERENCE
from bot.simulation import trace
from bot.simulation.trace import CandidateLine, IfShown, Line
from bot.store import changes, decisions, gate_state, inbox
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.engine.tx import Tx
from gate import Candidate, Lane, Outcome, Tier, Values, nested

_ANSWERS = (Outcome.ACCEPTED, Outcome.DISMISSED, Outcome.IRRELEVANT)


async def as_trace(tx: Tx, config: Config, user: str, since: datetime) -> list[Line]:
    starting = config.users[user]
    # A replay starts with everyone opted in.
    before: Values = {} if starting.enabled else {"enabled": False}
    changed = await changes.history(tx, user, PREFERENCE)
    before |= {change.subject: change.new_value for change in changed if change.changed_at < since}
    lines: list[Line] = [
        *(
            trace.UsageLine(at=one.read_at, usage=one.usage)
            for one in await gate_state.readings_since(tx, since)
            if one.usage and one.read_at
        ),
        *(
            trace.SignLine(at=one.happened_at, user=user, sign="read" if one.kind == inbox.RECEIPT else "active")
            for one in await inbox.since(tx, user, since)
            if one.kind != inbox.OTHER
        ),
        *_preference_lines(user, [change for change in changed if change.changed_at >= since]),
        *(_candidate_line(entry) for entry in await decisions.since(tx, user, since) if _is_replayed(entry)),
    ]
    lines.sort(key=lambda line: line.at)
    start = lines[0].at if lines else since
    opening: list[Line] = [trace.ZoneLine(at=start, user=user, timezone=starting.timezone)]
    if before:
        opening.append(trace.PreferencesLine(at=start, user=user, preferences=nested(before)))
    return opening + lines


def _preference_lines(user: str, changed: list[Change]) -> Iterator[Line]:
    for at, together in groupby(changed, key=lambda change: change.changed_at):
        values = {change.subject: change.new_value for change in together}
        yield trace.PreferencesLine(at=at, user=user, preferences=nested(values))


def _is_replayed(entry: Entry) -> bool:
    """Reminders, requests for consent and what rides in the digest come whatever the settings."""
    item = entry.item
    return not (item.is_reminder or (item.lane is Lane.DIGEST and not item.is_notice) or item.tier is Tier.APPROVE)


def _candidate_line(entry: Entry) -> Line:
    plain = {"user": entry.user, "task": None, "action": None, "risk": None}
    habit = None
    if entry.outcome in _ANSWERS and entry.outcome_at:
        minutes = max(0, (entry.outcome_at - (entry.sent_at or entry.outcome_at)) / timedelta(minutes=1))
        habit = IfShown.model_validate({"outcome": entry.outcome, "after_minutes": minutes, "in_digest": True})
    return CandidateLine(
        at=entry.item.arrived_at,
        id=entry.id,
        candidate=Candidate.model_validate_json(entry.offered_json).model_copy(update=plain),
        if_shown=habit,
        source=entry.item.source,
        was=trace.Was(verdict=entry.decision.verdict, reason=entry.decision.reason),
    )
