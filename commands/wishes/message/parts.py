"""Each clause of a message, read for its effects, subjects, exceptions and times."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from commands.types import Named
from commands.vocabulary import NAMED, SEEN
from commands.wishes.message.clauses import Clause
from commands.wishes.message.effects import Ask, Effect, Force, effects_of
from commands.wishes.message.exceptions import exception_starts, exceptions_in, the_only_one
from commands.wishes.message.marks import TIMES, Mark
from commands.wishes.message.subjects import GOVERNED, LOOSE, OBJECT, Phrase, listed_with, phrases_in


@dataclass(eq=False)
class Part:
    """A clause, read."""

    clause: Clause
    effects: list[Effect]
    phrases: list[Phrase]
    exceptions: list[Named]
    times: list[Mark]

    @property
    def force(self) -> Force:
        return max((effect.force for effect in self.effects), default=Force.SPOKEN_OF)

    @property
    def is_past(self) -> bool:
        return bool(self.clause.cues("bygone")) and self.force < Force.PLAIN

    @property
    def is_kept(self) -> bool:
        """It says what is to stay as it is: "the other days are fine", "leave the home ones"."""
        clause, opens = self.clause, ("small_word", "courtesy")
        marks = [one for one in clause.all("keep_word") if not (one["opening"] and clause.before(one, passing=opens))]
        if clause.first("rest_word") or (
            any(one["still"] for one in marks) and not clause.first("mute", "hold", "digest")
        ):
            return True
        return bool(marks) and all(effect.lifts and effect.force < Force.PLAIN for effect in self.effects)

    @cached_property
    def subjects(self) -> list[Phrase]:
        """Those that its own effect is about."""
        fitting = [phrase for phrase in self.phrases if self._may_be_about(phrase)]
        best = max(fitting, key=lambda phrase: (phrase.weight > 0 or phrase.is_spelled_out, phrase.score), default=None)
        return listed_with(self.clause, best, self.phrases) if best else []

    def _may_be_about(self, phrase: Phrase) -> bool:
        if phrase.is_bare:
            return phrase.place > LOOSE or (phrase.place == LOOSE and phrase.named.news is not None)
        wholes = [effect.mark for effect in self.effects if effect.is_whole or effect.ask is Ask.DONT_WAKE]
        if not wholes:
            is_at_hand = phrase.has("is_latest") and phrase.has("is_name")
            return phrase.place > LOOSE or (phrase.place == LOOSE and phrase.weight >= SEEN) or is_at_hand
        # As in "keep homelab quiet".
        is_beside = phrase.place >= LOOSE and any(one.start == phrase.end or one.end == phrase.start for one in wholes)
        return phrase.place == GOVERNED or (phrase.weight > NAMED and (is_beside or phrase.place == OBJECT))


def parts_of(clauses: Sequence[Clause]) -> list[Part]:
    """A question asks for nothing to be changed, so it is left out."""
    openers = {clause.sentence: clause for clause in clauses[::-1]}.values()
    questions = {one.sentence for one in openers if not one.opener and _is_a_question(one, is_alone=len(openers) == 1)}
    asked = [clause for clause in clauses if clause.sentence not in questions or clause.first("list_rules")]
    is_held = any(clause.first("hold") for clause in asked)
    return [_part(clause, is_held=is_held) for clause in _with_conditions(asked)]


def _is_a_question(opening: Clause, *, is_alone: bool) -> bool:
    """Among other sentences, one that only opens like a question is told apart by its question mark."""
    chart = opening.chart
    if opening.marks[0].kind == "unwanted_word" or all(one.cost >= 1 for one in chart.at(opening.start, "asking")):
        return False
    return is_alone or re.match(r"[^.!?]*\?", chart.text[chart.tokens[opening.start].start :]) is not None


def _with_conditions(clauses: Sequence[Clause]) -> list[Clause]:
    joined = list(clauses[:1])
    for clause in clauses[1:]:
        if joined[-1].sentence == clause.sentence and _are_one_thought(joined[-1], clause):
            joined[-1] = replace(joined[-1], marks=[*joined[-1].marks, *clause.marks])
        else:
            joined.append(clause)
    return joined


def _are_one_thought(first: Clause, second: Clause) -> bool:
    """As in "if it mentions the nurse, tell me", whichever way round, and in "invoices - only the overdue ones"."""
    if first.marks[0].kind == "condition" and all(one.force <= Force.HINT for one in effects_of(first)):
        return True
    if second.opener:
        return False
    if second.marks[0].kind == "only_word" and not second.first(*TIMES):
        return not effects_of(first) or bool(second.first("condition") and first.first("tell"))
    is_dependent = second.marks[0].kind == "condition" or second.cues("narrowing", before=second.start + 1)
    return bool(is_dependent and first.first("only_word", "tell", "mute"))


def _part(clause: Clause, *, is_held: bool) -> Part:
    start = exception_starts(clause)
    head = replace(clause, marks=[mark for mark in clause.marks if start is None or mark.start < start])
    exceptions = [] if start is None else exceptions_in(clause, start)
    times = _times_in(clause, is_held=is_held)
    phrases = phrases_in(head)
    if not exceptions and (only := the_only_one(head, phrases)):
        phrases, exceptions = [one.but(news=None) for one in phrases if one is not only[0]], [only[1]]
    return Part(clause, effects_of(head), phrases, exceptions, times)


def _times_in(clause: Clause, *, is_held: bool) -> list[Mark]:
    """Those that the wish may use, each flagged with what its neighbours say of it."""
    times, unless = [], clause.first("unless_word")
    for mark in clause.all(*TIMES):
        before = clause.before(mark, passing=("small_word",))
        is_listed, is_excepted = before in clause.all("and_word"), unless is not None and mark.start >= unless.end
        mark.fields = {**mark.fields, "listed": is_listed, "excepted": is_excepted}
        verb = clause.before(mark, passing=("small_word", "i_word", "it_word", "this_word", "at_word"))
        if is_held and mark.kind == "t_from" and verb and verb.kind == "tell" and not (verb.negated or verb["weak"]):
            # "Save them up and send them after three" is a hold until three.
            mark.kind, mark.fields = "t_till", {"end": mark["start"], "daily": True}
        is_complaint = any(told.start < mark.start for told in clause.all("descriptive"))
        if mark.kind != "t_number" and not is_complaint and before not in clause.all("t_old"):
            times.append(mark)
    return times
