"""Looking a name up among all that a person has."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from bot.chat import references
from bot.chat.rules.life import Life, names_of
from bot.config.rules import ONLY_FOR_SOURCES, can_cover
from bot.store.decisions import Entry
from commands.types import OF_MATTERS, Named
from commands.vocabulary import Likeness, word_set, words_in
from commands.words import forms, words_of
from gate import EVENT, FROM, LIFTS, OWN, SENDER, Benefit, How, Message, Subject, mentions

MAIL, EVENTS = "email_urgency", "event_reminders"
UNSEEN, AMBIGUOUS, PARTLY_KNOWN = "rules.unseen", "rules.ambiguous", "guesses.shall_i"

_CLOSEST_FIRST = (Likeness.SPELLING, Likeness.MEANING)
_MOST_ALIKE, _MOST_WORDS, _NAME_CHARACTERS = 10, 5, 255

_DEVICE_LABELS = ("host", "instance", "monitor", "device", "container", "service", "job")


class Found(NamedTuple):
    subjects: tuple[Subject, ...]
    doubt: str | None = None
    """The text that says why it is only a guess."""


class CannotError(Exception):
    """No rule could do what was asked. `key` is the text that says why."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def look_up(life: Life, named: Named, how: How) -> Found:
    found = _from_sources(life, named, how) if how in ONLY_FOR_SOURCES else _by_kind(life, named, how)
    if not (named.news or named.is_emergency):
        return found
    sort = Subject(news=named.news, benefit=Benefit.CRITICAL if named.is_emergency else None)
    narrowed = (subject.model_copy(update=sort.model_dump(exclude_defaults=True)) for subject in found.subjects)
    return found._replace(subjects=tuple(narrowed) or (sort,))


def exception(life: Life, named: Named, what: Sequence[Subject]) -> tuple[Subject, ...]:
    """Of a rule for `what`. It is often of what has not come yet, and of two readings the wider loses less."""
    subjects, doubt = look_up(life, named, How.ALWAYS)
    has_lost_words = any(one.words and len(one.words.split()) < len(named.name.split()) for one in subjects)
    if named.name and (doubt or has_lost_words or _leaves_nothing(life, subjects, what)):
        subjects = tuple(Subject(words=word) for word in _telling_words(life, named.name, what))
    if not subjects or _leaves_nothing(life, subjects, what):
        raise CannotError("guesses.cannot_exception")
    return subjects


def of_entry(life: Life, entry: Entry) -> Subject:
    """What "this" means: the topic; its good or bad news, where it has both; an event's series; a mail's sender."""
    candidate, source = entry.item.candidate, entry.item.source
    if entry.item.is_reminder:
        sender = candidate.labels.get(FROM)
        return Subject(reminders_from=sender) if sender else _of_reminder(candidate.text)
    if source == OWN and candidate.topic == EVENTS and (title := candidate.labels.get(EVENT)):
        return Subject(event=title)
    if source == OWN and candidate.topic == MAIL and (name := candidate.labels.get(SENDER)):
        return Subject(sender=name)
    kinds = {Message(one.candidate, one.source, forms).news for one in life.covered(Subject(topic=candidate.topic))}
    has_both = kinds >= {"good", "bad"} and source != OWN
    return Subject(topic=candidate.topic, news=Message(candidate, source, forms).news if has_both else None)


def device_of(entry: Entry) -> Subject:
    """What "this host" means: its label or, with none, the word that the matter's key and text share."""
    candidate = entry.item.candidate
    if label := next((name for name in _DEVICE_LABELS if name in candidate.labels), None):
        return Subject(labels={label: candidate.labels[label]})
    shared = [word for word in words_of(candidate.key or "") if word in words_of(candidate.text)]
    if not shared:
        raise CannotError("rules.which_device")
    return Subject(topic=candidate.topic, words=" ".join(shared))


def workflow_of(subject: Subject) -> str | None:
    """Its topic, or the one under which the bot tells of such things."""
    return subject.topic or (MAIL if subject.sender else EVENTS if subject.event or subject.calendar else None)


def fitting(among: Iterable[str], name: str, at_least: Likeness = Likeness.SPELLING) -> list[str]:
    """Those that have every word of the name, and of them the most like it."""
    among = tuple(among)
    wanted = [word_set(among).find(word) for word in _chunks(name)]
    if not wanted or min(likeness for likeness, _ in wanted) < at_least:
        return []
    return [one for one in among if all(words & _spellings(one) for _, words in wanted)]


def _whole(among: Iterable[str], name: str, at_least: Likeness = Likeness.SPELLING) -> list[str]:
    """Those that fit, and have no other words."""
    size, found = len(words_in(name)), fitting(among, name, at_least)
    return [one for one in found if len(words_in(one)) <= size or _chunks(one) == _chunks(name)]


