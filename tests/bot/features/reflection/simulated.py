"""Simulated people who live with the whole bot: things come in at all hours, and they answer as is their habit."""

import heapq
import random
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from itertools import count

from bot.core.gatekeeper import offer
from gate.model.candidate import Candidate
from gate.model.events import OfferTerms
from tests.support.world import BERLIN

TOPICS = ("backups", "deploys", "parcels", "bills", "garden")
SOURCE = OfferTerms(name="homelab", scheduled=True, settle=timedelta(0))


@dataclass
class Simulated:
    user: str
    seed: int
    answers: float = 0.8
    """The share of nudges."""
    likes: float = 0.85
    """The share of answers."""
    usual_minutes: float = 15
    not_before: int = 0
    dislikes: str | None = None
    dice: random.Random = field(init=False)

    def __post_init__(self):
        self.dice = random.Random(self.seed)

    def reply(self, nudge):
        """When, and what they say. Each item of a bundle gets its own answer."""
        dice, lines = self.dice, [line for line in nudge.text.splitlines() if "News of" in line]
        at = (nudge.at + timedelta(minutes=dice.expovariate(1 / self.usual_minutes))).astimezone(BERLIN)
        if at.hour < self.not_before:
            at = at.replace(hour=self.not_before)
        around = dice.random() < self.answers
        for number, line in enumerate(lines, 1):
            disliked = self.dislikes is not None and self.dislikes in line
            if around or disliked:
                sign = "-" if disliked or dice.random() > self.likes else "+"
                yield at, f"{sign} {number}" if lines[1:] else sign


async def live(world, people, days):
    """Each gets a briefing at 07:00 and four other things a day."""
    plan, order, by_user = [], count(), {person.user: person for person in people}
    midnight = world.moment("00:00")

    def at(moment, deed):
        heapq.heappush(plan, (world.moment(moment), next(order), deed))

    def arrives(moment, person, topic, **fields):
        candidate = Candidate.model_validate({"text": f"News of {topic}, {next(order)}", "class": topic} | fields)
        at(moment, partial(world.act, lambda one: offer(one, SOURCE, [candidate]), user=person.user))

    for person in people:
        for day in (midnight + timedelta(days=n) for n in range(days)):
            arrives(day.astimezone(BERLIN).replace(hour=7), person, "briefing", scheduled=True)
            for topic in person.dice.choices(TOPICS, k=4):
                arrives(day + timedelta(hours=person.dice.uniform(0, 24)), person, topic, benefit="high")
    end, seen = midnight + timedelta(days=days), len(world.shown)
    while world.now < end:
        timer_at = await world.settle()
        for nudge in (one for one in world.shown[seen:] if one.rings):
            for moment, text in by_user[nudge.user].reply(nudge):
                at(moment, partial(world.say, text, user=nudge.user, reply_to=nudge))
        seen = len(world.shown)
        world.now = min(filter(None, (timer_at, plan and plan[0][0], end)))
        if plan and plan[0][0] <= world.now:
            await heapq.heappop(plan)[2]()
