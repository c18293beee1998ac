"""A rule in words. Everything that the bot says of one is written from the rule as it is stored."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from bot.config.models import Config
from bot.language.translator import Translator
from gate import MEETINGS, TO_EVERYONE, WEEKDAYS, Benefit, How, Preferences, Rule, Subject, Window, is_room, night_of

EMERGENCY = Subject(benefit=Benefit.CRITICAL)
# What "alerts" are, and what is escalated if nothing is named.
ALERTS = (EMERGENCY, Subject(benefit=Benefit.HIGH))

_MIDNIGHT = time()
_A_MOMENT = timedelta(seconds=1)
_NOUNS = ("reminder", "reminders_from", "event", "calendar", "sender", "topic", "words", "source")
_NARROWING = {
    "calendar": "event_in",
    "sender": "of_sender",
    "reminders_from": "of_person",
    "source": "of_source",
    "words": "with_words",
    "benefit": "benefit",
}


def phrase(words: Translator, rule: Rule, prefs: Preferences, config: Config) -> str:
    """As in "hold everything from work at weekends"."""
    if rule == night_of(prefs):
        return _night(words, prefs)
    passes = "both" if len(set(rule.passes)) > 1 else "".join(set(rule.passes))
    return words(
        f"rules.{_key(rule)}",
        what=subjects(words, rule.what, config),
        when=f" {when}" if (when := times(words, rule)) else "",
        unless=words("rules.unless", what=subjects(words, rule.unless, config)) if rule.unless else "",
        passes=words(f"rules.passes_{passes}") if passes else "",
        at=rule.at,
        lead=timedelta(minutes=rule.lead_minutes or 0),
        after=timedelta(minutes=rule.after_minutes or 0),
        timezone=rule.timezone,
        to=receivers(words, rule.to, config),
    )


def _key(rule: Rule) -> str:
    if rule.how is How.TIMING:
        return "timing_lead" if rule.at is None else "timing_at"
    key = f"{rule.how}_as_well" if rule.as_well else f"{rule.how}_once" if rule.once else rule.how
    return key if rule.what else f"{key}_all"


def receivers(words: Translator, among: Sequence[str], config: Config) -> str:
    def name(to: str) -> str:
        if to == TO_EVERYONE or is_room(to):
            return words("rules.to_room" if is_room(to) else "rules.to_everyone")
        return config.name_of(to) if to in config.users else to

    return words.listing(list(map(name, among)))


def _night(words: Translator, prefs: Preferences) -> str:
    """Its hours are said as people set them, by the mornings on which they end."""
    weekdays, weekends = (one and words("rules.hours", **dict(one)) for one in (prefs.quiet_hours, prefs.weekend_hours))
    if weekdays == weekends:
        return words("rules.night", hours=weekdays)
    key = "night_split" if weekdays and weekends else "night_weekdays" if weekdays else "night_weekends"
    return words(f"rules.{key}", weekdays=weekdays, weekends=weekends)


def subjects(words: Translator, among: tuple[Subject, ...], config: Config) -> str:
    if among in (ALERTS, (EMERGENCY,)):
        return words("rules.alerts" if among == ALERTS else "rules.emergencies")
    return words.listing([_subject(words, subject, config) for subject in among])


def _subject(words: Translator, subject: Subject, config: Config) -> str:
    """Its most telling field is the noun, and each other one narrows that."""
    fields = subject.model_dump(exclude_defaults=True)
    if subject.reminders_from in config.users:
        fields["reminders_from"] = config.name_of(fields["reminders_from"])
    if subject.benefit:
        fields["benefit"] = words.raw("rules.benefits")[subject.benefit]
    if fields.keys() == {"news"}:
        return words(f"rules.only_{subject.news}")
    noun = next((field for field in _NOUNS if field in fields), "any")
    name = fields.pop(noun, None)
    text = _topic(words, subject) if noun == "topic" else words(f"rules.{noun}", name=name)
    for field in filter(fields.__contains__, _NARROWING):
        text = words(f"rules.{_NARROWING[field]}", what=text, name=fields[field])
    for label, value in subject.labels.items():
        text = words("rules.label", what=text, name=label, value=value)
    return words(f"rules.{subject.news}", what=text) if subject.news else text


def _topic(words: Translator, subject: Subject) -> str:
    if subject.topic == "email_urgency" and subject.words:
        return words("rules.mail")  # Mail that a rule names need not be urgent.
    return words.format_field(subject.topic, "object")


def times(words: Translator, rule: Rule) -> str:
    windows, bounds = words.listing([_window(words, window) for window in rule.when]), _bounds(words, rule)
    return windows + words("rules.bounds", bounds=bounds) if windows and bounds else windows or bounds


def _window(words: Translator, window: Window) -> str:
    names = dict(zip(WEEKDAYS, words.raw("rules.day_names"), strict=True))
    key = {(): "every_day", WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}.get(window.days, "days")
    text = words(f"rules.{key}", days=words.listing([names[day] for day in window.days]))
    if len(window.days) == len(WEEKDAYS) - 1:
        text = words("rules.all_but", day=next(names[day] for day in WEEKDAYS if day not in window.days))
    if window.has_hours:
        text = words("rules.window", days=text, hours=_hours(words, window.start, window.end))
    if window.during is None:
        return text
    during = words("rules.meetings" if window.during.casefold() == MEETINGS else "rules.during", name=window.during)
    return f"{during} {text}" if window.days or window.has_hours else during


def _hours(words: Translator, start: time, end: time) -> str:
    key = "before" if start == _MIDNIGHT else "after" if end == _MIDNIGHT else "hours"
    return words(f"rules.{key}", start=start, end=end)


def _bounds(words: Translator, rule: Rule) -> str:
    def clock(moment: datetime) -> time:
        return moment.astimezone(words.zone).time()

    since, until = rule.since if rule.since and rule.since > words.now else None, rule.until
    if until is None:
        return words("rules.since", since=since) if since else ""
    if since is None:
        ends_a_day = clock(until) == _MIDNIGHT
        return words("rules.last_day", until=until - _A_MOMENT) if ends_a_day else words("rules.until", until=until)
    days = ((until - _A_MOMENT).astimezone(words.zone).date() - since.astimezone(words.zone).date()).days
    if clock(since) == clock(until) == _MIDNIGHT:
        return words("rules.whole_days" if days else "rules.one_day", since=since, until=until - _A_MOMENT)
    if days == 0:
        return words("rules.same_day", since=since, hours=_hours(words, clock(since), clock(until)))
    return f"{words('rules.since', since=since)} {words('rules.until', until=until)}"
