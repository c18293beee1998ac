"""Pieces of wishes, put together as nobody would."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from gate import How
from tests.commands.reading import BERLIN, NOW, in_chat

FRAGMENTS = {
    "en": """mute | hold | don't tell me about | no | never | wake me for | always tell me about | quiet | only urgent
        | put it in the digest | isn't an emergency | maintenance on | rebooting | I'm driving | I sleep | I'm in Tokyo
        | laundry | zfs | nas-01 | mail from Kim | kim@example.org | stand-up | the briefing | work stuff | this | it
        | unless they fail | except | only if | even at night | even when | but | and | or | not | also | instead
        | make it | drop rule {n} | rule {n} | cancel the quiet | again | is over | my rules | take Friday out of it
        | from {n} to {n} | {n}-{n} | until {n} | after {n} | before {n} | at {n} | {n} | {n}pm | for {n} hours
        | for {n} days | for {n} months | another {n} minutes | {n} minutes before | {n} days before | in {n} weeks
        | on weekdays | at weekends | every day | tomorrow | on Friday | next week | this weekend | this month | all day
        | from {n} March to {n} February | until {n} April | until May | from Monday | until {date} | on {date}
        | at night | in the morning | at lunch | during meetings | during | until the morning | until then | just once
        | if I don't answer | tell Bob | escalate | it lasts | in {n} minutes | when it's back | whenever it changes
        | outside work hours | on holidays | , | . | ? | " | -""",
    "ru": """отключи | придержи | не пиши про | не надо | никогда | буди из-за | всегда сообщай про | тишина
        | только срочное | в сводку | не авария | техработы | перезагружаю | я за рулём | я сплю | я в Токио | стирку
        | zfs | письма от Ольги | планёрка | дайджест | по работе | это | кроме ошибок | кроме | только если
        | даже ночью | но | и | или | не | тоже | вместо | лучше | удали правило {n} | правило {n} | отмени тишину
        | снова | закончилось | мои правила | убери пятницу из | с {n} до {n} | {n}-{n} | до {n} | после {n}
        | раньше {n} | в {n} | {n} | {n} вечера | на {n} часов | на {n} дней | на {n} месяцев | ещё {n} минут
        | за {n} минут | за {n} дней | через {n} недель | по будням | в выходные | каждый день | завтра | в пятницу
        | на следующей неделе | весь день | с {n} марта по {n} февраля | до {n} апреля | до мая | с понедельника
        | до {date} | ночью | утром | в обед | во время встреч | до конца | до утра | один раз | в нерабочее время
        | если не отвечу | напиши Бобу | эскалация | длится | когда поднимется | при каждом изменении
        | в праздники | , | . | ? | « | -""",
}
NUMBERS = [*map(str, range(13)), "23", "24", "25", "29", "31", "60", "366", "99999", "9" * 30, "0.5", "2:30", "24:00"]
DATES = ["2027-03-28", "2027-02-30", "0001-01-01", "9999-12-31", "29.02", "31/12", "1.1.1970"]
# The night on which the clocks go forward, a leap day, and a Sunday's last minute at the end of a year.
MOMENTS = [
    NOW,
    datetime(2027, 3, 28, 1, 59, tzinfo=BERLIN),
    datetime(2028, 2, 29, 12, tzinfo=ZoneInfo("America/New_York")),
    datetime(2028, 12, 31, 23, 59, tzinfo=ZoneInfo("Pacific/Kiritimati")),
]
STATES = [
    {},
    {"hows_in_focus": {How.HOLD}, "has_quiet": True},
    {"hows_in_focus": {How.ESCALATE}, "hows": set(How), "latest": ("nas is down",), "matters": ("nas is down",)},
    {"silenced": ("laundry", "стирка"), "lifted": ("zfs",), "latest": ("Backup of nas OK",), "has_quiet": True},
    {"is_whole": False},
]


def message(chance, code):
    words = " ".join(chance.choices(FRAGMENTS[code].split("|"), k=chance.randint(1, 7))).split()
    if chance.random() < 0.2:
        chance.shuffle(words)
    if chance.random() < 0.2:
        del words[chance.randrange(len(words)) : chance.randrange(len(words))]
    text = " ".join(words).replace("{date}", chance.choice(DATES))
    while "{n}" in text:
        text = text.replace("{n}", chance.choice(NUMBERS), 1)
    return text


@pytest.mark.parametrize("code", FRAGMENTS)
def test_no_jumble_raises_or_makes_a_rule_that_is_already_over(code):
    chance, rules = random.Random(1), []
    for _ in range(500):
        text, now = message(chance, code), chance.choice(MOMENTS)
        rules += [(text, now, one) for one in in_chat(text, now, **chance.choice(STATES)) if one.intent == "rule"]
    assert [text for text, now, rule in rules if rule.until and rule.until <= (rule.since or now)] == []
    assert len(rules) > 25, "the jumbles no longer reach the reader of rules"
