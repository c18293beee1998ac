"""What the clauses of a message ask for together, and whether that is certain enough to act on."""

from dataclasses import dataclass, replace
from itertools import pairwise

from commands.clauses import Clause, Remark, cut, partial_match
from commands.grammar.chart import Chart
from commands.grammar.fields import COST, Fields, merge
from commands.grammar.matching import Match
from commands.grammar.rules import Trust
from commands.reminders import REMIND, read_body
from commands.times.days import DAY_FIELDS
from commands.times.moments import has_day
from commands.types import THIS

_MAX_REMARK_TOKENS = 30
_MAX_IMPERSONAL_TOKENS = 7
_READ_ONLY = frozenset({"why", "missed", "settings", "stats", "help", "reminders"})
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


def requests_in(chart: Chart) -> list[Request]:
    clauses = cut(chart)
    found = _as_corrected(chart, [clause for clause in clauses if isinstance(clause, Match)])
    remarks = [clause for clause in clauses if isinstance(clause, Remark)]
    unknown = [remark for remark in remarks if not remark.known]
    if unknown and not any(match.rule.trust.bears_remarks for match in found):
        found = []
    if not found:
        partial = partial_match(chart)
        return [replace(_request(partial, sure=False), sure=bool(partial.fields.get("lenient")))] if partial else []
    if _is_prose(chart, unknown, found[0]):
        return []
    if firm := [match for match in found if not match.rule.trust.gives_way]:
        remarks += [Remark(match.start, match.end, known=True) for match in found if match.rule.trust.gives_way]
        found = firm
    elif complaints := [match for match in found if match.rule.trust is Trust.COMPLAINT]:
        found = complaints
    sure = not any(_casts_doubt(chart, remark, found) for remark in unknown)
    requests = _without_repeats([_request(match, sure=sure) for match in found])
    if not _names_a_topic(chart, clauses):
        # "Turn it off" is a command only when the rest of the message says what "it" is.
        plain = [request for request in requests if not request.fields.get("vague")]
        requests = plain or ([] if unknown else [replace(request, sure=False) for request in requests])
    for remark in remarks:
        requests = [_informed(chart, request, remark) for request in requests]
    return requests


def _as_corrected(chart: Chart, found: list[Match]) -> list[Match]:
    """Without the commands that the next one takes back: "quiet mode, no wait, only urgent things"."""
    taken_back = [first for first, second in pairwise(found) if chart.has(first.end, second.start, "correction")]
    return [match for match in found if match not in taken_back]


def _is_prose(chart: Chart, unknown: list[Remark], first: Match) -> bool:
    """Whether what looks like a command is quoted, is wished for, or is a few words of a text about something else."""
    if chart.has(0, first.end, "wish"):
        return True
    size = sum(remark.end - remark.start for remark in unknown)
    personal = first.rule is REMIND or any(chart.has(remark.start, remark.end, "personal") for remark in unknown)
    if size > (_MAX_REMARK_TOKENS if personal else _MAX_IMPERSONAL_TOKENS):
        return True
    return any(chart.has(remark.start, remark.end, "reported") for remark in unknown if remark.start < first.start)


def _names_a_topic(chart: Chart, clauses: tuple[Clause, ...]) -> bool:
    return any(chart.has(clause.start, clause.end, "any_topics") for clause in clauses)


def _request(match: Match, *, sure: bool) -> Request:
    fields = {name: value for name, value in match.fields.items() if name != COST}
    return Request(
        match.rule.intent, fields, (sure or match.rule.intent in _READ_ONLY) and match.rule.trust is not Trust.ASK
    )


def _casts_doubt(chart: Chart, remark: Remark, found: list[Match]) -> bool:
    """Whether a remark may be a condition, an exception or another request, and so more than a reason."""
    if all(match.rule is REMIND and not match.fields["text"] for match in found):
        return False
    # "I'd hate it, if you messaged me first": the command is only the remark's object.
    if chart.longest(chart.skip(remark.end, "pause"), "subordinate"):
        return True
    first = min(chart.skip(remark.start, "filler"), remark.end - 1)
    return chart.has(remark.start, remark.end, "doubt") or chart.longest(first, "request_opening") is not None


