"""Random commands through the chat's own handlers."""

import random
import re
from datetime import time, timedelta

import pytest

from commands import types
from commands.types import THIS, ChangeRule, DropRule, Named, Plain, SetRule, Unclear
from gate import WEEKDAYS, How, Window
from tests.bot.chat.rules.helpers import do, hours, named, rules
from tests.support.world import BERLIN

TOPICS = ["backups", "logins", "laundry"]
HOUR = timedelta(hours=1)


def some(rng, **choices):
    """Each field with a chance of one in four."""
    return {name: value for name, value in choices.items() if rng.random() < 0.25}


def any_name(rng):
    if rng.random() < 0.3:
        return Named(topic=rng.choice([*TOPICS, THIS, "digest", "evening_prep", "event_reminders"]))
    name = rng.choice([*TOPICS, "homelab", "hermes", "work", "standup", "zfs", "old nas box", "", "…"])
    kind = rng.choice(["source", "sender", "mail", "calendar", "reminder", "anything"])
    return Named(name=name, **some(rng, kind=kind, news=rng.choice(["good", "bad"]), literal=True))


def any_command(rng, now):
    def moment():
        return now + rng.choice([-1, 1, 3, 20, 50, 200]) * HOUR

    def clock():
        return f"{rng.choice([0, 3, 7, 12, 18, 23]):02}:00"

    start, end = rng.sample([0, 7, 9, 12, 18, 22], 2)
    window = Window(**some(rng, days=rng.sample(WEEKDAYS, 3), during="meetings"), start=time(start), end=time(end))
    parts = some(rng, when=(window,), since=moment(), until=moment(), adds=rng.random() < 0.5)
    parts |= some(rng, unless=(any_name(rng),)) if rng.random() < 0.5 else {}
    what, items, topic = (any_name(rng),), (rng.randint(1, 4),), rng.choice([*TOPICS, "digest", "evening_prep"])
    how = rng.choice(list(How))
    own = {How.TIMING: rng.choice([{"at": clock()}, {"lead_minutes": 10}]), How.ZONE: {"timezone": "Asia/Tokyo"}}
    own[How.FORWARD] = {"to": ("bob",)}
    own |= {How.ESCALATE: {"to": ("bob",), "after_minutes": 10}, How.WAIT: {"after_minutes": rng.choice([5, 3000])}}
    times = {name: (clock(), clock()) for name in ("starts", "ends", "edge")} | {"whole_days": True, "daily": True}
    times |= {"minutes": rng.choice([30, 3000]), "longer_minutes": 60, "but_not_on": ("mon",), "what": what}
    command = rng.choice(
        [
            *[SetRule(how=how, what=what, **own.get(how, {}), **parts)] * 4,
            SetRule(how=how, **own.get(how, {}), **parts, **some(rng, until_event="call", during_event="standup")),
            *[ChangeRule(**parts, **some(rng, items=items), **dict(rng.sample(list(times.items()), 2)))] * 3,
            *[DropRule(**some(rng, items=items, what=what, all=True, hows=("hold",), when=(window,), until=moment()))]
            * 2,
            types.Quiet(until=moment()),
            types.UrgentOnly(**some(rng, until=moment())),
            types.Mute(topic=topic, **some(rng, until=moment())),
            types.Unmute(topic=topic),
            types.Always(topic=topic, on=rng.random() < 0.7),
            types.Emergency(topic=topic, allowed=rng.random() < 0.5),
            types.Reschedule(topic=topic, time=clock()),
            types.QuietHours(start=clock(), **some(rng, end=clock(), days="weekends")),
            Plain(intent=rng.choice(["resume", "normal", "show_rules", "settings"])),
        ]
    )
    return Unclear(guesses=(command,)) if rng.random() < 0.15 else command


@pytest.mark.parametrize("seed", range(6))
async def test_every_command_is_answered_and_undo_restores_exactly_the_rules_that_were_there(office, seed):
    rng, undone = random.Random(seed), 0
    if seed % 2:
        await office.say("мои напоминания")
    for _ in range(60):
        before, command = await rules(office), any_command(rng, office.now)
        answer = await do(office, command)
        assert answer, command
        if re.search(r"(Shall I|Сделать так|Убрать эти).*\?", answer):
            assert await rules(office) == before, command
            answer = await office.say("yes" if seed % 2 == 0 else "да")
        assert not re.search(r"went wrong|сломалось|[{}]|  | ,|,,|None\b", answer), answer
        if await rules(office) != before and rng.random() < 0.4:
            await do(office, Plain(intent="undo"))
            assert await rules(office) == before, command
            undone += 1
    assert undone