def _chunks(text: str) -> list[str]:
    """Its words, with "stand-up" as one."""
    return ["".join(words_in(chunk)) for chunk in text.split()]


def _spellings(text: str) -> set[str]:
    return {*words_in(text), "".join(words_in(text)), *_chunks(text)}


def _by_kind(life: Life, named: Named, how: How) -> Found:
    if named.topic or not named.name:
        return Found((Subject(topic=named.topic),) if named.topic else ())
    if named.kind in ("mail", "sender"):
        return Found((_of_mail(life, named),))
    if how is How.TIMING:
        return _to_be_timed(life, named)
    if named.kind == "calendar":
        return _in_calendars(life, named.name)
    if named.person and not fitting(life.topics, named.name):
        return Found((Subject(reminders_from=references.other_people(life.person)[named.person]),))
    return _anywhere(life, named, how) or _by_some_words(life, named, how) or _as_mere_words(life, named)


def _from_sources(life: Life, named: Named, how: How) -> Found:
    """What the rule could never cover is no rival, though it has the same word in it."""
    reminders = life.reminders if how is How.ESCALATE else ()
    if named.kind == "reminder" and how is How.ESCALATE:
        return _among_reminders(life, named.name)
    found = _by_kind(replace(life, events=(), senders=(), reminders=reminders), named, how)
    possible = tuple(subject for subject in found.subjects if can_cover(how, subject))
    if named.kind == "reminder" or (found.subjects and not possible):
        raise cannot_cover(how)
    return found._replace(subjects=possible)


def cannot_cover(how: How) -> CannotError:
    return CannotError("rules.not_a_matter" if how in OF_MATTERS else f"rules.cannot_{how}")


def _among_reminders(life: Life, name: str) -> Found:
    fits = (fitting(life.reminders, part, likeness) for likeness in _CLOSEST_FIRST for part in (name, *_parts_of(name)))
    if texts := next(filter(None, fits), None):
        return Found(tuple(map(_of_reminder, dict.fromkeys(texts[:_MOST_ALIKE]))))
    if not name:
        raise CannotError("rules.which_reminder")
    return Found((_of_reminder(name),), "rules.no_such_reminder")


def _of_mail(life: Life, named: Named) -> Subject:
    if life.person.configured.mail is None:
        raise CannotError("rules.no_mailbox")
    senders = fitting(life.senders, named.name)
    if named.kind == "mail" and not senders:
        return Subject(topic=MAIL, words=named.name)
    return Subject(sender=senders[0] if len(senders) == 1 else named.name)


def _of_reminder(text: str) -> Subject:
    return Subject(reminder=text[:_NAME_CHARACTERS])


def _to_be_timed(life: Life, named: Named) -> Found:
    """Of all that has a name of the person's own, only an event has a time that the bot chooses."""
    found = _in_calendars(life, named.name) if life.calendars else None
    if (found is None or found.doubt) and _whole((*life.topics, *life.sources), named.name):
        raise CannotError("rules.no_timing", what=life.person.words("grammar.topic", name=named.name))
    if found is None:
        raise CannotError("rules.no_calendar")
    return found._replace(subjects=tuple(one.model_copy(update={"topic": EVENTS}) for one in found.subjects))


def _in_calendars(life: Life, name: str) -> Found:
    if not life.calendars:
        raise CannotError("rules.no_calendar")
    for likeness in _CLOSEST_FIRST:
        for part in (name, *name.split()):
            if calendars := fitting(life.calendars, part, likeness):
                return Found(tuple(Subject(calendar=one) for one in calendars))
            if titles := fitting(life.titles, part, likeness):
                return Found(tuple(Subject(event=one) for one in titles[:_MOST_ALIKE]))
    return Found((Subject(event=name),), UNSEEN)


def _anywhere(life: Life, named: Named, how: How) -> Found | None:
    return next(filter(None, (_as_like_as(life, named, how, likeness) for likeness in _CLOSEST_FIRST)), None)


def _by_some_words(life: Life, named: Named, how: How) -> Found | None:
    """As in "the pesky backups". A whole source or calendar is too much to take on one word without asking."""
    parts = [] if named.literal else [named.model_copy(update={"name": part}) for part in _parts_of(named.name)]
    for part in parts:
        found = _anywhere(life, part, how)
        if found and not found.doubt and not any(one.source or one.calendar for one in found.subjects):
            is_safe = how in LIFTS or any(one.topic or one.event for one in found.subjects)
            return found if is_safe else found._replace(doubt=PARTLY_KNOWN)
    places = next(filter(None, (_places(life, part, Likeness.SPELLING) for part in parts)), None)
    return Found(tuple(places), PARTLY_KNOWN) if places else None


