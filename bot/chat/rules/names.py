"""Looking a name up among all that a person has."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chat import references
from bot.chat.rules.life import Life
from bot.store.decisions import Entry
from commands.types import Named
from commands.vocabulary import Likeness, word_set, words_in
from commands.words import forms
from gate import EVENT, FROM, LIFTS, OWN, SENDER, How, Message, Subject

MAIL, EVENTS = "email_urgency", "event_reminders"


class Found(NamedTuple):
    subjects: tuple[Subject, ...]
    doubt: str | None = None
    """The text that says why it is only a guess."""


class NotFoundError(Exception):
    """No rule could do what was asked. `key` is the text that says why."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def look_up(life: Life, named: Named, how: How) -> Found:
    found = _look_up(life, named, how)
    if named.news is None:
        return found
    narrowed = (subject.model_copy(update={"news": named.news}) for subject in found.subjects)
    return found._replace(subjects=tuple(narrowed) or (Subject(news=named.news),))


def _look_up(life: Life, named: Named, how: How) -> Found:
    if named.topic or not named.name:
        return Found((Subject(topic=named.topic),) if named.topic else ())
    if named.kind in ("mail", "sender"):
        return Found((_of_mail(life, named),))
    if how is How.TIMING or named.kind == "calendar":
        return _in_calendars(life, named, how)
    if named.person and not fitting(life.topics, named.name):
        return Found((Subject(reminders_from=references.other_people(life.person)[named.person]),))
    return _anywhere(life, named, how)


def fitting(among: Iterable[str], name: str, at_least: Likeness = Likeness.SPELLING) -> list[str]:
    """Those that have every word of the name, and of them the most like it."""
    among = tuple(among)
    wanted = [word_set(among).find("".join(words_in(word))) for word in name.split()]
    if not wanted or min(likeness for likeness, _ in wanted) < at_least:
        return []
    return [
        one
        for one in among
        if all(words & {*words_in(one), "".join(words_in(one)), *_chunks(one)} for _, words in wanted)
    ]


def _chunks(text: str) -> list[str]:
    return ["".join(words_in(chunk)) for chunk in text.split()]


def _whole(among: Iterable[str], name: str, at_least: Likeness = Likeness.SPELLING) -> list[str]:
    """Those that have no other words."""
    size = len(words_in(name))
    return [
        one for one in fitting(among, name, at_least) if len(words_in(one)) <= size or _chunks(one) == _chunks(name)
    ]


def _of_mail(life: Life, named: Named) -> Subject:
    if life.person.configured.mail is None:
        raise NotFoundError("rules.no_mailbox")
    senders = fitting((name for name, _ in life.senders), named.name)
    if named.kind == "mail" and not senders:
        return Subject(topic=MAIL, words=named.name)
    return Subject(sender=senders[0] if len(senders) == 1 else named.name)


def _in_calendars(life: Life, named: Named, how: How) -> Found:
    if not life.calendars:
        raise NotFoundError("rules.no_calendar")
    topic = EVENTS if how is How.TIMING else None
    for likeness in (Likeness.SPELLING, Likeness.MEANING):
        for name in (named.name, *named.name.split()):
            if calendars := fitting(life.calendars, name, likeness):
                return Found(tuple(Subject(topic=topic, calendar=one) for one in calendars))
            if titles := fitting(life.titles, name, likeness):
                return Found(tuple(Subject(topic=topic, event=one) for one in titles[:_MOST_ALIKE]))
    if how is How.TIMING and (_whole(life.topics, named.name) or _whole(life.sources, named.name)):
        raise NotFoundError("rules.no_timing", what=life.person.words("grammar.topic", name=named.name))
    return Found((Subject(topic=topic, event=named.name),), "rules.unseen")


_MOST_ALIKE = 10


def _anywhere(life: Life, named: Named, how: How) -> Found:
    name = named.name
    for likeness in (Likeness.SPELLING, Likeness.MEANING):
        if found := _by_likeness(life, named, how, likeness):
            return found
    # "The pesky backups": of several words, those that name something by themselves.
    words = name.split()
    for rest in (" ".join(words[:place] + words[place + 1 :]) for place in range(len(words)) if words[1:]):
        found = _anywhere(life, named.model_copy(update={"name": rest}), how)
        if found.doubt is None and not any(subject.source or subject.calendar for subject in found.subjects):
            is_noise = any(subject.topic or subject.event for subject in found.subjects) or how in LIFTS
            return found._replace(doubt=None if is_noise else "rules.shall_i")
    return Found((Subject(words=_as_seen(life, name, Likeness.MEANING)),), None if named.literal else "rules.unseen")


