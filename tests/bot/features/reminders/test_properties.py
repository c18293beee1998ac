"""Random lives of a pill reminder, held against a pill box: a compartment for each day and each part of it."""

import random
import re
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from commands.series.edits import Selection, whole_day
from commands.series.model import Series, Slot
from commands.types import Plain, Remind, Timezone
from tests.bot.features.reminders.helpers import edit, run, take
from tests.support.world import BERLIN

DAY = timedelta(days=1)
PARTS = {
    "morning": [time(2, 30), time(4), time(6, 45)],
    "noon": [time(12), time(13), time(14, 30)],
    "evening": [time(20), time(21, 15), time(23, 30)],
}
HOURS = {"morning": tuple(range(8)), "noon": tuple(range(8, 17)), "evening": tuple(range(17, 24))}
ZONES = ["Europe/Berlin", "America/New_York", "Asia/Tokyo", "Asia/Kolkata"]
# A few days before the clocks change in New York and in Berlin, in spring and in autumn.
STARTS = [date(2027, 3, 12), date(2027, 3, 26), date(2027, 10, 29), date(2027, 11, 5)]
EVER, NEVER = (datetime.combine(day, time()) for day in (date.min, date.max))
DAYS, STEPS = 60, 28


@dataclass
class Plan:
    """What "undo" brings back. A dose is a day and a part of it."""

    usual: dict
    last_day: date = date.max
    gaps: tuple = ()
    moved: dict = field(default_factory=dict)
    paused_at: datetime = NEVER
    changed_at: datetime = EVER


