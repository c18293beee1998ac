"""Gathering clauses into wishes: which of them ask for something, and which give the reasons."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from commands.grammar.chart import Chart
from commands.grammar.fields import Fields
from commands.types import Named
from commands.vocabulary import NAMED
from commands.wishes.message.effects import Ask, Effect, Force
from commands.wishes.message.marks import Mark
from commands.wishes.message.parts import Part
from commands.wishes.message.subjects import GOVERNED, Phrase, are_the_same

_FEW_STRAYS = 3

_SILENCING = (Ask.UNWANTED, Ask.DONT_TELL, Ask.QUIET, Ask.MUTE, Ask.MAINTENANCE, Ask.HOLD, Ask.DIGEST)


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
        parts = self.asking + self.remarks
        return sorted(parts, key=lambda part: part.clause.start) if parts[1:] else parts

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

    @property
    def times(self) -> list[Mark]:
        """Those that are not of the past."""
        return [mark for part in self.parts if not part.is_past for mark in part.times]

    @property
    def force(self) -> Force:
        return self.leading.force if self.leading else Force.SPOKEN_OF

    @property
    def chart(self) -> Chart:
        return self.parts[0].clause.chart

    def marks(self, *kinds: str) -> list[Mark]:
        return [mark for part in self.parts for mark in part.clause.marks if mark.kind in kinds]

    def has_flag(self, flag: str, *kinds: str) -> bool:
        return any(mark[flag] for mark in self.marks(*kinds))

    def asks(self, *asks: Ask) -> bool:
        return any(effect.ask in asks for effect in self.effects)

    @property
    def says_mute(self) -> bool:
        orders = (effect for effect in self.effects if effect.force >= Force.EVERYDAY)
        return any(effect.ask is Ask.MUTE and effect.mark.kind == "mute" for effect in orders)

    @property
    def is_of_reminders(self) -> bool:
        return self.has_flag("reminds", "tell", "message_word")

    @property
    def is_wordy(self) -> bool:
        return self.strays > _FEW_STRAYS

    def cues(self, concept: str) -> list[Fields]:
        return [cue.fields for part in self.parts for cue in part.clause.cues(concept)]

    def has_cue(self, concept: str, flag: str) -> bool:
        return any(cue.get(flag) for cue in self.cues(concept))

    @property
    def strays(self) -> int:
        """How many of its words mean nothing to the bot."""
        return sum(not word.known.weight for word in self.marks("word"))


def wishes_of(parts: Sequence[Part]) -> list[Wish]:
    kept = _kept(parts)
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


def _kept(parts: Sequence[Part]) -> list[Part]:
    """Those that say what is to stay as it is, unless they are the wish themselves: "keep the doorbell coming"."""
    kept = [part for part in parts if part.is_kept and (part is not parts[0] or part.clause.first("keep_word"))]
    force = max((part.force for part in kept), default=Force.SPOKEN_OF)

    def may_be_the_wish(part: Part) -> bool:
        return part.force >= Force.EVERYDAY or bool(
            (part.times and force < Force.PLAIN) or (part.effects and not force)
        )

    return kept if any(may_be_the_wish(part) for part in parts if part not in kept) else []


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
        return _names_its_subject(main) and _names_its_subject(part) and not are_the_same(mine, theirs)
    # Quiet for everything, with its own time, beside a wish about something.
    general = part if mine else main
    is_whole = general.force is Force.PLAIN and any(effect.is_whole for effect in general.effects)
    return is_whole and bool(general.times) and any(one.weight >= NAMED for one in (*mine, *theirs))


def _names_its_subject(part: Part) -> bool:
    is_an_order = part.force is Force.PLAIN and part.clause.marks[0].kind != "i_word"
    return any(_is_an_exact_name(one) or (is_an_order and one.place == GOVERNED) for one in part.subjects)


def _is_an_exact_name(phrase: Phrase) -> bool:
    """And not only another word for one."""
    return phrase.weight > NAMED or phrase.is_spelled_out or (phrase.weight == NAMED and phrase.has("is_name"))
