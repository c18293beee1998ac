"""Messages for other people, calls for help, and alerts that are to go to someone else."""

from commands.followups.context import Known
from commands.followups.marks import WORD, Mark
from commands.household.marks import DAYS, HOURS, LINKS, PERSON, cues_of
from commands.household.schedule import wanted_in
from commands.household.taken import Taken
from commands.household.timetable import series_for
from commands.types import EVERYONE, ME, THE_ROOM, THIS, ChangeReminder, Command, DropRule, Named, SetRule, Tell
from gate import How

_BARE_ORDER, _SURELY_A_COPY = 6, 0.75
_FILLERS = ("h_closing", "h_greeting", "h_him", "h_request", "f_and", "f_break")


def tell(taken: Taken) -> Command | None:
    """None if it is to be said again and again, which only a reminder is."""
    people, chart, now = addressed(taken), taken.said.chart, taken.now
    assert now.tzinfo
    series = series_for(wanted_in(taken.said, _when_told(taken), now), now, is_a_habit=False)
    if not people or (series and series.repeats) or _is_for_nobody_else(taken):
        return None
    first, marks = series.next(now.tzinfo, now) if series else None, _message(taken)
    at = first.at.astimezone(now.tzinfo) if first else None
    has_no_text = taken.has("h_passes_it") or not any(_is_text(taken, one) for one in marks)
    if taken.message.situation == "nudge" and has_no_text:
        return Tell(people=people, at=at)
    if not (marks and taken.has("h_tells")) and chart.size > _BARE_ORDER:
        return Tell(people=people, text=chart.text, at=at)
    asks = bool(marks) and taken.has("h_asking") and "h_whether" in chart.starting(marks[0].start)
    return Tell(people=people, text=taken.source(marks), at=at, asks=asks)


def _is_for_nobody_else(taken: Taken) -> bool:
    """As in "don't tell Bob" and "tell me when Bob is back". What is sent cannot be called back."""
    chart = taken.said.chart
    verbs, own = cues_of(chart, "h_tells"), {one.start for one in cues_of(chart, "h_tells_me")}
    nots = [] if taken.has("h_not_before") else cues_of(chart, "h_not_to")
    if not verbs:
        return 0 in own or any(one.start == 0 for one in nots)
    return all(verb.start in own or any(one.end == verb.start for one in nots) for verb in verbs)


def call_for_help(taken: Taken) -> Command | None:
    """All of the message goes, since any of it may matter to whoever comes."""
    people = addressed(taken)
    return Tell(people=people, text=taken.said.chart.text, urgent=True) if people else None


def forward(taken: Taken) -> Command | None:
    to = (THE_ROOM,) if taken.has("h_the_room") and not taken.said.all(PERSON) else addressed(taken)
    what, wanted = _subjects(taken), taken.wanted
    is_of_a_reminder = not taken.message.named["alert"] and taken.message.situation != "nudge"
    if to and is_of_a_reminder and (named := taken.best_named(taken.message.reminders) or taken.in_focus):
        return _handed_over(taken, named[0], to[-1])
    if not (to and what):
        return None
    since, until = wanted.period(taken.now, may_be_one_day=True)
    return SetRule(
        how=How.FORWARD,
        what=what,
        to=to,
        adds=taken.has("h_as_well") or taken.message.odds["copy"] > _SURELY_A_COPY,
        since=since,
        until=until,
    )


def _handed_over(taken: Taken, known: Known, name: str) -> Command | None:
    if known.reminder is None or name == THE_ROOM:
        return None
    is_shared = name == EVERYONE or taken.has("h_as_well")
    whose = {"people": (ME, name) if is_shared else (), "person": None if is_shared else name}
    return ChangeReminder(
        things=(known.thing,), to=known.reminder.model_copy(update=whose | {"series": known.schedule})
    )


def unforward(taken: Taken) -> Command | None:
    return DropRule(hows=(How.FORWARD,), what=tuple(one for one in _subjects(taken) if one.name))


def addressed(taken: Taken) -> tuple[str, ...]:
    """With nobody else that it could be, the one person whom it names."""
    named = tuple(dict.fromkeys(one["person"] for one in taken.said.all(PERSON)))
    # "Bob's problem" is seldom typed with its apostrophe.
    named = named or tuple(
        one for one in taken.message.context.people if one in (word[:-1] for word in taken.message.words.values())
    )
    return tuple(one for one in taken.people if one != ME) or (named if len(named) == 1 else ())


