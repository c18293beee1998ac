"""The words of a clause that may name a subject."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from commands.types import Named
from commands.vocabulary import NAMED, SEEN
from commands.wishes.message.clauses import Clause
from commands.wishes.message.effects import is_a_destination
from commands.wishes.message.marks import TIMES, TOPIC, WORD, Mark, is_an_address
from commands.words import fold

MAIL, EVENTS = "email_urgency", "event_reminders"
ELSEWHERE, LOOSE, OBJECT, GOVERNED = -1, 0, 1, 2
"""A phrase's place: where somebody is; anywhere; after a verb; after "about" or "mute", or before "alerts"."""

_IN_A_PHRASE = (WORD, TOPIC, "message_word", "thing_word", "good_word", "bad_word")
_BEFORE_A_PHRASE = ("small_word", "it_word", "i_word", "everything_word", "courtesy", "this_word", "also_word")
_TAKES_AN_OBJECT = (
    *("mute", "hold", "not_word", "unwanted_word", "again_word", "tell", "wanted_word", "constantly", "only_word"),
    *("condition", "t_lead", "about_word", "take_back_word"),
)
MOST_WORDS = 4
_STEM_LETTERS = 4
_EDGES = re.compile(r"^\W+|(['’]s)?\W*$")
_QUOTED = re.compile(r"[\"“«]([^\"”»]+)[\"”»]")


@dataclass(frozen=True)
class Phrase:
    """Words that may name a subject, and the evidence that they do."""

    named: Named
    start: int
    end: int
    weight: int
    place: int
    words: tuple[Mark, ...] = ()

    @property
    def score(self) -> float:
        return self.weight + (1.5 * self.place if self.place >= LOOSE else -2)

    @property
    def is_spelled_out(self) -> bool:
        """It was given as a word to look for, or as a sender, and need not have been seen."""
        is_of_mail = self.named.kind in ("mail", "sender") and bool(self.named.name)
        return self.named.literal or (is_of_mail and self.place > LOOSE)

    @property
    def is_bare(self) -> bool:
        """It only says what sort: "emails", "failures"."""
        return not (self.named.name or self.named.topic)

    def has(self, flag: str) -> bool:
        return any(getattr(word.known, flag) for word in self.words)

    def but(self, **fields: Any) -> "Phrase":
        return replace(self, named=self.named.model_copy(update=fields))


def phrases_in(clause: Clause) -> list[Phrase]:
    found: list[Phrase] = []
    for is_in, run in groupby(clause.marks, key=lambda mark: _is_in_a_phrase(clause, mark)):
        if is_in and (phrase := _phrase(clause, list(run))):
            if found and _are_listed(clause, found[-1], phrase) and found[-1].place >= LOOSE:
                phrase = phrase.but(literal=found[-1].named.literal or phrase.named.literal)
                place = max(phrase.place, found[-1].place)
                found[-1], phrase = replace(found[-1], place=place), replace(phrase, place=place)
            found.append(phrase)
    return list(_with_qualifiers(clause, found))


def listed_with(clause: Clause, best: Phrase, phrases: Sequence[Phrase]) -> list[Phrase]:
    listed, place = [best], phrases.index(best)
    for others in (phrases[place + 1 :], phrases[:place][::-1]):
        neighbour = best
        for other in others:
            if other.is_bare or not _are_listed(clause, *sorted((neighbour, other), key=lambda phrase: phrase.start)):
                break
            listed.append(neighbour := other)
    return sorted(listed, key=lambda phrase: phrase.start)


def _are_listed(clause: Clause, first: Phrase, second: Phrase) -> bool:
    between = _between(clause, first, second)
    return "and_word" in between and between <= {"and_word", "about_word", "not_word", "small_word", "everything_word"}


def _between(clause: Clause, first: Phrase, second: Phrase) -> set[str]:
    return {mark.kind for mark in clause.marks if first.end <= mark.start < second.start}


def _is_in_a_phrase(clause: Clause, mark: Mark) -> bool:
    if mark.kind == "t_number":
        # The 2 of "pve2" and the 01 of "nas-01".
        return any(map(str.isalpha, as_typed(clause, [mark])))
    return mark.kind in _IN_A_PHRASE and not is_a_destination(clause, mark)


