"""A reminder in words, so that the person can see that it was understood. All of it is written from the series."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta, tzinfo
from itertools import islice, pairwise

from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store.reminders import Reminder
from commands.series.model import RRULE_DAYS, Pause, Series, Slot, instant, parts_of
from commands.types import EVERYONE, ME, Remind, Tie
from gate import DAY

USUAL_NAG_MINUTES = 15
_DAY_SETS = {
    RRULE_DAYS[:5]: "reminders.weekdays",
    RRULE_DAYS[5:]: "reminders.weekends",
    RRULE_DAYS: "reminders.every_daily",
}
_NEXT_SHOWN, _MOST_CLOCKS, _MOST_DATES = 4, 4, 6
_JUST = timedelta(seconds=1)


def describe(
    words: Translator,
    reminder: Reminder,
    *,
    others: Sequence[str] = (),
    with_me: bool = True,
    setter: str | None = None,
) -> str:
    when = _when(words, reminder)
    if reminder.until_done:
        key = (
            "until_done"
            if not (reminder.nag_minutes or reminder.nag_times)
            else "nags_some"
            if reminder.nag_times
            else "nags"
        )
        every = timedelta(minutes=reminder.nag_minutes or USUAL_NAG_MINUTES)
        when = words(f"reminders.{key}", when=when, every=every, n=reminder.nag_times)
    if others:
        names = words.listing([*others, *([words("reminders.you")] if with_me else [])])
        when = words("reminders.for", when=when, name=names)
    if setter:
        when = words("reminders.by", when=when, name=setter)
    elif reminder.reports:
        when = words("reminders.reports", when=when)
    return words(
        "reminders.described" if reminder.text else "reminders.untitled", when=when, text=one_line(reminder.text)
    )


def describe_request(words: Translator, request: Remind) -> str:
    """One that is only proposed."""
    assert request.at
    series = request.series or Series.of(request.at, request.repeat, words.zone)
    asked = request.model_dump(include={"text", "until_done", "nag_minutes", "nag_times", "reports", "event"})
    proposed = Reminder(user_id="", set_by="", due_at=request.at, series=series, **asked)
    people = request.people or [request.person or ME]
    return describe(words, proposed, others=names_in_words(words, people), with_me=ME in people)


def names_in_words(words: Translator, people: Sequence[str]) -> list[str]:
    return [words("reminders.everyone") if name == EVERYONE else name.title() for name in people if name != ME]


def next_times(words: Translator, series: Series, zone: tzinfo) -> str | None:
    """Where its description leaves them to be worked out."""
    is_plain = not (
        series.slots[1:] or series.pauses or "INTERVAL" in parts_of(series.slots[0].rule) or series.has_an_end
    )
    coming = [one.at for one in islice(series.coming(zone, words.now), _NEXT_SHOWN + 1)]
    if is_plain or not coming[1:] or not any(slot.rule for slot in series.slots):
        return None
    key = "reminders.next_times_and_on" if coming[_NEXT_SHOWN:] else "reminders.next_times"
    return words(key, times=_moments(words, coming[:_NEXT_SHOWN]))


def _when(words: Translator, reminder: Reminder) -> str:
    series, first = reminder.series, words("reminders.at", at=reminder.due_at)
    if tie := reminder.event:
        text = words("reminders.tied_every" if tie.every else "reminders.tied", first=first, tie=_tie(words, tie))
        if tie.last_day:
            last_day = instant(datetime.combine(tie.last_day, time(12)), words.zone)
            return words("reminders.tied_through", pattern=text, at=last_day)
        return text
    if not series.repeats:
        return first
    zone, ruled = series.clock(words.zone), [slot for slot in series.slots if slot.rule]
    singles = series.model_copy(update={"slots": tuple(slot for slot in series.slots if not slot.rule), "count": None})
    dates = [one.at for one in islice(singles.coming(words.zone, words.now), _MOST_DATES + 1)]
    rest = series.rest(words.zone, words.now)
    if not ruled and not dates[_MOST_DATES:] and not series.open_pause:
        return _moments(words, dates) or first
    text = _patterns(words, ruled, zone) if ruled else words("reminders.some_dates", n=len(rest))
    if series.zone:
        text = words("reminders.in_zone", pattern=text, zone=series.zone)
    ahead = [one for one in series.pauses if _is_ahead(one, zone, words.now) and not one.is_a_move]
    if gaps := [_pause(words, one, zone) for one in ahead if one.until]:
        text = words("reminders.but_not", pattern=text, gaps=words.listing(list(dict.fromkeys(gaps))))
    for pause in dict.fromkeys(_pause(words, one, zone) for one in ahead if one.until is None):
        text = words("reminders.and_paused" if gaps else "reminders.but_paused", pattern=text, pause=pause)
    if ruled and dates:
        key = "but_at" if any(one.is_a_move for one in series.pauses) else "and_at"
        text = words(f"reminders.{key}", pattern=text, times=_moments(words, dates))
    if series.count and rest:
        text = words("reminders.times", pattern=text, n=len(rest))
    if series.next(words.zone, words.now) is None:
        return text
    text = words("reminders.repeating", pattern=text, first=first)
    return words("reminders.last", pattern=text, at=rest[-1].at) if rest else text


def _patterns(words: Translator, slots: Sequence[Slot], zone: tzinfo) -> str:
    if not slots[1:]:
        return _days(words, slots[0].rule)
    groups: dict[tuple[object, ...], list[Slot]] = {}
    for slot in sorted(
        slots, key=lambda one: (one.last_day is None, one.last_day, min(one.weekdays), one.start.time())
    ):
        groups.setdefault((slot.rule, slot.last_day), []).append(slot)
    has_one_end = len({slot.last_day for slot in slots}) == 1
    parts = []
    for same in groups.values():
        part, last_day = _hours(words, _days(words, same[0].rule), [one.start.time() for one in same]), same[0].last_day
        if last_day and not has_one_end:
            part = words("reminders.through", pattern=part, at=instant(datetime.combine(last_day, time(12)), zone))
        parts.append(part)
    return words.listing(parts)


def _hours(words: Translator, days: str, clocks: list[time]) -> str:
    gaps = {(later.hour - one.hour) * 60 + later.minute - one.minute for one, later in pairwise(clocks)}
    if len(clocks) > _MOST_CLOCKS and len(gaps) == 1:
        hours, minutes = divmod(gap := gaps.pop(), 60)
        every = _days(words, f"FREQ=MINUTELY;INTERVAL={gap}" if minutes else f"FREQ=HOURLY;INTERVAL={hours}")
        return words("reminders.within_hours", pattern=days, every=every, start=clocks[0], end=clocks[-1])
    return words("reminders.at_hours", pattern=days, clocks=words.listing([f"{clock:%H:%M}" for clock in clocks]))


def _days(words: Translator, rule: str | None) -> str:
    parts = parts_of(rule)
    unit, interval = parts["FREQ"].lower(), int(parts.get("INTERVAL", 1))
    every = words(f"reminders.every_{unit}" if interval == 1 else f"reminders.every_n_{unit}", n=interval)
    days = tuple(day for day in RRULE_DAYS if day in parts.get("BYDAY", "").split(","))
    if days and unit not in ("monthly", "yearly"):
        names = words.listing([words.raw("reminders.on_days")[RRULE_DAYS.index(day)] for day in days])
        on_days = words(_DAY_SETS.get(days, "reminders.on"), days=names)
        return on_days if interval == 1 and unit in ("daily", "weekly") else f"{every} {on_days}"
    return every


def _is_ahead(pause: Pause, zone: tzinfo, now: datetime) -> bool:
    return pause.until is None or instant(pause.until, zone) > now


def _pause(words: Translator, pause: Pause, zone: tzinfo) -> str:
    since = max(instant(pause.since, zone), words.now)
    if pause.until is None:
        text = words("reminders.paused" if since == words.now else "reminders.paused_from", since=since)
    elif pause.until.time() != time():
        text = words(
            "reminders.gap_until" if since == words.now else "reminders.gap_hours",
            since=since,
            until=instant(pause.until, zone),
        )
    else:
        last = instant(pause.until, zone) - _JUST
        text = words("reminders.gap_day" if last - since < DAY else "reminders.gap_days", since=since, last=last)
    clocks = words.listing([f"{clock:%H:%M}" for clock in pause.clocks])
    return words("reminders.at_hours", pattern=text, clocks=clocks) if clocks else text


def _tie(words: Translator, tie: Tie) -> str:
    if tie.clock is not None:
        return words(
            "reminders.tie_same_day" if not tie.days else "reminders.tie_days", title=tie.title, n=abs(tie.days)
        )
    key = "before" if tie.minutes < 0 else "after" if tie.minutes else "at"
    return words(
        f"reminders.tie_{key}{'_end' * tie.from_end}", title=tie.title, span=timedelta(minutes=abs(tie.minutes))
    )


def _moments(words: Translator, moments: Sequence[datetime]) -> str:
    """With each day named once."""
    days = [one.astimezone(words.zone).date() for one in moments]
    return words.listing(
        [
            words("grammar.lately", clock=one.astimezone(words.zone).time())
            if index and days[index - 1] == days[index]
            else words("reminders.at", at=one)
            for index, one in enumerate(moments)
        ]
    )
