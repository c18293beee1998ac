"""What a skill notices from Silver on: load and trends, urgent senders, likely skip days, mood trends."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from statistics import fmean

from bot.features.workflows.agenda import busy_time
from bot.features.workflows.facts import Facts
from bot.features.workflows.render import weekday
from bot.store.skills import MoodEntry, TrackedHabit
from gate import DAY

FORTNIGHT_DAYS = 14
WEEK = timedelta(weeks=1)
LOW_MOOD = 2
# Smaller differences are noise: a fifth of the load, and half a point of mood.
_LOAD_CHANGE, _MOOD_CHANGE = 0.2, 0.5
_HABIT_DAYS = 56


def streak(days: Collection[date], today: date) -> int:
    """Days running up to today or, while today can still be saved, up to yesterday."""
    day, count = (today if today in days else today - DAY), 0
    while day in days:
        day, count = day - DAY, count + 1
    return count


def likely_skip_day(habit: TrackedHabit, today: date) -> date | None:
    """A day of the weekday that was skipped most: at least twice, more often than not, and more than any other."""
    first = max(habit.first_day, today - _HABIT_DAYS * DAY)
    days = [first + offset * DAY for offset in range((today - first).days)]
    skipped = Counter(day.weekday() for day in days if day not in habit.days).most_common(2)
    if not skipped or skipped[0][1] < 2 or (len(skipped) > 1 and skipped[0][1] == skipped[1][1]):
        return None
    such_days = [day for day in days if day.weekday() == skipped[0][0]]
    return such_days[0] if skipped[0][1] * 2 > len(such_days) else None


def about_calendar(facts: Facts) -> list[str]:
    words, zone, start = facts.words, facts.prefs.zone, facts.today - FORTNIGHT_DAYS * DAY
    past, coming = (busy_time(facts.agenda.during(first, zone, FORTNIGHT_DAYS)) for first in (start, facts.today))
    if facts.agenda.gaps or not (past or coming):
        return []
    trend = "level" if abs(coming - past) <= past * _LOAD_CHANGE else "up" if coming > past else "down"
    found = [words(f"noticed.load_{trend}", coming=coming, past=past)]
    loads = {
        day: sum((busy_time(facts.agenda.during(day + week * WEEK, zone)) for week in range(4)), timedelta(0))
        for day in (start + offset * DAY for offset in range(7))
    }
    fullest, runner_up = sorted(loads, key=loads.__getitem__, reverse=True)[:2]
    if loads[fullest] > loads[runner_up] * (1 + _LOAD_CHANGE):
        found.append(words("noticed.fullest", weekdays=weekday(words, fullest, "habitual")))
    return found


def about_mail(facts: Facts) -> list[str]:
    names = list(facts.pressing_senders.values())[:3]
    return [facts.words("noticed.senders", names=facts.words.listing(names))] if names else []


def about_habits(facts: Facts) -> list[str]:
    words = facts.words
    skips = [(habit, day) for habit in facts.habits if (day := likely_skip_day(habit, facts.today))]
    found = [words("noticed.skips", habit=habit.name, weekdays=weekday(words, day, "habitual")) for habit, day in skips]
    return found[:3] or ([words("noticed.no_skips")] if facts.habits else [])


def about_mood(facts: Facts) -> list[str]:
    recent, earlier = (_scores(facts, facts.moods, weeks_ago) for weeks_ago in (0, 1))
    if not recent:
        return []
    if not earlier:
        return [facts.words("noticed.mood", recent=round(fmean(recent), 1))]
    change = fmean(recent) - fmean(earlier)
    trend = "level" if abs(change) < _MOOD_CHANGE else "up" if change > 0 else "down"
    return [facts.words(f"noticed.mood_{trend}", recent=round(fmean(recent), 1), earlier=round(fmean(earlier), 1))]


def _scores(facts: Facts, moods: Sequence[MoodEntry], weeks_ago: int) -> list[float]:
    return [entry.score for entry in moods if (facts.now - entry.noted_at) // WEEK == weeks_ago]


NOTICING: dict[str, Callable[[Facts], list[str]]] = {
    "calendar": about_calendar,
    "mail": about_mail,
    "habits": about_habits,
    "mood": about_mood,
}
