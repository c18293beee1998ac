import json

import pytest

from bot.features.phrases.handlers import MOST_PHRASES
from tests.support.world import BOB

LESSON = "When I say baby's down, be quiet for two hours"


async def kind(world):
    (row,) = await world.rows("SELECT details FROM messages WHERE kind = 'reply' ORDER BY id DESC LIMIT 1")
    return json.loads(row["details"]).get("reply", "answer")


async def stored(world):
    return [(row["phrase"], row["meaning"]) for row in await world.rows("SELECT * FROM phrases ORDER BY id")]


async def test_teaching_does_nothing_and_each_use_counts_from_its_own_time(world):
    assert "12:00" in await world.say(LESSON)
    await world.offer("Parcel is here", benefit="high")
    await world.restart(back_at="13:00")
    assert "15:00" in await world.say("baby's down")
    await world.offer("Dryer is done", benefit="high")
    await world.until("16:00")
    assert [at for at, _ in world.nudges] == ["10:00", "15:00"]


@pytest.mark.parametrize("typed", ["BABYS DOWN!!", "baby’s down 😴", "ok, baby's down", "Baby's down, please."])
async def test_a_phrase_matches_however_it_is_typed(world, typed):
    await world.say(LESSON)
    assert "12:00" in await world.say(typed)


async def test_a_phrase_is_a_whole_message_and_one_persons(world):
    await world.say(LESSON)
    assert "12:00" not in await world.say("the baby's down in the kitchen")
    assert "12:00" not in await world.say("baby's down", user=BOB)


@pytest.mark.parametrize(
    ("lesson", "phrase", "expected"),
    [
        ("if I write 'gym' that means only urgent stuff for 90 minutes", "gym", "11:30"),
        ("'night night' means quiet until 7", "Night-night", "19:00"),
        ("когда я говорю „уложила“, помолчи два часа", "ну, Уложила", "12:00"),
        ("when I say 'nap' or \"baby's down\", be quiet for an hour", "baby's down", "11:00"),
        ("when I say 🍼, be quiet for an hour", "🍼🍼", "11:00"),
        ("when I say tea remind me in 4 minutes to take the bag out", "tea", "10:04"),
        ("when I say wash day mute laundry for 3 hours", "wash day", "13:00"),
        ("when I say quiet mode, be quiet for 20 minutes", "quiet mode", "10:20"),
        ("when I say I'm sick, be quiet until 6pm", "I'm sick", "18:00"),
    ],
)
async def test_what_the_person_says_wins(world, lesson, phrase, expected):
    await world.offer("The wash is done", topic="laundry", benefit="low")
    assert expected in await world.say(lesson)
    assert expected in await world.say(phrase)
    assert await kind(world) == "answer"


async def test_a_meaning_may_point_at_the_nudge_of_the_day(world):
    await world.say("when I say gator, snooze for 2 hours")
    await world.offer("Parcel is here", benefit="high")
    assert "12:00" in await world.say("gator")


async def test_a_definition_without_quotes_is_a_guess(world):
    await world.say("gym means only urgent stuff for 90 minutes")
    assert (await kind(world), await stored(world)) == ("confirm", [])
    await world.say("yes")
    assert await stored(world) == [("gym", "only urgent stuff for 90 minutes")]


@pytest.mark.parametrize(
    "lesson",
    [
        "when I say 'gym', do the hokey cokey",
        "when I say gym, remind me to stretch",
        "when I say gym, be quiet during meetings",
        "when I say gym, when I say pool, be quiet",
        "when I say red, tell Bob",
        "when I say red, call an ambulance",
        "When I say something I mean it",
        "when I say 'one two three four five six seven eight nine', be quiet",
        "when I say gym, remind me in an hour to " + "stretch " * 30,
        *(
            f"when I say '{phrase}', be quiet"
            for phrase in (
                "yes",
                "no",
                "ok",
                "👍",
                "undo",
                "help",
                "forget 2",
                "my phrases",
                "2",
                "I can't breathe",
                "да",
            )
        ),
    ],
)
async def test_what_cannot_be_taught_is_refused_and_does_nothing(world, lesson):
    await world.say(lesson)
    assert (await kind(world), await stored(world)) == ("refusal", [])
    assert await world.rows("SELECT * FROM changes WHERE undoable") == []


async def test_phrases_form_no_chain(world):
    await world.say("when I say settings, my reminders")
    await world.say("when I say my reminders, settings")
    assert "no reminders" in await world.say("settings")
    await world.say(LESSON)
    await world.say("when I say nap, baby's down")
    assert await kind(world) == "refusal"


async def test_there_is_a_limit_but_a_phrase_can_still_be_changed(world):
    for number in range(MOST_PHRASES + 1):
        answer = await world.say(f"when I say 'zork {number}', be quiet")
    assert str(MOST_PHRASES) in answer
    await world.say("when I say 'zork 0', only urgent stuff")
    assert (len(await stored(world)), (await stored(world))[0]) == (MOST_PHRASES, ("zork 0", "only urgent stuff"))


