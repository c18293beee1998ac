"""When a person is away from home, by their time zone and their calendar, and which events stay behind.

A missed reminder is worse than a needless one, so whatever is in doubt counts as being with them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from bot.config.feeds import Place
from bot.core.whereabouts import Home
from bot.features.workflows import places
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.keywords import says
from commands.words import forms
from gate import DAY, How, Preferences, mentions

DAYS_READ = (-14, 32)
SETTLED_AFTER = timedelta(days=14)
"""Someone who named no end, and is still in the other zone by then, may have moved."""
_SAME_TOWN_KM = 50
_NIGHT_ENDS = time(6)
_WAY_TO_A_LEG = timedelta(hours=6)


@dataclass(frozen=True)
class Trip:
    start: datetime
    end: datetime
    zone: str | None = None
    town: str | None = None
    spot: Place | None = None


@dataclass(frozen=True)
class Whereabouts:
    now: datetime
    prefs: Preferences
    home: Home
    home_spot: Place | None
    events: Sequence[CalendarEvent]
    """Those of `DAYS_READ`, earliest first."""

    @property
    def is_in_another_zone(self) -> bool:
        return self._is_abroad(self.prefs.timezone)

    @cached_property
    def trips(self) -> list[Trip]:
        """They may overlap, as a flight, its hotel and its zone do. The latest to start comes first."""
        found = (*self._by_zone(), *self._by_stays(), *self._by_legs())
        return sorted(found, key=lambda trip: trip.start, reverse=True)

    def at(self, moment: datetime) -> list[Trip]:
        return [trip for trip in self.trips if trip.start <= moment < trip.end]

    def is_homeward(self, leg: CalendarEvent) -> bool:
        return says("homeward", leg.title) or places.names_city(places.town_of(leg) or "", self.home.zone)

    def stays_behind(self, event: CalendarEvent) -> bool:
        """It takes place at home while they are away."""
        trips = self.at(event.start)
        if not trips or not event.is_appointment or _can_be_anywhere(event):
            return False
        if (is_there := self._is_there(event, trips)) is not None:
            return not is_there
        if any(event.start <= leg.start <= event.start + _WAY_TO_A_LEG for leg in self._legs) and not event.repeats:
            return False
        if says("home_errand", event.title):
            return True
        is_homely = places.is_in_person(event) or any(says("home_calendar", name) for name in event.calendars)
        is_routine = event.series in self._series_at_home and event.repeats
        if not (is_homely or is_routine) and event.shared:
            return False
        zone = next((trip.zone for trip in trips if trip.zone), self.home.zone)
        return (is_homely and is_routine) or (
            _is_night(event.start, zone) and not _is_night(event.start, self.home.zone)
        )

    def _is_there(self, event: CalendarEvent, trips: Sequence[Trip]) -> bool | None:
        """None if nothing in it says where it is."""
        if spot := places.place_of(event):
            if any(_is_near(spot, trip.spot) for trip in trips):
                return True
            if self.home_spot:
                return not _is_near(spot, self.home_spot)
        if any(trip.town and mentions(f"{event.title} {event.place}", trip.town, forms) for trip in trips):
            return True
        if zone := places.zone_of(event):
            if zone != self.home.zone:
                return True
            return False if any(self._is_abroad(trip.zone) for trip in trips) else None
        return None

    @cached_property
    def _series_at_home(self) -> set[str]:
        return {event.series for event in self.events if not self.at(event.start)}

    @cached_property
    def _legs(self) -> list[CalendarEvent]:
        """One that repeats is the way to work."""
        once = (one for one in self.events if one.is_appointment and not one.repeats)
        return [one for one in once if places.is_leg(one) and places.is_own(one)]

    def _is_abroad(self, zone: str | None) -> bool:
        # A home in "UTC" is a setting that nobody filled in.
        return zone not in (None, self.home.zone) and places.city_of(self.home.zone) is not None

    def _by_zone(self) -> Iterator[Trip]:
        rules = [one for one in self.prefs.rules if one.how is How.ZONE and not one.is_over(self.now)]
        ends_at = None
        for rule in rules:
            if rule.since and rule.since > self.now:
                if self._is_abroad(rule.timezone):
                    yield Trip(rule.since, rule.until or rule.since + SETTLED_AFTER, rule.timezone)
            elif rule.timezone == self.prefs.timezone:
                ends_at = rule.until
        if self.is_in_another_zone and (since := self.home.left_at):
            yield Trip(since, ends_at or since + SETTLED_AFTER, self.prefs.timezone)

    def _by_stays(self) -> Iterator[Trip]:
        for event in self.events:
            if event.length > DAY + timedelta(hours=1) and places.is_own(event) and self._is_a_stay(event):
                # The first and the last day are partly spent at home. Without a leg to go by, half of each is.
                margin = DAY / 2 if event.all_day else timedelta(0)
                out = [leg.start for leg in self._legs if event.start <= leg.start < event.start + DAY]
                back = [leg.end for leg in self._legs if event.end - DAY <= leg.start < event.end + DAY]
                start, end = min(out, default=event.start + margin), max(back, default=event.end - margin)
                yield Trip(start, end, places.zone_of(event), places.town_of(event), places.place_of(event))

    def _is_a_stay(self, event: CalendarEvent) -> bool:
        spot = places.place_of(event)
        if _is_near(spot, self.home_spot):
            return False
        if places.is_part_of_a_trip(event):
            return True
        # Leave and conferences can be had without leaving town.
        may_be = places.is_leave(event) or says("elsewhere", event.title)
        return may_be and bool((spot and self.home_spot) or self._is_abroad(places.zone_of(event)))

    def _by_legs(self) -> Iterator[Trip]:
        """From a leg that goes out to the next one, if they lead up to one that comes home."""
        out: list[CalendarEvent] = []
        for leg in self._legs:
            if not self.is_homeward(leg):
                out.append(leg)
                continue
            # Of several legs, an earlier one may be another journey's, whose way back is not in the calendar.
            chain = [one for one in out if one.start >= out[-1].start - DAY]
            if chain and leg.start - chain[-1].start <= SETTLED_AFTER:
                town = places.town_of(chain[-1])
                yield Trip(chain[0].start, leg.end, town and places.zone_named(town), town)
            out = []


def _can_be_anywhere(event: CalendarEvent) -> bool:
    is_a_call = bool(event.link) or says("online", f"{event.title} {event.place}")
    return is_a_call or says("anywhere", event.title) or places.is_part_of_a_trip(event)


def _is_near(one: Place | None, other: Place | None) -> bool:
    return bool(one and other and places.distance_km(one, other) <= _SAME_TOWN_KM)


def _is_night(moment: datetime, zone: str) -> bool:
    return moment.astimezone(ZoneInfo(zone)).time() < _NIGHT_ENDS
