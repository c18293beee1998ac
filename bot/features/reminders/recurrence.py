"""When a series comes next.

Days, weeks and months go by the wall clock, in whatever zone the person is now. "Every 8 hours" goes by the time that
has passed, since a change of the clocks or of the zone must not bring two doses closer together.
"""

from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from bot.store.reminders import Reminder

_SHORTEST_MONTH = 28


def follows_the_wall_clock(reminder: Reminder) -> bool:
    parts = _parts(reminder.repeat)
    return parts.get("FREQ") not in ("HOURLY", "MINUTELY") or any(name.startswith("BY") for name in parts)


def anchored(reminder: Reminder, zone: ZoneInfo) -> Reminder:
    """With its series counting from its `due_at`."""
    local, parts = reminder.due_at.astimezone(_clock(reminder, zone)), _parts(reminder.repeat)
    day = parts.get("BYMONTHDAY", str(local.day))
    is_plain_monthly = parts.get("FREQ") == "MONTHLY" and not {"BYDAY", "BYSETPOS"} & parts.keys()
    if is_plain_monthly and day.isdecimal() and int(day) > _SHORTEST_MONTH and "," not in parts.get("BYHOUR", ""):
        # An RRULE skips a month that has no such day. Rent is due in that one too.
        parts |= {"BYMONTHDAY": ",".join(map(str, range(_SHORTEST_MONTH, int(day) + 1))), "BYSETPOS": "-1"}
    return reminder.model_copy(update={"wall_clock": local.replace(tzinfo=None).isoformat(), "repeat": _rule(parts)})


def moved(reminder: Reminder, at: datetime, zone: ZoneInfo, *, keeps_pattern: bool) -> Reminder:
    """A series takes its new hour from `at` and, if a day was named, its new day."""
    parts = _parts(reminder.repeat)
    dropped = ["BYHOUR", "BYMINUTE"]
    if not keeps_pattern:
        dropped += ["BYMONTH", "BYMONTHDAY", "BYSETPOS", *([] if "," in parts.get("BYDAY", "") else ["BYDAY"])]
    repeat = _rule({name: value for name, value in parts.items() if name not in dropped})
    return anchored(reminder.model_copy(update={"due_at": at.astimezone(UTC), "repeat": repeat}), zone)


def next_after(reminder: Reminder, zone: ZoneInfo, now: datetime) -> Reminder | None:
    """None once its series is over."""
    _, following = around(reminder, zone, now)
    if following is None:
        return None
    update: dict[str, object] = {"due_at": following.astimezone(UTC)}
    if "COUNT" not in _parts(reminder.repeat):
        # Counting on from here keeps the search short.
        update["wall_clock"] = following.replace(tzinfo=None).isoformat()
    return reminder.model_copy(update=update)


def around(reminder: Reminder, zone: ZoneInfo, now: datetime) -> tuple[datetime | None, datetime | None]:
    """The last occurrence up to `now`, and the first after it."""
    last, clock = None, _clock(reminder, zone)
    if reminder.repeat is not None:
        for naive in rrulestr(reminder.repeat, dtstart=datetime.fromisoformat(reminder.wall_clock), ignoretz=True):
            local = naive.replace(tzinfo=clock)
            # Compared in UTC: the wall clock alone would repeat an hour in autumn and lose one in spring.
            if local.astimezone(UTC) > now:
                return last, local
            last = local
    return last, None


def _clock(reminder: Reminder, zone: ZoneInfo) -> tzinfo:
    return zone if follows_the_wall_clock(reminder) else UTC


def _parts(rule: str | None) -> dict[str, str]:
    return dict(part.split("=") for part in rule.split(";")) if rule else {}


def _rule(parts: dict[str, str]) -> str | None:
    return ";".join(f"{name}={value}" for name, value in parts.items()) or None
