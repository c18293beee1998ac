"""Days, weeks and weather in words, for the workflows and the skills alike."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from bot.config.feeds import Place
from bot.features.workflows.agenda import busy_time, clashes
from bot.features.workflows.facts import Facts
from bot.features.workflows.places import is_in_person
from bot.feeds.calendar.events import CalendarEvent
from bot.language.translator import Translator
from commands.languages import languages_by_script
from gate import DAY, DEFAULT_LANGUAGE

LISTED = 12
_NAMED, _CLASHES_NAMED = 3, 2
_WORTH_AN_UMBRELLA_PERCENT = 40


def paragraphs(*parts: str | Sequence[str | None] | None) -> str:
    """A list is one paragraph of sentences. What is empty is left out."""
    joined = (part if isinstance(part, str) else " ".join(filter(None, part or ())) for part in parts)
    return "\n\n".join(filter(None, joined))


def one_of(words: Translator, key: str, **values: object) -> str:
    """Takes a list of wordings in turn, by the day, so that a daily message is not the same every day."""
    wordings = words.raw(key)
    return words.format(wordings[words.now.astimezone(words.zone).toordinal() % len(wordings)], **values)


def weekday(words: Translator, day: date, form: str = "names") -> str:
    return str(words.raw(f"calendar.{form}")[day.weekday()])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(words: Translator, event: CalendarEvent) -> str:
    return event.title or words("calendar.untitled")


def event_line(facts: Facts, event: CalendarEvent, day: date) -> str:
    words = facts.words
    start, end = event.start.astimezone(words.zone), event.end.astimezone(words.zone)
    starts, ends = start.date() == day, end.date() == day
    if event.all_day or not (starts or ends):
        key = "all_day"
    elif not starts:
        key = "line_until"
    else:
        key = "line" if event.is_appointment and event.length else "line_from"
    line = words(f"calendar.{key}", title=title(words, event), start=start.time(), end=end.time())
    line = words("calendar.placed", line=line, place=event.place) if is_in_person(event) else line
    return words("calendar.at_home", line=line) if facts.whereabouts.stays_behind(event) else line


def day_list(facts: Facts, events: Sequence[CalendarEvent], day: date) -> str:
    lines = [event_line(facts, event, day) for event in events[:LISTED]]
    return "\n".join([*lines, facts.words("calendar.more", n=len(events) - LISTED)] if events[LISTED:] else lines)


def clash_sentences(facts: Facts, events: Sequence[CalendarEvent]) -> list[str]:
    words, found = facts.words, clashes(events)
    named = [
        words("calendar.clash", first=title(words, first), second=title(words, second), at=facts.clock(second.start))
        for first, second in found[:_CLASHES_NAMED]
    ]
    return [*named, words("calendar.more_clashes", n=len(found) - len(named))] if len(found) > len(named) else named


def week_list(facts: Facts, first: date, days: int) -> str:
    """A line for each day that has something."""
    words, lines = facts.words, []
    for day in (first + offset * DAY for offset in range(days)):
        events = [
            event for event in facts.agenda.during(day, facts.prefs.zone) if event.end >= facts.now or day < facts.today
        ]
        if not events:
            continue
        # What happens once is what people look for. The routine is only counted.
        special = [event for event in events if not event.repeats and facts.day_of(event.start) == day]
        named = events if len(events) <= _NAMED else (special or events)[:_NAMED]
        parts = [_in_brief(facts, event) for event in named]
        parts += [words("calendar.others", n=len(events) - len(named))] if len(events) > len(named) else []
        key = "calendar.day_line_clash" if clashes(events) else "calendar.day_line"
        lines.append(words(key, weekday=weekday(words, day, "short"), day=day.day, events=words.listing(parts)))
    return "\n".join(lines)


def busiest_day(facts: Facts, first: date, days: int) -> tuple[date, timedelta] | None:
    """None unless several days have something."""
    dates = (first + offset * DAY for offset in range(days))
    loads = [(day, load) for day in dates if (load := busy_time(facts.agenda.during(day, facts.prefs.zone)))]
    return max(loads, key=lambda pair: pair[1]) if len(loads) > 1 else None


def gap_notes(facts: Facts) -> list[str]:
    words = facts.words
    return [
        words(
            "feeds.stale" if gap.read_at else "feeds.missing",
            source=words("feeds.calendar", name=gap.name),
            at=gap.read_at,
        )
        for gap in facts.agenda.gaps
    ]


def weather(facts: Facts, where: Place | str | None, day: date, key: str, **values: object) -> str | None:
    words = facts.words
    # A town's name is only found in a language with its script.
    scripts = languages_by_script(where) if isinstance(where, str) else []
    language = scripts[0][0] if scripts else DEFAULT_LANGUAGE
    forecast = facts.lookups.forecast(where, day, facts.prefs.timezone, language)
    if forecast is None:
        return None
    sky = words.raw("calendar.skies")[forecast.sky]
    is_dry = forecast.sky in ("clear", "cloudy", "fog")
    if is_dry and forecast.rain_percent >= _WORTH_AN_UMBRELLA_PERCENT:
        sky = words("calendar.rain_chance", sky=sky, percent=forecast.rain_percent)
    return words(key, weather=words("calendar.weather", sky=sky, low=forecast.low, high=forecast.high), **values)


def rounded_down(moment: datetime) -> datetime:
    """To five minutes."""
    return moment - timedelta(minutes=moment.minute % 5, seconds=moment.second, microseconds=moment.microsecond)


def _in_brief(facts: Facts, event: CalendarEvent) -> str:
    name = title(facts.words, event)
    return facts.words("calendar.brief", title=name, start=facts.clock(event.start)) if event.is_appointment else name
