"""What a command leaves to the remark beside it: "I'm away until Monday, keep quiet"."""

from dataclasses import replace

from commands.grammar.chart import Chart
from commands.grammar.fields import Fields
from commands.remarks import Remark
from commands.reminders import REMIND, read_body
from commands.requests import Request
from commands.times.days import DAY_FIELDS
from commands.times.moments import has_day
from commands.types import THIS


def informed(chart: Chart, request: Request, remark: Remark) -> Request:
    fields, span = request.fields, (remark.start, remark.end)
    if request.intent == REMIND.intent:
        return replace(request, fields=_reminder_of(chart, fields, remark))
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