def _parts_of(name: str) -> Iterator[str]:
    """The longest first, and of equals the last words, since what describes a thing comes before it."""
    words = name.split()[-_MOST_WORDS:]
    for size in range(len(words) - 1, 0, -1):
        yield from map(" ".join, reversed(list(combinations(words, size))))


def _as_mere_words(life: Life, named: Named) -> Found:
    return Found((Subject(words=_as_seen(life, named.name, Likeness.MEANING)),), None if named.literal else UNSEEN)


def _as_like_as(life: Life, named: Named, how: How, likeness: Likeness) -> Found | None:
    def among(names: Iterable[str]) -> list[str]:
        return fitting(names, named.name, likeness)[:_MOST_ALIKE]

    topics, words = _in_messages(life, named, how, likeness)
    is_rather_a_topic = bool(topics) and topics[0].topic != named.name and named.kind != "source"
    if (places := _places(life, named, likeness)) and not is_rather_a_topic:
        return Found((*places, *topics))
    events = [Subject(event=title) for title in among(life.titles)]
    senders = [Subject(sender=name) for name in among(life.senders)]
    reminders = [_of_reminder(text) for text in among(life.reminders)]
    if named.kind == "reminder" and (events or reminders):
        return _first_of(events, reminders)
    if named.kind == "source" and senders:
        return _first_of(senders)
    # A mere word of some text does not rival a name.
    kinds = (topics, events, senders) if topics or events or senders else (words, reminders)
    if how in LIFTS and any(kinds):
        # To hear too much is the smaller harm, so all are taken and nothing is asked.
        return Found(tuple(subject for kind in kinds for subject in kind)[:_MOST_ALIKE])
    return _first_of(*kinds)


def _first_of(*kinds: list[Subject]) -> Found | None:
    found = [kind for kind in kinds if kind]
    return Found(tuple(found[0]), AMBIGUOUS if found[1:] else None) if found else None


def _places(life: Life, named: Named, likeness: Likeness) -> list[Subject]:
    """A name such as "work" is both the source and the calendar that are called so, in whichever language."""
    name, person = named.name, life.person
    if not _whole(life.sources, name, likeness) and not _whole(life.calendars, name, likeness):
        return []
    sources, calendars = (_whole(among, name, Likeness.MEANING) for among in (life.sources, life.calendars))
    if named.kind == "reminder" and calendars:
        sources = []
    elif fitting(sources, name) and not fitting(calendars, name):
        calendars = []  # The source is called just that, and the calendar only something like it.
    allowed = [one for one in sources if one in person.config.nameable(person.id).sources]
    if not (allowed or calendars):
        raise CannotError("rules.not_for_you", name=sources[0])
    return [*(Subject(source=one) for one in allowed), *(Subject(calendar=one) for one in calendars)]


def _in_messages(life: Life, named: Named, how: How, likeness: Likeness) -> tuple[list[Subject], list[Subject]]:
    """As topics, or else as words. A host may have a topic of its own, and be spoken of in others too."""
    topics = _whole(life.topics, named.name, likeness)
    words = Subject(words=_as_seen(life, named.name, likeness))
    spoken_of_in = {one.candidate.topic for one in life.covered(words) if one.source != OWN}
    is_wide = named.kind == "anything" or how is How.MAINTENANCE or not spoken_of_in <= set(topics)
    if topics and not is_wide:
        return [Subject(topic=topic) for topic in topics[:_MOST_ALIKE]], []
    return [], [words] if spoken_of_in or fitting(life.topics, named.name, likeness) else []


def _as_seen(life: Life, name: str, at_least: Likeness) -> str:
    """Each word as the person's messages spell it."""
    seen = word_set((*life.topics, *life.sources, *life.labels, *life.texts))

    def spelled(word: str) -> str:
        likeness, alike = seen.find("".join(words_in(word)))
        return min(sorted(alike), key=len) if likeness >= at_least and word.isalpha() else word

    return " ".join(map(spelled, name.split()))


def _telling_words(life: Life, name: str, what: Sequence[Subject]) -> list[str]:
    """Those that set an exception apart from the rest of what its rule covers."""
    own = [name for subject in what for name in names_of(subject, life.person)]
    usual = word_set((*own, *(one.candidate.text for subject in what for one in life.covered(subject))))
    words = [word for word in name.split() if words_in(word)]
    return [word for word in words if not usual.find("".join(words_in(word)))[0]] or words


def _leaves_nothing(life: Life, unless: Sequence[Subject], what: Sequence[Subject]) -> bool:
    """Whether the exception is only the rule's own subject again, as "login" is of the topic "logins"."""

    def is_taken_back(subject: Subject) -> bool:
        own = " ".join(names_of(subject, life.person))
        mere_words = [one.words for one in unless if one.words and one == Subject(words=one.words)]
        return subject in unless or any(mentions(own, words, forms) for words in mere_words)

    return bool(what) and all(map(is_taken_back, what))
