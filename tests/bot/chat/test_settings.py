import pytest

from bot.language.files import language_codes
from bot.render.preferences import sentences
from gate import Preferences, TopicPreferences, is_shorthand, topic_field
from tests.bot.stories.helpers import fate
from tests.support.world import ANN, BOB


@pytest.mark.parametrize(
    ("said", "confirmation"),
    [
        ("quiet mode", "I'll keep quiet until tomorrow 10:00. Emergencies and your own reminders still come"),
        ("stop", "To switch me off for good, say “never message me first”."),
        ("only urgent stuff this week", "I'll keep to urgent things until 8 March 07:00."),
        ("never message me first", "Nudges are off"),
        ("two a day at most", "At most 2 nudges a day, at least 1 h apart."),
        ("50 a day at most", "At most 10 nudges a day"),
        ("leave 5 minutes between messages", "as near as I can get, since the gap goes from 30 to 240 minutes"),
        ("you can be more proactive", "up to 5 nudges a day, at least 30 min apart"),
        ("you ping me too much", "At most 2 nudges a day, at least 1 h 30 min apart"),
        ("don't message me from 10pm to 8", "I'll keep quiet hours 22:00–08:00."),
        ("not before 10 on weekends", "23:00–07:00 on weekdays and 23:00–10:00 on weekends"),
        ("no quiet hours", "I've dropped your rule to keep quiet hours 23:00–07:00."),
        ("I'm in Tokyo now", "Tokyo time, so it's 18:00 for you now"),
        ("stop the birthday reminders", "I'll mute birthdays."),
        ("mute the digest until Friday", "I'll mute the digest until Friday 07:00."),
        ("move the digest to 19:00", "I'll send the digest at 19:00."),
        ("keep it short", "I'll keep it short."),
        ("Bob may send me reminders", "Bob may send you reminders."),
        ("не больше двух в день", "2"),
    ],
)
async def test_each_change_is_confirmed_in_one_silent_line_outlasts_a_restart_and_can_be_undone(
    world, said, confirmation
):
    before = await world.say("settings")
    answer = await world.say(said)
    assert confirmation in answer
    assert "\n" not in answer
    assert not world.rung
    await world.restart()
    assert await world.say("settings") != before
    assert (await world.say("undo")).startswith("Undone.")
    assert await world.say("settings") == before


async def test_several_commands_in_one_message_are_undone_together_and_logged(world):
    await world.say("two a day at most and leave 90 minutes between messages")
    assert await world.say("undo") == (
        "Undone. At most 3 nudges a day, at least 1 h apart. Emergencies and what you ask for don't count."
    )
    assert await world.say("undo") == "There's nothing to undo."
    history = await world.rows("SELECT old_value, new_value FROM changes WHERE subject = 'daily_limit' ORDER BY id")
    assert [tuple(row.values()) for row in history] == [("3", "2"), ("2", "3")]


async def test_an_old_change_is_undone_only_after_asking(world):
    await world.say("two a day at most")
    await world.wait(days=3)
    assert "Shall I undo that one?" in await world.say("undo")
    assert "At most 3" in await world.say("yes")


async def test_what_the_person_said_wins_over_the_config_and_the_rest_follows_it(world):
    await world.say("two a day at most")
    await world.restart(ann={"daily_limit": 7, "min_gap_minutes": 45})
    assert "At most 2 nudges a day, at least 45 min apart" in await world.say("settings")


async def test_weekend_hours_cover_friday_night_and_not_sunday_night(world):
    await world.say("not before 10 on weekends")
    for night, morning in [("Sat 01:00", "2027-03-06T10:00"), ("Mon 01:00", "2027-03-08T07:00")]:
        await world.until(night)
        assert (await world.offer("Parcel", dry_run=True))["next_at"].startswith(morning)


async def test_quiet_hours_and_what_is_held_follow_a_change_of_zone(world):
    await world.until("02:00")
    await world.offer("Parcel")
    assert "Parcel" in await world.say("I'm in Tokyo now")


async def test_mute_this_means_the_topic_of_the_nudge_answered(world):
    await world.offer("Backup failed", topic="backups")
    assert "I'll mute “backups”" in await world.say("mute this", reply_to=world.last)


async def test_first_contact_is_three_lines_and_yes_starts_it(make_world):
    world = await make_world(ann={"enabled": False})
    assert len(world.greetings[0].text.splitlines()) == 3
    assert not world.greetings[0].rings
    await world.restart()
    assert (await world.say("yes")).startswith("Nudges are on.")
    assert (await world.offer("Parcel"))["verdict"] == "fire"


async def test_one_persons_words_neither_change_nor_reveal_anything_of_anothers(world):
    await world.offer("Ann's private tip", benefit="low")
    await world.say("quiet mode", user=BOB)
    for question in ("what did I miss?", "why?", "stats", "my reminders"):
        assert "private" not in await world.say(question, user=BOB)
    assert fate(await world.offer("For Ann")) == ("fire", "worth_it")
    assert (world.last.user, world.last.room_id) == (ANN, "!direct-ann:example.org")


async def test_an_ok_after_other_talk_changes_nothing(make_world):
    world = await make_world(ann={"enabled": False})
    await world.say("remind me at 18:00 to call Sam")
    assert await world.say("ok") == ""
    assert world.reactions[-1] == (world.last_event_id, "🙂")
    await world.say("start")
    await world.say("never message me first")
    await world.say("yes")
    assert "Nudges are off" in await world.say("settings")


@pytest.mark.parametrize("language", language_codes())
async def test_every_declared_preference_has_its_sentence(make_world, language):
    world = await make_world(ann={"language": language})
    names = [name for name in Preferences.model_fields if name not in ("topics", "rules")]
    names += [topic_field("backups", name) for name in TopicPreferences.model_fields]
    names = [name for name in names if not is_shorthand(name)]  # Those are put into words as rules.

    async def stated(person):
        return [sentences(person.words, person.prefs, [name], person.config) for name in names]

    assert all(len(told) == 1 and told[0].strip() for told in await world.act(stated))


async def test_settings_lists_what_differs_from_its_default_while_it_is_in_force(make_world):
    world = await make_world(ann={"one_tap": False})
    await world.say("only urgent stuff for 2 hours")
    assert {"• I put no reactions under my nudges.", "2. Keep to urgent things until 12:00"} <= set(
        (await world.say("settings")).replace("today at ", "").splitlines()
    )
    await world.wait(hours=3)
    assert "urgent" not in await world.say("settings")
