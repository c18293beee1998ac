"""What the clauses of a message ask for together, and whether that is certain enough to act on."""

from dataclasses import replace
from itertools import pairwise

from commands.clauses import cut, partial_match
from commands.grammar.chart import Chart
from commands.grammar.fields import COST
from commands.grammar.matching import Match
from commands.grammar.rules import Trust
from commands.prose import is_prose
from commands.reasons import informed
from commands.remarks import Remark
from commands.reminders import REMIND
from commands.requests import Request, without_repeats
from commands.types import THIS

_NEGATION_REACH_TOKENS = 4
_READ_ONLY = frozenset({"why", "missed", "settings", "stats", "help", "reminders"})


def requests_in(chart: Chart) -> list[Request]:
    clauses = cut(chart)
    remarks = [clause for clause in clauses if isinstance(clause, Remark)]
    found = _as_corrected(
        chart, [_in_context(chart, clause, remarks) for clause in clauses if isinstance(clause, Match)]
    )
    unknown = [remark for remark in remarks if not remark.known]
    if unknown and not any(match.rule.trust.bears_remarks for match in found):
        found = []
    if not found:
        partial = partial_match(chart)
        return [replace(_request(partial, sure=False), sure=_is_safe_guess(chart, partial))] if partial else []
    if is_prose(chart, unknown, found[0]):
        return []
    if firm := [match for match in found if not match.rule.trust.gives_way]:
        remarks += [Remark(match.start, match.end, known=True) for match in found if match.rule.trust.gives_way]
        found = firm
    elif complaints := [match for match in found if match.rule.trust is Trust.COMPLAINT]:
        found = complaints
    sure = not any(_casts_doubt(chart, remark, found) for remark in unknown)
    after_topic = any(chart.has(remark.start, min(remark.end, found[-1].start), "topics") for remark in remarks)
    requests = without_repeats(
        [_request(match, sure=sure and not _is_negated(chart, match), after_topic=after_topic) for match in found]
    )
    if "any_topics" not in chart.concepts:
        # "Turn it off" is a command only when the rest of the message says what "it" is.
        plain = [request for request in requests if not request.fields.get("vague")]
        requests = plain or ([] if unknown else [replace(request, sure=False) for request in requests])
    for remark in remarks:
        requests = [informed(chart, request, remark) for request in requests]
    return requests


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
