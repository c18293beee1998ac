"""Accounting for every word: a time, an end, an exception or a name that a request has not used stops it."""

from collections.abc import Sequence

from commands.grammar.chart import Chart
from commands.grammar.fields import Fields
from commands.interpret.clauses import Remark

# Asking changes nothing, and a free text is audited as it is read.
_NOT_AUDITED = {
    "why",
    "missed",
    "settings",
    "stats",
    "help",
    "reminders",
    "calendar",
    "tasks",
    "remind",
    "add_task",
    "remember",
    "feedback",
}
_HAVE_AN_END = {"quiet", "urgent_only", "mute", "snooze", "trial", "change_task"}
_ONLY_ONCE = {"snooze", "move_reminder"}


def unused_in(chart: Chart, intent: str, fields: Fields, remarks: Sequence[Remark]) -> str | None:
    """The first such words, as they were typed. `remarks` are those of no known kind."""
    if intent in _NOT_AUDITED or intent.startswith("show_"):
        return None
    if intent in _ONLY_ONCE and "freq" in fields.get("when", {}):
        return _first(chart, 0, chart.size, "repeat")
    if "until" in fields and intent not in _HAVE_AN_END:
        return _first(chart, 0, chart.size, "until")
    has_its_end = "until" in fields or "when" in fields
    ends = () if has_its_end else ("until_point",) if intent in _HAVE_AN_END else ("until_point", "for_length")
    for remark in remarks:
        # What has already happened is a reason, whatever times are in it.
        if chart.has(max(remark.start - 1, 0), remark.end, "past"):
            continue
        limits = () if intent == "quiet_hours" else ("limit_of_any", *ends)
        if words := _first(chart, remark.start, remark.end, *limits):
            return words
    return None


def _first(chart: Chart, start: int, end: int, *concepts: str) -> str | None:
    found = (phrase for concept in concepts for phrase in chart.within(start, end, concept))
    return next((chart.source(phrase.start, phrase.end) for phrase in found), None)
