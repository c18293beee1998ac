"""Telling a command from the same words quoted, wished for, taken back, or part of a text about something else."""

import re

from commands.grammar.chart import Chart
from commands.grammar.matching import Match
from commands.remarks import MAX_REMARK_TOKENS, Remark
from commands.reminders import REMIND

_MAX_IMPERSONAL_TOKENS = 7
# Up to this many words beside a quotation may be an address or a "please".
_MAX_UNQUOTED_WORDS = 2
_QUOTATION = re.compile('"[^"]+"|«[^»]+»|“[^”]+”')


def is_prose(chart: Chart, unknown: list[Remark], first: Match) -> bool:
    if chart.has(0, first.end if first.rule.needs else first.start, "wish") or "retraction" in chart.concepts:
        return True
    size = sum(remark.end - remark.start for remark in unknown)
    personal = first.rule is REMIND or any(chart.has(remark.start, remark.end, "personal") for remark in unknown)
    if size > (MAX_REMARK_TOKENS if personal else _MAX_IMPERSONAL_TOKENS):
        return True
    before = (remark for remark in unknown if remark.start < first.start)
    return _is_quoted(chart, first) or any(_reports(chart, remark, first) for remark in before)


def _is_quoted(chart: Chart, command: Match) -> bool:
    start, end = chart.tokens[command.start].start, chart.tokens[command.end - 1].end
    return any(
        quotation.start() < start < quotation.end()
        and (end <= quotation.end() or "text" in command.fields)
        and len(chart.text.split()) - len(quotation[0].split()) > _MAX_UNQUOTED_WORDS
        for quotation in _QUOTATION.finditer(chart.text)
    )


def _reports(chart: Chart, remark: Remark, command: Match) -> bool:
    # In "my son says it helps, so turn nudges on" the command is the writer's own.
    if chart.has(remark.end, command.start, "conclusion"):
        return False
    leads_in = (words.end >= remark.end for words in chart.within(remark.start, command.start, "quoting"))
    return chart.has(remark.start, remark.end, "reported") or any(leads_in)
