"""What the clauses of a message ask for together, and whether that is certain enough to act on.

`requests_in` drops what is only prose, weighs the doubt that remarks cast, makes two wordings of one wish into one,
and lets a remark supply what its command left out.
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from commands.grammar.chart import Chart
from commands.grammar.fields import COST, Fields, merge
from commands.grammar.language import grammar_of
from commands.grammar.rules import Match, Trust, possible_rules
from commands.interpret.audit import unused_in
from commands.interpret.clauses import MAX_REMARK_TOKENS, Remark, cut, partial_match
from commands.interpret.free_text import REMIND, read_body
from commands.times import DAY_FIELDS, has_day
from commands.types import THIS

_NEGATION_REACH_TOKENS = 4
_READ_ONLY = frozenset({"why", "missed", "settings", "stats", "help", "reminders", "calendar", "tasks"})
_MAX_IMPERSONAL_TOKENS = 7
# Up to this many words beside a quotation may be an address or a "please".
_MAX_UNQUOTED_WORDS = 2
_QUOTATION = re.compile('"[^"]+"|«[^»]+»|“[^”]+”')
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
    """What is asked for, before its values are worked out."""

    intent: str
    fields: Fields
    sure: bool
    is_partial: bool = False
    """Some of the message was passed over as a remark of no known kind."""


def requests_in(chart: Chart) -> list[Request]:
    rules = possible_rules(chart, grammar_of(chart.language).rules)
    clauses = cut(chart, rules)
    remarks = [clause for clause in clauses if isinstance(clause, Remark)]
    found = _as_corrected(
        chart, [_in_context(chart, clause, remarks) for clause in clauses if isinstance(clause, Match)]
    )
    unknown = [remark for remark in remarks if not remark.known]
    if unknown and not any(match.rule.trust.bears_remarks for match in found):
        found = []
    if not found:
        partial = partial_match(chart, rules)
        if partial is None:
            return []
        guess = replace(_request(partial, sure=False), sure=_is_safe_guess(chart, partial))
        return [_audited(chart, guess, [Remark(0, chart.size, known=False)])]
    if _is_prose(chart, unknown, found[0]):
        return []
    if firm := [match for match in found if not match.rule.trust.gives_way]:
        remarks += [Remark(match.start, match.end, known=True) for match in found if match.rule.trust.gives_way]
        found = firm
    elif complaints := [match for match in found if match.rule.trust is Trust.COMPLAINT]:
        found = complaints
    sure = not any(_casts_doubt(chart, remark, found) for remark in unknown)
    after_topic = any(chart.has(remark.start, min(remark.end, found[-1].start), "topics") for remark in remarks)
    requests = _without_repeats(
        [_request(match, sure=sure and not _is_negated(chart, match), after_topic=after_topic) for match in found]
    )
    if "any_topics" not in chart.concepts:
        # "Turn it off" is a command only when the rest of the message says what "it" is.
        plain = [request for request in requests if not request.fields.get("vague")]
        requests = plain or ([] if unknown else [replace(request, sure=False) for request in requests])
    for remark in remarks:
        requests = [_with_remark(chart, request, remark) for request in requests]
    return [_audited(chart, request, unknown) for request in requests]


def _audited(chart: Chart, request: Request, unknown: list[Remark]) -> Request:
    unused = unused_in(chart, request.intent, request.fields, unknown)
    fields = {**request.fields, "unused": unused} if unused else request.fields
    return replace(request, fields=fields, is_partial=bool(unknown))


def _is_safe_guess(chart: Chart, partial: Match) -> bool:
    """A question about the bot is simply answered: that changes nothing, and is quicker than asking."""
    return bool(partial.fields.get("lenient")) or (partial.rule.intent in _READ_ONLY and "of_the_bot" in chart.concepts)


def _in_context(chart: Chart, match: Match, remarks: list[Remark]) -> Match:
    """With the trust that its words, and the rest of the message, give it."""
    trust = match.rule.trust
    if trust is Trust.SURE and any(word.end >= match.end for word in chart.at(match.start, "casual")):
        trust = Trust.ALONE
    set_off = all(remark.end != match.start for remark in remarks)
    if trust in (Trust.ALONE, Trust.ASK) and set_off and _is_cued(chart, match):
        trust = Trust.SURE
    return match if trust is match.rule.trust else match._replace(rule=replace(match.rule, trust=trust))


def _is_cued(chart: Chart, match: Match) -> bool:
    """Whether a statement beside an everyday wording shows that it is meant for the bot."""
    beside = ((0, match.start), (match.end, chart.size))
    if not any(chart.has(*span, cue) for cue in match.rule.cues for span in beside):
        return False
    after = chart.skip(match.end, "filler")
    return chart.is_pause(after) and not chart.longest(after + 1, "question_word")


def _as_corrected(chart: Chart, found: list[Match]) -> list[Match]:
    """Without the commands that the next one takes back: "quiet mode, no wait, only urgent things"."""
    taken_back = [first for first, second in pairwise(found) if chart.has(first.end, second.start, "correction")]
    return [match for match in found if match not in taken_back]


def _is_negated(chart: Chart, match: Match) -> bool:
    """A last guard, for a "not" that no rule took up."""
    negations = chart.within(max(match.start - _NEGATION_REACH_TOKENS, 0), match.start, "negation")
    return any(not chart.is_pause(word.end) and chart.skip(word.end, "glue") >= match.start for word in negations)


def _request(match: Match, *, sure: bool, after_topic: bool = False) -> Request:
    fields = {name: value for name, value in match.fields.items() if name not in (COST, "objectless")}
    if after_topic and "objectless" in match.fields:
        # "The digest is a pain, pause it" is about the digest.
        return Request("mute", {**fields, "topic": (THIS,)}, sure)
    sure = sure or match.rule.intent in _READ_ONLY
    return Request(match.rule.intent, fields, sure and match.rule.trust is not Trust.ASK)


def _casts_doubt(chart: Chart, remark: Remark, found: list[Match]) -> bool:
    """Whether a remark may be a condition, an exception or another request, and so more than a reason."""
    if all(match.rule is REMIND and not match.fields["text"] for match in found):
        return False
    # "I'd hate it, if you messaged me first": the command is only the remark's object.
    if chart.longest(chart.skip(remark.end, "pause"), "subordinate"):
        return True
    if remark.start > found[0].start and chart.has(remark.start, remark.end, "hearsay"):
        return True
    first = min(chart.skip(remark.start, "filler"), remark.end - 1)
    return chart.has(remark.start, remark.end, "doubt") or chart.longest(first, "request_opening") is not None


def _is_prose(chart: Chart, unknown: list[Remark], first: Match) -> bool:
    """Whether the words are quoted, wished for, taken back, or part of a text about something else."""
    if chart.has(0, first.end if first.rule.needs else first.start, "wish") or "retraction" in chart.concepts:
        return True
    size = sum(remark.end - remark.start for remark in unknown)
    personal = first.rule is REMIND or any(chart.has(remark.start, remark.end, "personal") for remark in unknown)
    if size > (MAX_REMARK_TOKENS if personal else _MAX_IMPERSONAL_TOKENS):
        return True
    before = (remark for remark in unknown if remark.start < first.start)
    quoted = is_quoted(chart, first.start, first.end, has_text="text" in first.fields)
    return quoted or any(_reports(chart, remark, first) for remark in before)


def is_quoted(chart: Chart, first: int, last: int, *, has_text: bool = False) -> bool:
    start, end = chart.tokens[first].start, chart.tokens[last - 1].end
    return any(
        quotation.start() < start < quotation.end()
        and (end <= quotation.end() or has_text)
        and len(chart.text.split()) - len(quotation[0].split()) > _MAX_UNQUOTED_WORDS
        for quotation in _QUOTATION.finditer(chart.text)
    )


def _reports(chart: Chart, remark: Remark, command: Match) -> bool:
    # In "my son says it helps, so turn nudges on" the command is the writer's own.
    if chart.has(remark.end, command.start, "conclusion"):
        return False
    leads_in = (words.end >= remark.end for words in chart.within(remark.start, command.start, "quoting"))
    return chart.has(remark.start, remark.end, "reported") or any(leads_in)


def _without_repeats(requests: list[Request]) -> list[Request]:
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


def _with_remark(chart: Chart, request: Request, remark: Remark) -> Request:
    """With what it leaves to the remark beside it: "I'm away until Monday, keep quiet"."""
    fields, span = request.fields, (remark.start, remark.end)
    if request.intent == REMIND.intent:
        return replace(request, fields=_reminder_of(chart, fields, remark))
    if request.intent == "calendar" and fields.keys().isdisjoint({"when", "text", "next_only"}):
        days = [phrase.fields for phrase in chart.within(*span, "agenda_time")]
        return replace(request, fields={**fields, **days[0]}) if len(days) == 1 else request
    if request.intent == "timezone" and fields.get("incomplete"):
        places = list(chart.within(*span, "in_place"))
        return replace(request, fields=places[0].fields) if len(places) == 1 else request
    topics = [phrase.fields for phrase in chart.within(*span, "any_topics")]
    if fields.get("topic") == (THIS,) and topics:
        return Request(request.intent, {**fields, **topics[0]}, request.sure and len(topics) == 1)
    if request.intent in ("quiet", "urgent_only", "snooze", "mute") and not fields.keys() & {"until", "when"}:
        return _bounded(chart, request, remark)
    return request


def _bounded(chart: Chart, request: Request, remark: Remark) -> Request:
    """With the end that the remark gives it. A time that may or may not be that end makes it a guess."""
    span, then = (remark.start, remark.end), request.fields.get("until_then")
    if chart.has(*span, "hours_range") and request.intent == "quiet":
        # "I'm out from 2 to 4, keep quiet" may not mean from now.
        request = replace(request, sure=False)
    if chart.has(max(remark.start - 1, 0), remark.end, "past"):
        return request
    silences = request.intent != "mute"
    returns = list(chart.within(*span, "back_at")) if silences or then else []
    spells = returns or list(chart.within(*span, "until"))
    measured = silences and any("length" in spell.fields["until"] for spell in spells)
    if measured and not returns and request.intent != "snooze" and chart.has(*span, "after"):
        # "My flight is in 2 hours, keep quiet" says when something starts, not how long it lasts.
        return replace(request, sure=False)
    plain = returns or then or measured or (silences and chart.has(*span, "until_point"))
    if spells and (plain or remark.known or chart.has(*span, "busy")):
        fields = {**request.fields, "until": spells[-1].fields["until"]}
        return replace(request, fields={**fields, "unsure": False} if then else fields)
    return request


def _reminder_of(chart: Chart, fields: Fields, remark: Remark) -> Fields:
    """In "the dentist is tomorrow at 3, remind me at 2", the remark is the text and also gives the day."""
    about = read_body(chart, remark.start, remark.end, {})
    asked, event = fields["when"], about["when"]
    text = fields["text"] or (chart.source(remark.start, remark.end) if asked else about["text"])
    if not asked or asked.keys() == {"lead"}:
        unsure = fields.get("unsure") or (not asked and bool(about.get("unsure") or fields["text"]))
        return {**fields, "when": {**event, **asked} if event else {}, "text": text, "unsure": unsure}
    borrows_day = has_day(event) and not has_day(asked) and not asked.keys() & {"after", "freq"}
    day = {name: value for name, value in event.items() if name in DAY_FIELDS} if borrows_day else {}
    unsure = fields.get("unsure") or borrows_day != bool(asked.get("that_day"))
    return {**fields, "when": {**asked, **day}, "text": text, "unsure": unsure}
