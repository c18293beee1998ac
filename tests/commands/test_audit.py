"""A limit that is added to a command either changes it or stops it. It is never passed over, nor taken for text."""

import pytest

from tests.commands.reading import acts, only

COMMANDS = {
    "en": [
        "remind me every day at 8 to stretch",
        "remind me every hour to drink water",
        "quiet mode",
        "only urgent stuff",
        "mute the digest",
        "two a day at most",
        "keep it short",
        "snooze",
        "never message me first",
        "be more proactive",
    ],
    "ru": [
        "напоминай каждый день в 8 размяться",
        "тихий режим",
        "только срочное",
        "отключи дайджест",
        "максимум 2 сообщения в день",
        "пиши почаще",
    ],
}
LIMITS = {
    "en": [
        "until Friday",
        "for 3 days",
        "except on Sundays",
        "but not tomorrow",
        "from 2pm to 5pm",
        "starting Saturday",
    ],
    "ru": ["до пятницы", "кроме воскресенья", "но не завтра", "с 14 до 17", "начиная с субботы"],
}
CASES = [
    (one, joint, limit)
    for code in COMMANDS
    for one in COMMANDS[code]
    for limit in LIMITS[code]
    for joint in (" ", ", ")
]


def test_no_limit_is_passed_over():
    passed_over = []
    for command, joint, limit in CASES:
        done = acts(text := command + joint + limit)
        if done == acts(command) or any(limit in (getattr(one, "text", None) or "") for one in done):
            passed_over.append(text)
    assert passed_over == []


@pytest.mark.parametrize(
    ("text", "unused", "kept"),
    [
        ("remind me every day at 9 to stretch except on Sundays", "except on Sundays", "stretch"),
        ("remind me every hour from 9am to 5pm to drink water", "from 9am to 5pm", "drink water"),
        ("remind me when I get home to unpack", "when I get home", "unpack"),
    ],
)
def test_the_guess_names_what_it_leaves_out(text, unused, kept):
    unclear = only(text)
    assert (unclear.unused, [guess.text for guess in unclear.guesses]) == (unused, [kept])


def test_the_hours_of_an_event_are_part_of_a_single_reminders_text():
    assert only("remind me at 8 that the water is off from 2 to 4").text == "the water is off from 2 to 4"
