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
