"""Which alerts are open, for every list that says so."""

from datetime import datetime

from gate.model.state import Alert, State
from gate.rulebook.stretches import DAY


def is_monitored(state: State, alert: Alert) -> bool:
    """An all-clear can be expected, so that without one it is still open."""
    return alert.item.feed in state.monitored


def open_alerts(state: State, now: datetime) -> list[Alert]:
    """The gravest first, and then the oldest.

    Without all-clears a key may only name a series, such as a job's results, so a lesser one is left out. What the
    person has called done leaves the list once its source has been silent for a day.
    """
    found = (
        alert
        for alert in state.alerts.values()
        if alert.cleared_at is None and not (alert.done and now - alert.reported_at >= DAY)
        if is_monitored(state, alert) or alert.item.is_grave
    )
    # One that was also passed on to the person, or to a room, is still one.
    own_last = sorted(found, key=lambda alert: alert.item.origin is None)
    each_once = {(alert.item.source, alert.item.candidate.key): alert for alert in own_last}
    return sorted(
        each_once.values(), key=lambda alert: (-alert.item.candidate.benefit.rank, alert.since, alert.item.id)
    )
