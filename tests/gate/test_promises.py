"""Whatever else is going on, an emergency on a new topic rings within a minute, and a lasting outage within an hour."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from gate import Busy, Lane, Quota, Tick, Usage, after_quiet
from tests.support.gate import DAY, HOUR, MINUTE, SECOND, TRUSTED, Gate

SEEDS = range(12)
MONITORS = [replace(TRUSTED, name=name, clears=True) for name in ("kuma", "prometheus")]
PAGER = replace(TRUSTED, name="pager", repeat_every=2 * HOUR)
NIGHTS = [None, {"start": "23:00", "end": "07:00"}, {"start": "19:30", "end": "02:30"}]


class Week(Gate):
    """No rule but the night names a time or a subject, so nothing excuses the gate."""

    def __init__(self, seed):
        self.random = rng = random.Random(seed)
        limits = {"daily_limit": rng.randint(1, 4), "min_gap_minutes": rng.randint(30, 240)}
        super().__init__(timezone="Europe/Berlin", quiet_hours=NIGHTS[seed % len(NIGHTS)], **limits)
        self.now += 25 * DAY  # The clocks change in it.
        self.down, self.outages, self.emergencies = {}, [], []
        doings = {self.toggle: 40, self.mass_outage: 2, self.chatter: 15, self.storm: 2, self.alarm: 6, self.react: 15}
        for _ in range(220):
            self.wait(rng.choice([0, 20, 120, 600, 1500, 9000]) * SECOND)
            rng.choices([*doings, self.change], [*doings.values(), 8])[0]()
        self.wait(DAY)
        self.outages += [(name, since, self.now) for name, since in self.down.values()]
        self.rang_at = {item.id: at for at, show in self.shows[::-1] if show.rings for item in show.items}

    def toggle(self, key=None):
        key = key or f"host{self.random.randrange(4)}"
        fields = {"terms": MONITORS[len(key) % 2], "key": key, "topic": key[:4], "text": f"{key} is down"}
        if key in self.down:
            self.outages.append((*self.down.pop(key), self.now))
            self.offer(resolved=True, **fields)
        else:
            self.down[key] = f"{len(self.decisions):04}", self.now
            self.offer(benefit="high", **fields)

    def mass_outage(self):
        for number in range(self.random.randint(5, 30)):
            self.toggle(f"pod{number}")

    def chatter(self):
        self.offer(topic=self.random.choice(["host", "mail"]), benefit=self.random.choice(["low", "medium", "high"]))

    def storm(self):
        topics = self.random.choice([1, 3, 40])
        for _ in range(self.random.randint(5, 40)):
            self.offer(topic=f"storm{self.random.randrange(topics)}", benefit="critical")
            self.wait(self.random.choice([0, 0, 2]) * SECOND)
            if self.random.random() < 0.15:
                self.alarm()

    def alarm(self):
        name = f"alarm{len(self.emergencies)}"
        self.emergencies.append((name, self.now))
        self.offer(name, self.random.choice([TRUSTED, TRUSTED, PAGER]), topic=name, benefit="critical")

    def react(self):
        repeating = [item.id for item in self.state.held.values() if item.repeating]
        if names := [item.id for _, show in self.shows[-1:] for item in show.items] + repeating:
            self.answer(
                self.random.choice(["accepted", "dismissed", "irrelevant", "irrelevant"]), *dict.fromkeys(names)
            )

    def change(self):
        self.prefer(urgent_only=self.random.random() < 0.5)
        self.handle(Busy(((self.now, self.now + 3 * HOUR),)))
        self.quota = Quota(Usage(weekly={"pct": 100}), self.now)
        self.handle(Tick())


week_of = cache(Week)


@pytest.fixture(params=SEEDS)
def week(request):
    return week_of(request.param)


def test_an_emergency_on_a_new_topic_is_named_in_a_ring_within_a_minute(week):
    assert week.emergencies
    assert [name for name, at in week.emergencies if week.rang_at.get(name, at + DAY) - at > MINUTE] == []


def test_an_outage_that_lasts_is_named_in_a_ring_within_an_hour_of_waking_time(week):
    awake = [(name, after_quiet(week.prefs, since), until) for name, since, until in week.outages]
    lasting = [(name, since) for name, since, until in awake if until - since >= HOUR]
    assert len(lasting) > 10
    assert [name for name, since in lasting if week.rang_at.get(name, since + DAY) - since > HOUR] == []


def test_rings_for_outages_are_half_an_hour_apart_and_never_at_night_or_for_what_has_cleared(week):
    rings = [at for at, show in week.shows if any(item.lane is Lane.OUTAGE for item in show.items)]
    assert min(later - earlier for earlier, later in pairwise(rings)) >= 30 * MINUTE
    assert all(after_quiet(week.prefs, at) == at for at in rings)
    assert all(week.rang_at.get(name, until) <= until for name, _, until in week.outages)
