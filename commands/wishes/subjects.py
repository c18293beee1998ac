"""The words of a clause that may name a subject, and the exception that it makes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from commands.types import Named
from commands.vocabulary import NAMED, SEEN
from commands.wishes.effects import is_a_destination
from commands.wishes.marks import TIMES, TOPIC, WORD, Clause, Mark

MAIL, EVENTS = "email_urgency", "event_reminders"
ELSEWHERE, LOOSE, OBJECT, GOVERNED = -1, 0, 1, 2
"""A phrase's place: where somebody is; anywhere; after a verb; after "about" or "mute", or before "alerts"."""

_IN_A_PHRASE = (WORD, TOPIC, "message_word", "thing_word", "good_word", "bad_word")
_BEFORE_A_PHRASE = ("small_word", "it_word", "i_word", "everything_word", "courtesy", "this_word", "also_word")
_TAKES_AN_OBJECT = (
    *("mute", "hold", "not_word", "unwanted_word", "again_word", "tell", "wanted_word", "constantly", "only_word"),
    *("condition", "t_lead", "about_word", "take_back_word"),
)
_MOST_WORDS = 4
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
        return self.named.literal or (
            self.named.kind in ("mail", "sender") and bool(self.named.name) and self.place > LOOSE
        )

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
            if found and are_listed(clause, found[-1], phrase) and found[-1].place >= LOOSE:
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
            if other.is_bare or not are_listed(clause, *sorted((neighbour, other), key=lambda phrase: phrase.start)):
                break
            listed.append(neighbour := other)
    return sorted(listed, key=lambda phrase: phrase.start)


def are_listed(clause: Clause, first: Phrase, second: Phrase) -> bool:
    between = _between(clause, first, second)
    return "and_word" in between and between <= {"and_word", "about_word", "not_word", "small_word", "everything_word"}


def _between(clause: Clause, first: Phrase, second: Phrase) -> set[str]:
    return {mark.kind for mark in clause.marks if first.end <= mark.start < second.start}


def _is_in_a_phrase(clause: Clause, mark: Mark) -> bool:
    if mark.kind == "t_number":
        # The 2 of "pve2" and the 01 of "nas-01".
        return any(map(str.isalpha, _as_typed(clause, [mark])))
    return mark.kind in _IN_A_PHRASE and not is_a_destination(clause, mark)


def _phrase(clause: Clause, run: list[Mark]) -> Phrase | None:
    words = [mark for mark in run if mark.kind in (WORD, "t_number")]
    is_pointed_at = (before := clause.before(run[0])) is not None and before.kind in ("it_word", "this_word")
    words = (
        words
        or [mark for mark in run if mark["own"] and not is_pointed_at and mark.kind in ("thing_word", "message_word")][
            :1
        ]
    )
    if mail := next((mark for mark in run if mark["mail"] or mark["topic"] == (MAIL,)), None):
        # What follows "emails" is the rest of the sentence, and no sender.
        words = [word for word in words if word.start < mail.start or word.known.weight >= NAMED]
    kinds = {mark.kind for mark in run if mark not in words}
    opener = clause.before(run[0], passing=_BEFORE_A_PHRASE)
    sort: dict[str, Any] = {
        "news": "bad" if "bad_word" in kinds else "good" if "good_word" in kinds else None,
        "kind": _kind(clause, run, opener),
    }
    topic = next((mark for mark in run if mark.kind == TOPIC), None)
    weight = max((word.known.weight for word in words), default=0)
    place = _place(
        clause, run, opener, has_noun=bool(words) and not kinds.isdisjoint(("message_word", "thing_word", TOPIC))
    )
    if topic and weight < NAMED and not (words and topic["topic"][0] in (MAIL, EVENTS)):
        if any(
            word.end == topic.start
            and clause.chart.source(word.start, word.end)[0].isupper()
            and word.start > clause.start
            for word in words
        ):
            # "The Slack digest" and "Sam's birthday" are not the bot's own.
            return _of_words(
                clause, [*words, topic], Phrase(Named(**sort), run[0].start, run[-1].end, 0, place), opener
            )
        is_everyday = topic["cost"] or (
            clause.chart.longest(topic.start, "bare_subject") and "message_word" not in kinds
        )
        return Phrase(
            Named(topic=topic["topic"][0]), run[0].start, run[-1].end, SEEN if is_everyday else NAMED + 1, place
        )
    if not words:
        is_telling = sort["news"] or sort["kind"] in ("mail", "sender", "calendar", "reminder")
        return Phrase(Named(**sort), run[0].start, run[-1].end, 0, place) if is_telling else None
    return _of_words(clause, words, Phrase(Named(**sort), run[0].start, run[-1].end, weight, place), opener)


