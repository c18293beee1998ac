"""What a wish is about. If its asking clause leaves that open, another may say."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from commands.types import THIS, Named
from commands.vocabulary import NAMED, SEEN
from commands.wishes.message.clauses import Clause
from commands.wishes.message.effects import LIFTING, Ask, Force
from commands.wishes.message.marks import CLOCKS, DAYS, SAYING_ALL, TIMES, TOPIC, WORD, Mark
from commands.wishes.message.parts import Part
from commands.wishes.message.subjects import ELSEWHERE, EVENTS, GOVERNED, LOOSE, MAIL, OBJECT, Phrase, listed_with
from commands.wishes.message.wish import Wish

_NEED_A_SUBJECT = (*LIFTING, Ask.UNWANTED, Ask.MAINTENANCE, Ask.DIGEST, Ask.NO_EMERGENCY)


class Subjects(NamedTuple):
    phrases: Sequence[Phrase] = ()
    is_doubtful: bool = False
    """Something else in the message is about as likely to be meant."""


def subjects_of(wish: Wish) -> Subjects:
    """None for a wish about everything."""
    own, sender = _own(wish), _sender(wish)
    if _are_known(wish, own):
        # "Mail from her" is not all mail.
        return Subjects([sender] if sender and own[0].named.topic == MAIL else own)
    if sender:
        return Subjects([sender])
    points = wish.main is not None and _points(wish.main.clause)
    found = _from_remarks(wish, points=points)
    if any(phrase.place == GOVERNED and phrase.named.name for phrase in own) and not (points and found.phrases):
        return Subjects(own)
    if found.phrases and _looks_elsewhere(wish, points=points):
        sort = next((phrase.named for phrase in own if phrase.is_bare), Named())
        more = sort.model_dump(include={"news", "kind"}, exclude_none=True)
        return found._replace(phrases=[phrase.but(**more) for phrase in found.phrases])
    return Subjects(_unnamed(wish, own, points=points))


def _own(wish: Wish) -> list[Phrase]:
    """Of the clause that asks most plainly, or else of another that asks."""
    others = (part.subjects for part in wish.asking if part.force >= Force.EVERYDAY)
    named = (found for found in others if any(one.weight >= NAMED for one in found))
    return (wish.main.subjects if wish.main else []) or next(named, [])


def _are_known(wish: Wish, own: list[Phrase]) -> bool:
    """A mere word of some message counts, unless another clause has a proper name."""
    named = [one for one in own if one.weight >= NAMED]
    if any(one.is_spelled_out for one in own) or any(
        one.has("is_name") or one.named.topic or one.named.person for one in named
    ):
        return True
    has_a_rival = any(one.has("is_name") and one.weight > NAMED and one.place == GOVERNED for one in wish.phrases)
    is_seen = bool(named) or any(one.weight and one.place > LOOSE for one in own)
    return is_seen and (not has_a_rival or any(one.place == GOVERNED for one in own))


def _points(clause: Clause) -> bool:
    """With "it" or "these". The "that" of "until that meeting" points to no subject."""
    return not all(clause.follows(mark, "t_till_event", "t_during") for mark in clause.all("it_word", "this_word"))


def _looks_elsewhere(wish: Wish, *, points: bool) -> bool:
    effect, main = wish.leading, wish.main
    is_timed, is_repair = bool(wish.marks(*CLOCKS, *DAYS)), bool(wish.cues("maintenance"))
    is_occupied = wish.has_cue("occupied", "firm")
    if effect is None or main is None or effect.force <= Force.HINT:
        return is_repair or not (is_timed and (is_occupied or wish.cues("phone_word")))
    if effect.ask in _NEED_A_SUBJECT or _is_about_it(main.clause):
        return True
    says_all = main.clause.first(*SAYING_ALL) or effect.ask is Ask.DONT_WAKE
    return not effect.is_whole and (points or is_repair or not (is_timed and (says_all or is_occupied)))


def _is_about_it(clause: Clause) -> bool:
    """As in "keep quiet about it" and "it is no emergency"."""
    pronouns = clause.all("it_word")
    is_an_object = any(clause.after(mark) in pronouns for mark in clause.all("about_word") if not mark["faint"])
    is_pointed_at = any(
        clause.follows(mark, "about_word") and not clause.after(mark, passing=("small_word", "courtesy", *TIMES))
        for mark in clause.all("this_word")
    )
    is_judged = bool(pronouns and clause.first("not_an_emergency"))
    return is_an_object or is_pointed_at or is_judged or any(mark["instrumental"] for mark in pronouns)


def _from_remarks(wish: Wish, *, points: bool) -> Subjects:
    """As in "the boiler worries me, wake me for it"."""
    is_needed = wish.leading is not None and wish.leading.ask in _NEED_A_SUBJECT and wish.force > Force.HINT
    is_sought = points or is_needed or bool(wish.cues("maintenance"))
    is_of_a_person = wish.is_of_reminders and not any(phrase.has("is_event") for phrase in wish.phrases)
    found = [
        (phrase, part)
        for part in wish.parts
        for phrase in part.phrases
        if not phrase.is_bare and (phrase.place > ELSEWHERE or is_sought or wish.is_of_reminders)
        if phrase.weight >= (SEEN if is_sought else NAMED) or (is_sought and _may_be_new(wish, part, phrase))
        if not phrase.named.person or is_of_a_person
    ]
    if not found:
        return Subjects()
    best, part = max(found, key=lambda one: _likelihood(wish, one[0]))
    listed = [one for one in listed_with(part.clause, best, part.phrases) if one is best or one.weight >= NAMED]
    rivals = [one for one, _ in found if one not in listed and one.named.name != best.named.name]
    rivals = [one for one in rivals if not (one.has("is_latest") and best.has("is_latest"))]
    is_close = any(_likelihood(wish, one) >= _likelihood(wish, best) for one in rivals)
    chosen = [_without_the_verb(part, phrase).but(news=None) for phrase in listed]
    return Subjects(chosen, is_close or not (best.weight >= NAMED or best.named.literal))


def _likelihood(wish: Wish, phrase: Phrase) -> float:
    """Outside the asking clause, a phrase's place counts for half."""
    has_reminders = wish.is_of_reminders and (phrase.has("is_event") or bool(phrase.named.person))
    return (phrase.score + phrase.weight) / 2 + has_reminders * (2 + phrase.has("is_event")) + phrase.has("is_latest")


