"""Named lists in a long message, where the words around the order are more than the lists' own grammar can bear."""

from commands.followups.marks import WORD, Mark
from commands.household.marks import cues_of
from commands.household.taken import Taken
from commands.lists.context import KnownList
from commands.types import EVERYONE, ME, ChangeList, Command, ShowList
from commands.words import words_of

ACTS = ("listadd", "listshow", "listtick", "listclear", "listshare")


def about_a_list(taken: Taken) -> tuple[Command, ...]:
    """What else it says of the list goes too: "start one for us all, and put milk on it"."""
    known = _list_meant(taken)
    name = known.name if known else _name(taken) or taken.message.context.list_named
    which = {"name": name, "list_id": known and known.id}
    if taken.act == "listshow":
        return (ShowList.model_validate(which),) if name else ()
    if not name or (known is None and taken.act in ("listtick", "listclear")):
        return ()
    if taken.act == "listclear":
        return (ChangeList.model_validate(which | {"change": "clear"}),)
    gone = _entries_named(taken, known) if known and (taken.act == "listtick" or taken.has("h_ticks")) else ()
    new = _new_entries(Taken(taken.message, "listadd"), known) if taken.act == "listadd" or taken.has("h_adds") else ()
    is_shared = taken.act == "listshare" or (taken.has("h_shares") and known is None)
    people = tuple(one for one in taken.people if one != ME)
    whom = (EVERYONE,) if taken.has("h_shares") or EVERYONE in people or not people else people
    if known is None and is_shared and whom == (EVERYONE,):
        return (ChangeList(change="add", name=name, whose="our", entries=new),)
    changes = (
        {"change": "tick", "entries": gone} if gone else None,
        {"change": "add", "entries": new} if new else None,
        {"change": "share", "people": whom} if is_shared else None,
    )
    return tuple(ChangeList.model_validate(which | one) for one in changes if one)


def _name(taken: Taken) -> str:
    """Of the words that read as one, those nearest to the word for a list."""
    if usual := [
        one
        for one in cues_of(taken.said.chart, "h_where_to_buy")
        if any(mark.start == one.start for mark in taken.which)
    ]:
        return str(usual[0].fields["name"])
    nouns = cues_of(taken.said.chart, "h_a_list")
    picked, named = (
        [one for one in taken.which if not nouns or abs(one.start - nouns[0].start) <= 2],
        taken.message.context.list_named,
    )
    return named if named and taken.message.naming([named]) & {one.start for one in picked} else taken.source(picked)


def _list_meant(taken: Taken) -> KnownList | None:
    """By its name, by an entry that it has, or as the one in focus or the only one."""
    message, context = taken.message, taken.message.context
    if context.list_named:
        return next((one for one in context.lists if one.name == context.list_named), None)
    by_name = [one for one in context.lists if message.naming([one.name, one.title])]
    shops = {one.fields["name"] for one in cues_of(taken.said.chart, "h_where_to_buy")}
    by_name += [one for one in context.lists if one.name in shops]
    by_entry = [one for one in context.lists if message.naming(one.entries) and taken.act == "listtick"]
    in_focus = [one for one in context.lists if one.id in (thing.thing.id for thing in message.focus.things)]
    is_new = taken.act in ("listadd", "listshare") and bool(taken.which)
    only = context.lists if len(context.lists) == 1 and not is_new else ()
    return next(iter((*by_name, *by_entry, *(() if is_new else in_focus), *only)), None)


def _entries_named(taken: Taken, known: KnownList) -> tuple[str, ...]:
    """Of several that it names, those that the model picks out: "got the milk, but they had no eggs"."""
    named = {entry: taken.message.naming([entry]) for entry in known.entries}
    whole = {entry: positions for entry, positions in named.items() if 2 * len(positions) >= len(words_of(entry))}
    picked = [entry for entry, positions in whole.items() if any(taken.scores[at]["text"] > 0 for at in positions)]
    return tuple(picked or (whole if len(whole) == 1 else ()))


def _new_entries(taken: Taken, known: KnownList | None) -> tuple[str, ...]:
    chart, old = taken.said.chart, taken.message.naming([*known.entries, known.name] if known else [])
    joints = {one.start for one in cues_of(chart, "f_and")}
    entries: list[list[Mark]] = []
    last: Mark | None = None
    picked = {one.start for text in taken.texts for one in text}
    for mark in taken.said.all(WORD):
        # In "yeast and tissues," the second is an entry if the first is.
        is_listed = mark.start - 1 in joints and mark.start - 2 in picked and chart.is_pause(mark.end)
        picked |= {mark.start} if is_listed else set()
    for mark in (one for one in taken.said.marks if one.start in picked - joints):
        if last is None or (last.end, last.clause) != (mark.start, mark.clause):
            entries.append([])
        entries[-1].append(last := mark)
    telling = ([one for one in entry if one.start in taken.message.words or one.kind != WORD] for entry in entries)
    fresh = (one for one in telling if one and not all(mark.start in old or mark in taken.which for mark in one))
    return tuple(taken.source(one) for one in fresh)