@pytest.mark.parametrize("forget", ["forget 2", "forget the phrase gym", "remove phrase 2", "forget gym"])
async def test_a_phrase_is_listed_forgotten_and_brought_back(world, forget):
    await world.say(LESSON)
    await world.say("when I say gym, only urgent stuff")
    assert "2. “gym”" in await world.say("my phrases")
    await world.say(forget)
    assert [phrase for phrase, _ in await stored(world)] == ["baby's down"]
    await world.say("undo")
    assert len(await stored(world)) == 2


async def test_an_unknown_phrase_is_not_forgotten_in_anothers_place(world):
    await world.say(LESSON)
    for text in ("forget the phrase gym", "forget phrase 2"):
        await world.say(text)
        assert (await kind(world), len(await stored(world))) == ("refusal", 1)


async def test_undo_takes_back_a_lesson_and_a_use(world):
    await world.say(LESSON)
    assert "two hours" in await world.say("when I say babys down, be quiet for an hour")
    await world.say("baby's down")
    await world.say("undo")
    await world.say("undo")
    assert await stored(world) == [("baby's down", "be quiet for two hours")]
    await world.say("undo")
    assert await stored(world) == []


async def test_export_and_erasure_cover_phrases(world):
    await world.say(LESSON)
    await world.say("export my data")
    (file,) = (world.config.data_dir / "exports").iterdir()
    assert json.loads(file.read_text())["tables"]["phrases"][0]["phrase"] == "baby's down"
    await world.say("forget me")
    await world.say("yes")
    assert await stored(world) == []


@pytest.mark.parametrize(
    ("miss", "rewording", "meaning"),
    [
        ("baby's down", "be quiet for two hours", "be quiet for two hours"),
        ("gym time", "I mean only urgent stuff until 7pm", "only urgent stuff until 7pm"),
        ("the baby is asleep now", "quiet for 2 hours", "quiet for 2 hours"),
        ("уложила", "помолчи два часа", "помолчи два часа"),
        ("tea", "remind me in 4 minutes to take the tea out", "remind me in 4 minutes to take the tea out"),
        ("the docket", "I mean my reminders", "my reminders"),
    ],
)
async def test_a_rewording_leads_to_an_offer_that_yes_takes(world, miss, rewording, meaning):
    await world.say(miss)
    await world.wait(minutes=2)
    assert miss in await world.say(rewording)
    assert (await kind(world), await stored(world)) == ("answer", [])
    await world.say("yes")
    assert await stored(world) == [(miss, meaning)]


@pytest.mark.parametrize(
    "said",
    [
        ("nice weather today", "be quiet for two hours"),
        ("the dog ate my homework", "only urgent stuff"),
        ("what time is it?", "be quiet for two hours"),
        ("the little one has finally gone down upstairs", "be quiet for two hours"),
        ("baby's down", "my reminders"),
        ("baby's down", "two a day at most"),
        ("baby's down", "be quiet until 5 March"),
        ("baby's down", "settings", "be quiet for two hours"),
        ("bank thing", "remind me tomorrow at 9 to call the bank"),
        ("bank thing", "remind me in 2 days to call the bank"),
        ("remind me at 5 to eat", "zork", "cancel it"),
    ],
)
async def test_no_offer_is_made_for_chat_or_what_is_unrelated_or_a_one_off(world, said):
    for text in said:
        await world.say(text)
    assert await world.rows("SELECT * FROM questions") == []


@pytest.mark.parametrize("answer", ["ok", "thanks", "ok thanks", "👍", "great", "no"])
async def test_only_a_yes_takes_the_offer_and_it_is_made_once(world, answer):
    await world.say("baby's down")
    await world.say("be quiet for two hours")
    await world.say(answer)
    await world.say("yes")
    assert await stored(world) == []
    await world.until("14:00")
    await world.say("Babys down!")
    assert "down" not in await world.say("be quiet for two hours")


@pytest.mark.parametrize(("answer", "kept"), [("yes, remember it", 1), ("sure", 1), ("don't remember it", 0)])
async def test_the_offer_takes_its_natural_answers(world, answer, kept):
    await world.say("baby's down")
    await world.say("be quiet for two hours")
    await world.say(answer)
    assert len(await stored(world)) == kept


async def test_a_word_for_no_is_a_phrase_only_while_nothing_is_asked(world):
    await world.say("когда я говорю отбой, помолчи два часа")
    await world.say("забудь меня")
    assert "12:00" not in await world.say("отбой")
    assert "12:00" in await world.say("отбой")


async def test_the_offer_leaves_the_focus_to_what_was_done(world):
    await world.say("baby's down")
    await world.say("be quiet for two hours")
    assert "13:00" in await world.say("until 1pm instead")


async def test_a_missed_text_is_kept_for_five_minutes(world):
    await world.say("baby's down")
    await world.restart(back_at="10:06")
    assert await world.rows("SELECT * FROM last_misses") == []
    assert "baby" not in await world.say("be quiet for two hours")
