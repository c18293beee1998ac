"""A wish for another time zone for a while: "I'm in New York from Wednesday to Saturday"."""

from collections.abc import Sequence
from datetime import datetime

from commands import times
from commands.types import SetRule
from commands.wishes.message.marks import DAYS, Mark
from commands.wishes.message.wish import Wish
from commands.wishes.rules.occupation import signs_of_peace
from commands.wishes.rules.readings import Reading
from commands.wishes.when.periods import period_of
from commands.wishes.when.pieces import Leaning
from gate import How


def in_another_zone(wish: Wish, marks: Sequence[Mark], now: datetime) -> Reading | None:
    zones = _zones(wish)
    days = [mark for mark in marks if mark.kind in (*DAYS, "t_length") and (mark["first"] or {}).get("ahead") != 0]
    is_own = (wish.cues("i_will_be") or wish.cues("zone_word")) and not any(part.is_past for part in wish.parts)
    if len(zones) != 1 or not days or not is_own or signs_of_peace(wish) > 1 or wish.marks("t_hours", "t_till"):
        return None
    period = period_of(days, now, Leaning())
    if period.when:
        return None
    is_a_stay = period.until is None or period.until - (period.since or now) > times.DAY
    return Reading(SetRule(how=How.ZONE, timezone=zones[0], since=period.since, until=period.until), is_a_stay)


def _zones(wish: Wish) -> list[str]:
    """Of two names that start alike, the longer is meant: "Mexico City", and not "Mexico"."""
    found = [cue for part in wish.parts for cue in part.clause.cues("in_place") if "zone" in cue.fields]
    longest = {cue.start: cue for cue in sorted(found, key=lambda cue: cue.end)}
    return [cue.fields["zone"] for cue in longest.values()]