def _by_likeness(life: Life, named: Named, how: How, likeness: Likeness) -> Found | None:
    name = named.name
    places = _places(life, named, likeness)
    said = _in_messages(life, named, how, likeness)
    events = [Subject(event=title) for title in fitting(life.titles, name, likeness)[:_MOST_ALIKE]]
    own = [Subject(reminder=text[:255]) for text in fitting(life.reminders, name, likeness)[:_MOST_ALIKE]]
    if places and not (said and said[0].topic and named.kind != "source" and not said[0].topic == name):
        return Found((*places, *(one for one in said if one.topic)))
    if named.kind == "reminder" and (events or own):
        return Found(tuple(events or own), "rules.ambiguous" if events and own else None)
    senders = [Subject(sender=one) for one in fitting((name for name, _ in life.senders), name, likeness)]
    if senders and named.kind == "source":
        return Found(tuple(senders[:_MOST_ALIKE]))
    # A mere word of some text does not rival a name.
    named_things = [kind for kind in ([one for one in said if one.topic], events, senders) if kind]
    kinds = named_things or [kind for kind in (said, own) if kind]
    if not kinds:
        return None
    if how in LIFTS:
        return Found(tuple(subject for kind in kinds for subject in kind)[:_MOST_ALIKE])
    return Found(tuple(kinds[0]), "rules.ambiguous" if kinds[1:] else None)


def _places(life: Life, named: Named, likeness: Likeness) -> list[Subject]:
    """ "Work" is both the source and the calendar of that name, in whichever language each is named."""
    if not (_whole(life.sources, named.name, likeness) or _whole(life.calendars, named.name, likeness)):
        return []
    sources, calendars = (_whole(among, named.name, Likeness.MEANING) for among in (life.sources, life.calendars))
    if named.kind == "reminder" and calendars:
        sources = []
    elif sources and not fitting(calendars, named.name):
        calendars = [] if fitting(sources, named.name) else calendars
    allowed = [
        name for name in sources if life.person.id in (life.person.config.sources[name].users or [life.person.id])
    ]
    if not (allowed or calendars):
        raise NotFoundError("rules.not_for_you", name=sources[0])
    return [*(Subject(source=name) for name in allowed), *(Subject(calendar=name) for name in calendars)]


def _in_messages(life: Life, named: Named, how: How, likeness: Likeness) -> list[Subject]:
    """A topic, or else words. A host may have a topic of its own, and be spoken of in others too."""
    topics = _whole(life.topics, named.name, likeness)
    words = Subject(words=_as_seen(life, named.name, likeness))
    covered = [one for one in life.covered(words) if one.source != OWN]
    is_elsewhere = any(one.candidate.topic not in topics for one in covered)
    is_wide = named.kind == "anything" or how is How.MAINTENANCE
    if topics and not (is_elsewhere or is_wide):
        return [Subject(topic=topic) for topic in topics[:_MOST_ALIKE]]
    return [words] if covered or topics or fitting(life.topics, named.name, likeness) else []


def _as_seen(life: Life, name: str, at_least: Likeness) -> str:
    """Each word as the person's messages spell it."""
    seen = word_set((*life.topics, *life.sources, *life.labels, *life.texts))
    found = [(word, *seen.find("".join(words_in(word)))) for word in name.split()]
    return " ".join(
        min(words, key=lambda one: (len(one), one)) if likeness >= at_least and word.isalpha() else word
        for word, likeness, words in found
    )


def of_entry(life: Life, entry: Entry) -> Subject:
    """What "this" means: the topic; its good or bad news, where it has both; an event's series; a mail's sender."""
    candidate, source = entry.item.candidate, entry.item.source
    if entry.item.is_reminder:
        sender = candidate.labels.get(FROM)
        return Subject(reminders_from=sender) if sender else Subject(reminder=candidate.text[:255])
    if source == OWN and candidate.topic == EVENTS and (title := candidate.labels.get(EVENT)):
        return Subject(event=title)
    if source == OWN and candidate.topic == MAIL and (name := candidate.labels.get(SENDER)):
        return Subject(sender=name)
    topic = Subject(topic=candidate.topic)
    kinds = {Message(one.candidate, one.source, forms).news for one in life.covered(topic)}
    news = Message(candidate, source, forms).news if kinds >= {"good", "bad"} and source != OWN else None
    return topic.model_copy(update={"news": news})


def exception(life: Life, named: Named, rule_covers: Iterable[Subject]) -> tuple[Subject, ...]:
    """An exception is often of what has not come yet, and of two readings the wider loses less."""
    found = look_up(life, named, How.ALWAYS)
    if found.doubt is None or not named.name:
        return found.subjects
    usual = word_set(tuple(one.candidate.text for subject in rule_covers for one in life.covered(subject)))
    words = named.name.split()
    telling = [word for word in words if not usual.find("".join(words_in(word)))[0]] or words
    return tuple(Subject(words=word) for word in telling)
