"""Help on the subject asked about, small talk, and the honest miss."""

from itertools import pairwise

import pytest

from bot.chat.exchange import HEARD
from bot.language.files import catalogue
from commands.languages import PHRASINGS, languages, read_file
from commands.talk import KNOWLEDGE, NOD

MISS = "didn't understand that"


async def changes(world):
    return [*await world.rows("SELECT * FROM changes"), *await world.rows("SELECT * FROM reminders")]


async def test_a_question_gets_a_few_lines_on_its_subject_and_changes_nothing(world):
    await world.offer("The dryer is done", topic="laundry")
    for question, phrase in {
        "how do I stop the morning message?": "“stop the morning briefing”",
        "can you do repeating reminders?": "“remind me every weekday",
        "how does the digest work?": "one silent message a day",
        "what would happen if I muted laundry?": "I haven't changed anything.",
        "how do I mute laundry": "“Unmute laundry”",
        "is there a way to delete a reminder": "“cancel the dentist reminder”",
        "will I still get emergencies in quiet mode?": "mergenc",
        "как отключить утреннюю сводку?": "«отключи утреннюю сводку»",
        "ты умеешь повторять напоминания?": "каждый день",
        "что будет, если я отключу стирку?": "ничего не менял",
    }.items():
        answer = await world.say(question)
        assert phrase in answer, question
        assert len(answer.splitlines()) <= 4, question
    assert await changes(world) == []


async def test_a_polite_order_is_still_carried_out(world):
    await world.offer("The dryer is done", topic="laundry")
    assert "17:00" in await world.say("can you remind me at 5 to ask how the digest works")
    await world.say("can you mute laundry")
    assert (await world.offer("The washer is done", topic="laundry"))["reason"] == "muted"


async def test_a_bare_help_fits_one_screen(world):
    assert 5 < len((await world.say("help")).splitlines()) <= 14


async def test_a_miss_suggests_by_its_words_or_else_by_the_focus(world):
    assert "“move the digest to 19:00”" in await world.say("the digest thing is kinda weird lately")
    await world.say("remind me at 6 to call mum")
    assert "about that reminder" in await world.say("blorp")
    await world.offer("Backup failed", benefit="high")
    assert "about that message" in await world.say("blorp")


async def test_no_two_misses_running_are_alike(world):
    answers = [await world.say("blorp") for _ in range(6)]
    assert all(MISS in answer and "nothing has changed" in answer for answer in answers)
    assert all(one != following for one, following in pairwise(answers))


async def test_what_is_beyond_the_bot_is_no_miss(world):
    for wish in ("put on some jazz", "turn the kitchen light on", "order me a pizza", "what's the capital of Peru"):
        assert (await world.say(wish)).startswith("I can't"), wish
    for wish in ("выключи свет на кухне", "какая завтра погода", "найди в интернете рецепт борща"):
        assert "не умею" in await world.say(wish), wish


async def test_another_language_gets_the_list_and_switches_nobody(world):
    for text in ("Erinnere mich morgen an den Zahnarzt", "¿puedes ayudarme?", "нагадай мені купити хліб", "明天提醒我"):
        assert "English and русский" in await world.say(text), text
    for text in (
        "teh mornign breifing iz borked",
        "café with José was lovely",
        "naïve résumé stuff",
        "севодня всё нетак",
    ):
        assert "English" not in await world.say(text), text
    assert not world.last.text.isascii()


async def test_small_talk_is_answered_and_is_no_feedback(world):
    nudge = await world.offer("Backup failed", benefit="high")
    for text in ("how are you", "who are you?", "good night", "hello??", "are you there", "sorry", "ты тут?"):
        answer = await world.say(text)
        assert answer, text
        assert MISS not in answer, text
    for text in ("lol", "😂", "ugh"):
        assert await world.say(text) == ""
        assert world.reactions[-1] == (world.last_event_id, HEARD)
    assert (await world.standing(nudge))["outcome"] is None


async def test_a_long_message_is_told_of_the_limit(world):
    assert "only read 1000 at a time" in await world.say("remind me at 5 to " + "pack " * 200)


async def test_listeners_hear_only_true_misses_and_other_languages(world):
    heard = []

    async def listen(exchange, text):
        heard.append(text)
        exchange.say("help.chat_there")
        return True

    world.app.registry.missed.insert(0, listen)
    answers = [await world.say(text) for text in ("hi", "order a pizza", "blorp", "wie geht es dir")]
    assert heard == ["blorp", "wie geht es dir"]
    assert answers[2:] == ["Yes, I'm here."] * 2


@pytest.mark.parametrize("code", languages())
def test_every_wording_has_its_text_and_every_text_its_wording(code):
    concepts = [name for path in (PHRASINGS / code).glob("talk/*.yaml") for name in read_file(path)]
    sorts = {"about_": "subject_", "try_": "subject_", "chat_": "chat_", "cannot_": "beyond_"}
    for text_sort, sort in sorts.items():
        named = {name.removeprefix(sort) for name in concepts if name.startswith(sort)} - {NOD}
        worded = {
            key.removeprefix(f"help.{text_sort}") for key in catalogue(code) if key.startswith(f"help.{text_sort}")
        }
        assert named == worded - {KNOWLEDGE, "anything"}


@pytest.mark.parametrize("phrase", ["never message me first", "никогда не пиши мне первым"])
async def test_the_phrase_that_help_gives_for_switching_off_does_so(world, phrase):
    await world.say(phrase)
    assert (await world.offer("Smoke", benefit="critical"))["reason"] == "not_opted_in"