def _without_repeats(requests: list[Request]) -> list[Request]:
    """People say a thing twice, the second time more exactly: "not now, try in an hour"."""
    kept: list[Request] = []
    for request in requests:
        for index, earlier in enumerate(kept):
            if earlier.intent == request.intent != REMIND.intent and (both := _as_one(earlier, request)):
                kept[index] = both
                break
        else:
            kept.append(request)
    for request in list(kept):
        if not request.fields and any(other.intent in _IMPLIED_BY.get(request.intent, ()) for other in kept):
            kept.remove(request)
    return kept


def _as_one(first: Request, second: Request) -> Request | None:
    topics = {request.fields.get("topic", (THIS,)) for request in (first, second)} - {(THIS,)}
    items = {request.fields.get("items") for request in (first, second)} - {None}
    if not items and first.intent == "feedback" and first.fields["outcome"] != second.fields["outcome"]:
        # In "done, so it's irrelevant now" the most exact word counts.
        return max(first, second, key=lambda request: _OUTCOMES.index(request.fields["outcome"]))
    if first.fields.get("incomplete") or second.fields.get("incomplete"):
        # "Change my zone, I'm in Tokyo now."
        whole = second if first.fields.get("incomplete") else first
        return (
            None
            if len(topics) > 1
            else replace(whole, fields={**whole.fields, **({"topic": min(topics)} if topics else {})})
        )
    fields = merge(first.fields, second.fields)
    if fields is None or len(topics) > 1 or len(items) > 1:
        return None
    return Request(first.intent, fields, first.sure or second.sure)


def _informed(chart: Chart, request: Request, remark: Remark) -> Request:
    """Fills in what the command left to its reason: "I'm away until Monday, keep quiet"."""
    fields, span = request.fields, (remark.start, remark.end)
    if request.intent == REMIND.intent:
        return request if fields["text"] else replace(request, fields=_reminder_of(chart, fields, remark))
    if request.intent == "timezone" and fields.get("incomplete"):
        places = list(chart.within(*span, "in_place"))
        return replace(request, fields=places[0].fields) if len(places) == 1 else request
    topics = [phrase.fields for phrase in chart.within(*span, "any_topics")]
    if fields.get("topic") == (THIS,) and topics:
        return Request(request.intent, {**fields, **topics[0]}, request.sure and len(topics) == 1)
    if request.intent in ("quiet", "urgent_only", "snooze", "mute") and not fields.keys() & {"until", "when"}:
        if chart.has(*span, "hours_range") and request.intent == "quiet":
            # "I'm out from 2 to 4, keep quiet" may not mean from now.
            request = replace(request, sure=False)
        spells = list(chart.within(*span, "until"))
        bounded = request.intent != "mute" and chart.has(*span, "until_point")
        if spells and (remark.known or bounded or chart.has(*span, "busy")) and not chart.has(*span, "past"):
            return replace(request, fields={**fields, "until": spells[-1].fields["until"]})
    return request


def _reminder_of(chart: Chart, fields: Fields, remark: Remark) -> Fields:
    """In "the dentist is tomorrow at 3, remind me at 2", the remark is the text and also gives the day."""
    about = read_body(chart, remark.start, remark.end, {})
    asked, event = fields["when"], about["when"]
    if not asked or asked.keys() == {"lead"}:
        when = {**event, **asked} if event else {}
        return {
            **fields,
            **about,
            "when": when,
            "text": chart.source(remark.start, remark.end) if asked else about["text"],
        }
    borrows_day = has_day(event) and not has_day(asked) and "after" not in asked
    day = {name: value for name, value in event.items() if name in DAY_FIELDS} if borrows_day else {}
    unsure = borrows_day != bool(asked.get("that_day"))
    return {**fields, "when": {**asked, **day}, "text": chart.source(remark.start, remark.end), "unsure": unsure}