def _without_the_verb(part: Part, phrase: Phrase) -> Phrase:
    verbs = {part.clause.chart.source(cue.start, cue.end) for cue in part.clause.cues("maintenance")}
    name = " ".join(word for word in phrase.named.name.split() if word not in verbs)
    return phrase.but(name=name) if name else phrase


def _may_be_new(wish: Wish, part: Part, phrase: Phrase) -> bool:
    """An unknown word is taken only where little else could be meant: "rebooting sw-attic, ignore it"."""
    if phrase.is_spelled_out or (phrase.start == 0 and wish.main is not None and _is_about_it(wish.main.clause)):
        return True
    if part.clause.cues("maintenance") and wish.marks(*CLOCKS):
        return bool(phrase.words) and (phrase.words[-1].end == part.clause.marks[-1].end or phrase.place != LOOSE)
    return phrase.place == GOVERNED and not wish.marks(*CLOCKS, *DAYS)


def _sender(wish: Wish) -> Phrase | None:
    """As in "Rosa only writes by email, so tell me when something comes from her"."""
    is_of_mail = any(mark["mail"] or mark["topic"] == (MAIL,) for mark in wish.marks("message_word", TOPIC))
    if not (is_of_mail and wish.cues("somebody") and (runs := _proper_names(wish))):
        return None
    # A sentence's first word is capitalised whatever it is, and a person has two names more often than a thing has.
    chart, openers = wish.chart, {part.clause.start for part in wish.parts}

    def likelihood(run: list[Mark]) -> tuple[bool, bool]:
        return len(run) > 1 or chart.has(run[0].start - 1, run[0].start, "title_word"), run[0].start not in openers

    run = max(runs[::-1], key=likelihood)
    name = chart.source(run[0].start, run[-1].end).removesuffix("'s")
    return Phrase(Named(name=name, kind="sender"), run[0].start, run[-1].end, 0, GOVERNED, tuple(run))


def _proper_names(wish: Wish) -> list[list[Mark]]:
    """The runs of capitalised words, but for whom a mail is about."""
    chart = wish.chart
    runs: list[list[Mark]] = []
    for word in wish.marks(WORD):
        if chart.source(word.start, word.end).removesuffix("'s").istitle() and not chart.longest(
            word.start, "title_word"
        ):
            runs = [*runs[:-1], [*runs[-1], word]] if runs and runs[-1][-1].end == word.start else [*runs, [word]]
    topics = {mark.end for mark in wish.marks("about_word") if not (mark["origin"] or mark["faint"])}
    return [run for run in runs if run[0].start not in topics]


def _unnamed(wish: Wish, own: list[Phrase], *, points: bool) -> list[Phrase]:
    """With nothing that the person is known to have: an unknown word, a sort of message, or "this"."""
    effect, main = wish.leading, wish.main
    if effect is None or main is None or (effect.force <= Force.HINT and not own):
        return []
    named = [one for one in own if one.named.name or one.named.news]
    this = Phrase(Named(topic=THIS), 0, 0, NAMED, OBJECT)
    if _is_about_it(main.clause) and not named:
        # Among unknown words, "it" may be one of them.
        return [this if wish.strays <= 1 else replace(this, weight=0)]
    if effect.is_whole:
        return []
    is_general = effect.ask not in _NEED_A_SUBJECT and bool(wish.marks(*CLOCKS, *DAYS))
    if named and not (is_general and (main.clause.first(*SAYING_ALL) or wish.cues("occupied"))):
        return named
    if sort := next((one for one in own if one.named.kind in ("mail", "sender", "calendar")), None):
        return [replace(sort, named=Named(topic=EVENTS if sort.named.kind == "calendar" else MAIL), weight=SEEN)]
    is_meant = main.clause.first("this_word") or (points and not is_general)
    return [this] if is_meant and effect.force > Force.HINT and not wish.is_wordy else []