def _of_words(clause: Clause, words: list[Mark], phrase: Phrase, opener: Mark | None) -> Phrase:
    name = _as_typed(clause, words)
    is_literal = bool(opener and opener["literal"]) or any(
        name in quoted for quoted in _QUOTED.findall(clause.chart.text)
    )
    is_address = (
        "@"
        in clause.chart.text[
            max(0, clause.chart.tokens[words[0].start].start - 1) : clause.chart.tokens[words[-1].end - 1].end
        ]
    )
    if phrase.weight and not (is_literal or phrase.named.kind == "sender"):
        words = _around_the_known(words, keeps_unknown=phrase.place > LOOSE)
    person = next((word.known.person for word in words if word.known.person), None)
    weight = phrase.weight + sum(word.known.weight >= NAMED for word in words[1:])
    if person and phrase.named.kind != "sender":
        # People are named in reasons far more often than their reminders are meant.
        weight = NAMED + 2 if phrase.named.kind == "reminder" else SEEN
    named = {"name": _as_typed(clause, words[-_MOST_WORDS:]), "person": person, "literal": is_literal}
    place = GOVERNED if is_literal or is_address else phrase.place
    return replace(phrase, weight=weight, place=place, words=tuple(words)).but(
        **named, **({"kind": "sender"} if is_address else {})
    )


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
    if opener and opener.kind in ("at_word", "t_during", "t_till_event"):
        return OBJECT if has_noun and opener.kind == "at_word" else ELSEWHERE
    verdict = clause.after(run[-1], passing=("small_word", "it_word", "bad_word"))
    if opener is None and verdict and verdict.kind in ("not_an_emergency", "as_emergency"):
        return GOVERNED
    is_a_purpose = (
        opener is not None
        and opener["faint"]
        and all(not one.known.weight and one.kind != "message_word" for one in run)
    )
    if has_noun and not (is_a_purpose and clause.first(*TIMES)):
        return GOVERNED
    if opener is None or opener.kind not in _TAKES_AN_OBJECT:
        return LOOSE
    if opener["faint"] and opener.kind == "about_word":
        # "Quiet for lunch" is not about lunch.
        is_doing = clause.chart.has(run[0].start, run[-1].end, "occupied") and not any(
            one.known.weight > NAMED for one in run
        )
        return LOOSE if is_doing else OBJECT
    return (
        GOVERNED
        if opener.kind in ("about_word", "mute", "hold") and not (opener["weak"] or opener["state"])
        else OBJECT
    )


def _around_the_known(words: list[Mark], *, keeps_unknown: bool) -> list[Mark]:
    """An unknown word before a name narrows it ("garage door"). One after it is the rest of the sentence."""
    known = [place for place, word in enumerate(words) if word.known.weight or word.kind == "t_number"]
    return [word for place, word in enumerate(words) if place in known or (keeps_unknown and place == known[0] - 1)]


def _as_typed(clause: Clause, words: Sequence[Mark]) -> str:
    """What was typed as one word stays one: "nas-01", "kim@example.org"."""
    tokens = clause.chart.tokens
    spans = [(tokens[word.start].start, tokens[word.end - 1].end) for word in words]
    chunks = (
        one
        for one in re.finditer(r"\S+", clause.chart.text)
        if any(one.start() < end and start < one.end() for start, end in spans)
    )
    return " ".join(re.sub(r"^\W+|(['’]s)?\W*$", "", chunk[0]) for chunk in chunks)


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
        yield phrase.but(news=own.news or news, kind=own.kind if is_settled else kind or own.kind)
    yield from phrases if not named else ()


