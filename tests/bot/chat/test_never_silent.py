"""Whatever is sent in a direct room, in whatever order, is answered, and nothing raises."""

import logging
import random

import pytest

PIECES = """remind me at {n} to call Sam | remind me every day at {n} to stretch | remind me to pay rent | my
    reminders | add task: oil the gate | my tasks | what did I miss? | my rules | mute laundry | quiet for {n} hours
    | settings | quiet hours {n} to {n} | what's on tomorrow? | why? | help | stats | undo | two a day at most
    | change my quiet hours | no wait {n} | {n} | not {n}, {n} | and {n} | cancel {n} | move {n} to {n} | both | the
    other one | the last one | it | the first {n} | the evening one | every Tuesday | not on weekends | just once
    | an hour later | {n} days earlier | in {n} minutes | same at {n}pm | and the dog | not Sam, Kim | never mind
    | put it back | done | cancel it | yes | no | yes {n} | ok | thanks | later | stop these | this host | skip
    tomorrow | call it "" | remind Bob instead | tell Bob | on the {n}th | as a task | keep nagging | for {n} days
    | except Sundays | 👍 | :x: | ? | , | <b> | {text} | %s | напомни в {n} позвонить | напоминай каждый день в {n}
    про таблетку | мои напоминания | нет, в {n} | оба | второе | и завтра тоже | на {n} минут раньше | не надо
    | верни как было | удали {n} | готово | кроме выходных | да | а в среду"""
NUMBERS = ["0", "1", "2", "3", "7", "12", "24", "25", "31", "60", "9999", "2:30", "0.5"]


def message(chance):
    text = " ".join(" ".join(chance.choices(PIECES.split("|"), k=chance.choice([1, 1, 1, 2, 3]))).split())
    while "{n}" in text:
        text = text.replace("{n}", chance.choice(NUMBERS), 1)
    return text


@pytest.mark.parametrize("seed", range(3))
async def test_every_message_gets_an_answer_and_none_raises(world, caplog, seed):
    chance, said = random.Random(seed), []
    for step in range(120):
        if chance.random() < 0.15:
            await world.offer(f"News {step}", topic="laundry", benefit=chance.choice(["low", "high", "critical"]))
        await world.wait(seconds=chance.choice([20, 20, 20, 600, 7200]))
        said.append(message(chance))
        target = chance.choice(world.shown[-5:]) if world.shown and chance.random() < 0.15 else None
        answer = await world.say(said[-1], reply_to=target)
        assert answer or world.last_event_id in dict(world.reactions), said[-4:]
        assert [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR] == [], said[-4:]
