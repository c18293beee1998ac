"""Times as ntfy's clients write them."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from bot.sources.refusal import RefusalError
from bot.store.gate_state import codec
from gate import Duration

LONGEST_DELAY = timedelta(days=3)
"""As in ntfy."""
_PHRASE_CHARACTERS = 60


def delayed_until(delay: str, now: datetime, zone: ZoneInfo) -> datetime:
    """From a Unix time, a duration, or words such as "tomorrow, 10am". Words are slow: call it in a thread."""
    span = _span(delay)
    until = now + span if span is not None else _unix_time(delay) or _from_words(delay, now, zone)
    if until is None:
        raise RefusalError(400, "bad_delay", "delay: must be a Unix time, a duration such as 30min, or as in 9am")
    if until > now + LONGEST_DELAY:
        raise RefusalError(400, "delay_too_long", f"delay: the limit is {LONGEST_DELAY.days} days")
    return max(now, until)


def since(start: str, now: datetime) -> datetime:
    """From `all`, a Unix time or a duration."""
    span = _span(start)
    moment = now - span if span is not None else _unix_time("0" if start == "all" else start)
    if moment is None:
        raise RefusalError(400, "bad_since", "since: must be all, a reply's ID, a Unix time or a duration such as 10m")
    return moment


def _unix_time(text: str) -> datetime | None:
    return datetime.fromtimestamp(int(text), UTC) if re.fullmatch(r"[0-9]{1,11}", text) else None


def _span(text: str) -> timedelta | None:
    try:
        span: timedelta = codec(Duration).validate_python(text)
    except (ValidationError, OverflowError):
        return None
    return span


def _from_words(text: str, now: datetime, zone: ZoneInfo) -> datetime | None:
    if len(text) > _PHRASE_CHARACTERS:
        return None
    import dateparser  # Slow to load, and seldom needed here.

    # On the wall clock alone, since dateparser compares a zoned time with its base as if that were in UTC.
    local_now = now.astimezone(zone).replace(tzinfo=None)
    settings = {"RELATIVE_BASE": local_now, "PREFER_DATES_FROM": "future", "TIMEZONE": "UTC"}
    try:
        found = dateparser.parse(text, languages=["en"], settings=settings)
    except (OverflowError, ValueError):
        return None
    return found and found.replace(tzinfo=found.tzinfo or zone)