def _joined(clause: Clause, phrases: list[Phrase]) -> list[Phrase]:
    """ "Tickets from work" is one subject, if both are names."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined else phrase
        between = _between(clause, last, phrase)
        hangs_on = "about_word" in between and between <= {"about_word", "small_word", "it_word", "i_word"}
        if (
            hangs_on
            and last.named.name
            and phrase.named.name
            and min(last.weight, phrase.weight) >= NAMED
            and not (last.has("is_place") and phrase.has("is_place"))
        ):
            both = replace(
                last, end=phrase.end, words=last.words + phrase.words, weight=max(last.weight, phrase.weight) + 1
            )
            joined[-1] = both.but(name=f"{last.named.name} {phrase.named.name}", kind=None)
        else:
            joined.append(phrase)
    return joined


def exception_starts(clause: Clause) -> int | None:
    """Where the clause turns to what the wish is not to cover: at "unless", or at the "when" of "only … when"."""
    if unless := clause.first("unless_word"):
        return unless.end
    only = next(
        (mark for mark in clause.all("only_word") if not mark["faint"] or clause.first("tell", "wanted_word")), None
    )
    turns = [mark.end for mark in clause.all("condition")] + [cue.end for cue in clause.cues("narrowing")]
    return min((end for end in turns if only and end > only.end), default=None)


def exceptions_in(clause: Clause, start: int) -> list[Named]:
    marks = [mark for mark in clause.marks if mark.start >= start and mark.kind not in TIMES]
    parts = [list(run) for is_and, run in groupby(marks, key=lambda mark: mark.kind == "and_word") if not is_and]
    return [named for part in parts if (named := _exception(replace(clause, marks=part)))]


def _exception(part: Clause) -> Named | None:
    phrases = [phrase for phrase in phrases_in(part) if not phrase.is_bare]
    if part.first("bad_word") and not any(phrase.named.literal for phrase in phrases):
        return Named(news="bad")
    if good := part.all("good_word"):
        return Named(name=_as_typed(part, good[-1:]), literal=True) if good[-1]["own"] else Named(news="good")
    is_of_the_world = part.marks[0].kind == "i_word" or (
        part.marks[0]["impersonal"] and part.after(part.marks[0]) in part.all(WORD)
    )
    if is_of_the_world and not any(phrase.weight or phrase.named.literal for phrase in phrases):
        # No message shows whether it rains, or whether the person is at home.
        return None
    named = [phrase for phrase in phrases if phrase.weight > NAMED and phrase.place > LOOSE]
    if not phrases:
        return None
    chosen = (named or phrases)[-1]
    # The word that has not been seen is what sets the exception apart: "if a dose is missed".
    words = [mark for mark in part.all(WORD) if chosen.start <= mark.start < chosen.end]
    is_cut = chosen.named.name and len(chosen.words) < len(words) <= _MOST_WORDS
    return chosen.but(name=_as_typed(part, words)).named if is_cut else chosen.named


def the_only_one(clause: Clause, phrases: Sequence[Phrase]) -> tuple[Phrase, Named] | None:
    """In "of the timetable send only cancellations" and "failed jobs only", what alone is wanted."""
    only = next((mark for mark in clause.all("only_word") if not mark["faint"]), None)
    if only is None or clause.first(
        "digest", "not_word", "mute", "hold", "only_urgent", "t_lead", "keep_word", "wake_word"
    ):
        return None
    after = clause.after(only, passing=("small_word", "about_word", "tell", "i_word", "courtesy"))
    beside = (
        (one for one in phrases if one.end == only.start)
        if after is None
        else (one for one in phrases if one.start == after.start)
    )
    phrase = next(beside, None)
    if phrase and phrase.named.news == "bad":
        return phrase.but(news=None) if phrase.weight >= NAMED else phrase, Named(news="bad")
    has_another = any(one is not phrase and one.weight >= NAMED for one in phrases)
    return (
        (phrase, phrase.named) if phrase and has_another and phrase.named.name and not phrase.has("is_place") else None
    )
