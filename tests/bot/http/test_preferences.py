import pytest

from tests.support.world import ANN, BOB

PATH = f"/v1/users/{ANN}/preferences"


async def preferences(world, user=ANN):
    return (await world.request("GET", f"/v1/users/{user}/preferences", "admin"))[1]


async def test_only_the_admin_token_opens_them(world):
    assert [(await world.request("GET", PATH, token))[0] for token in (None, "wrong", "homelab")] == [401, 401, 403]
    assert (await world.request("PATCH", PATH, "homelab", json={"enabled": False}))[0] == 403
    assert (await world.request("GET", "/v1/users/@nobody:example.org/preferences", "admin"))[0] == 404
    assert "mail" not in await preferences(world)


async def test_with_no_admin_token_in_the_config_nothing_opens_them(make_world):
    world = await make_world(http={})
    assert (await world.request("GET", PATH, None))[0] == 401


async def test_a_patch_is_clamped_and_logged_and_can_be_undone_in_chat(world):
    before = await preferences(world)
    status, after = await world.request(
        "PATCH", PATH, "admin", json={"daily_limit": 50, "quiet_hours": {"end": "9:00"}}
    )
    assert (status, after) == (200, before | {"daily_limit": 10, "quiet_hours": {"start": "23:00", "end": "09:00"}})
    logged = await world.rows("SELECT old_value, new_value FROM changes WHERE subject = 'daily_limit'")
    assert logged == [{"old_value": "3", "new_value": "10"}]
    await world.restart()
    assert (await preferences(world), await preferences(world, BOB)) == (after, before)
    await world.say("undo")
    assert await preferences(world) == before


async def test_a_patch_takes_effect_at_once(world):
    await world.until("23:30")
    await world.offer("The backup failed", benefit="high")
    await world.request("PATCH", PATH, "admin", json={"quiet_hours": None, "topics": {"news": {"muted": True}}})
    assert world.nudges == [("23:30", "The backup failed")]
    assert (await world.offer("Headlines", topic="news"))["reason"] == "muted"


async def test_what_was_read_can_be_written_back(world):
    await world.request("PATCH", PATH, "admin", json={"topics": {"door": {"ttl": "5m", "at": "07:30"}}})
    read = await preferences(world)
    assert await world.request("PATCH", PATH, "admin", json=read) == (200, read)


async def test_a_patch_with_a_mistake_changes_nothing(world):
    before = await preferences(world)
    mistakes = {
        "did you mean daily_limit": {"dayly_limit": 2},
        "not a time zone": {"timezone": "Mars"},
        "language: must be one of": {"language": "tlh"},
        "topics": {"topics": ["news"]},
        "did you mean muted": {"topics": {"news": {"mute": True}}},
    }
    for cause, patch in mistakes.items():
        status, answer = await world.request("PATCH", PATH, "admin", json={"min_gap_minutes": 90} | patch)
        assert status == 422
        assert cause in answer["error"]["message"]
    assert await preferences(world) == before


NAS = {"what": [{"labels": {"host": "nas"}}], "how": "never"}
LUNCH = {"when": [{"days": ["mon"], "start": "12:00", "end": "13:00"}], "how": "hold"}


async def patch_rules(world, rules):
    status, answer = await world.request("PATCH", PATH, "admin", json={"rules": rules})
    return answer["rules"] if status == 200 else (status, answer["error"]["message"])


async def test_rules_are_listed_compactly_and_writing_them_back_changes_nothing(make_world):
    over = {"how": "hold", "until": "2027-02-28T10:00:00Z"}
    world = await make_world(ann={"rules": [NAS, over], "topics": {"news": {"muted": True}}})
    listed = await patch_rules(world, {"add": [LUNCH]})
    assert listed == [NAS | {"id": listed[0]["id"]}, LUNCH | {"id": listed[1]["id"], "made_at": "2027-03-01T09:00:00Z"}]
    await world.wait(minutes=1)
    read = await preferences(world)
    assert await world.request("PATCH", PATH, "admin", json=read) == (200, read)
    assert len(await world.rows("SELECT * FROM changes")) == 1


async def test_a_list_replaces_the_rules_in_its_order_and_an_id_drops_one(make_world):
    world = await make_world(ann={"rules": [NAS]})
    assert (await world.offer("Down", labels={"host": "nas"}))["reason"] == "muted"
    listed = await patch_rules(world, [{"what": word, "how": "digest"} for word in "cab"])
    assert [rule["what"] for rule in listed] == [[{"words": word}] for word in "cab"]
    assert (await world.offer("Down again", labels={"host": "nas"}))["reason"] != "muted"
    assert await patch_rules(world, {"drop": [listed[1]["id"]]}) == [listed[0], listed[2]]


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ([NAS, LUNCH | {"when": {"start": 1320}}], "rules[1].when[0].start: 1320 is not a time of day"),
        ({"add": [NAS | {"wen": []}]}, "rules.add[0].wen: unknown field; did you mean when?"),
        ([NAS | {"what": {"lables": {}}}], "rules[0].what[0].lables: unknown field; did you mean labels?"),
        ({"remove": []}, "rules.remove: unknown field"),
        ({"add": [NAS], "drop": ["abc"]}, "rules.drop[0]: this person has no rule with that ID"),
        ([NAS | {"what": {"source": "homelb"}}], "rules[0].what[0].source: the config has no homelb"),
        ({"add": [NAS | {"until": "2027-01-01T00:00:00Z"}]}, "rules.add[0].until: has passed"),
        ([{"what": f"host{number}", "how": "never"} for number in range(200)], "rules: the limit is 200"),
        (None, "rules: must be a list"),
    ],
)
async def test_a_mistake_in_a_rule_is_named_and_changes_nothing(world, rules, complaint):
    before = await preferences(world)
    status, message = await patch_rules(world, rules)
    assert (status, message[: len(complaint)], await preferences(world)) == (422, complaint, before)
