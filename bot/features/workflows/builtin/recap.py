"""The week: what was done, what slipped, what is coming, and how the bot did."""

import math
from collections.abc import Sequence
from datetime import timedelta

from bot.features.workflows import birthdays, render
from bot.features.workflows.agenda import busy_time
from bot.features.workflows.builtin.dates import next_birthday
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.places import is_travel
from bot.features.workflows.trends import WEEK
from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store.statistics import Counts
from bot.store.tasks import Task
from gate import DAY

RATE_EVERY = timedelta(days=31)
_NAMED, _CHARTED, _BAR_LENGTH = 3, 6, 10


def weekly_recap(facts: Facts) -> list[Proposal]:
    words = facts.words
    past, coming, chart = _past(facts), _coming(facts), _chart(words, facts.counts)
    if not (past or coming or chart):
        return []
    asks = bool(chart) and (facts.last_asked_to_rate is None or facts.last_asked_to_rate <= facts.now - RATE_EVERY)
    closing = words("recap.rate" if asks else "recap.closing")
    text = render.paragraphs(
        [words("recap.opening"), *past],
        [*coming, *render.gap_notes(facts)],
        "\n".join([*chart, closing]),
    )
    return [Proposal(key=str(facts.today), text=text, asks_for_rating=asks)]


def _past(facts: Facts) -> list[str]:
    words, first = facts.words, facts.today - 6 * DAY
    done = [task for task in facts.finished if task.state == "done"]
    slipped = [task for task in facts.tasks if task.due_at and task.due_at < facts.now]
    booked = busy_time(facts.agenda.during(first, facts.prefs.zone, 7))
    kept = [
        words("recap.habit", habit=habit.name, n=sum(day >= first for day in habit.days))
        for habit in facts.habits[:_NAMED]
    ]
    return [
        *([words("recap.booked", span=booked)] if booked else []),
        *([words("recap.done", tasks=_named(words, done))] if done else []),
        *([words("recap.habits", habits=words.listing(kept))] if kept else []),
        *([words("recap.slipped", tasks=_named(words, slipped))] if slipped else []),
    ]


def _coming(facts: Facts) -> list[str]:
    words, first, sentences = facts.words, facts.today + DAY, []
    events = facts.agenda.during(first, facts.prefs.zone, 7)
    if busiest := render.busiest_day(facts, first, 7):
        sentences.append(words("recap.load", span=busy_time(events), weekday=render.weekday(words, busiest[0])))
    special = sorted((event for event in events if not event.repeats), key=lambda event: not is_travel(event))[:_NAMED]
    ahead = [(event.start, words("recap.event", title=render.title(words, event), at=event.start)) for event in special]
    due = [(task.due_at, task) for task in facts.tasks if task.due_at and facts.now <= task.due_at < facts.now + WEEK]
    ahead += [(at, words("recap.due", task=one_line(task.text, 60), at=at)) for at, task in due[:_NAMED]]
    for birthday in facts.birthdays:
        if (day := next_birthday(birthday, first)) < first + WEEK:
            ahead += [
                (facts.at(day), text) for text in birthdays.told(words, "recap.birthday", [birthday], at=facts.at(day))
            ]
    if ahead:
        sentences.append(words("recap.ahead", things=words.listing([text for _, text in sorted(ahead)])))
    return sentences


def _named(words: Translator, tasks: Sequence[Task]) -> str:
    names = [words("recap.quoted", text=one_line(task.text, 60)) for task in tasks[:_NAMED]]
    return words.listing([*names, words("calendar.others", n=len(tasks) - _NAMED)] if tasks[_NAMED:] else names)


def _chart(words: Translator, counts: Sequence[Counts]) -> list[str]:
    """Bars come first on their lines, so that they line up in any font."""
    scale = min(1, _BAR_LENGTH / max((one.offered for one in counts), default=1))
    lines = []
    for one in counts[:_CHARTED]:
        sent = one.nudged + one.digested
        parts = {"█": one.liked, "▒": sent - one.liked, "░": one.held}
        bar = "".join(block * math.ceil(count * scale) for block, count in parts.items())
        lines.append(
            words("recap.bar", bar=bar, topic=one_line(one.topic, 40), sent=sent, liked=one.liked, held=one.held)
        )
    return [words("recap.chart"), *lines] if lines else []
