"""Which settings a question is about. The command itself does not say, since its printed form is public."""

from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.grammar.language import grammar_of
from commands.grammar.rules import Match, possible_rules
from commands.interpret.clauses import cut
from commands.types import THIS

# Of two that start together and are as long, the first counts.
_SETTINGS = {
    "quiet_hours": "quiet_hours",
    "daily_limit": "daily_limit",
    "urgent_mode": "urgent_only",
    "urgent": "urgent_only",
    "quiet_mode": "quiet",
    "of_being_quiet": "quiet",
    "trial": "trial",
    "zone_word": "timezone",
    "gap": "min_gap",
    "between": "min_gap",
    "limit": "daily_limit",
    "per_day": "daily_limit",
    "of_rules": "rules",
    "of_silence": "muted",
    "of_nudges_on": "enabled",
}
_TOPIC = "topic"


class Asked(NamedTuple):
    """With neither, it is all of them."""

    settings: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()


def asked_in(chart: Chart) -> Asked | None:
    """None if it singles out nothing."""
    clauses = cut(chart, possible_rules(chart, grammar_of(chart.language).rules))
    spans = [(one.start, one.end) for one in clauses if isinstance(one, Match) and one.rule.intent == "settings"]
    settings: list[str] = []
    topics: list[str] = []
    for position, end in spans or [(0, chart.size)]:
        while position < end:
            found = filter(None, (chart.longest(position, concept, end) for concept in (*_SETTINGS, _TOPIC)))
            phrase = max(found, key=lambda one: one.end, default=None)
            if phrase and phrase.concept == _TOPIC:
                topics += [topic for topic in phrase.fields[_TOPIC] if topic != THIS]
            elif phrase:
                settings.append(_SETTINGS[phrase.concept])
            position = phrase.end if phrase else position + 1
    # In "is quiet mode switched off?" and "what's the rule for laundry?" these only ask how the other stands.
    named = [one for one in settings if one not in ("muted", "rules")]
    settings = named if named or topics or "of_all_settings" in chart.concepts else settings
    return Asked(tuple(dict.fromkeys(settings)), tuple(dict.fromkeys(topics))) if settings or topics else None
