"""A reminder in words, so that the person can see that it was understood."""

from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store.reminders import Reminder
from commands.types import Remind

_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_DAY_SETS = {_DAYS[:5]: "reminders.weekdays", _DAYS[5:]: "reminders.weekends", _DAYS: "reminders.every_daily"}


def describe(words: Translator, reminder: Reminder, *, other: str | None, for_other: bool) -> str:
    when = words("reminders.at", at=reminder.due_at)
    if reminder.repeat:
        when = words("reminders.repeating", first=when, pattern=_pattern(words, reminder.repeat))
    if reminder.until_done:
        when = words("reminders.until_done", when=when)
    if other:
        when = words("reminders.for" if for_other else "reminders.by", when=when, name=other)
    return words(
        "reminders.described" if reminder.text else "reminders.untitled", when=when, text=one_line(reminder.text)
    )


def describe_request(words: Translator, request: Remind) -> str:
    """One that is only proposed."""
    assert request.at
    proposed = Reminder(
        user_id="", set_by="", due_at=request.at, **request.model_dump(include={"text", "repeat", "until_done"})
    )
    return describe(words, proposed, other=request.person and request.person.title(), for_other=True)


def _pattern(words: Translator, rule: str) -> str:
    parts = dict(part.split("=") for part in rule.split(";"))
    unit, interval = parts["FREQ"].lower(), int(parts.get("INTERVAL", 1))
    every = words(f"reminders.every_{unit}" if interval == 1 else f"reminders.every_n_{unit}", n=interval)
    days = tuple(day for day in _DAYS if day in parts.get("BYDAY", "").split(","))
    if days and unit in ("daily", "weekly"):
        names = words.listing([words.raw("reminders.on_days")[_DAYS.index(day)] for day in days])
        on_days = words(_DAY_SETS.get(days, "reminders.on"), days=names)
        every = on_days if interval == 1 else f"{every} {on_days}"
    if "," in parts.get("BYHOUR", ""):
        minute = int(parts.get("BYMINUTE", "0").split(",")[0])
        clocks = [f"{int(hour):02}:{minute:02}" for hour in parts["BYHOUR"].split(",")]
        every = words("reminders.at_hours", pattern=every, clocks=words.listing(clocks))
    return words("reminders.times", pattern=every, n=int(parts["COUNT"])) if "COUNT" in parts else every
