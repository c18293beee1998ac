"""For each example, its (features, act) rows and its (features, parts) rows."""

import random
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from commands.alerts import model as alerts_model
from commands.alerts import questions
from commands.alerts.marks import Alerts, chart_of, clauses_of
from commands.followups.marks import WORD, Marks
from commands.followups.reader import MOST_TOKENS
from commands.grammar.chart import TooAmbiguousError
from commands.household import features as household_features
from commands.household.marks import marks_of
from commands.interpret.names import Names
from commands.paraphrase import features
from commands.paraphrase.acts import SMALL_TALK
from commands.parser import Reading
from training.examples import examples_of

NOW = datetime(2027, 3, 1, 10, tzinfo=ZoneInfo("Europe/Berlin"))
PEOPLE = Names(people=("ann", "bob", "galina"), in_conversation=True)
# What the general examples are to the household's model. It cannot tell what those that are None would be.
IN_THE_HOUSEHOLD = {
    **dict.fromkeys(SMALL_TALK, "chat"),
    **dict.fromkeys(("other", "except", "pause", "state", "also", "along")),
    **{act: act for act in ("remind", "done", "snooze", "agenda", "detail", "remember")},
    "move": "change",
    "cancel": "end",
    "reminders": "upcoming",
    "missed": "waiting",
    "trouble": "help",
}
BORROWED_WEIGHT = 0.25
# What the words in <> name, if not a reminder.
NAMES_OF = {
    **dict.fromkeys(("remind", "agenda", "detail", "editcal"), "event"),
    **dict.fromkeys(("fact", "remember"), "fact"),
    **dict.fromkeys(("alert", "forward", "copy", "unforward", "mute", "unmute", "digest", "always"), "alert"),
    **dict.fromkeys(("listadd", "listshow", "listtick", "listclear", "listshare"), "list"),
}
# A word may be in a thing of the person's by chance, as a child's name is, and a thing may be called otherwise.
BY_CHANCE, UNRECOGNISED = {"reminder": 0.15, "event": 0.06, "fact": 0.08, "alert": 0.08}, 0.08
# What they are to the model of alerts, if not `other`. They far outnumber its own, and so weigh little.
FOR_ALERTS = {"state": alerts_model.STATE, "seen": None}
OTHER_WEIGHT, RIVAL_WEIGHT = 0.06, 0.2
RIVALS = ("tasks", "missed", "waiting", "reminders", "upcoming", "record", "rules", "unmute", "resume")
USUAL_ALERTS = ("server water door disk backup freezer house", "сервер вода дверь диск бэкап дом")


class Row(NamedTuple):
    seen: set
    label: object
    """An act, or the parts that a word is of."""
    weight: float = 1
    scale: float = 1.0


def general(code):
    rng, examples = random.Random(1), list(examples_of(code))
    others = sorted({example.focus for example in examples} - {"none"})
    for example in examples:
        reading = Reading(example.text, NOW, Names(in_conversation=True), may_tell=False, may_teach=False)
        alone, chart = reading.parsed().commands, reading.fresh_chart()
        if chart is None or chart.language != code or chart.size > MOST_TOKENS:
            continue
        with suppress(TooAmbiguousError):
            said = Marks.of(chart)
            # What needs no talk before it may come after any.
            also = [rng.choice(others)] if example.focus == "none" else ["none"] * (example.act in SMALL_TALK)
            acts = [Row(features.of_message(said, focus, alone), example.act) for focus in (example.focus, *also)]
            words = features.of_words(said, example.act) if example.act not in (*SMALL_TALK, "other") else ()
            yield acts, [Row(seen, parts_at(example, chart.tokens[at].start)) for at, seen in words]


def parts_at(example, offset):
    return {part for part, spans in example.parts.items() if any(offset in span for span in spans)}


def household(code):
    rng = random.Random(1)
    own = [(example, example.act, 2) for example in examples_of(code, "household")]
    borrowed = [(example, IN_THE_HOUSEHOLD.get(example.act, "other"), 1) for example in examples_of(code)]
    for example, act, copies in (*own, *borrowed):
        chart = Reading(example.text, NOW, PEOPLE, may_tell=False, may_teach=False).fresh_chart()
        if act is None or chart is None or chart.language != code:
            continue
        with suppress(TooAmbiguousError):
            said = marks_of(chart)
            parts = {mark.start: parts_at(example, chart.tokens[mark.end - 1].start) for mark in said.marks}
            focus = example.focus if example.focus in ("none", "reminder", "ring", "nudge", "list") else "other"
            situations = [focus, rng.choice(["reminder", "ring", "nudge", "other"]) if focus == "none" else focus]
            kind = NAMES_OF.get(example.act, "reminder")
            each = (
                household_features.of_message(said, one, named(said, parts, kind, rng)) for one in situations[:copies]
            )
            acts = [
                Row(seen, act, 1 if copies > 1 else BORROWED_WEIGHT, household_features.scale_of(seen)) for seen in each
            ]
            marks = (
                household_features.of_marks(said, act)
                if act not in ("chat", "other") and (copies > 1 or act in ("remind", "change", "agenda"))
                else ()
            )
            yield acts, [Row(seen, parts[mark.start]) for mark, seen in marks]


def named(said, parts, kind, rng):
    words = [
        mark.start
        for mark in said.all(WORD)
        if not said.is_common(mark.start) and len(said.chart.tokens[mark.start].text) > 2
    ]
    found = {
        one: {rng.choice(words)} if words and rng.random() < chance else set() for one, chance in BY_CHANCE.items()
    }
    if kind in found and rng.random() > UNRECOGNISED:
        found[kind] |= {at for at in words if "which" in parts[at]}
    return found


def alerts(code):
    """Each of its own examples is seen twice, since a message is first read without the person's alerts."""
    own = [(example, example.act, 2) for example in examples_of(code, "alerts")]
    others = (*examples_of(code), *examples_of(code, "household"))
    # After a ring, small talk is often word that the person is on their way.
    others = (one for one in others if one.act != "chat" or one.focus not in ("ring", "nudge"))
    borrowed = [(example, FOR_ALERTS.get(example.act, alerts_model.OTHER), 1) for example in others]
    for example, act, copies in (*own, *borrowed):
        is_of_alerts = copies > 1 or NAMES_OF.get(example.act) == "alert"
        names = [example.text[span.start : span.stop] for span in example.parts.get("which", ()) if is_of_alerts]
        with suppress(TooAmbiguousError):
            chart = chart_of(example.text, code, PEOPLE.people)
            situations = (Alerts(known=[*names, *USUAL_ALERTS * (copies == 1)]), Alerts())[:copies] if act else ()
            each = (alerts_model.features_of(clauses_of(chart, questions.KINDS, one)) for one in situations)
            as_borrowed = RIVAL_WEIGHT if example.act in RIVALS else OTHER_WEIGHT
            weight = 1 if copies > 1 or act != alerts_model.OTHER else as_borrowed
            if rows := [Row(seen, act, weight, household_features.scale_of(seen)) for seen in each]:
                yield rows, []
