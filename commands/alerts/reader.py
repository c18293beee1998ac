"""From a message to commands about alerts, weighed against what the other readers have made of it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from commands.alerts import acknowledging, model, questions
from commands.alerts.marks import NAME, WORD, Alerts, Clause, chart_of, clauses_of
from commands.followups.message import meant
from commands.followups.reader import MOST_TOKENS
from commands.grammar.chart import Chart, TooAmbiguousError
from commands.grammar.language import evident_language, languages_of
from commands.grammar.lexer import MAX_CHARACTERS
from commands.types import Command, EmergencyAdvice, Parsed, Snooze, Unclear

# What the other readers take a question about alerts for, or an acknowledgement.
_LOOKALIKES = {
    *("missed", "show_messages", "tasks", "reminders", "calendar", "settings", "help", "why", "feedback", "unclear"),
    *("show_record", "show_facts", "show_list", "show_item", "show_rules"),
}
# The odds that a question needs: in place of a miss, of another question, and of what would change something.
_POSSIBLE, _LIKELY, _CERTAIN = 0.3, 0.45, 0.85
# More for each doubt: it does not ask, has nothing that is plainly of alerts, or has a word of another wish.
_A_DOUBT, _BEYOND_DOUBT = 0.25, 0.95
# Before the person's alerts are known, which would raise them.
_WORTH_A_LOOK = 0.03


class Found(NamedTuple):
    parsed: Parsed
    rest: str
    """A wish of another kind: "on it, tell me when it's back"."""


def may_be_about_alerts(text: str, people: Sequence[str]) -> Chart | None:
    """Its chart, if it is worth fetching the person's alerts for."""
    with suppress(TooAmbiguousError):
        charts = [chart_of(text, code, people) for code in languages_of(text) if len(text) <= MAX_CHARACTERS]
        chart = min(charts, key=lambda one: len(one.foreign), default=None)
        if chart is None or chart.size > MOST_TOKENS:
            return None
        clauses = clauses_of(chart, questions.KINDS, Alerts())
        if any(one.opens_with("a_taking") or one.has("a_ack") for one in clauses) or chart.longest(0, "a_what_about"):
            return chart
        return chart if 1 - model.odds(chart.language, _own(clauses))[model.OTHER] >= _WORTH_A_LOOK else None
    return None


def read_alerts(chart: Chart, alerts: Alerts, rivals: Sequence[Command]) -> Found | None:
    """`rivals` are what the other readers have found."""
    if not (clauses := clauses_of(chart, questions.KINDS, alerts)):
        return None
    odds = model.odds(chart.language, _own(clauses))
    return _acknowledgement(chart, alerts, rivals, odds[model.TAKING]) or _question(
        chart, clauses, alerts, rivals, odds
    )


def _own(clauses: Sequence[Clause]) -> list[Clause]:
    """Without the orders that follow, unless it is all one wish: "if the nas is down, wake me"."""
    is_one_wish = any(one.opens_with("a_if") and not one.has_question_mark for one in clauses)
    return [one for at, one in enumerate(clauses) if is_one_wish or not (at and one.opens_with("a_order"))]


def _acknowledgement(chart: Chart, alerts: Alerts, rivals: Sequence[Command], odds: float) -> Found | None:
    clauses = clauses_of(chart, acknowledging.KINDS, alerts)
    taken = acknowledging.acknowledgement_in(clauses, alerts, odds)
    if taken is None or any(clause.all("a_order") for clause in taken.clauses):
        return None
    wishes = [one for one in clauses if one not in taken.clauses and (one.all("a_order") or one.has_question_mark)]
    says_more = wishes or any(clause.all(WORD, "a_hedge") for clause in clauses)
    changes = [one for one in rivals if says_more and any(said.intent not in _LOOKALIKES for said in meant([one]))]
    # A mere guess at a change is no match for the model's word, unless there is an order to bear it out.
    kept = [one for one in changes if wishes or odds < acknowledging.SURE or not isinstance(one, Unclear)]
    if not taken.is_sure:
        guess = Unclear(guesses=taken.commands, about=None if taken.commands else "acknowledge")
        is_contested = kept or wishes or any(one.intent not in _LOOKALIKES for one in rivals)
        return None if is_contested else _found(chart, clauses, [guess], [])
    # "On it, ping me in an hour" wants it back, and a time that is only mentioned asks for nothing.
    if any(isinstance(one, EmergencyAdvice) or (wishes and isinstance(one, Snooze)) for one in kept):
        return None
    if not wishes and any(isinstance(one, Unclear) for one in kept):
        return None
    kept = [one for one in kept if not any(isinstance(said, Snooze) for said in meant([one]))]
    return _found(chart, clauses, [*taken.commands, *kept], [] if kept else wishes)


def _question(
    chart: Chart, clauses: Sequence[Clause], alerts: Alerts, rivals: Sequence[Command], odds: dict[str, float]
) -> Found | None:
    if commands := questions.follow_up(clauses, alerts):
        return _found(chart, clauses, commands, [])
    own = _own(clauses)
    wishes = [one for one in clauses if one not in own]
    is_plain = any(not cue["weak"] for one in own for cue in one.all(*questions.CUES))
    is_a_change = any(
        one.intent not in _LOOKALIKES and (not wishes or isinstance(one, EmergencyAdvice)) for one in rivals
    )
    ends_on_a_question = own[-1].has_question_mark and not any(isinstance(one, EmergencyAdvice) for one in rivals)
    if (is_a_change and any(one.all(WORD) for one in own) and not ends_on_a_question) or not (alerts.known or is_plain):
        return None
    asking = [one for one in own if one.asks]
    if wishes and not asking:
        return None
    is_anchored = is_plain or any(mark.kind == NAME or mark["bad"] for one in own for mark in one.all(NAME, "a_noun"))
    doubts = (
        not asking and bool(own[1:] or own[0].all("a_is", "a_about", WORD)),
        not is_anchored,
        not is_anchored and bool(meant(rivals)),
        any(one.all("a_elsewhere", "a_order") for one in asking or own),
    )
    needed = max(map(_odds_against, rivals), default=_POSSIBLE) + _A_DOUBT * sum(doubts)
    is_one = sum(odds[act] for act in model.QUESTIONS) >= min(needed, _BEYOND_DOUBT)
    commands = questions.question_in(own, odds, alerts) if is_one else []
    return _found(chart, clauses, commands, wishes) if commands else None


def _odds_against(rival: Command) -> float:
    # It has found a reminder, a list, a fact or an event of that name.
    names_another = any(getattr(rival, field, None) for field in ("things", "name", "text"))
    if rival.intent not in _LOOKALIKES or (names_another and rival.intent not in ("show_messages", "feedback")):
        return _CERTAIN
    return _LIKELY if meant([rival]) else _POSSIBLE


def _found(chart: Chart, clauses: Sequence[Clause], commands: Sequence[Command], wishes: Sequence[Clause]) -> Found:
    rest = ", ".join(chart.text[one.marks[0].start : one.marks[-1].end + one.has_question_mark] for one in wishes)
    # "Ack" and a host's name are the same in any language.
    has_words = any(mark.kind not in (NAME, WORD, "a_ack", "a_number") for one in clauses for mark in one.marks)
    language = evident_language(chart.text, understood_in=chart.language) if has_words else None
    return Found(Parsed(commands=tuple(dict.fromkeys(commands)), language=language), rest)
