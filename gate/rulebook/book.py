"""The one place where a person's rules are applied: what they make of a message at a moment."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from gate.model.candidate import Candidate
from gate.model.item import OWN, REMINDERS, Item, Lane
from gate.model.preferences import Preferences
from gate.model.rule import How, Rule
from gate.rulebook.index import Index
from gate.rulebook.precedence import HOLDS, LIFTS, Applying, Ranked, ranked, settle
from gate.rulebook.shorthand import rules_of
from gate.rulebook.stretches import EVER, NEVER, NO_DIARY, Diary, Stretch, next_stretch
from gate.rulebook.subjects import Forms, as_typed

# Windows can cover the whole week. The end of the last one looked at is then as good as any time to look again.
_MOST_CHAINED = 32
_RULINGS_KEPT, _CASES_KEPT, _ITEMS_KEPT = 8, 512, 1024
# When one of these starts, what was held or muted may be free.
_FREEING = (How.DIGEST, *LIFTS)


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
    """When the first of these rules stops applying, or `freed_at`."""
    freed_at: datetime = NEVER
    """When a rule that lifts them might next get its way."""


class _Known(NamedTuple):
    """A ruling, and for how long no rule starts or stops."""

    since: datetime
    until: datetime
    diary: Diary
    applying: list[Applying]
    ruling: Ruling


_ALWAYS = Stretch(EVER, NEVER)
_NO_RULES = _Known(NEVER, NEVER, NO_DIARY, [], Ruling({}, [], NEVER))


class Rulebook:
    def __init__(self, prefs: Preferences, forms: Forms) -> None:
        self.rules = rules_of(prefs)
        self.digest_rules = [rule for rule in self.rules if rule.how is How.DIGEST]
        self.moves_lanes = any(rule.how in _FREEING for rule in self.rules)
        self.has_forwards = any(rule.how is How.FORWARD for rule in self.rules)
        self.has_escalations = any(rule.how is How.ESCALATE for rule in self.rules)
        self.nights = {place for place, rule in enumerate(self.rules) if rule.is_night}
        """The places of the rules that are quiet hours."""
        if prefs.quiet_hours or prefs.weekend_hours:
            self.nights.add(0)  # Also for someone who sleeps by day.
        self._zone, self._forms = prefs.zone, forms
        bare = [ranked(rule, place, 0) for place, rule in enumerate(self.rules) if not rule.what]
        self.general = Case(self, [one for one in bare if not one.rule.unless and one.rule.how is not How.ZONE])
        """The rules that have no subject and no exception. Every other case builds on this one."""
        excepting = [one for one in bare if one.rule.unless]
        self._everything = Case(self, excepting, self.general) if excepting else self.general
        self.has_subjects = bool(excepting) or len(bare) < len(self.rules)
        self._cases: dict[tuple[object, ...], Case] = {}
        self._seen: dict[str, tuple[Candidate, Case]] = {}
        self._topics: dict[str, Case] = {}
        self._stretches: dict[int, list[tuple[datetime, Diary, Stretch | None]]] = {}

    @cached_property
    def _index(self) -> Index:
        return Index(self.rules, self._forms)

    def covering(self, candidate: Candidate, source: str) -> "Case":
        """The rules that cover a message, whenever they apply."""
        found = self._index.covering(candidate, source) if self.has_subjects else []
        is_reminder = source == REMINDERS
        if not (found or is_reminder):
            return self.general
        key = (is_reminder, *[one.rank for one in found])
        if key not in self._cases:
            if len(self._cases) >= _CASES_KEPT:
                self._cases.clear()
            self._cases[key] = Case(self, found, self.general, is_reminder=is_reminder)
        return self._cases[key]

    def of_item(self, item: Item) -> "Case":
        """A held item is reviewed many times, and its case is found once."""
        if not self.has_subjects and not item.is_reminder:
            return self.general
        known = self._seen.get(item.id)
        if known and known[0] is item.candidate:
            return known[1]
        return self.note_case(item, self.covering(item.as_offered, item.source))

    def note_case(self, item: Item, case: "Case") -> "Case":
        if self.has_subjects:
            if len(self._seen) >= _ITEMS_KEPT:
                self._seen.clear()
            self._seen[item.id] = item.candidate, case
        return case

    def everything(self) -> "Case":
        """For a message that no subject and no exception names."""
        return self._everything

    def of_topic(self, topic: str) -> "Case":
        """For the bot's own message on a topic, of which nothing else is known."""
        if not self.has_subjects:
            return self.general
        if topic not in self._topics:
            bare = Candidate.model_construct(topic=topic).model_copy(update={"benefit": None})
            self._topics[topic] = self.covering(bare, OWN)
        return self._topics[topic]

    def is_night(self, rule: Rule) -> bool:
        """It is, or adds to, the quiet hours."""
        return any(rule == self.rules[place] for place in self.nights)

    def next_night(self, moment: datetime) -> datetime | None:
        """When quiet hours next begin, or when they began if that moment is in them."""
        return min(
            (one.start for place in self.nights if (one := self.stretch_at(place, moment, NO_DIARY))), default=None
        )

    def stretch(self, rule: Rule, moment: datetime, diary: Diary = NO_DIARY) -> Stretch | None:
        """When a rule applies now, or will next."""
        return next_stretch(rule, moment, self._zone, diary, self._forms)

    def stretch_at(self, place: int, moment: datetime, diary: Diary) -> Stretch | None:
        """The same for a rule of this book, which is worked out again only once the stretch is over."""
        known = self._stretches.get(place, [])
        for asked_at, known_diary, stretch in known:
            if asked_at <= moment and (stretch is None or moment < stretch.end) and known_diary == diary:
                return stretch
        stretch = self.stretch(self.rules[place], moment, diary)
        # More than one, since a look ahead must not push out the present.
        self._stretches[place] = [(moment, diary, stretch), *known[:2]]
        return stretch


