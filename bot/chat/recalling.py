"""Which message a question is about, when it gives a word, a time or only "you woke me"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import TypeVar

from bot.core.people import Person
from bot.store import decisions, outbox
from bot.store.decisions import Entry
from commands.types import BUILT_IN_TOPICS, THIS, Why
from commands.vocabulary import Likeness, WordSet, words_in
from gate import FROM, OWN, after_quiet

T = TypeVar("T")

_SEARCHED, _SEARCHED_CHARACTERS = 400, 300
_MOST_AT_ONCE = 3
_MAIL = "email_urgency"
_LATELY = timedelta(hours=24)
# For whoever has no quiet hours.
_NIGHT_ENDS = time(6)


@dataclass(frozen=True)
class Sighting:
    """A candidate at one moment of its life: as it came in, or in one message."""

    entry: Entry
    at: datetime
    rang: bool = False


@dataclass(frozen=True)
class Found:
    entries: Sequence[Entry] = ()
    caveat: str | None = None
    """The text that says how they differ from what was asked about."""
    more: int = 0
    """How many others fit as well."""


async def by_words(person: Person, command: Why, text: str | None) -> tuple[list[Entry], bool]:
    """Those that fit best, newest first, and whether they have every word."""
    topic = None if command.topic == THIS else command.topic
    entries = await decisions.recent(person.tx, person.id, _SEARCHED) if topic or text else []
    if topic and (latest := await decisions.latest(person.tx, person.id, topic=topic)) and latest not in entries:
        entries.append(latest)
    fitting, is_whole = best_fits(entries, text, searched)
    on_topic = [entry for entry in fitting or entries if entry.item.topic == topic]
    return on_topic or fitting, is_whole or not text or (
        bool(on_topic) and not fitting and topic not in BUILT_IN_TOPICS
    )


async def from_others(person: Person) -> list[Entry]:
    """What sources and other people have offered lately, newest first."""
    entries = await decisions.recent(person.tx, person.id, _SEARCHED)
    own = (one for one in entries if one.item.source != OWN or one.item.topic == _MAIL)
    return [one for one in own if not one.item.is_reminder or FROM in one.item.candidate.labels]


def best_fits(among: Sequence[T], text: str | None, text_of: Callable[[T], str]) -> tuple[list[T], bool]:
    if not (asked := list(dict.fromkeys(words_in(text or "")))):
        return [], False
    texts = [text_of(one) for one in among]
    known = WordSet(texts)
    meant = [known.find(word) for word in asked]
    scores = []
    for own in (set(words_in(one)) | {"".join(words_in(chunk)) for chunk in one.split()} for one in texts):
        likenesses = [likeness for likeness, words in meant if own & words]
        scores.append((len(likenesses), sum(likenesses)))
    best = max(scores, default=(0, 0))
    is_whole = best[0] == len(asked) and all(likeness > Likeness.MEANING for likeness, _ in meant)
    return [one for one, score in zip(among, scores, strict=True) if score == best and best[0]], is_whole


def searched(entry: Entry) -> str:
    item = entry.item
    source = "" if item.source == OWN else item.source
    return " ".join([entry.text[:_SEARCHED_CHARACTERS], item.topic, source, *item.candidate.labels.values()])


async def choose(person: Person, command: Why, named: Sequence[Entry] | None) -> Found:
    """Among those that its words name or, with None, among all."""
    is_held = command.about == "held"
    sightings = await _sightings(person, command, named)
    caveat = None
    if command.during:
        then = [one for one in sightings if any(start <= one.at <= end for start, end in command.during)]
        caveat = None if then else "why.nothing_then" if is_held or named else "why.did_not_ring"
        if then and not named:
            return _of_that_time(person, command, then)
        sightings = then or (sightings if named else [])
    elif command.woke and not is_held and named is None:
        if at_night := [one for one in sightings if one.rang and _is_asleep(person, one.at)]:
            lately = [one for one in at_night if one.at > at_night[0].at - _LATELY / 2]
            is_overtaken = at_night[0].at < person.now - _LATELY and sightings[0].at > person.now - _LATELY
            if not is_overtaken:
                return _of_that_time(person, command, lately)
        caveat = "why.did_not_wake"
    if not sightings:
        return Found(caveat=caveat or (f"why.nothing_{command.about}" if command.about else "why.nothing"))
    lately = [one for one in sightings if one.at > sightings[0].at - _LATELY]
    fitting = [one for one in lately if _is_as_asked(person, command, one)] if command.about else []
    return Found([(fitting or sightings)[0].entry], caveat)


async def _sightings(person: Person, command: Why, named: Sequence[Entry] | None) -> list[Sighting]:
    """Newest first."""
    entries = await decisions.recent(person.tx, person.id, _SEARCHED) if named is None else named
    arrivals = [Sighting(entry, entry.item.arrived_at) for entry in entries]
    if command.about == "held":
        return [one for one in arrivals if named or one.entry.nudged_at is None]
    shown = await _shown(person, entries, is_all=named is None)
    if command.about or command.woke or command.during:
        return shown or (arrivals if named else [])
    unshown = [one for one in arrivals if one.entry.sent_at is None]
    return sorted([*shown, *unshown], key=lambda one: (one.at, one.entry.id), reverse=True) or arrivals


def _is_as_asked(person: Person, command: Why, sighting: Sighting) -> bool:
    if command.about == "held":
        return sighting.entry.nudged_at is None
    return sighting.rang and (not command.woke or _is_asleep(person, sighting.at))


def _of_that_time(person: Person, command: Why, sightings: list[Sighting]) -> Found:
    """Nobody wonders at their own reminder, or is woken by the digest, if there was anything else."""
    for is_likelier in (
        lambda one: one.rang,
        lambda one: not command.woke or _is_asleep(person, one.at),
        lambda one: not one.entry.item.is_reminder,
    ):
        sightings = list(filter(is_likelier, sightings)) or sightings
    entries = list({one.entry.id: one.entry for one in reversed(sightings)}.values())
    return Found(entries[:_MOST_AT_ONCE], more=len(entries[_MOST_AT_ONCE:]))


async def _shown(person: Person, among: Sequence[Entry], *, is_all: bool) -> list[Sighting]:
    """Newest first. What was repeated or brought back is there each time."""
    messages = await outbox.proactive(person.tx, person.id, _SEARCHED)
    shown = await outbox.items_of(person.tx, [message.id for message in messages])
    entries = {entry.id: entry for entry in among}
    # A flood that came later must not hide what rang.
    leading = {item_id for ids in shown.values() for item_id in ids[:_MOST_AT_ONCE]} if is_all else set()
    for item_id in leading - entries.keys():
        if entry := await decisions.get(person.tx, item_id):
            entries[item_id] = entry
    return [
        Sighting(entries[item_id], message.sent_at or message.created_at, message.rings)
        for message in messages
        for item_id in shown.get(message.id, ())
        if item_id in entries
    ]


def _is_asleep(person: Person, moment: datetime) -> bool:
    return after_quiet(person.prefs, moment) > moment or moment.astimezone(person.prefs.zone).time() < _NIGHT_ENDS
