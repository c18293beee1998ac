from datetime import time

import pytest

from commands.types import ChangeRule, DropRule, Mute, Named, Plain, Quiet, SetRule, Stats, Unclear, Unmute
from gate import Hours
from tests.bot.chat.rules.helpers import do, hours, named, rings, rule_for, rules, stored
from tests.bot.feeds.samples import march
from tests.support.rules import prefs_of
from tests.support.world import ANN

SHOW, UNDO, FRIDAY = Plain(intent="show_rules"), Plain(intent="undo"), march("5 07:00")
QUIET = ("hold", "urgent_only")


async def test_rules_are_listed_by_number_with_the_next_time_and_one_that_is_over_is_gone(home):
    await do(home, Mute(topic="laundry"), Quiet(until=march("1 11:00")))
    await do(home, SetRule(how="hold", when=hours("12:00", "13:00", days="weekdays")))
    await home.until("11:30")
    listed = ["1. Mute “laundry”", "2. Keep quiet on weekdays 12:00–13:00 (next today at 12:00)"]
    assert (await do(home, SHOW)).splitlines()[1:3] == listed
    assert set(listed) <= set((await home.say("my rules")).splitlines())


async def test_numbers_mean_what_they_did_in_the_last_list(home):
    await do(home, Mute(topic="backups"), Mute(topic="laundry"), Mute(topic="logins"), SHOW)
    assert await do(home, DropRule(items=(1,))) == "I've dropped your rule to mute “backups”."
    assert await do(home, DropRule(items=(2,))) == "I've dropped your rule to mute “laundry”."
    assert (await do(home, DropRule(items=(2,)))).startswith("There's no rule 2")
    assert await rules(home) == [stored("never", {"topic": "logins"})]


async def test_a_change_is_about_the_rule_last_spoken_of_and_undo_takes_it_back(home):
    await do(home, Mute(topic="backups"))
    await do(home, Mute(topic="laundry"))
    before = await rules(home)
    assert await do(home, ChangeRule(until=FRIDAY)) == (
        "I'll mute “laundry” until Friday 07:00. Before, it was all the time."
    )
    assert await do(home, UNDO) == "Undone. I'm back to your rule to mute “laundry”."
    assert await rules(home) == before


async def test_with_several_that_fit_it_asks_which(home):
    await do(home, Mute(topic="backups"), Mute(topic="laundry"))
    await do(home, Stats())
    assert (await do(home, DropRule())).startswith("Which rule?")
    assert await home.say("yes 2") == "I've dropped your rule to mute “laundry”."


@pytest.mark.parametrize(
    ("guess", "question", "after"),
    [
        (ChangeRule(until=FRIDAY), "change your rule and mute “laundry” until Friday 07:00", [FRIDAY]),
        (DropRule(), "drop your rule to mute “laundry”", []),
        (DropRule(what=named("washing")), "drop your rule to mute “laundry”", []),
    ],
)
async def test_a_guess_at_a_change_shows_the_rule_as_it_would_be(home, guess, question, after):
    await do(home, Mute(topic="laundry"))
    assert (await do(home, Unclear(guesses=(guess,)))).endswith(f"Shall I {question}?")
    assert [rule.until for rule in await rules(home)] == [None]
    await home.say("yes")
    assert [rule.until for rule in await rules(home)] == after


async def test_a_bare_time_after_a_digest_rule_is_offered_as_the_digests_hour(home):
    await do(home, rule_for("laundry", "digest"))
    assert (await do(home, ChangeRule(edge=("07:00", "19:00")))).endswith("Shall I send the digest at 19:00?")
    await home.say("yes")
    assert await rules(home) == [
        stored("timing", {"topic": "digest"}, at="19:00"),
        stored("digest", {"topic": "laundry"}),
    ]


async def test_one_more_subject_is_one_more_rule_and_an_exception_is_the_same_one(home):
    await do(home, rule_for("laundry", "never", until=FRIDAY))
    await do(home, ChangeRule(what=named("backups"), adds=True))
    await do(home, ChangeRule(unless=(Named(news="bad"),)))
    assert await rules(home) == [
        stored("never", {"topic": "laundry"}, until=FRIDAY),
        stored("never", {"topic": "backups"}, unless={"news": "bad"}, until=FRIDAY),
    ]


