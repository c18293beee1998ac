"""A rule in words. Everything that the bot says of one is written from the rule as it is stored."""

from datetime import datetime, time, timedelta

from bot.config.models import Config
from bot.language.translator import Translator
from gate import LIFTS, MEETINGS, WEEKDAYS, Hours, How, Preferences, Rule, Subject, Window, night_of

_MIDNIGHT = time()
_A_MOMENT = timedelta(seconds=1)


def phrase(words: Translator, rule: Rule, config: Config) -> str:
    """As in "hold everything from work at weekends"."""
    if rule.how is How.TIMING:
        key = "timing_at" if rule.at is not None else "timing_lead"
    else:
        key = rule.how if rule.what else f"{rule.how}_all"
    exception = "rules.unless_lifted" if rule.how in (*LIFTS, How.NO_EMERGENCY) else "rules.unless"
    passes = "both" if len(set(rule.passes)) > 1 else "".join(set(rule.passes))
    return words(
        f"rules.{key}",
        what=subjects(words, rule.what, config),
        when=f" {when}" if (when := _when(words, rule)) else "",
        unless=words(exception, what=subjects(words, rule.unless, config)) if rule.unless else "",
        passes=words(f"rules.passes_{passes}") if passes else "",
        at=rule.at,
        lead=timedelta(minutes=rule.lead_minutes or 0),
        timezone=rule.timezone,
    )


def phrase_among(words: Translator, rule: Rule, prefs: Preferences, config: Config) -> str:
    """The night's hours are said as people set them, by the mornings on which they end."""
    if rule != night_of(prefs):
        return phrase(words, rule, config)

    def span(hours: Hours | None) -> str:
        return words("rules.hours", **dict(hours)) if hours else words("rules.no_hours")

    if prefs.weekend_hours == prefs.quiet_hours:
        return words("rules.night", hours=span(prefs.quiet_hours))
    return words("rules.night_split", weekdays=span(prefs.quiet_hours), weekends=span(prefs.weekend_hours))


def subjects(words: Translator, among: tuple[Subject, ...], config: Config) -> str:
    return words.listing([_subject(words, subject, config) for subject in among])


def _subject(words: Translator, subject: Subject, config: Config) -> str:
    fields = subject.model_dump(exclude_defaults=True)
    if person := subject.reminders_from:
        fields["reminders_from"] = config.name_of(person) if person in config.users else person
    if fields.keys() == {"news"}:
        return words(f"rules.only_{subject.news}")
    head = next(
        (name for name in ("reminder", "reminders_from", "event", "calendar", "sender", "topic") if name in fields),
        None,
    )
    head = head or next((name for name in ("words", "source") if name in fields), "any")
    name = fields.pop(head, None)
    text = words.raw("rules.topics").get(name) if head == "topic" else None
    text = words("rules.mail") if name == "email_urgency" and subject.words else text
    text = text or words(f"rules.{head}", name=name, topic=name)
    for field, key in (
        ("calendar", "event_in"),
        ("sender", "of_source"),
        ("reminders_from", "of_source"),
        ("source", "of_source"),
        ("words", "with_words"),
        ("benefit", "benefit"),
    ):
        if field in fields:
            text = words(f"rules.{key}", what=text, name=fields[field])
    for label, value in subject.labels.items():
        text = words("rules.label", what=text, name=label, value=value)
    return words(f"rules.{subject.news}", what=text) if subject.news else text


def _when(words: Translator, rule: Rule) -> str:
    windows, bounds = words.listing([_window(words, window) for window in rule.when]), _bounds(words, rule)
    return windows + words("rules.bounds", bounds=bounds) if windows and bounds else windows or bounds


def _window(words: Translator, window: Window) -> str:
    names = dict(zip(WEEKDAYS, words.raw("rules.day_names"), strict=True))
    key = {(): "every_day", WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}.get(window.days, "days")
    text = words(f"rules.{key}", days=words.listing([names[day] for day in window.days]))
    if window.has_hours:
        hours = words("rules.before" if window.start == _MIDNIGHT else "rules.hours", **dict(window))
        text = words("rules.window", days=text, hours=hours)
    if window.during is None:
        return text
    during = words("rules.meetings" if window.during.casefold() == MEETINGS else "rules.during", name=window.during)
    return f"{during} {text}" if window.days or window.has_hours else during


def _bounds(words: Translator, rule: Rule) -> str:
    def clock(moment: datetime) -> time:
        return moment.astimezone(words.zone).time()

    since, until = rule.since if rule.since and rule.since > words.now else None, rule.until
    if since is None or until is None:
        if until and clock(until) == _MIDNIGHT:
            return words("rules.last_day", until=until - _A_MOMENT)
        return words("rules.since", since=since) if since else words("rules.until", until=until) if until else ""
    days = ((until - _A_MOMENT).astimezone(words.zone).date() - since.astimezone(words.zone).date()).days
    if clock(since) == clock(until) == _MIDNIGHT:
        return words("rules.whole_days" if days else "rules.one_day", since=since, until=until - _A_MOMENT)
    if days == 0:
        return words("rules.same_day", since=since, start=clock(since), end=clock(until))
    return f"{words('rules.since', since=since)} {words('rules.until', until=until)}"