def _phrase(clause: Clause, run: list[Mark]) -> Phrase | None:
    words = _naming_words(clause, run)
    kinds = {mark.kind for mark in set(run).difference(words)}
    opener = clause.before(run[0], passing=_BEFORE_A_PHRASE)
    news = "bad" if "bad_word" in kinds else "good" if "good_word" in kinds else None
    sort = Named.model_validate({"news": news, "kind": _kind(clause, run, opener)})
    has_noun = bool(words) and not kinds.isdisjoint(("message_word", "thing_word", TOPIC))
    weight = max((word.known.weight for word in words), default=0)
    phrase = Phrase(sort, run[0].start, run[-1].end, weight, _place(clause, run, opener, has_noun=has_noun))
    topic = next((mark for mark in run if mark.kind == TOPIC), None)
    if topic and weight < NAMED and not (words and topic["topic"][0] in (MAIL, EVENTS)):
        if any(word.end == topic.start and _is_a_proper_name(clause, word) for word in words):
            # "The Slack digest" and "Sam's birthday" are not the bot's own.
            return _of_words(clause, [*words, topic], replace(phrase, weight=0), opener)
        is_bare = clause.chart.longest(topic.start, "bare_subject") and "message_word" not in kinds
        weight = SEEN if is_bare or topic["cost"] else NAMED + 1
        return replace(phrase, named=Named(topic=topic["topic"][0]), weight=weight)
    if words:
        return _of_words(clause, words, phrase, opener)
    return phrase if sort.news or sort.kind in ("mail", "sender", "calendar", "reminder") else None


def _naming_words(clause: Clause, run: list[Mark]) -> list[Mark]:
    words = [mark for mark in run if mark.kind in (WORD, "t_number")]
    if not (words or clause.follows(run[0], "it_word", "this_word")):
        # "Server" only says what sort of thing "the media server" is, but alone it is a name.
        words = [mark for mark in run if mark["own"] and mark.kind in ("thing_word", "message_word")][:1]
    mail = next((mark for mark in run if mark["mail"] or mark["topic"] == (MAIL,)), None)
    # What follows "emails" is the rest of the sentence, and no sender.
    words = [word for word in words if mail is None or word.start < mail.start or word.known.weight >= NAMED]
    # In "another email from her", the sender is not the word before.
    is_from = mail is not None and clause.after(mail) in clause.all("about_word")
    return [word for word in words if not is_from or word.known.weight or _is_a_proper_name(clause, word)]


def _is_a_proper_name(clause: Clause, word: Mark) -> bool:
    return word.start > clause.start and clause.chart.source(word.start, word.end)[0].isupper()


def _of_words(clause: Clause, words: list[Mark], phrase: Phrase, opener: Mark | None) -> Phrase:
    is_quoted = any(as_typed(clause, words) in quoted for quoted in _QUOTED.findall(clause.chart.text))
    is_literal = is_quoted or bool(opener and opener["literal"])
    is_address = is_an_address(clause.chart, words[0].start, words[-1].end)
    if phrase.weight and not (is_literal or phrase.named.kind == "sender"):
        words = _around_the_known(words, keeps_unknown=phrase.place > LOOSE)
    person = next((word.known.person for word in words if word.known.person), None)
    weight = phrase.weight + sum(word.known.weight >= NAMED for word in words[1:])
    if person and phrase.named.kind != "sender":
        # People are named in reasons far more often than their reminders are meant.
        weight = NAMED + 2 if phrase.named.kind == "reminder" else SEEN
    name, kind = as_typed(clause, words[-MOST_WORDS:]), "sender" if is_address else phrase.named.kind
    place = GOVERNED if is_literal or is_address else phrase.place
    phrase = replace(phrase, weight=weight, place=place, words=tuple(words))
    return phrase.but(name=name, kind=kind, person=person, literal=is_literal)


def _kind(clause: Clause, run: list[Mark], opener: Mark | None) -> str | None:
    """From a noun in the phrase, or the one that it hangs on: "Kim's emails", "mail from Kim"."""
    is_about = opener is not None and opener.kind == "about_word"
    head = clause.before(opener, passing=(*_BEFORE_A_PHRASE[:3], "about_word", "tell")) if opener and is_about else None
    nouns = [*run, *([head] if head else [])]
    for mark in nouns:
        if mark["mail"] or mark["topic"] == (MAIL,):
            return "mail" if mark is head and opener and not opener["origin"] else "sender"
        if mark["calendar"] or mark["topic"] == (EVENTS,):
            return "calendar"
    if any(mark["reminds"] for mark in nouns) or any(mark["reminds"] for mark in clause.all("tell")):
        return "reminder"
    if opener and opener["origin"]:
        return "source"
    return "anything" if opener and (opener["literal"] or (head and head.kind == "everything_word")) else None