@pytest.mark.parametrize("seed", range(6))
async def test_undo_brings_back_what_a_rule_had_ended(home, seed):
    rng = random.Random(seed)
    await do(home, types.Quiet(until=home.now + HOUR))
    for topic in TOPICS:
        await home.offer(f"Waiting: {topic}", topic=topic, scheduled=True)
    for _ in range(4):
        name = rng.choice([*TOPICS, "homelab", "waiting"])
        await do(home, SetRule(how="never", what=named(name), **some(rng, until=home.now + 3 * HOUR)))
        await do(home, Plain(intent="undo"))
    await home.wait(hours=1)
    assert sorted(re.findall(r"Waiting: (\w+)", " ".join(text for _, text in home.nudges))) == sorted(TOPICS)


# By what an answer says: whether a scheduled message, a minor one and an emergency then ring.
WITH_NO_RULE = (True, False, True)
CLAIMS = {
    "and the rest waits": (False, False, True),
    "Only emergencies and your own reminders still ring": (False, False, True),
    "Emergencies and your own reminders still come.": (False, False, True),
    "what is due within hours still come": (False, False, True),
    "but an emergency still comes at once": (False, False, True),
    "Only an emergency would still ring": (False, False, True),
    "That goes for emergencies too": (False, False, False),
    "Only quiet time holds that back": (True, True, True),
    "It rings as an emergency": (True, True, True),
}
OFFERED = ({"scheduled": True}, {"benefit": "low"}, {"benefit": "critical"})
HOWS = ["hold", "never", "digest", "urgent_only", "always", "wake", "maintenance"]


def plain_rule(rng, now, *, general):
    """Its times are today's, on the hour."""
    how, noon = rng.choice(HOWS[:5] if general else HOWS), now.astimezone(BERLIN).replace(hour=12, minute=0)
    start = rng.randint(11, 14)
    times = [{"until": noon + rng.randint(0, 4) * HOUR}, {"when": hours(time(start), time(start + rng.randint(1, 3)))}]
    fields = rng.choice(times if how in ("hold", "maintenance") else [*times, {}])
    what = () if general else (Named(topic=rng.choice(TOPICS)),)
    return SetRule(how=how, what=what, **fields, **some(rng, unless=named("root", literal=True)))


def is_said_to_apply(answer, topic, text, now):
    """By the words of the answer's first sentence alone."""
    rule, _, exception = answer.partition(". ")[0].partition(", except")
    clock, subject = f"{now.astimezone(BERLIN):%H:%M}", re.search("“(.*?)”", rule)
    window, until = re.search(r"every day (\S+)–(\S+)", rule), re.search(r"until (\S+)", rule)
    is_on = (not window or window[1] <= clock < window[2]) and (not until or clock < until[1])
    is_excepted = any(word in text for word in re.findall("“(.*?)”", exception))
    return is_on and not is_excepted and (not subject or subject[1] == topic)


@pytest.mark.parametrize("seed", range(40))
async def test_what_the_answer_says_is_what_the_gate_then_does(home, seed):
    rng = random.Random(seed)
    earlier = [plain_rule(rng, home.now, general=False) for _ in range(rng.choice([0, 0, 3]))]
    await do(home, *earlier)
    command = plain_rule(rng, home.now, general=not earlier and rng.random() < 0.3)
    answer = await do(home, command)
    claims = [fate for words, fate in CLAIMS.items() if words in answer]
    if "first:" in answer or not claims:
        assert earlier, answer  # It has said that another rule comes first, or only changed the times of one.
        return
    for hour in range(7):
        await home.wait(hours=1)
        for kind, fields in enumerate(OFFERED):
            topic = rng.choice([*TOPICS, *(one.topic for one in command.what * 3)])
            text = f"Message {hour}{kind} by {rng.choice(['root', 'ann', 'bob'])}."
            await home.offer(text, topic=topic, **fields)
            rang = any(text in message.text for message in home.rung)
            if is_said_to_apply(answer, topic, text, home.now):
                assert rang is claims[0][kind], (answer, topic, text, home.now)
            elif not earlier:
                assert rang is WITH_NO_RULE[kind], (answer, topic, text, home.now)
