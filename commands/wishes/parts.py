"""Gathering clauses into wishes: which of them ask for something, and which give the reasons."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from commands.grammar.fields import Fields
from commands.types import Named
from commands.vocabulary import NAMED, SEEN
from commands.wishes import subjects
from commands.wishes.effects import Ask, Effect, Force, effects_of
from commands.wishes.marks import TIMES, Clause, Mark
from commands.wishes.subjects import GOVERNED, LOOSE, OBJECT, Phrase
from commands.words import fold

_STEM_LETTERS = 4
_SILENCING = (Ask.UNWANTED, Ask.DONT_TELL, Ask.QUIET, Ask.MUTE, Ask.MAINTENANCE, Ask.HOLD, Ask.DIGEST)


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
        marks = self.clause.all("keep_word", "rest_word")
        marks = [
            one
            for one in marks
            if not one["opening"] or not self.clause.before(one, passing=("small_word", "courtesy"))
        ]
        is_of_the_rest = any(
            mark.kind == "rest_word" or (mark["still"] and not self.clause.first("mute", "hold", "digest"))
            for mark in marks
        )
        return is_of_the_rest or (
            bool(marks) and all(effect.lifts and effect.force < Force.PLAIN for effect in self.effects)
        )

    @cached_property
    def subjects(self) -> list[Phrase]:
        """Those that its own effect is about."""
        fitting = [phrase for phrase in self.phrases if self._may_be_about(phrase)]
        best = max(fitting, key=lambda phrase: (phrase.weight > 0 or phrase.is_spelled_out, phrase.score), default=None)
        return subjects.listed_with(self.clause, best, self.phrases) if best else []

    def _may_be_about(self, phrase: Phrase) -> bool:
        if phrase.is_bare:
            return phrase.place > LOOSE or (phrase.place == LOOSE and phrase.named.news is not None)
        wholes = [effect.mark for effect in self.effects if effect.is_whole or effect.ask is Ask.DONT_WAKE]
        if not wholes:
            return (
                phrase.place > LOOSE
                or (phrase.place == LOOSE and phrase.weight >= SEEN)
                or (phrase.has("is_latest") and phrase.has("is_name"))
            )
        # As in "keep homelab quiet".
        is_beside = (
            any(mark.start == phrase.end or mark.end == phrase.start for mark in wholes) and phrase.place >= LOOSE
        )
        return phrase.place == GOVERNED or (phrase.weight > NAMED and (is_beside or phrase.place == OBJECT))


@dataclass(eq=False)
class Wish:
    asking: list[Part]
    """The parts that state its effect."""
    remarks: list[Part] = field(default_factory=list)
    exceptions: list[Named] = field(default_factory=list)
    kept: list[Part] = field(default_factory=list)
    """Those that say what is to stay as it is."""

    @property
    def parts(self) -> list[Part]:
        return sorted((*self.asking, *self.remarks), key=lambda part: part.clause.start)

    @property
    def effects(self) -> list[Effect]:
        return [effect for part in self.asking for effect in part.effects]

    @property
    def phrases(self) -> list[Phrase]:
        return [phrase for part in self.parts for phrase in part.phrases]

    @property
    def leading(self) -> Effect | None:
        """The plainest, unless a milder word makes it more exact: "no pings, they can wait"."""
        first = max(self.effects, key=lambda effect: (effect.force, effect.ask), default=None)
        if first and first.ask in (Ask.UNWANTED, Ask.DONT_TELL):
            finer = [one for one in self.effects if one.ask in (Ask.HOLD, Ask.DIGEST, Ask.NO_EMERGENCY) and one.force]
            return max(finer, key=lambda effect: (effect.force, effect.ask), default=first)
        return first

    @property
    def main(self) -> Part | None:
        leading = self.leading
        return next((part for part in self.asking if leading in part.effects), next(iter(self.asking), None))

    def marks(self, *kinds: str) -> list[Mark]:
        return [mark for part in self.parts for mark in part.clause.all(*kinds)]

    def cues(self, concept: str) -> list[Fields]:
        return [cue.fields for part in self.parts for cue in part.clause.cues(concept)]

    def has_cue(self, concept: str, flag: str) -> bool:
        return any(cue.get(flag) for cue in self.cues(concept))

    @property
    def strays(self) -> int:
        """How many of its words mean nothing to the bot."""
        return sum(not word.known.weight for word in self.marks("word"))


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
    ends = re.search(r"[.!?]|$", chart.text[chart.tokens[opening.start].start :])
    is_a_complaint = opening.marks[0].kind == "unwanted_word"
    return (
        bool(opening.cues("asking", before=opening.start + 1))
        and not is_a_complaint
        and (is_alone or bool(ends and ends[0] == "?"))
    )


def _with_conditions(clauses: Sequence[Clause]) -> list[Clause]:
    """ "If it mentions the nurse, tell me" is one thought, whichever way round it is said."""
    joined: list[Clause] = []
    for clause in clauses:
        last = joined[-1] if joined and joined[-1].sentence == clause.sentence else None
        is_opened = (
            last is not None
            and last.marks[0].kind == "condition"
            and not any(one.force > Force.HINT for one in effects_of(last))
        )
        # As in "invoices - only the overdue ones".
        is_narrowed = (
            last is not None
            and clause.marks[0].kind == "only_word"
            and not (clause.opener or clause.first(*TIMES))
            and (not effects_of(last) or bool(clause.first("condition") and last.first("tell")))
        )
        if last and (is_opened or is_narrowed or (_is_dependent(clause) and last.first("only_word", "tell", "mute"))):
            joined[-1] = replace(last, marks=[*last.marks, *clause.marks])
        else:
            joined.append(clause)
    return joined


def _is_dependent(clause: Clause) -> bool:
    return not clause.opener and (
        clause.marks[0].kind == "condition" or bool(clause.cues("narrowing", before=clause.start + 1))
    )


def _part(clause: Clause, *, is_held: bool) -> Part:
    start = subjects.exception_starts(clause)
    head = replace(clause, marks=[mark for mark in clause.marks if start is None or mark.start < start])
    exceptions = [] if start is None else subjects.exceptions_in(clause, start)
    times = []
    for mark in clause.all(*TIMES):
        before = clause.before(mark, passing=("small_word",))
        is_excepted = start is not None and mark.start >= start and clause.first("unless_word") is not None
        mark.fields = {**mark.fields, "listed": bool(before and before.kind == "and_word"), "excepted": is_excepted}
        verb = clause.before(mark, passing=("small_word", "i_word", "it_word", "this_word", "at_word"))
        if mark.kind == "t_from" and verb and verb.kind == "tell" and not verb.negated and not verb["weak"] and is_held:
            # "Save them up and send them after three" is a hold until three.
            mark.kind, mark.fields = "t_till", {"end": mark["start"], "daily": True}
        is_complaint = any(told.start < mark.start for told in clause.all("descriptive"))
        if mark.kind != "t_number" and not is_complaint and not (before and before.kind == "t_old"):
            times.append(mark)
    phrases = subjects.phrases_in(head)
    if not exceptions and (only := subjects.the_only_one(head, phrases)):
        phrases, exceptions = [one.but(news=None) for one in phrases if one is not only[0]], [only[1]]
    return Part(clause, effects_of(head), phrases, exceptions, times)


def wishes_of(parts: Sequence[Part]) -> list[Wish]:
    kept = [part for part in parts if part.is_kept and (part is not parts[0] or part.clause.first("keep_word"))]
    if not any(
        part.force >= Force.EVERYDAY
        or (part.times and not any(one.force is Force.PLAIN for one in kept))
        or (part.effects and not any(one.force for one in kept))
        for part in parts
        if part not in kept
    ):
        kept = []
    wishes: list[Wish] = []
    remarks = []
    for part in (one for one in parts if one not in kept):
        if not (part.effects or (part.subjects and _has_a_lead(part))):
            remarks.append(part)
        elif wishes and _is_an_exception_to(wishes[-1], part):
            wishes[-1].exceptions += _as_exceptions(wishes[-1], part)
        elif wishes and not _is_another_wish(wishes[-1], part):
            wishes[-1].asking.append(part)
        else:
            wishes.append(Wish([part]))
    wishes = wishes or [Wish([])]
    for part in remarks:
        earlier = (wish for wish in wishes[::-1] if wish.asking and wish.asking[0].clause.start < part.clause.start)
        next(earlier, wishes[0]).remarks.append(part)
    for wish in wishes:
        named = (part for part in wish.parts if part.clause.cues("exception_word") and not part.exceptions)
        wish.exceptions += [one for part in named for one in _as_exceptions(wish, part)]
        wish.exceptions += [named for part in wish.parts for named in part.exceptions]
    wishes[-1].kept = kept
    for part in (one for one in kept if _silences(wishes[-1]) and not one.clause.first("rest_word")):
        wishes[-1].exceptions += _as_exceptions(wishes[-1], part, are_places_meant=False)
    return wishes


def _has_a_lead(part: Part) -> bool:
    return any(mark.kind == "t_lead" for mark in part.times)


def _silences(wish: Wish) -> bool:
    is_of_something = any(part.times or any(one.weight for one in part.phrases) for part in wish.asking)
    least = Force.EVERYDAY if is_of_something or wish.marks("everything_word", "nothing_word") else Force.PLAIN
    return any(effect.ask in _SILENCING and effect.force >= least for effect in wish.effects)


def _is_an_exception_to(wish: Wish, part: Part) -> bool:
    """As in "quiet till 5, but let the doorbell through" and "mute backups but tell me if they fail"."""
    if not (part.effects and all(effect.lifts for effect in part.effects) and _silences(wish)) or part.exceptions:
        return False
    clause, tells_news = part.clause, any(phrase.named.news for phrase in part.phrases)
    is_set_against = bool(clause.opener and clause.opener["contrast"]) or bool(clause.first("condition", "keep_word"))
    is_general = not any(one.subjects for one in wish.asking) and part.force >= Force.EVERYDAY
    is_lasting = clause.first("constantly", "wake_word") is not None and not tells_news
    return (is_general or is_set_against or tells_news) and not is_lasting and bool(_as_exceptions(wish, part))


def _as_exceptions(wish: Wish, part: Part, *, are_places_meant: bool = True) -> list[Named]:
    """Beside a wish about one calendar, "leave the other" is no exception to it."""
    if any(phrase.named.news == "bad" for phrase in part.phrases):
        return [Named(news="bad")]
    own = [phrase for one in wish.asking for phrase in one.subjects]
    fitting = [one for one in part.subjects if one.named.name and (one.weight >= NAMED or one.place == GOVERNED)]
    fitting = [one for one in fitting if are_places_meant or not own or not one.has("is_place")]
    return [phrase.named for phrase in fitting if not are_the_same([phrase], own)]


def _is_another_wish(wish: Wish, part: Part) -> bool:
    main = wish.main
    assert main
    mine, theirs = ([one for one in of.subjects if not one.is_bare] for of in (main, part))
    if _has_a_lead(part) and _has_a_lead(main):
        return bool(mine and theirs) and not are_the_same(mine, theirs)
    if min(main.force, part.force) < Force.EVERYDAY:
        return False
    if mine and theirs:
        are_named = all(
            any(one.weight >= NAMED or one.is_spelled_out or _follows_its_verb(of, one) for one in of.subjects)
            for of in (main, part)
        )
        return are_named and not are_the_same(mine, theirs)
    # Quiet for everything, with its own time, beside a wish about something.
    general = part if mine else main
    is_whole = (
        general.force is Force.PLAIN and any(effect.is_whole for effect in general.effects) and bool(general.times)
    )
    return bool(mine or theirs) and is_whole and any(one.weight >= NAMED for one in (*mine, *theirs))


def _follows_its_verb(part: Part, phrase: Phrase) -> bool:
    return phrase.place == GOVERNED and part.force is Force.PLAIN and part.clause.marks[0].kind != "i_word"


def are_the_same(mine: Sequence[Phrase], theirs: Sequence[Phrase]) -> bool:
    return any(is_among(word, theirs) for phrase in mine for word in _words_of(phrase))


def is_among(word: str, phrases: Sequence[Phrase]) -> bool:
    return any(
        fold(word)[:_STEM_LETTERS] == fold(other)[:_STEM_LETTERS] for phrase in phrases for other in _words_of(phrase)
    )


def _words_of(phrase: Phrase) -> list[str]:
    return (phrase.named.topic or phrase.named.name).split()
