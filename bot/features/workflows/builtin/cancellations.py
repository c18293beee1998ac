"""A trip, booking or meeting that was cancelled or moved, and free cancellation that is about to end."""

from datetime import datetime, time, timedelta

from bot.features.workflows import render
from bot.features.workflows.builtin.events import will_remind
from bot.features.workflows.builtin.mail import about, by_when, mark, reminder_before
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.places import is_part_of_a_trip
from bot.features.workflows.ruled import event_labels, mail_labels
from bot.feeds.calendar.events import EventChange
from bot.feeds.keywords import says
from bot.feeds.mail.models import Email
from bot.store.feeds import MAIL_KEPT_FOR
from gate import DAY, Benefit

# Further off than this, a changed meeting is seen in good time in the calendar. A trip is told however far off.
MEETINGS_AHEAD = timedelta(days=7)
_NOTICE_HOUR = time(10)
_TERMS_ARE_FRESH = timedelta(hours=12)


def cancellation_protector(facts: Facts) -> list[Proposal]:
    by_series: dict[str, list[EventChange]] = {}
    for change in sorted(facts.changes, key=lambda change: change.before.start):
        if _is_news(facts, change):
            by_series.setdefault(change.before.series, []).append(change)
    letters = [letter for letter in facts.letters if not letter.bulk]
    return [
        *(_changed(facts, changes) for changes in by_series.values() if _matters(facts, changes[0])),
        *(_written(facts, letter) for letter in letters if letter.change and letter.unread),
        *(proposal for letter in letters if not letter.change for proposal in _last_chance(facts, letter)),
    ]


def _is_news(facts: Facts, change: EventChange) -> bool:
    before = change.before
    # It may have come back, or only have gone to another of the person's calendars.
    stands = any(event.title == before.title and event.start == before.start for event in facts.agenda.events)
    return not stands and _until(change) > facts.now and _mark(change) not in facts.told


def _matters(facts: Facts, change: EventChange) -> bool:
    event = change.before
    if is_part_of_a_trip(event):
        return True
    soonest = min(event.start, change.after.start) if change.after else event.start
    if soonest > facts.now + MEETINGS_AHEAD or event.organised:
        return False
    # A feed does not say who made a change. With nobody else involved, it was the person.
    involves_others = event.shared or event.link or event.place or says("booking", event.title)
    return bool(involves_others or says("arranged", event.title) or (change.after and change.after.cancelled))


def _changed(facts: Facts, changes: list[EventChange]) -> Proposal:
    words, change = facts.words, changes[0]
    before, after = change.before, change.after
    style = "_day" if before.all_day else ""
    values = {"title": render.title(words, before), "was": before.start}
    if after is None or not change.is_move:
        sentences = [words(f"changes.{'cancelled' if after else 'gone'}{style}", **values)]
    elif facts.day_of(after.start) == facts.day_of(before.start):
        clocks = {"old": facts.clock(before.start), "new": facts.clock(after.start)}
        sentences = [words("changes.shifted", **values, **clocks)]
    else:
        sentences = [words(f"changes.moved{style}", **values, now=after.start)]
    if len(changes) > 1:
        sentences.append(words("changes.and_later", n=len(changes) - 1))
    is_pressing = (
        is_part_of_a_trip(before) or min(before.start, after.start if after else before.start) < facts.now + DAY
    )
    return Proposal(
        key=_mark(change),
        text=render.paragraphs([*sentences, _what_follows(facts, change)]),
        benefit=Benefit.HIGH if is_pressing else Benefit.MEDIUM,
        # A trip has to be rebooked now, however far off it is.
        due_at=None if is_part_of_a_trip(before) else min(start for start in _starts(change) if start > facts.now),
        signals=("travel_day",) if is_part_of_a_trip(before) else (),
        labels=event_labels(before),
        marks=tuple(map(_mark, changes)),
    )


def _what_follows(facts: Facts, change: EventChange) -> str | None:
    words, after = facts.words, change.after
    if after is None or not change.is_move:
        if is_part_of_a_trip(change.before):
            return words("changes.check_booking")
        return words("changes.freed", span=change.before.length) if change.before.takes_time else None
    for other in facts.agenda.events:
        if (
            other.id != after.id
            and other.takes_time
            and after.takes_time
            and other.start < after.end
            and after.start < other.end
        ):
            return words("changes.now_clashes", title=render.title(words, other))
    reminds = after.is_appointment and will_remind(facts, [after.found_in(*change.before.calendars)])
    return words("changes.reminder_follows") if reminds else None


def _written(facts: Facts, letter: Email) -> Proposal:
    text = facts.words(f"changes.mail_{letter.change}", **about(facts.words, letter))
    return Proposal(
        key=mark(letter),
        text=text,
        benefit=Benefit.HIGH,
        signals=("has_urgent_email",),
        labels=mail_labels(letter),
        told_for=MAIL_KEPT_FOR,
    )


def _last_chance(facts: Facts, letter: Email) -> list[Proposal]:
    end = letter.free_until
    # Whoever books at the last moment has only just read the terms.
    if end is None or end.at <= facts.now or end.at - letter.written < _TERMS_ARE_FRESH:
        return []
    at = facts.at(facts.day_of(end.at) - DAY, _NOTICE_HOUR)
    words = facts.words_at(at)
    named = about(words, letter)
    closing, yes = reminder_before(facts, end, words, words("changes.decide", **named))
    text = render.paragraphs([words("changes.free_ends", when=by_when(words, end), **named), closing])
    return [
        Proposal(
            key=f"free {letter.id}",
            text=text,
            benefit=Benefit.HIGH,
            due_at=end.at,
            labels=mail_labels(letter),
            at=at,
            yes=yes,
        )
    ]


def _starts(change: EventChange) -> list[datetime]:
    return [event.start for event in (change.before, change.after) if event]


def _until(change: EventChange) -> datetime:
    return max(_starts(change))


def _mark(change: EventChange) -> str:
    now_at = f"{change.after.start:%Y%m%dT%H%M}" if change.after and change.is_move else "off"
    return f"change {change.before.id} {change.before.start:%Y%m%dT%H%M} {now_at}"
