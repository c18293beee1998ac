"""What the demo's sources have to say, and its calendar."""

from datetime import datetime, time, timedelta

from icalendar import Calendar, Event

from bot.cli.demo.client import Json

HOMELAB, CALENDAR = "homelab", "calendar"

OPENING: list[Json] = [
    {"text": "Last night's backup of the photo library failed.", "class": "backup_failed", "benefit": "high"},
    {"text": "Three containers have new images.", "class": "updates", "benefit": "medium"},
]
"""The first is worth a nudge at any hour. The second is held, since it comes too soon after it."""

BY_COMMAND: dict[str, Json] = {
    "/send": {"text": "The printer is low on toner.", "benefit": "medium"},
    "/high": {"text": "The certificate of the family wiki runs out in two days.", "benefit": "high"},
    "/critical": {"text": "Water detected under the washing machine.", "benefit": "critical"},
}

FREE_FOR = timedelta(hours=1)
"""Nudges wait for the end of a meeting, so none may be under way during the demo."""

# Days from today, start, minutes, title, place.
_EVENTS = (
    (0, "09:30", 30, "Team catch-up", None),
    (0, "14:00", 45, "Dentist", "Mill Street 4"),
    (0, "18:30", 90, "Choir", None),
    (1, "10:00", 60, "Budget review", None),
    (1, "10:30", 60, "Parents' meeting", "School"),
    (3, "19:00", 120, "Dinner with Sam", None),
)


def sample_calendar(now: datetime) -> bytes:
    """Its times have no zone, so they are the person's own."""
    calendar = Calendar(version="2.0", prodid="Tactful")
    now = now.replace(tzinfo=None)
    for number, (days, clock, minutes, title, place) in enumerate(_EVENTS):
        start = datetime.combine(now.date() + timedelta(days=days), time.fromisoformat(clock))
        end = start + timedelta(minutes=minutes)
        if not start - FREE_FOR <= now <= end:
            event = Event(uid=f"sample-{number}", summary=title, **({"location": place} if place else {}))
            event.start, event.end = start, end
            calendar.add_component(event)
    return bytes(calendar.to_ical())