def _place(clause: Clause, run: list[Mark], opener: Mark | None, *, has_noun: bool) -> int:
    if opener is None:
        verdict = clause.after(run[-1], passing=("small_word", "it_word", "bad_word"))
        return GOVERNED if has_noun or verdict in clause.all("not_an_emergency", "as_emergency") else LOOSE
    if opener.kind in ("at_word", "t_during", "t_till_event"):
        return OBJECT if has_noun and opener.kind == "at_word" else ELSEWHERE
    # As in "on Sundays, for my long run".
    is_a_purpose = opener["faint"] and not any(one.known.weight or one.kind == "message_word" for one in run)
    if has_noun and not (is_a_purpose and clause.first(*TIMES)):
        return GOVERNED
    if opener.kind not in _TAKES_AN_OBJECT:
        return LOOSE
    if opener["faint"] and opener.kind == "about_word":
        # "Quiet for lunch" is not about lunch.
        is_doing = clause.chart.has(run[0].start, run[-1].end, "occupied")
        return LOOSE if is_doing and all(one.known.weight <= NAMED for one in run) else OBJECT
    is_plain = opener.kind in ("about_word", "mute", "hold") and not (opener["weak"] or opener["state"])
    return GOVERNED if is_plain else OBJECT


def _around_the_known(words: list[Mark], *, keeps_unknown: bool) -> list[Mark]:
    """An unknown word before a name narrows it ("garage door"). One after it is the rest of the sentence."""
    known = [place for place, word in enumerate(words) if word.known.weight or word.kind == "t_number"]
    return [word for place, word in enumerate(words) if place in known or (keeps_unknown and place == known[0] - 1)]


def as_typed(clause: Clause, words: Sequence[Mark]) -> str:
    """What was typed as one word stays one: "nas-01", "kim@example.org"."""
    tokens, (starts, ends, chunks) = clause.chart.tokens, _chunks(clause.chart.text)
    spans = ((tokens[word.start].start, tokens[word.end - 1].end) for word in words)
    touched = {index for start, end in spans for index in range(bisect_right(ends, start), bisect_left(starts, end))}
    return " ".join(_EDGES.sub("", chunks[index]) for index in sorted(touched))


@lru_cache(maxsize=1)
def _chunks(text: str) -> tuple[list[int], list[int], list[str]]:
    """What stands between blanks: the starts, the ends and the texts."""
    found = list(re.finditer(r"\S+", text))
    return [one.start() for one in found], [one.end() for one in found], [one[0] for one in found]


def _with_qualifiers(clause: Clause, phrases: list[Phrase]) -> Iterator[Phrase]:
    """What only qualifies its neighbour joins it: "backups that succeed", "tickets from work", "Kim … emails"."""
    named = [phrase for phrase in phrases if not phrase.is_bare]
    if any(phrase.named.name for phrase in named):
        # The "email" of "an email from Kim" has been read with Kim.
        sorts = {MAIL: Named(kind="sender"), EVENTS: Named(kind="calendar")}
        phrases = [replace(one, named=sorts.get(one.named.topic or "", one.named)) for one in phrases]
        named = [phrase for phrase in phrases if not phrase.is_bare]
    news = next((phrase.named.news for phrase in phrases if phrase.is_bare and phrase.named.news), None)
    kind = next((phrase.named.kind for phrase in phrases if phrase.is_bare and phrase.named.kind), None)
    for phrase in _joined(clause, named):
        own = phrase.named
        is_settled = (
            own.topic
            or own.kind in ("mail", "sender", "calendar")
            or (kind == "calendar" and not phrase.has("is_event"))
        )
        yield phrase.but(
            news=None if own.person else own.news or news, kind=own.kind if is_settled else kind or own.kind
        )
    yield from phrases if not named else ()


def _joined(clause: Clause, phrases: list[Phrase]) -> list[Phrase]:
    """The two names of "tickets from work" are one subject."""
    joined = phrases[:1]
    for phrase in phrases[1:]:
        last, between = joined[-1], _between(clause, joined[-1], phrase)
        hangs_on = "about_word" in between and between <= {"about_word", "small_word", "it_word", "i_word"}
        are_names = all(one.named.name and one.weight >= NAMED for one in (last, phrase))
        if hangs_on and are_names and not (last.has("is_place") and phrase.has("is_place")):
            weight = max(last.weight, phrase.weight) + 1
            both = replace(last, end=phrase.end, words=last.words + phrase.words, weight=weight)
            joined[-1] = both.but(name=f"{last.named.name} {phrase.named.name}", kind=None)
        else:
            joined.append(phrase)
    return joined


def are_the_same(mine: Sequence[Phrase], theirs: Sequence[Phrase]) -> bool:
    return any(is_among(word, theirs) for phrase in mine for word in _words_of(phrase))


def is_among(word: str, phrases: Sequence[Phrase]) -> bool:
    stem = fold(word)[:_STEM_LETTERS]
    return any(fold(other)[:_STEM_LETTERS] == stem for phrase in phrases for other in _words_of(phrase))


def _words_of(phrase: Phrase) -> list[str]:
    return (phrase.named.topic or phrase.named.name).split()
