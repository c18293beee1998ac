"""From a person's words to what rings. Each begins on Monday 1 March."""

import pytest

from tests.bot.features.reminders.helpers import rings

PILL = "remind me every day at 8:00 and 20:00 to take my pill"
TABLETKA = "напоминай каждый день в 8:00 и 20:00 выпить таблетку"


@pytest.mark.parametrize(
    ("message", "text", "expected"),
    [
        (
            "remind me at 8, 14 and 20 for 2 days to take the antibiotic",
            "take the antibiotic",
            "1 14:00, 1 20:00, 2 08:00, 2 14:00, 2 20:00",
        ),
        ("remind me tomorrow every 2 hours from 10 to 2 to stretch", "stretch", "2 10:00, 2 12:00, 2 14:00"),
        (
            "remind me every other day at 7pm until Friday to water the ferns",
            "water the ferns",
            "1 19:00, 3 19:00, 5 19:00",
        ),
        (
            "remind me on 2, 4 and 7 March at 11 to change the dressing",
            "change the dressing",
            "2 11:00, 4 11:00, 7 11:00",
        ),
        ("Remind me on Wednesday, no sorry, on Thursday at 5pm to collect the cake", "collect the cake", "4 17:00"),
        (
            "напоминай с завтра по среду в 9 утра и в 9 вечера закапать капли",
            "закапать капли",
            "2 09:00, 2 21:00, 3 09:00, 3 21:00",
        ),
    ],
)
async def test_a_series_rings_as_it_was_said(world, message, text, expected):
    assert text in await world.say(message)
    await world.until("Sun 23:00")
    assert rings(world) == expected.split(", ")


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ((PILL, "skip tonight's"), "2 08:00, 2 20:00, 3 08:00"),
        ((PILL, "pause it until Wednesday"), "3 08:00"),
        ((PILL, "pause the pill reminder"), ""),
        ((PILL, "pause the pill reminder", "resume the pill reminder"), "1 20:00, 2 08:00, 2 20:00, 3 08:00"),
        ((PILL, "drop the evening pill for good"), "2 08:00, 3 08:00"),
        ((PILL, "move the morning pill to 9 just tomorrow"), "1 20:00, 2 09:00, 2 20:00, 3 08:00"),
        ((TABLETKA, "пропусти завтра"), "1 20:00, 3 08:00"),
        ((TABLETKA, "поставь на паузу до среды"), "3 08:00"),
    ],
)
async def test_an_edit_changes_the_times_that_it_names_and_no_others(world, messages, expected):
    for message in messages:
        await world.say(message)
    await world.until("Wed 12:00")
    assert ", ".join(rings(world)) == expected


async def test_a_wish_for_quiet_is_no_edit_of_the_reminder_in_focus(world):
    await world.say(PILL)
    assert "keep quiet" in await world.say("quiet until Wednesday")
    await world.until("21:00")
    assert rings(world) == ["1 20:00"]


async def test_took_it_does_not_close_a_dose_that_is_hours_away(world):
    await world.say(PILL)
    await world.say("took my pill")
    await world.until("21:00")
    assert rings(world) == ["1 20:00"]


async def test_not_yet_is_not_done(world):
    await world.say("remind me at 20:00 to give Dad his tablet, and repeat every 20 minutes until it's done")
    await world.until("20:05")
    await world.say("He hasn't taken it yet, he's being stubborn.")
    await world.until("20:30")
    assert rings(world) == ["1 20:00", "1 20:20"]


async def test_a_quoted_order_is_only_a_guess(world):
    await world.say(
        'Dad told his speaker "remind me at three every day for a week to take the tablets" and it played jazz'
    )
    await world.until("16:00")
    assert rings(world) == []


async def test_what_a_source_said_shows_that_it_has_cleared(world):
    await world.offer("The NAS is unreachable", topic="nas", key="nas", benefit="critical")
    await world.wait(minutes=30)
    await world.offer("The NAS is back", topic="nas", key="nas", resolved=True)
    await world.wait(minutes=30)
    assert "cleared" in await world.say("what did the nas say?")


async def test_a_newer_fact_is_shown_before_the_one_that_it_corrects(world):
    await world.say("remember that my locker at work is number 214")
    await world.wait(minutes=1)
    await world.say("remember that my locker is now number 367")
    await world.wait(hours=1)
    answer = await world.say("which locker is mine at work?")
    assert answer.index("367") < answer.index("214")
