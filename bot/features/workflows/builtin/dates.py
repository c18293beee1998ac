"""Deadlines and birthdays."""

import calendar
from datetime import date, time, timedelta

from bot.features.workflows import birthdays, render
from bot.features.workflows.facts import Facts, Proposal
from bot.language.fit import one_line
from bot.store.memories import KnownBirthday
from bot.store.tasks import Task
from gate import DAY, Benefit, quiet_hours_around, topic_slot

USUAL_LEAD = timedelta(hours=48)
# Early enough in the day before to buy something.
BIRTHDAY_HOUR = time(10)
_MORNING, _AFTERNOON = time(9), time(15)
# An open task comes back by itself in the morning, and of the two this should be the one that speaks.
_HEAD_START = timedelta(minutes=1)


def deadline_countdown(facts: Facts) -> list[Proposal]:
    return [proposal for task in facts.tasks if (proposal := _countdown(facts, task))]


def birthday_reminder(facts: Facts) -> list[Proposal]:
    by_day: dict[date, list[KnownBirthday]] = {}
    for birthday in facts.birthdays:
        # The one after the next too, so that a timer stands for next year's once tomorrow's is told.
        for day in {next_birthday(birthday, facts.today + ahead * DAY) for ahead in (1, 2)}:
            by_day.setdefault(day, []).append(birthday)
    return [_birthday(facts, day, known) for day, known in sorted(by_day.items())[:2]]


def next_birthday(birthday: KnownBirthday, earliest: date) -> date:
    """One on 29 February falls on the 28th in other years."""
    years = (earliest.year, earliest.year + 1)
    days = (
        date(year, birthday.month, min(birthday.day, calendar.monthrange(year, birthday.month)[1])) for year in years
    )
    return next(day for day in days if day >= earliest)


def _countdown(facts: Facts, task: Task) -> Proposal | None:
    if task.due_at is None or task.due_at <= facts.now:
        return None
    ruled = facts.ruled("deadline_countdown")
    lead = ruled.lead(task.due_at)
    at = task.due_at - (lead or USUAL_LEAD)
    if facts.clock(at) == _MORNING:
        at -= _HEAD_START
    if ruled.free_from(at) > at and (stretch := quiet_hours_around(facts.prefs, at)) and stretch[1] < task.due_at:
        at = stretch[1]
    words, name = facts.words_at(at), one_line(task.text)
    is_snoozed = task.snoozed_until_at is not None and task.snoozed_until_at > words.now
    # Whoever has just added or touched it knows. With a lead of their own, they asked to hear at that very time.
    was_just_told = not lead and task.alerted_at is not None and task.alerted_at > words.now - DAY
    if is_snoozed or was_just_told or task.last_acted_at > at:
        return None
    today = facts.day_of(words.now)
    chances = (facts.at(today + ahead * DAY, hour) for ahead in (0, 1) for hour in (_MORNING, _AFTERNOON))
    start_at = next((one for one in chances if words.now + DAY / 8 <= one < task.due_at - DAY / 8), None)
    all_day = facts.clock(task.due_at) >= time(23, 59)
    opening = words("dates.due_day" if all_day else "dates.due", task=name, at=task.due_at)
    closing = words("dates.offer_start", at=start_at) if start_at else words("dates.say_done")
    return Proposal(
        key=f"task {task.id} {task.due_at:%Y%m%dT%H%M}",
        text=render.paragraphs([opening, closing]),
        benefit=Benefit.HIGH,
        due_at=task.due_at,
        link=task.candidate.link,
        at=at,
        yes=facts.remind(start_at, words("dates.start", task=name)) if start_at else None,
        task=task,
    )


def _birthday(facts: Facts, day: date, known: list[KnownBirthday]) -> Proposal:
    at = topic_slot(facts.prefs, "birthday_reminder", day - DAY, BIRTHDAY_HOUR)
    words = facts.words_at(at)
    morning = topic_slot(facts.prefs, "", day, _MORNING)
    offer = words("dates.offer_greeting", at=facts.clock(morning))
    return Proposal(
        key=f"birthday {day}",
        text=" ".join([*birthdays.told(words, "dates.birthday", known), offer]),
        at=at,
        until=facts.at(day),
        yes=facts.remind(morning, ". ".join(birthdays.told(words, "dates.congratulate", known))),
    )
