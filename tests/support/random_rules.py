"""Random rules, and a plain reading of rules to hold the gate against: by the wall clock, with no index or cache."""

from datetime import timedelta
from typing import NamedTuple

from gate import OWN, REMINDERS, WEEKDAYS, Rule, rules_of

TOPICS = ["topic0", "topic1", "topic2"]
SOURCES = ["test", "pager", "agent"]
BENEFITS = ["low", "medium", "high", "critical"]
WORDS = ["nas", "zfs", "nas ok", "zfs failed", "pill", "hello"]
SUBJECTLESS = ["hold", "never", "digest", "urgent_only", "always"]
HOWS = [*SUBJECTLESS, "wake", "no_emergency", "maintenance"]
_VALUES = {
    "benefit": (1, BENEFITS),
    "news": (1, ["good", "bad"]),
    "source": (2, SOURCES),
    "topic": (3, TOPICS),
    "labels": (5, [{"host": "nas"}, {"host": "web"}]),
    "words": (5, WORDS[:4]),
    "reminder": (6, ["pill"]),
}
_HALF_HOUR = timedelta(minutes=30)


def random_rule(rng, now, *, named=None):
    """Its times are on the half hour."""
    named = rng.random() < 0.7 if named is None else named
    how = rng.choice(HOWS if named else SUBJECTLESS)
    since = now.replace(minute=0, second=0, microsecond=0) + rng.randint(-4, 48) * _HALF_HOUR
    fields = {
        "how": how,
        "what": [_subject(rng) for _ in range(rng.choice([1, 1, 2]) * named)],
        "unless": [_subject(rng) for _ in range(rng.random() < 0.25)],
        "when": [_window(rng) for _ in range(rng.choice([0, 0, 1, 2]))],
        "from": rng.choice([None, None, since]),
        "made_at": rng.choice([None, now - rng.randint(0, 3) * _HALF_HOUR]),
        "passes": rng.sample(["quiet_mode", "quiet_hours"], rng.randint(0, 2)) if how == "always" else [],
    }
    if rng.random() < 0.4 or (how in ("hold", "maintenance") and not fields["when"]):
        fields["until"] = since + rng.randint(1, 96) * _HALF_HOUR
    return Rule.model_validate(fields)


def _subject(rng):
    return {name: rng.choice(_VALUES[name][1]) for name in rng.sample(list(_VALUES), rng.choice([1, 1, 1, 2]))}


def _window(rng):
    # Outside the hours in which clocks change, where a wall clock gives no one answer.
    start, end = (f"{half // 2}:{half % 2 * 30:02}" for half in rng.sample([0, 1, *range(8, 48)], 2))
    days, hours = {"days": rng.sample(WEEKDAYS, rng.randint(1, 5))}, {"start": start, "end": end}
    return rng.choice([days, hours, hours, days | hours, {"during": "meetings"}, hours | {"during": "meetings"}])


class Reading(NamedTuple):
    standing: list[Rule]
    """Those that cover it, apply, and are not overruled, the strongest first."""
    holds: list[Rule]


# Which stronger rules overrule a rule.
_BEATEN_BY = {
    "never": {"digest", "always", "wake"},
    "digest": {"never", "always", "wake"},
    "always": {"never", "digest"},
    "wake": {"never", "digest", "hold", "maintenance", "urgent_only", "no_emergency"},
    "no_emergency": {"wake"},
    "urgent_only": {"always", "wake"},
    "hold": {"always", "wake"},
    "maintenance": {"always", "wake"},
}


def reading(prefs, candidate, source, moment, meetings=()):
    rules, ranks = rules_of(prefs), []
    for place, rule in enumerate(rules):
        fitting = [_particularity(one) for one in rule.what if _fits(one, candidate, source)]
        is_for_all = not rule.what and (source != REMINDERS or rule.how == "hold")
        is_excepted = any(_fits(one, candidate, source) for one in rule.unless)
        if (fitting or is_for_all) and not is_excepted and _applies(rule, moment, prefs.zone, meetings):
            age = rule.made_at.timestamp() if rule.made_at else 0
            ranks.append((max(fitting, default=0), bool(rule.until), bool(rule.when), age, place))
    standing = []
    for *_, place in sorted(ranks, reverse=True):
        rule = rules[place]
        if (rule.how == "hold" and not rule.what) or not any(one.how in _BEATEN_BY[rule.how] for one in standing):
            standing.append(rule)
    passed = {name for rule in standing for name in rule.passes}
    night = rules[0] if prefs.quiet_hours or prefs.weekend_hours else None
    holds = [
        rule
        for rule in standing
        if rule.how in ("hold", "maintenance")
        if rule.what or ("quiet_hours" if rule is night or rule.is_night else "quiet_mode") not in passed
    ]
    return Reading(standing, holds)


def _particularity(subject):
    given = sum(weight for name, (weight, _) in _VALUES.items() if getattr(subject, name))
    return given + (subject.words or "").count(" ")


def _fits(subject, candidate, source):
    said = candidate.text.split()
    findable = [*candidate.labels.values(), *(said if source != OWN else [])]
    news = "bad" if "failed" in said or candidate.benefit == "critical" else "good" if "ok" in said else None
    return (
        bool(subject.reminder) == (source == REMINDERS)
        and subject.reminder in (None, *said)
        and subject.topic in (None, candidate.topic)
        and subject.source in (None, source)
        and subject.benefit in (None, candidate.benefit)
        and subject.news in (None, news)
        and subject.labels.items() <= candidate.labels.items()
        and all(word in findable for word in (subject.words or "").split())
    )


def _applies(rule, moment, zone, meetings):
    if (rule.since and moment < rule.since) or (rule.until and rule.until <= moment):
        return False
    is_meeting = any(start <= moment < end for start, end in meetings)
    windows = (window for window in rule.when if is_meeting or not window.during)
    return not rule.when or any(_is_open(window, moment.astimezone(zone)) for window in windows)


def _is_open(window, local):
    days, clock = window.days or WEEKDAYS, local.time()
    today, yesterday = WEEKDAYS[local.weekday()] in days, WEEKDAYS[local.weekday() - 1] in days
    if window.start < window.end:
        return today and window.start <= clock < window.end
    return (today and window.start <= clock) or (yesterday and clock < window.end)