class Life:
    def __init__(self, world, chance):
        self.world, self.chance, self.zone = world, chance, BERLIN
        self.days = [self.local.date() + n * DAY for n in range(-1, DAYS)]
        self.plan = Plan({part: chance.choice(PARTS[part]) for part in chance.sample(sorted(PARTS), 2)})
        self.came_at, self.due_at, self.taken = {}, {}, set()
        self.expected, self.story = [], []

    @property
    def local(self):
        return self.world.now.astimezone(self.zone).replace(tzinfo=None)

    def open_doses(self):
        """With their moments, soonest first."""
        plan = self.plan
        clocks = {(day, part): clock for day in self.days for part, clock in plan.usual.items()} | plan.moved
        return sorted(
            (wall.replace(tzinfo=self.zone).astimezone(UTC), dose, clock)
            for dose, clock in clocks.items()
            if plan.changed_at < (wall := datetime.combine(dose[0], clock)) < plan.paused_at
            and dose[0] <= plan.last_day
            and not any(since <= wall < until for since, until in plan.gaps)
            and dose not in self.taken
            and self.came_at.get(dose) != clock
        )

    def coming(self):
        return [one for one in self.open_doses() if one[0] > self.world.now]

    def check(self, answer):
        """The times that it reads back."""
        self.story.append(answer)
        words = [self.in_words(at) for at, *_ in self.coming()[:4]]
        assert bool(words) == bool(said := re.search(r"(?:, next|The next is) (.*?\d\d:\d\d)", answer)), "\n".join(
            self.story
        )
        assert not said or said[1] == words[0], "\n".join(self.story)
        if listed := re.search(r"\n(?:Next:|It comes) (.*)\.", answer):
            days = [one.rpartition("at ")[0] for one in words]
            short = [
                one.removeprefix(days[n - 1]) if n and days[n] == days[n - 1] else one for n, one in enumerate(words)
            ]
            assert re.split(", | and ", listed[1]) == short, "\n".join(self.story)

    def in_words(self, at):
        at = at.astimezone(self.zone)
        ahead = (at.date() - self.local.date()).days
        day = ["today", "tomorrow", *[f"on {at:%A}"] * 5][ahead] if ahead < 7 else f"on {at.day} {at:%B}"
        return f"{day} at {at:%H:%M}"

    async def begin(self):
        self.plan.changed_at = self.local
        slots = tuple(
            Slot(start=datetime.combine(self.local, at), rule="FREQ=DAILY") for at in self.plan.usual.values()
        )
        series = Series(slots=slots, since=self.local)
        self.check(await run(self.world, Remind(at=self.coming()[0][0], text="pill", series=series)))

    async def change(self, how, **changes):
        before = deepcopy(self.plan), dict(self.came_at)
        vars(self.plan).update(changes, changed_at=self.local)
        if not self.coming() and self.plan.paused_at == NEVER:
            self.plan = before[0]
            return
        self.check(await edit(self.world, how))
        if self.chance.random() < 0.25:
            self.plan, self.came_at = before
            self.check(await run(self.world, Plain(intent="undo")))
        else:
            # One that has rung and now has another hour is to come again, unless that hour has gone by too.
            for day, part in self.came_at:
                clock = self.plan.moved.get((day, part), self.plan.usual.get(part))
                if clock and clock != self.came_at[day, part]:
                    self.came_at[day, part] = clock if datetime.combine(day, clock) <= self.local else None

    # What can happen.

    async def wait(self):
        end = self.world.now + timedelta(minutes=self.chance.randrange(30, 1500, 10))
        for at, dose, clock in (one for one in self.coming() if one[0] <= end):
            self.expected.append(at)
            self.came_at[dose], self.due_at[dose] = clock, at
        await self.world.until(end)

    async def be_down(self):
        end = self.world.now + timedelta(minutes=self.chance.choice([0, 90, 600, 2000]))
        missed = {dose: clock for at, dose, clock in self.coming() if at <= end}
        self.due_at |= {dose: at for at, dose, _ in self.coming() if at <= end}
        self.came_at |= missed
        self.expected += [end] * bool(missed)
        await self.world.restart(back_at=end)

    async def fly(self):
        ahead = self.coming()
        self.zone = ZoneInfo(self.chance.choice(ZONES))
        still = {dose for _, dose, _ in self.coming()}
        self.came_at |= {dose: clock for _, dose, clock in ahead if dose not in still}
        await run(self.world, Timezone(zone=self.zone.key))

    async def take(self):
        """One of today's, whether it has rung or not."""
        today = self.local.date()
        walls = {dose: at.astimezone(self.zone) for dose, at in self.due_at.items() if dose in self.came_at}
        # After a flight, "this evening's" could as well be one that rang by another clock.
        if any(
            at.date() == today and (day != today or at.hour not in HOURS[part]) for (day, part), at in walls.items()
        ):
            return
        rung = [dose for dose, at in walls.items() if at.date() == today]
        if doses := rung + [dose for _, dose, _ in self.coming() if dose[0] == today]:
            self.taken.add(dose := self.chance.choice(doses))
            self.check(await take(self.world, first_day=today, hours=HOURS[dose[1]]))

    async def skip(self):
        _, (day, _), _ = self.chance.choice(self.coming()[:5])
        gaps = (*self.plan.gaps, whole_day(day))
        await self.change(lambda editor: editor.skip(Selection([whole_day(day)])), gaps=gaps)

    async def pause(self):
        await self.change(lambda editor: editor.skip(Selection()), paused_at=self.local)

    async def resume(self):
        plan = self.plan
        if not plan.moved:
            gaps = [(since, min(until, self.local)) for since, until in (*plan.gaps, (plan.paused_at, NEVER))]
            await self.change(lambda editor: editor.resume(Selection()), paused_at=NEVER, gaps=gaps)

    async def move_once(self):
        _, dose, old = self.chance.choice(self.coming()[:4])
        new = self.chance.choice([one for one in PARTS[dose[1]] if one != old])
        if datetime.combine(dose[0], new) > self.local:
            chosen = Selection([whole_day(dose[0])], clocks=frozenset([old]))
            await self.change(lambda editor: editor.move_once(chosen, [new]), moved=self.plan.moved | {dose: new})

    async def retime(self):
        part, old = self.chance.choice(sorted(self.plan.usual.items()))
        new = self.chance.choice([one for one in PARTS[part] if one != old])
        chosen = Selection(clocks=frozenset([old]))
        await self.change(lambda editor: editor.retime(chosen, [new]), usual=self.plan.usual | {part: new})

    async def add_or_drop(self):
        part, usual = self.chance.choice(sorted(PARTS)), dict(self.plan.usual)
        lately = {
            dose[1] for dose in [*self.plan.moved, *self.came_at, *self.taken] if dose[0] >= self.local.date() - DAY
        }
        if part not in usual and part in lately:
            return  # Whether that is the same dose or one more is anyone's guess.
        if part not in usual:
            usual[part] = self.chance.choice(PARTS[part])
            await self.change(lambda editor: editor.add(Selection(), [usual[part]]), usual=usual)
        elif len(usual) > 1:
            chosen = Selection(clocks=frozenset([usual.pop(part)]))
            await self.change(lambda editor: editor.drop(chosen), usual=usual)

    async def end(self):
        last_day = self.local.date() + self.chance.randrange(5, 9) * DAY
        moved = {dose: clock for dose, clock in self.plan.moved.items() if dose[0] <= last_day}
        await self.change(lambda editor: editor.end(last_day=last_day), last_day=last_day, moved=moved)

    def next_step(self):
        passing = [self.wait] * 4 + [self.be_down, self.fly]
        if self.plan.paused_at != NEVER:
            return self.chance.choice(passing + [self.resume] * 6)
        edits = [self.skip, self.move_once, self.retime, self.retime, self.add_or_drop, self.end, self.take, self.take]
        edits += [self.pause] * (not self.plan.moved)
        return self.chance.choice(passing + edits * (len(self.coming()) > 2))


@pytest.mark.parametrize("seed", [*range(20), 26, 74, 154])
async def test_each_dose_rings_once_at_the_time_read_back_unless_it_is_closed(make_world, seed):
    world = await make_world(start=datetime.combine(STARTS[seed % len(STARTS)], time(10, 7), BERLIN))
    life = Life(world, random.Random(seed))
    await life.begin()
    for _ in range(STEPS):
        step = life.next_step()
        life.story.append(f"{life.local:%a %d %H:%M} {life.zone}: {step.__name__}")
        await step()
        assert [message.at for message in world.rung] == life.expected, "\n".join(life.story)
