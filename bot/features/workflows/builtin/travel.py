"""A travel day: the itinerary, the weather there, and when to leave. There is no live flight status."""

from datetime import date, datetime, time, timedelta
from itertools import groupby

from bot.features.workflows import places, render
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.ruled import event_labels
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.keywords import says
from commands.types import Remind
from gate import DAY, Benefit

AT_THE_AIRPORT, AT_THE_STATION = timedelta(hours=2), timedelta(minutes=20)
_MORNING, _EVENING_BEFORE = time(8), time(18)
# With less than this between the morning's word and leaving, it comes the evening before.
_NOTICE = timedelta(hours=1)
_UNKNOWN_WAY = timedelta(hours=1)
# A flight that leaves from further away than this is the way back.
_NEAR_HOME_KM = 150


def key_for(day: date) -> str:
    return f"travel {day}"


def travel_support(facts: Facts) -> list[Proposal]:
    coming = [event for event in facts.agenda.events if places.is_travel(event) and _is_ahead(facts, event)]
    days = groupby(coming, key=lambda event: facts.day_of(event.start))
    return [_travel_day(facts, day, list(events)) for day, events in days if day <= facts.today + DAY]


def _is_ahead(facts: Facts, event: CalendarEvent) -> bool:
    return facts.day_of(event.start) >= facts.today if event.all_day else event.start > facts.now


def _travel_day(facts: Facts, day: date, events: list[CalendarEvent]) -> Proposal:
    first = next((event for event in events if not event.all_day), None)
    there_by = (
        first.start - (AT_THE_AIRPORT if places.is_flight(first) else AT_THE_STATION)
        if first and places.is_leg(first)
        else None
    )
    at = facts.at(day, _MORNING)
    if first and (there_by or first.start) - _UNKNOWN_WAY - _NOTICE < at:
        at = facts.at(day - DAY, _EVENING_BEFORE)
    words = facts.words_at(at)
    stays = [event for event in facts.agenda.events if says("stay", event.title) and facts.day_of(event.start) == day]
    destination = next(filter(None, map(places.destination, events[::-1])), None)
    # An airport's code would be taken for some village of that name.
    town = destination if destination and not destination.isupper() else None
    there = next(filter(None, map(places.place_of, stays)), None) or town
    advice, yes = _leaving(facts, first, there_by, words.now) if first and there_by else ([], None)
    opening = words("travel.to" if destination else "travel.off", when=facts.at(day, _MORNING), place=destination)
    notes = [render.weather(facts, there, day, "travel.weather"), *render.gap_notes(facts), *advice]
    if yes is None and "cancellation_protector" in facts.switched_on:
        notes.append(words("travel.watching"))
    return Proposal(
        key=key_for(day),
        text=render.paragraphs(f"{opening}\n{render.day_list(facts, [*events, *stays], day)}", notes),
        benefit=Benefit.HIGH,
        due_at=first.start if first else None,
        signals=("travel_day",),
        labels=_shared_labels(events),
        at=at,
        until=facts.at(day + DAY),
        yes=yes,
    )


def _shared_labels(events: list[CalendarEvent]) -> dict[str, str]:
    """So that a rule for one leg or one calendar never takes another's with it."""
    first, *others = map(event_labels, events)
    return {name: value for name, value in first.items() if all(other.get(name) == value for other in others)}


def _leaving(
    facts: Facts, leg: CalendarEvent, there_by: datetime, said_at: datetime
) -> tuple[list[str], Remind | None]:
    words, start = facts.words, places.place_of(leg)
    is_near = facts.home and start and places.distance_km(facts.home, start) <= _NEAR_HOME_KM
    way = facts.lookups.travel_time(facts.home, start) if is_near else None
    leave_at = render.rounded_down(there_by - (way or _UNKNOWN_WAY))
    if there_by <= said_at:
        return [], None
    advice = [words("travel.airport" if places.is_flight(leg) else "travel.station", at=facts.clock(there_by))]
    if way:
        advice.append(words("travel.way", way=way, at=facts.clock(leave_at)))
    if leave_at <= said_at + _NOTICE / 4:
        return advice, None
    advice.append(words("travel.offer" if way else "travel.offer_blind", at=facts.clock(leave_at)))
    text = words("travel.leave", title=leg.title, at=facts.clock(leg.start))
    return advice, facts.remind(leave_at, text)