class Case:
    """The rules that cover a message. Messages that have the same ones share it, and so what it has worked out."""

    def __init__(
        self, book: Rulebook, rules: Sequence[Ranked], base: "Case | None" = None, *, is_reminder: bool = False
    ) -> None:
        self.book = book
        self.rules = rules if base else ()
        """Those that name the message, or that have an exception which does not."""
        self.is_reminder = is_reminder
        self._own, self._base = rules, base
        self._known: list[_Known] = []
        self._lifts: bool = any(rule.how in LIFTS for _, rule in rules) or bool(base and base._lifts)
        self._adds_holds = is_reminder or self._lifts or any(rule.how in HOLDS for _, rule in rules)

    def ruling(self, moment: datetime, diary: Diary = NO_DIARY) -> Ruling:
        return self._at(moment, diary).ruling

    def held(self, moment: datetime, lane: Lane = Lane.ORDINARY, diary: Diary = NO_DIARY) -> Held | None:
        if self._base and not self._adds_holds:
            return self._base.held(moment, lane, diary)
        first, until = None, moment
        for _ in range(_MOST_CHAINED):
            ruling = self._at(until, diary).ruling
            if not (holds := ruling.holds and [one for one in ruling.holds if self._binds(one.rule, lane)]):
                break
            first = first or holds[0].rule
            until = min(max(one.stretch.end for one in holds), ruling.freed_at)
        return Held(first, until) if first else None

    def timing(self, moment: datetime) -> list[Rule]:
        """Those that set an hour or a lead time, the strongest first."""
        applying = self._at(moment, NO_DIARY).applying
        return [one.rule for one in sorted(applying, reverse=True) if one.rule.how is How.TIMING]

    def adding_up(self, how: How, moment: datetime, diary: Diary) -> list[Rule]:
        """All of one kind, the strongest first."""
        applying = self._at(moment, diary).applying
        return [one.rule for one in sorted(applying, reverse=True) if one.rule.how is how]

    def _at(self, moment: datetime, diary: Diary) -> _Known:
        for known in self._known:
            if known.since <= moment < known.until and known.diary == diary:
                return known
        base = self._base._at(moment, diary) if self._base else _NO_RULES
        applying, until, freed_at = base.applying.copy(), base.until, base.ruling.freed_at
        for rank, rule in self._own:
            is_timed = rank.has_a_window or rank.has_an_end or rule.since
            stretch = self.book.stretch_at(rank.place, moment, diary) if is_timed else _ALWAYS
            if stretch and stretch.start <= moment:
                applying.append(Applying(rank, rule, stretch))
                until = min(until, stretch.end)
            elif stretch:
                until = min(until, stretch.start)
                freed_at = min(freed_at, stretch.start) if rule.how in _FREEING else freed_at
        if len(applying) == len(base.applying) and freed_at == base.ruling.freed_at and not self.is_reminder:
            ruling = base.ruling
        else:
            if self.is_reminder:
                # What somebody has set by hand is never dropped by a rule that does not name it.
                applying = [one for one in applying if one.rule.what or one.rule.how is How.HOLD]
            changes_at = min([freed_at, *[one.stretch.end for one in applying]])
            is_contested = self._lifts and any(one.rule.how in LIFTS for one in applying)
            ruling = Ruling(*settle(applying, self.book.nights), changes_at, changes_at if is_contested else freed_at)
        self._known = [_Known(moment, until, diary, applying, ruling), *self._known[: _RULINGS_KEPT - 1]]
        return self._known[0]

    def _binds(self, hold: Rule, lane: Lane) -> bool:
        if hold.how is How.MAINTENANCE or lane not in (Lane.CRITICAL, Lane.TIMED):
            return True
        return self.is_reminder and bool(hold.what)


class _Same:
    """Preferences as a key, by identity: they are frozen, and comparing them would cost what the cache saves."""

    def __init__(self, prefs: Preferences) -> None:
        self.prefs = prefs

    def __hash__(self) -> int:
        return id(self.prefs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.prefs is self.prefs


@lru_cache(maxsize=1024)
def _rulebook(same: _Same, forms: Forms) -> Rulebook:
    return Rulebook(same.prefs, forms)


def book_of(prefs: Preferences, forms: Forms = as_typed) -> Rulebook:
    return _rulebook(_Same(prefs), forms)
