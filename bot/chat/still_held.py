"""For someone who has just lifted the quiet: what waits all the same, why, and until when."""

from datetime import datetime
from itertools import islice

from bot.core.people import Person
from bot.language.fit import one_line
from bot.render.reasons import held_because
from gate import NEVER, Item, decision_now

_MOST_ITEMS, _MOST_REASONS, _QUOTED_CHARACTERS = 200, 3, 60


async def sentences(person: Person) -> list[str]:
    state, words = await person.state(), person.words
    waiting = [item for item in state.held.values() if item.is_ready(person.now) and item.shown_at is None]
    groups: dict[tuple[str, datetime], list[Item]] = {}
    for item in islice(waiting, _MOST_ITEMS):
        if decision := decision_now(state, item.id, person.context, person.now):
            because = held_because(words, item, decision.reason, past=False)
            groups.setdefault((because, decision.next_at or NEVER), []).append(item)
    soonest = sorted(groups.items(), key=lambda group: group[0][1])[:_MOST_REASONS]
    said = []
    for (because, until), (first, *others) in soonest:
        text = one_line(first.candidate.text, _QUOTED_CHARACTERS)
        what = words("standing.waiting_many" if others else "standing.waiting_one", text=text, n=len(others))
        said.append(
            words(
                "standing.waits" if until == NEVER else "standing.waits_until", what=what, because=because, until=until
            )
        )
    return (
        [*said, words("standing.more_wait")] if groups.keys() - dict(soonest).keys() or waiting[_MOST_ITEMS:] else said
    )
