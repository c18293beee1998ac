"""The one place where a person's rules are applied: which cover a message at a moment, and which of those win.

Holds add up. In any other conflict the more particular subject wins; between equals the rule with an end; then the
newer.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from gate.model.candidate import Candidate
from gate.model.item import REMINDERS, Lane
from gate.model.preferences import Preferences
from gate.model.rule import How, Rule
from gate.rulebook.shorthand import rules_of
from gate.rulebook.stretches import EVER, NEVER, NO_DIARY, Diary, Stretch, next_stretch
from gate.rulebook.subjects import Forms, Message, as_typed, particularity, sought

LIFTS = (How.ALWAYS, How.WAKE)
HOLDS = (How.HOLD, How.MAINTENANCE)
# Each settles what becomes of a message, so only one of them can.
_FATES = (How.NEVER, How.DIGEST, *LIFTS)
# Windows can cover the whole week. The end of the last one looked at is then as good as any time to look again.
_MOST_CHAINED = 32


Rank = tuple[int, bool, bool, datetime, int]


class Ranked(NamedTuple):
    rank: Rank
    rule: Rule


class Applying(NamedTuple):
    rank: Rank
    rule: Rule
    stretch: Stretch


class Held(NamedTuple):
    rule: Rule
    """The one that holds it now."""
    until: datetime
    """When none will."""


class Ruling(NamedTuple):
    """What the rules make of one message at one moment."""

    rules: dict[How, Rule]
    """Of each kind, the strongest that no other has overruled."""
    holds: list[Applying]
    """The strongest first."""
    changes_at: datetime
    """When the first of these rules stops applying."""


class _Known(NamedTuple):
    stretch: Stretch
    diary: Diary
    applying: list[Applying]
    ruling: Ruling


class Rulebook:
    def __init__(self, prefs: Preferences, forms: Forms) -> None:
        self.rules = rules_of(prefs)
        self.has_a_digest_rule = any(rule.how is How.DIGEST for rule in self.rules)
        self._zone, self._forms = prefs.zone, forms
        self._general: list[Ranked] = []
        # So that a message is tried only against the rules that could cover it.
        self._by_name: dict[str, list[int]] = defaultdict(list)
        self._by_term: dict[str, list[int]] = defaultdict(list)
        self._for_labelled: list[int] = []
        self._for_any: list[int] = []
        self._known: deque[_Known] = deque(maxlen=_MOST_CHAINED + 1)
        for place, rule in enumerate(self.rules):
            if rule.what or rule.unless:
                self._file(place, rule)
            elif rule.how is not How.ZONE:
                self._general.append(self._ranked(place, 0))

    def _file(self, place: int, rule: Rule) -> None:
        if not rule.what:
            self._for_any.append(place)
        for subject in rule.what:
            if name := subject.topic or subject.source or (subject.is_of_reminders and REMINDERS):
                self._by_name[name.casefold()].append(place)
            elif words := subject.words or subject.event or subject.sender or " ".join(subject.labels.values()):
                for term in max(sought(words, self._forms), key=lambda forms: max(map(len, forms)), default=()):
                    self._by_term[term].append(place)
            else:
                (self._for_labelled if subject.calendar else self._for_any).append(place)

    def _ranked(self, place: int, particular: int) -> Ranked:
        rule = self.rules[place]
        return Ranked((particular, rule.until is not None, bool(rule.when), rule.made_at or EVER, place), rule)

    def covering(self, candidate: Candidate, source: str) -> "Case":
        """The rules that cover a message, whenever they apply."""
        if len(self._general) == len(self.rules):
            return Case(self, (), is_reminder=source == REMINDERS)
        places = [*self._for_any, *self._by_name.get(candidate.topic.casefold(), ())]
        places += self._by_name.get(source.casefold(), ())
        places += self._for_labelled if candidate.labels else ()
        message = Message(candidate, source, self._forms)
        for term in self._by_term.keys() & message.terms if self._by_term else ():
            places += self._by_term[term]
        found = []
        for place in set(places):
            rule = self.rules[place]
            fitting = [particularity(subject) for subject in rule.what if message.is_covered_by(subject)]
            if (fitting or not rule.what) and not any(map(message.is_covered_by, rule.unless)):
                found.append(self._ranked(place, max(fitting, default=0)))
        return Case(self, found, is_reminder=source == REMINDERS)

    def everything(self) -> "Case":
        """For a message that no subject and no exception names."""
        return Case(self, [], is_reminder=False)

    def stretch(self, rule: Rule, moment: datetime, diary: Diary = NO_DIARY) -> Stretch | None:
        """When a rule applies now, or will next."""
        return next_stretch(rule, moment, self._zone, diary, self._forms)

    def applying(self, rules: Iterable[Ranked], moment: datetime, diary: Diary) -> list[Applying]:
        stretches = ((one, self.stretch(one.rule, moment, diary)) for one in rules)
        return [Applying(*one, stretch) for one, stretch in stretches if stretch and stretch.start <= moment]

    def general(self, moment: datetime, diary: Diary) -> _Known:
        """Of the rules for everything, those that apply. That is worked out again only when it has changed."""
        for known in self._known:
            if known.stretch.start <= moment < known.stretch.end and known.diary == diary:
                return known
        stretches = [(one, found) for one in self._general if (found := self.stretch(one.rule, moment, diary))]
        applying = [Applying(*one, stretch) for one, stretch in stretches if stretch.start <= moment]
        changes_at = min((end if start <= moment else start for _, (start, end) in stretches), default=NEVER)
        self._known.appendleft(_Known(Stretch(moment, changes_at), diary, applying, _settle(applying)))
        return self._known[0]


class Case(NamedTuple):
    book: Rulebook
    rules: Sequence[Ranked]
    """Those that name the message, or that have an exception which does not."""
    is_reminder: bool

    def ruling(self, moment: datetime, diary: Diary = NO_DIARY) -> Ruling:
        general = self.book.general(moment, diary)
        if not self.rules and not self.is_reminder:
            return general.ruling
        applying = [*general.applying, *self.book.applying(self.rules, moment, diary)]
        if self.is_reminder:
            # What somebody has set by hand is never dropped by a rule that does not name it.
            applying = [one for one in applying if one.rule.what or one.rule.how is How.HOLD]
        return _settle(applying)

    def held(self, moment: datetime, lane: Lane = Lane.ORDINARY, diary: Diary = NO_DIARY) -> Held | None:
        first, until = None, moment
        for _ in range(_MOST_CHAINED):
            holds = [one for one in self.ruling(until, diary).holds if self._binds(one.rule, lane)]
            if not holds:
                break
            first = first or holds[0].rule
            until = max(one.stretch.end for one in holds)
        return Held(first, until) if first else None

    def timing(self, moment: datetime) -> list[Rule]:
        """Those that set an hour or a lead time, the strongest first."""
        timing = self.book.applying((one for one in self.rules if one.rule.how is How.TIMING), moment, NO_DIARY)
        return [one.rule for one in sorted(timing, key=lambda one: one.rank, reverse=True)]

    def _binds(self, hold: Rule, lane: Lane) -> bool:
        if lane is Lane.TIMED:
            return self.is_reminder and bool(hold.what)
        return lane is not Lane.CRITICAL or hold.how is How.MAINTENANCE


def _settle(applying: list[Applying]) -> Ruling:
    rules: dict[How, Rule] = {}
    holds: list[Applying] = []
    lifts: list[Rule] = []
    for one in sorted(applying, key=lambda one: one.rank, reverse=True):
        rule = one.rule
        if not _is_overruled(rule, rules, lifts):
            rules.setdefault(rule.how, rule)
            if rule.how in HOLDS:
                holds.append(one)
            elif rule.how in LIFTS:
                lifts.append(rule)
    # Quiet time is passed by whichever rule names it, however the two would rank.
    passed = {name for lift in lifts for name in lift.passes}
    holds = [one for one in holds if one.rule.what or _quiet_name(one.rule) not in passed]
    return Ruling(rules, holds, min((one.stretch.end for one in applying), default=NEVER))


def _is_overruled(rule: Rule, stronger: dict[How, Rule], lifts: list[Rule]) -> bool:
    if rule.how is How.WAKE:
        return not stronger.keys() <= {How.TIMING, *LIFTS}
    if rule.how is How.ALWAYS:
        return How.NEVER in stronger or How.DIGEST in stronger
    if rule.how in _FATES:
        return not stronger.keys().isdisjoint(_FATES)
    if rule.how is How.NO_EMERGENCY:
        return How.WAKE in stronger
    return bool(lifts) and rule.how is not How.TIMING and (bool(rule.what) or rule.how is How.URGENT_ONLY)


def _quiet_name(hold: Rule) -> str:
    return "quiet_hours" if hold.is_night else "quiet_mode"


class _Same:
    """Preferences as a key, by identity: they are frozen, and comparing them would cost what the cache saves."""

    def __init__(self, prefs: Preferences) -> None:
        self.prefs = prefs

    def __hash__(self) -> int:
        return id(self.prefs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.prefs is self.prefs


@lru_cache(maxsize=2048)
def _rulebook(same: _Same, forms: Forms) -> Rulebook:
    return Rulebook(same.prefs, forms)


def book_of(prefs: Preferences, forms: Forms = as_typed) -> Rulebook:
    return _rulebook(_Same(prefs), forms)
