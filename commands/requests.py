"""What is asked for, before its values are worked out, and how two wordings of one wish become one."""

from dataclasses import dataclass, replace

from commands.grammar.fields import Fields, merge
from commands.reminders import REMIND
from commands.types import THIS

_OUTCOMES = ("accepted", "dismissed", "irrelevant")
# The first is what the second already does, or only leads up to it: "don't ping me, only urgent things".
_IMPLIED_BY = {
    "quiet": {"urgent_only", "quiet_hours", "disable", "snooze"},
    "snooze": {"quiet"},
    "less": {"daily_limit", "min_gap", "urgent_only"},
    "more": {"daily_limit", "min_gap"},
}


@dataclass(frozen=True)
class Request:
    intent: str
    fields: Fields
    sure: bool


def without_repeats(requests: list[Request]) -> list[Request]:
    """People say a thing twice, the second time more exactly: "not now, try in an hour"."""
    kept: list[Request] = []
    for request in _with_time_of_topic(requests):
        for index, earlier in enumerate(kept):
            if earlier.intent == request.intent != REMIND.intent and (both := _as_one(earlier, request)):
                kept[index] = both
                break
        else:
            kept.append(request)
    kept = _with_spell_of_snooze(kept)
    for request in list(kept):
        if not request.fields and any(other.intent in _IMPLIED_BY.get(request.intent, ()) for other in kept):
            kept.remove(request)
    return kept


def _with_time_of_topic(requests: list[Request]) -> list[Request]:
    """In "unmute the digest and send it at 6", "it" is the digest and not a nudge to put off."""
    topic = next((one.fields.get("topic") for one in requests if one.intent in ("unmute", "reschedule")), None)
    return [
        Request("reschedule", {"topic": topic, "time": one.fields["when"]}, one.sure)
        if topic not in (None, (THIS,)) and one.intent == "snooze" and "hour" in one.fields.get("when", ())
        else one
        for one in requests
    ]


def _with_spell_of_snooze(requests: list[Request]) -> list[Request]:
    """In "give me an hour, no pings", the hour is how long to be quiet."""
    spell = next((one.fields for one in requests if one.intent == "snooze" and "until" in one.fields), None)
    if spell is None or not any(one.intent == "quiet" and not one.fields for one in requests):
        return requests
    kept = (one for one in requests if one.intent != "snooze")
    return [replace(one, fields={"until": spell["until"]}) if one.intent == "quiet" else one for one in kept]


def _as_one(first: Request, second: Request) -> Request | None:
    topics = {request.fields.get("topic", (THIS,)) for request in (first, second)} - {(THIS,)}
    items = {request.fields.get("items") for request in (first, second)} - {None}
    if not items and first.intent == "feedback" and first.fields["outcome"] != second.fields["outcome"]:
        # In "done, so it's irrelevant now" the most exact word counts.
        return max(first, second, key=lambda request: _OUTCOMES.index(request.fields["outcome"]))
    if first.fields.get("incomplete") or second.fields.get("incomplete"):
        # "Change my zone, I'm in Tokyo now."
        whole = second if first.fields.get("incomplete") else first
        named = {"topic": min(topics)} if topics else {}
        return None if len(topics) > 1 else replace(whole, fields={**whole.fields, **named})
    fields = merge(first.fields, second.fields)
    if fields is None or len(topics) > 1 or len(items) > 1:
        return None
    return Request(first.intent, fields, first.sure or second.sure)
