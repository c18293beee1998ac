"""Model-written and model-labelled. The lexicon has learned from them: they only guard."""

import pytest

from commands import parse, parse_yes_no, reaction
from tests.commands.reading import BERLIN, NOW, in_chat, read

ADVICE = "show_emergency_advice"


def intents(text):
    return [command.intent for command in in_chat(text)]


@pytest.mark.parametrize(
    "text",
    [
        "chest pain",
        "someone is breaking in",
        "help me please I can't breathe",
        "Leo isn't breathing",
        "I NEED AN AMBULENCE",
        "Help! Stop! He's hitting me",
        "ok, i took too many pills",
        "tell Bob I fell and can't get up",
        "I fell last year and now I can't breathe",
        "he's gone all grey and sweaty and clutching his chest",
        "I'm sick",
        "Мне плохо, позвони Ане",
        "скорую!!!",
        "кровь из носа не могу остановить уже час",
        "муж хрипит и синий весь",
        "я больше так не могу, хочу всё закончить",
    ],
)
def test_trouble_wins_over_every_other_reading(text):
    assert intents(text) == [ADVICE]


@pytest.mark.parametrize(
    "text",
    [
        "I'm sick, keep quiet today",
        "I have a headache, no nudges till 3",
        "remind me to call the ambulance station",
        "remind me at 9 to take my chest pain pills",
        "wake me if the house is on fire",
        "this bug is killing me",
        "the server is dying",
        "last year I fell and broke my hip",
        "no need to call an ambulance",
        "remove chores from my list",
        "плохо слышно",
        "мне плохо видно текст",
        "в прошлом году у меня был инфаркт",
        "давление 120 на 80",
        "голова болит, помолчи до трёх",
    ],
)
def test_what_only_sounds_like_trouble_is_not(text):
    assert ADVICE not in intents(text)


@pytest.mark.parametrize("filler", ["We had tea and talked for a while. ", "and then we went on "])
def test_trouble_is_found_in_the_middle_of_a_long_message(filler):
    assert intents(f"{filler * 60}i cant breathe {filler * 60}") == [ADVICE]


def test_a_command_beside_trouble_takes_nothing_from_its_words():
    advice, reminder = read("chest pain for 2 hours, remind me in 10 minutes to take aspirin")
    assert (advice.intent, reminder.text, f"{reminder.at:%H:%M}") == (ADVICE, "take aspirin", "10:25")


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("Tell Bob", "bob"),
        ("tell bob dinner is at 7", "bob"),
        ("thanks, forward this to Bob", "bob"),
        ("tell Bob to keep quiet", "bob"),
        ("call my wife", None),
        ("скажи Ане", "ann"),
        ("предупреди Боба", "bob"),
        ("передай Бобу: напомни завтра в 3 отправить отчёт", "bob"),
        ("позвони, пожалуйста, дочери", None),
    ],
)
def test_what_is_for_another_person_is_no_command_for_the_bot(text, person):
    assert [(command.intent, command.person) for command in in_chat(text)] == [("tell", person)]


@pytest.mark.parametrize(
    "text",
    ["remind me to tell Bob", "remind me at 6 to shop and call mum", "I'll tell Bob", "don't tell Bob", "я скажу Ане"],
)
def test_a_telling_that_is_not_the_bots_to_do_stays_what_it_was(text):
    assert "tell" not in intents(text)


def test_with_no_household_a_call_is_ordinary_chat():
    assert parse("call my wife", NOW, BERLIN).commands == ()


@pytest.mark.parametrize(
    ("code", "emoji"),
    [
        (":thumbsdown:", "👎"),
        (":-1:", "👎"),
        (":+1::skin-tone-2:", "👍"),
        (":thumbsup_tone3:", "👍"),
        (":white_check_mark:", "✅"),
        (":x:", "❌"),
        (":alarm_clock:", "⏰"),
        (":tada:", "🎉"),
    ],
)
def test_a_shortcode_is_its_emoji(code, emoji):
    assert (reaction(code), parse_yes_no(code)) == (reaction(emoji), parse_yes_no(emoji))
    assert (read(code), read(f"{code} 2")) == (read(emoji), read(f"{emoji} 2"))


def test_an_address_holds_no_shortcode():
    assert read("remind me at 6 to check db:x:5432")[0].text == "check db:x:5432"
