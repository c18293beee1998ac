"""The times of a wish. What its asking clause leaves open, others may supply: "I'm away till Monday, so keep quiet"."""

from commands.wishes.message.effects import Force
from commands.wishes.message.marks import CLOCKS, DAYS, WORD, Mark
from commands.wishes.message.parts import Part
from commands.wishes.message.wish import Wish

# The lesser pieces that a remark may lend, and those that leave no room for each.
_RIVALS = {
    "t_habit": (*DAYS, "t_length"),
    "t_at": ("t_length",),
    **dict.fromkeys(("t_once", "t_holidays", "t_part"), ("t_length", "t_till_date")),
}


def times_of(wish: Wish, *, borrows: bool) -> list[Mark]:
    """The hours come from one clause, and the days from one. Without `borrows`, only from one that is pointed to."""
    main = wish.main
    asking = [part for part in wish.asking if part is main or part.force >= Force.EVERYDAY]
    bare = [part for part in wish.parts if not (part.effects or part.clause.first(WORD, "i_word"))]
    is_pointed_to = borrows or bool(wish.marks("t_then"))
    told = [part for part in wish.parts if not part.is_past and (is_pointed_to or _is_a_situation(part))]
    own = [*sorted(asking, key=lambda part: part is not main), *bare]
    taken: list[Mark] = []
    for part in dict.fromkeys((*own, *sorted(told, key=_clearest_first))):
        have = {mark.kind for mark in taken if not mark["all_day"]}
        is_all_day = any(mark["all_day"] for mark in (*taken, *wish.marks("t_then")))
        if part in own:
            taken += [mark for mark in part.times if _adds(mark, have)]
        else:
            times = [mark for mark in part.times if not (is_all_day and mark.kind == "t_part")]
            taken += [mark for mark in times if _is_lent(wish, part, mark, have)]
    if wish.has_flag("until", "t_then") and not any(mark.kind in CLOCKS for mark in taken):
        # "The boards are due at four, so leave me be until then."
        taken = [Mark("t_till", one.start, one.end, {"end": one["at"]}) if one.kind == "t_at" else one for one in taken]
    return sorted(taken, key=lambda mark: mark.start)


def _is_a_situation(part: Part) -> bool:
    return bool(part.clause.cues("maintenance")) or any(cue.fields.get("leave") for cue in part.clause.cues("occupied"))


def _clearest_first(part: Part) -> tuple[int, bool, int]:
    """A clause that says when things are as before comes last."""
    order = (*CLOCKS, *DAYS)
    clearest = min((order.index(mark.kind) for mark in part.times if mark.kind in order), default=len(order))
    return clearest, bool(part.clause.first("again_word")), -part.clause.start


def _adds(mark: Mark, have: set[str]) -> bool:
    """Whether a time in one of the wish's own clauses goes with the kinds that it has."""
    if mark.kind in CLOCKS:
        return have.isdisjoint(CLOCKS) or _is_the_other_edge(mark, have) or mark.kind in have & {"t_hours"}
    if mark.kind in DAYS:
        return have.isdisjoint(DAYS) or bool(mark["excepted"]) or mark.kind in {"t_from_date", "t_till_date"} - have
    return True


def _is_the_other_edge(mark: Mark, have: set[str]) -> bool:
    """As in "after 7", and then "until 9 the next morning"."""
    return {mark.kind, *have.intersection(CLOCKS)} in ({"t_from", "t_till"}, {"t_from", "t_length"})


def _is_lent(wish: Wish, remark: Part, mark: Mark, have: set[str]) -> bool:
    """Whether a remark's time is one that the wish lacks."""
    if mark.kind in CLOCKS:
        is_another_end = mark.kind in ("t_before", "t_till") and "t_till_date" in have
        return (have.isdisjoint(CLOCKS) and not is_another_end) or (
            _is_the_other_edge(mark, have) and "t_at" not in have
        )
    if mark.kind in DAYS:
        # "Off on Friday at 5, home on Sunday."
        is_the_start = mark.kind == "t_date" and any(one.kind == "t_at" for one in remark.times)
        is_another_end = mark.kind == "t_till_date" and "t_length" in have
        days = have.intersection(DAYS)
        return bool(mark["excepted"]) or (is_the_start and days == {"t_till_date"}) or not (days or is_another_end)
    if mark.kind == "t_soon":
        return bool(wish.marks("t_then"))
    is_evening = mark.kind == "t_part" and mark["part"] != "morning"
    rivals = (*_RIVALS.get(mark.kind, ()), *(("t_till", "t_before") if is_evening else ()))
    return mark.kind in _RIVALS and have.isdisjoint(rivals)