def _when_told(taken: Taken) -> list[Mark]:
    """A time within the message is a part of it."""
    if taken.has("h_not_before"):
        return taken.pieces or taken.said.all(*DAYS, *HOURS)
    words = [one for one in _message(taken) if one not in taken.pieces and _is_text(taken, one)]
    return [one for one in taken.pieces if not words or not words[0].start < one.start < words[-1].start]


def _message(taken: Taken) -> list[Mark]:
    """Whole clauses and nothing cut out of them, since a message that has lost a word may say the opposite."""
    said = taken.said
    order = _order(taken)
    before = [one for one in said.marks if one.end <= order.start]
    after = [one for one in said.marks if one.start >= order.stop]
    side = max(after, before, key=lambda marks: sum(max(taken.scores[one.start]["text"], 0) for one in marks))
    clauses = [one.clause for one in side if _is_text(taken, one)] or [one.clause for one in side]
    own = side if side is after else [one for one in side if min(clauses) <= one.clause <= max(clauses)]
    # In "tell Bob, not now but at seven, that …" the message begins at "that".
    timed = {one.start for one in taken.pieces}
    links = (at for at, one in enumerate(own) if at and one.kind == WORD and "h_that" in said.chart.starting(one.start))
    told = next(
        (at for at, one in enumerate(own) if _is_text(taken, one) or "f_not" in said.chart.starting(one.start)),
        len(own),
    )
    link = next((at for at in links if own[at - 1].start in timed or at <= told), 0)
    own = own[link:] if side is after else own
    while own and (length := _filler_at(taken, own, opening=True)):
        own = own[length:]
    while own and (length := _filler_at(taken, own, opening=False)):
        own = own[:-length]
    return own


def _order(taken: Taken) -> range:
    """The words that say to tell someone: the verb, and the names that stand with it."""
    said, chart = taken.said, taken.said.chart
    names = [one for one in said.marks if taken.scores[one.start]["who"] > 0] or said.all(PERSON)[:1]
    verb = min(
        cues_of(chart, "h_tells"),
        key=lambda one: (not any(abs(name.start - one.start) <= 3 for name in names), one.start, -one.end),
        default=None,
    )
    if verb is None:
        return range(0)
    start, end = verb.start, verb.end + ("h_him" in chart.starting(verb.end))
    for name in names:
        end = max(end, name.end) if 0 <= name.start - end <= 2 else end
        start = name.start if 0 <= start - name.end <= 1 and not chart.is_pause(name.end) else start
    return range(start, end)


def _filler_at(taken: Taken, own: list[Mark], *, opening: bool) -> int:
    """How many marks at this end are no part of the message."""
    chart, edge = taken.said.chart, own[0] if opening else own[-1]
    if edge.start in {one.start for one in taken.pieces}:
        return 1
    cues = (*_FILLERS, "h_that") if opening else ("h_closing", "f_and", "f_break")
    for count in range(min(len(own), 5), 0, -1):
        some = own[:count] if opening else own[-count:]
        if any(one.end == some[-1].end and one.cost < 1 for cue in cues for one in chart.at(some[0].start, cue)):
            return (
                count if not all(_is_text(taken, one) for one in some) or "h_that" in chart.starting(edge.start) else 0
            )
    is_small = opening and edge.kind in (WORD, *LINKS) and edge.start not in taken.message.words
    return int(is_small and taken.scores[edge.start]["text"] < -1 and "f_not" not in chart.starting(edge.start))


def _is_text(taken: Taken, mark: Mark) -> bool:
    return taken.scores[mark.start]["text"] > 0


def _subjects(taken: Taken) -> tuple[Named, ...]:
    message = taken.message
    is_of_the_nudge = message.situation == "nudge" or message.focus.is_replied_to
    known = [one for one in taken.which if one.start in message.named["alert"]]
    of_the_nudge = message.naming(one.text for one in message.focus.things) if is_of_the_nudge else set()
    if is_of_the_nudge and all(one.start in of_the_nudge for one in known):
        return (Named(topic=THIS),)
    positions = [one.start for one in known or taken.which] or sorted(message.named["alert"])
    runs: list[list[int]] = []
    for at in positions:
        runs[-1:] = [[*runs[-1], at]] if runs and runs[-1][-1] == at - 1 else [*runs[-1:], [at]]
    return tuple(dict.fromkeys(Named(name=" ".join(message.words[at] for at in run)) for run in runs))
