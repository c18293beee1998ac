"""Filling a wish: what its asking clause leaves open, the others may supply. "I'm away till Monday, so keep quiet"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from commands.types import THIS, Named
from commands.vocabulary import NAMED, SEEN
from commands.wishes.effects import Ask, Effect, Force
from commands.wishes.marks import TOPIC, WORD, Mark
from commands.wishes.parts import Part, Wish
from commands.wishes.subjects import ELSEWHERE, EVENTS, GOVERNED, LOOSE, MAIL, OBJECT, Phrase, listed_with

CLOCKS = ("t_hours", "t_till", "t_before", "t_from", "t_length", "t_meetings")
DAYS = ("t_date", "t_dates", "t_days", "t_from_date", "t_till_date")
_NEED_A_SUBJECT = (
    Ask.TELL,
    Ask.WANTED,
    Ask.UNWANTED,
    Ask.MAINTENANCE,
    Ask.ALWAYS,
    Ask.WAKE,
    Ask.DIGEST,
    Ask.NO_EMERGENCY,
)
_FEW_STRAYS = 3


class Subjects(NamedTuple):
    phrases: Sequence[Phrase] = ()
    is_doubtful: bool = False
    """Something else in the message is about as likely to be meant."""


def subjects_of(wish: Wish) -> Subjects:
    """None for a wish about everything."""
    effect, main = wish.leading, wish.main
    others = (part.subjects for part in wish.asking if part.force >= Force.EVERYDAY)
    own = [
        *(
            (main and main.subjects)
            or next((found for found in others if any(one.weight >= NAMED for one in found)), [])
        )
    ]
    is_named_elsewhere = any(
        one.has("is_name") and one.weight > NAMED and one.place == GOVERNED for one in wish.phrases
    )
    if any(
        one.has("is_name") or one.named.topic or one.is_spelled_out or one.named.person
        for one in own
        if one.weight >= NAMED or one.is_spelled_out
    ) or (
        any(one.weight >= NAMED or (one.weight and one.place > LOOSE) for one in own)
        and (not is_named_elsewhere or any(one.place == GOVERNED for one in own))
    ):
        return Subjects(_without_a_pronoun(wish, own))
    if sender := _sender(wish):
        return Subjects([sender])
    points = main is not None and any(
        main.clause.before(mark) not in main.clause.all("t_till_event", "t_during")
        for mark in main.clause.all("it_word", "this_word")
    )
    if any(phrase.place == GOVERNED and phrase.named.name for phrase in own) and not (
        points and _from_remarks(wish, points=points).phrases
    ):
        return Subjects(own)
    if _looks_elsewhere(wish, effect, points=points) and (found := _from_remarks(wish, points=points)).phrases:
        sort = next((phrase.named for phrase in own if phrase.is_bare), Named())
        more = sort.model_dump(include={"news", "kind"}, exclude_none=True)
        return found._replace(phrases=[phrase.but(**more) for phrase in found.phrases])
    return Subjects(_unnamed(wish, effect, own, points=points))


def _without_a_pronoun(wish: Wish, own: list[Phrase]) -> list[Phrase]:
    """ "Mail from her" is not all mail."""
    sender = _sender(wish) if own[0].named.topic == MAIL else None
    return [sender] if sender else own


def _looks_elsewhere(wish: Wish, effect: Effect | None, *, points: bool) -> bool:
    is_timed = bool(wish.marks(*CLOCKS, *DAYS))
    if effect is None or effect.force <= Force.HINT:
        is_occupied = wish.has_cue("occupied", "firm") or bool(wish.cues("phone_word"))
        return not (is_timed and is_occupied) or bool(wish.cues("maintenance"))
    if effect.ask in _NEED_A_SUBJECT:
        return True
    if wish.main and _is_about_it(wish.main):
        return True
    if effect.is_whole or not wish.main:
        return False
    says_all = wish.main.clause.first("everything_word", "nothing_word", "message_word") or effect.ask is Ask.DONT_WAKE
    return (
        points or not is_timed or bool(wish.cues("maintenance")) or not (says_all or wish.has_cue("occupied", "firm"))
    )


def _is_about_it(part: Part) -> bool:
    """As in "keep quiet about it"."""
    objects = (part.clause.after(mark) for mark in part.clause.all("about_word") if not mark["faint"])
    is_governed = any(mark["instrumental"] for mark in part.clause.all("it_word"))
    is_pointed_at = any(
        part.clause.before(mark) in part.clause.all("about_word") for mark in part.clause.all("this_word")
    )
    is_judged = bool(part.clause.first("not_an_emergency") and part.clause.first("it_word"))
    return is_governed or is_pointed_at or is_judged or any(mark and mark.kind == "it_word" for mark in objects)


def _from_remarks(wish: Wish, *, points: bool) -> Subjects:
    """As in "the boiler worries me, wake me for it"."""
    effect = wish.leading
    is_sought = (
        points
        or bool(wish.cues("maintenance"))
        or bool(effect and effect.ask in _NEED_A_SUBJECT and effect.force > Force.HINT)
    )
    is_of_reminders = any(mark["reminds"] for mark in wish.marks("tell", "message_word"))
    is_of_a_person = is_of_reminders and not any(phrase.has("is_event") for phrase in wish.phrases)

    def score(phrase: Phrase) -> float:
        of_reminders = is_of_reminders and (phrase.has("is_event") or bool(phrase.named.person))
        return (
            (phrase.score + phrase.weight) / 2 + of_reminders * (2 + phrase.has("is_event")) + phrase.has("is_latest")
        )

    found = [
        (phrase, part)
        for part in wish.parts
        for phrase in part.phrases
        if not phrase.is_bare and (phrase.place > ELSEWHERE or is_sought or is_of_reminders)
        if phrase.weight >= (SEEN if is_sought else NAMED) or (is_sought and _may_be_new(wish, part, phrase))
        if not phrase.named.person or is_of_a_person
    ]
    if not found:
        return Subjects()
    found.sort(key=lambda one: -score(one[0]))
    (best, part), chosen = found[0], listed_with(found[0][1].clause, found[0][0], found[0][1].phrases)
    chosen = [phrase.but(news=None) for phrase in chosen if phrase is best or phrase.weight >= NAMED]
    rivals = (
        one
        for one, _ in found[1:]
        if one.start not in {phrase.start for phrase in chosen} and one.named.name != best.named.name
    )
    is_close = any(score(one) >= score(best) and not (one.has("is_latest") and best.has("is_latest")) for one in rivals)
    chosen = [_without_the_verb(part, phrase) for phrase in chosen]
    return Subjects(chosen, is_close or not (best.weight >= NAMED or best.named.literal))


def _without_the_verb(part: Part, phrase: Phrase) -> Phrase:
    verbs = {part.clause.chart.source(cue.start, cue.end) for cue in part.clause.cues("maintenance")}
    return phrase.but(
        name=" ".join(word for word in phrase.named.name.split() if word not in verbs) or phrase.named.name
    )


def _may_be_new(wish: Wish, part: Part, phrase: Phrase) -> bool:
    """An unknown word is taken only where little else could be meant: "rebooting sw-attic, ignore it"."""
    if phrase.is_spelled_out or (phrase.start == 0 and wish.main is not None and _is_about_it(wish.main)):
        return True
    if part.clause.cues("maintenance") and wish.marks(*CLOCKS):
        return phrase.words[-1].end == part.clause.marks[-1].end or phrase.place != LOOSE if phrase.words else False
    return phrase.place == GOVERNED and not wish.marks(*CLOCKS, *DAYS)


def _sender(wish: Wish) -> Phrase | None:
    """As in "Rosa only writes by email, so tell me when something comes from her"."""
    is_of_mail = any(mark["mail"] or mark["topic"] == (MAIL,) for mark in wish.marks("message_word", TOPIC))
    chart, words = wish.parts[0].clause.chart, wish.marks(WORD)
    capitalised = [word for word in words if chart.source(word.start, word.end).removesuffix("'s").istitle()]
    runs: list[list[Mark]] = []
    for word in (one for one in capitalised if not chart.longest(one.start, "title_word")):
        runs = [*runs[:-1], [*runs[-1], word]] if runs and runs[-1][-1].end == word.start else [*runs, [word]]
    # A sentence's first word is capitalised whatever it is, and a person has two names more often than a thing has.
    openers = {part.clause.start for part in wish.parts}
    runs = [
        run
        for run in runs
        if not any(
            mark.end == run[0].start and not (mark["origin"] or mark["faint"]) for mark in wish.marks("about_word")
        )
    ]
    run = max(
        runs[::-1],
        key=lambda run: (
            len(run) > 1 or chart.has(run[0].start - 1, run[0].start, "title_word"),
            run[0].start not in openers,
        ),
        default=None,
    )
    if run is None or not (is_of_mail and wish.cues("somebody")):
        return None
    name = chart.source(run[0].start, run[-1].end).removesuffix("'s")
    return Phrase(Named(name=name, kind="sender"), run[0].start, run[-1].end, 0, GOVERNED, tuple(run))


def _unnamed(wish: Wish, effect: Effect | None, own: list[Phrase], *, points: bool) -> list[Phrase]:
    """With nothing that the person is known to have: an unknown word, a sort of message, or "this"."""
    if effect is None or wish.main is None or (effect.force <= Force.HINT and not own):
        return []
    if _is_about_it(wish.main) and not any(one.named.name or one.named.news for one in own):
        return [Phrase(Named(topic=THIS), 0, 0, 0 if wish.strays > 1 else NAMED, OBJECT)]
    if effect.is_whole:
        return []
    says_all = wish.main.clause.first("everything_word", "nothing_word", "message_word")
    is_general = effect.ask not in _NEED_A_SUBJECT and bool(wish.marks(*CLOCKS, *DAYS))
    if (named := [one for one in own if one.named.name or one.named.news]) and not (
        is_general and (says_all or wish.cues("occupied"))
    ):
        return named
    if sort := next((one for one in own if one.named.kind in ("mail", "sender", "calendar")), None):
        return [replace(sort, named=Named(topic=EVENTS if sort.named.kind == "calendar" else MAIL), weight=SEEN)]
    is_meant = wish.main.clause.first("this_word") or (points and not is_general)
    is_brief = wish.strays <= _FEW_STRAYS and effect.force > Force.HINT
    return [Phrase(Named(topic=THIS), 0, 0, NAMED, OBJECT)] if is_meant and is_brief else []


def times_of(wish: Wish, *, borrows: bool) -> list[Mark]:
    """The hours come from one clause, and the days from one. Without `borrows`, only from a clause that is pointed to."""
    main = wish.main
    asking = [part for part in wish.asking if part is main or part.force >= Force.EVERYDAY]
    bare = [part for part in wish.parts if not (part.effects or part.clause.first(WORD, "i_word"))]
    is_pointed_to = borrows or bool(wish.marks("t_then"))
    told = [part for part in wish.parts if not part.is_past and (is_pointed_to or _is_a_situation(part))]
    taken: list[Mark] = []
    for part in dict.fromkeys(
        (*sorted(asking, key=lambda part: part is not main), *bare, *sorted(told, key=_clearest_first))
    ):
        have = {mark.kind for mark in taken if not mark["all_day"]}
        taken += [
            mark
            for mark in part.times
            if _fills(
                mark,
                have,
                is_own=part in asking or part in bare,
                is_pointed_to=bool(wish.marks("t_then")),
                has_an_hour=any(one.kind == "t_at" for one in part.times),
                is_all_day=any(one["all_day"] for one in (*taken, *wish.marks("t_then"))),
            )
        ]
    if any(mark["until"] for mark in wish.marks("t_then")) and not any(mark.kind in CLOCKS for mark in taken):
        # "The boards are due at four, so leave me be until then."
        taken = [Mark("t_till", one.start, one.end, {"end": one["at"]}) if one.kind == "t_at" else one for one in taken]
    return sorted(taken, key=lambda mark: mark.start)


def _is_a_situation(part: Part) -> bool:
    return bool(part.clause.cues("maintenance")) or any(cue.fields.get("leave") for cue in part.clause.cues("occupied"))


def _clearest_first(part: Part) -> tuple[int, bool, int]:
    order = (*CLOCKS, *DAYS)
    return (
        min((order.index(mark.kind) for mark in part.times if mark.kind in order), default=len(order)),
        bool(part.clause.first("again_word")),
        -part.clause.start,
    )


def _fills(
    mark: Mark, have: set[str], *, is_own: bool, is_pointed_to: bool, is_all_day: bool, has_an_hour: bool
) -> bool:
    if mark.kind in CLOCKS:
        # "After 7", and then "until 9 the next morning".
        is_other_edge = {mark.kind, *have.intersection(CLOCKS)} in ({"t_from", "t_till"}, {"t_from", "t_length"})
        is_an_end_too = mark.kind in ("t_before", "t_till") and "t_till_date" in have and not is_own
        return (
            (have.isdisjoint(CLOCKS) and not is_an_end_too)
            or is_other_edge
            or (is_own and mark.kind == "t_hours" and "t_hours" in have)
        )
    if mark.kind in DAYS:
        is_a_bound = mark.kind in ("t_from_date", "t_till_date") and mark.kind not in have and is_own
        is_a_bound |= (
            mark.kind == "t_date" and have.intersection(DAYS) == {"t_till_date"} and not is_own and has_an_hour
        )
        has_an_end = "t_length" in have and not is_own and mark.kind == "t_till_date"
        return bool(mark["excepted"]) or is_a_bound or (have.isdisjoint(DAYS) and not has_an_end)
    if mark.kind == "t_habit":
        return is_own or have.isdisjoint((*DAYS, "t_length"))
    if mark.kind == "t_soon":
        return is_own or is_pointed_to
    is_of_use = mark.kind in ("t_at", "t_once", "t_holidays") or (
        mark.kind == "t_part"
        and (mark["part"] == "morning" or have.isdisjoint(("t_till", "t_before")))
        and not is_all_day
    )
    return is_own or (
        is_of_use and (have.isdisjoint(("t_length", "t_till_date")) or (mark.kind == "t_at" and "t_length" not in have))
    )
