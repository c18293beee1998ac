"""What holds for any set of rules."""

import random

import pytest

from commands.words import forms
from gate import OWN, REMINDERS, Busy, Candidate, Diary, How, Preferences, book_of
from tests.support.gate import ASKED_FOR, DAY, HOUR, INSISTENT, MINUTE, MONDAY, RANG, REMINDER, Gate
from tests.support.random_rules import BENEFITS, SOURCES, TOPICS, WORDS, random_rule, reading

SEEDS = range(40)
ZONES = ["UTC", "Europe/Berlin", "America/Los_Angeles", "Asia/Kolkata"]


def random_message(rng):
    labels = rng.choice([{}, {"host": "nas"}, {"host": "web", "job": "zfs"}])
    fields = {"text": rng.choice(WORDS), "class": rng.choice(TOPICS), "benefit": rng.choice(BENEFITS), "labels": labels}
    return Candidate.model_validate(fields), rng.choice([*SOURCES, OWN, REMINDERS])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rulebook_agrees_with_a_plain_reading(seed):
    rng = random.Random(seed)
    start = MONDAY + rng.choice([0, 12, 26, 243]) * DAY  # The clocks change somewhere after three of them.
    rules = [random_rule(rng, start) for _ in range(rng.choice([3, 10, 40]))]
    prefs = Preferences(timezone=rng.choice(ZONES), rules=rules)
    book, messages = book_of(prefs, forms), [random_message(rng) for _ in range(12)]
    diaries = [(), tuple((start + hours * HOUR, start + (hours + 3) * HOUR) for hours in (5, 7, 22, 40))]
    for _ in range(60):
        # In no order, so that whatever it remembers is tried from both sides.
        moment, meetings, message = start + rng.randrange(288) * 15 * MINUTE, rng.choice(diaries), rng.choice(messages)
        case, plain = book.covering(*message), reading(prefs, *message, moment, meetings)
        ruling = case.ruling(moment, Diary(meetings))
        strongest = {rule.how: rule for rule in reversed(plain.standing)}
        if (cited := ruling.rules.get(How.ALWAYS)) and cited.passes and cited in plain.standing:
            strongest[How.ALWAYS] = cited
        assert (ruling.rules, [one.rule for one in ruling.holds]) == (strongest, plain.holds)

        held = case.held(moment, diary=Diary(meetings))
        assert (held and held.rule) == next(iter(plain.holds), None)
        if held and held.until < moment + DAY:
            steps = range((held.until - moment) // (15 * MINUTE) + 1)
            is_held = [bool(reading(prefs, *message, moment + one * 15 * MINUTE, meetings).holds) for one in steps]
            assert is_held == [True] * (len(steps) - 1) + [False]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rule_with_no_subject_never_stops_an_emergency_or_the_first_ring_of_a_reminder(seed):
    rng = random.Random(seed)
    rules = [random_rule(rng, MONDAY, named=False) for _ in range(rng.randint(1, 8))]
    gate = Gate("00:00", timezone=rng.choice(ZONES), rules=rules)
    for _ in range(12):
        gate.wait(rng.randint(20, 500) * MINUTE)
        gate.handle(Busy(rng.choice([(), ((gate.now, gate.now + HOUR),)])))
        text, rings = f"{rng.choice(WORDS)} {len(gate.decisions)}", len(gate.rings)
        assert gate.offer(text, INSISTENT, topic=rng.choice(TOPICS), benefit="critical") == RANG
        assert gate.offer(terms=REMINDER, text=text) == ASKED_FOR
        gate.wait(5 * MINUTE)
        assert len(gate.rings) == rings + 3
        gate.answer("accepted", text)