@pytest.mark.parametrize("ends", ["00:00", "07:00"])
@pytest.mark.parametrize("fields", [{"hows": QUIET}, {}, {"all": True}])
@pytest.mark.parametrize(("day", "is_dropped"), [(2, False), (3, True), (4, False)])
async def test_a_quiet_day_is_dropped_only_for_a_day_that_it_shares(home, day, is_dropped, fields, ends):
    await do(home, SetRule(how="hold", since=march("3 00:00"), until=march(f"4 {ends}")))
    await do(home, DropRule(since=march(f"{day} 00:00"), until=march(f"{day + 1} {ends}"), **fields))
    assert (await rules(home) == []) is is_dropped


async def test_what_is_wanted_again_becomes_an_exception_to_a_wider_rule(home):
    await do(home, rule_for("homelab", "never"))
    assert (await do(home, Unmute(topic="laundry"))).startswith("I'll mute everything from homelab, except “laundry”.")
    assert await rings(home, "The dryer is done", "laundry")
    assert not await rings(home, "Backup OK: mail", "backups")
    assert await do(home, Unmute(topic="laundry")) == "I have no rule against “laundry”, so nothing has changed."


async def test_dropping_all_asks_first_and_leaves_the_night(world):
    await do(world, Mute(topic="backups"), Mute(topic="laundry"))
    assert "Shall I drop your rules to mute “backups” and mute “laundry”?" in await do(world, DropRule(all=True))
    await world.say("yes")
    assert await rules(world) == [stored("hold", when=hours("23:00", "7:00"))]


async def test_the_night_with_new_hours_is_still_the_quiet_hours(world):
    await do(world, ChangeRule(items=(1,), ends=("08:00", "20:00")))
    prefs = await prefs_of(world)
    assert (prefs.quiet_hours, prefs.rules) == (Hours(start=time(23), end=time(8)), ())


async def test_a_rule_from_the_api_stays_under_rules_until_it_is_dropped_by_message(home):
    path, added = f"/v1/users/{ANN}/preferences", {"what": {"topic": "laundry"}, "how": "never"}
    await home.request("PATCH", path, "admin", json={"rules": {"add": [added]}})
    assert (await do(home, Mute(topic="laundry"))).startswith("Nothing has changed, as that's a rule already.")
    assert len((await home.request("GET", path, "admin"))[1]["rules"]) == 1
    await do(home, Unmute(topic="laundry"))
    assert (await home.request("GET", path, "admin"))[1]["rules"] == []


async def test_after_the_list_a_bare_number_is_a_rules(home):
    await do(home, Mute(topic="laundry"), SHOW)
    assert await home.say("drop 1") == "I've dropped your rule to mute “laundry”."


async def test_calling_off_the_next_time_of_a_rule_that_recurs_skips_only_that(home):
    await do(home, SetRule(how="hold", when=hours("18:00", "19:00", days="weekdays")))
    assert "from tomorrow" in await home.say("skip the 6pm quiet just this once")
    assert [(rule.since, bool(rule.when)) for rule in await rules(home)] == [(march("2 00:00"), True)]


async def test_a_later_day_cannot_be_skipped_and_the_whole_rule_goes_only_on_a_yes(home):
    await do(home, SetRule(how="hold", when=hours("18:00", "19:00", days="weekdays")))
    before = await rules(home)
    assert (await home.say("cancel the quiet on Friday")).startswith("I can skip only the next time")
    assert await rules(home) == before
    await home.say("yes")
    assert await rules(home) == []


async def test_a_weekday_means_the_rule_for_just_that_day_and_is_otherwise_taken_out(home):
    await do(home, SetRule(how="hold", when=hours("18:00", "21:00", days="wed")))
    await do(home, SetRule(how="hold", when=hours("12:00", "13:00", days="weekdays")))
    assert "on Wednesdays 18:00–21:00" in await home.say("scrap the wednesday one")
    await home.say("scrap the wednesday one")
    assert [rule.when[0].days for rule in await rules(home)] == [("mon", "tue", "thu", "fri")]
