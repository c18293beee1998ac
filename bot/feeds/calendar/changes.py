"""What was cancelled or moved between two readings of a calendar."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.feeds.calendar.events import Event, Reading

# When more series than this vanish at once, and they are most of what there was, the feed is at fault.
_CREDIBLE_LOSSES = 3


@dataclass(frozen=True)
class Change:
    before: Event
    after: Event | None
    """Null if it has vanished: deleted, or moved past the end of what is read."""

    @property
    def is_move(self) -> bool:
        return self.after is not None and not self.after.cancelled


def carried_over(before: Sequence[Event], reading: Reading) -> list[Event]:
    """The events as they now stand. A series that has become unreadable stays as it was last seen."""
    found = {event.series for event in reading.events}
    lost = [event for event in before if event.series in reading.unreadable and event.series not in found]
    return [*reading.events, *(event for event in lost if event.touches(reading.span))]


def compare(before: Sequence[Event], reading: Reading, now: datetime) -> list[Change]:
    coming = [
        event
        for event in before
        if event.is_on and now < event.start < reading.span.end and event.series not in reading.unreadable
    ]
    by_id, old_ids = {event.id: event for event in reading.events}, {event.id for event in before}
    # Some feeds give events new UIDs on every download, and an edit to a series changes its occurrences' IDs.
    newcomers: dict[str, list[Event]] = {}
    for event in reading.events:
        if event.id not in old_ids and event.end > now:
            newcomers.setdefault(event.title, []).append(event)
    changes = []
    for event in coming:
        after = by_id.get(event.id) or _take_likeliest(event, newcomers.get(event.title, []))
        if after is None or after.cancelled or (after.start != event.start and not after.declined):
            changes.append(Change(event, after))
    vanished = {change.before.series for change in changes if change.after is None}
    if len(vanished) > max(_CREDIBLE_LOSSES, len({event.series for event in coming}) / 2):
        return [change for change in changes if change.after is not None]
    return changes


def _take_likeliest(event: Event, namesakes: list[Event]) -> Event | None:
    nearest = min(namesakes, key=lambda other: abs(other.start - event.start), default=None)
    # The window moves on each day, so a series always has a newcomer at its far end. That is no move.
    if nearest is None or (event.repeats and abs(nearest.start - event.start).days >= 6):
        return None
    namesakes.remove(nearest)
    return nearest
