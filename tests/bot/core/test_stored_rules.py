import pytest
from pydantic import ValidationError

from bot.config.models import Config
from bot.core.preferences import TooManyRulesError
from gate import MOST_RULES, Rule, topic_field
from tests.support.rules import add_rule, drop_rule, prefs_of, set_values, undo
from tests.support.world import ANN, settings

NAS = {"what": "nas", "how": "never"}


def many(count):
    return [{"what": f"host{number}", "how": "never"} for number in range(count)]


async def stored(world):
    return await world.rows("SELECT name, value FROM preferences WHERE user_id = ? ORDER BY name", ANN)


async def test_the_rule_past_the_limit_is_refused_whichever_way_it_is_written(make_world):
    over = {"how": "hold", "until": "2027-02-28T10:00:00Z"}
    world = await make_world(ann={"rules": [over, *many(MOST_RULES - 2)]})
    await add_rule(world, **NAS)
    before = await stored(world)
    with pytest.raises(TooManyRulesError, match="200"):
        await add_rule(world, what="zfs", how="wake")
    with pytest.raises(TooManyRulesError):
        await set_values(world, {topic_field("backup", "muted"): True, "daily_limit": 5})
    assert await stored(world) == before


async def test_whoever_is_over_the_limit_already_can_still_remove_and_change(make_world):
    world = await make_world(ann={"topics": {f"topic{number}": {"muted": True} for number in range(500)}})
    await set_values(world, {topic_field("topic1", "muted"): False})
    await set_values(world, {"daily_limit": 5})
    prefs = await prefs_of(world)
    assert (prefs.topic("topic1").muted, prefs.daily_limit) == (False, 5)


def test_a_config_over_the_limit_is_refused():
    with pytest.raises(ValidationError, match="there are 201, and the limit is 200"):
        Config.model_validate(settings(ann={"rules": many(MOST_RULES + 1)}))


async def test_only_dropping_a_rule_of_the_configs_leaves_a_row(make_world):
    world = await make_world(ann={"rules": [NAS]})
    await drop_rule(world, await add_rule(world, what="zfs", how="wake"))
    assert await stored(world) == []
    await drop_rule(world, Rule.model_validate(NAS))
    await world.restart()
    assert (len(await stored(world)), (await prefs_of(world)).rules) == (1, ())


async def test_each_undo_restores_exactly_what_was_there(make_world):
    world = await make_world(ann={"rules": [NAS, *many(2)]})
    zfs = {"what": "zfs", "how": "wake"}
    states = []
    for adds, fields in ((True, zfs), (False, NAS), (True, NAS), (True, zfs), (False, zfs)):
        states.append((await prefs_of(world), await stored(world)))
        await world.wait(minutes=1)
        await (add_rule(world, **fields) if adds else drop_rule(world, Rule.model_validate(fields)))
    for state in reversed(states):
        await undo(world)
        assert (await prefs_of(world), await stored(world)) == state


async def test_a_rule_that_ended_over_a_week_ago_is_deleted_and_undo_passes_over_it(world):
    await set_values(world, {"voice": "brief"})
    await add_rule(world, **NAS, until=world.moment("12:00"))
    await set_values(world, {topic_field("backup", "muted_until"): world.moment("12:00")})
    await world.wait(days=7)
    await set_values(world, {"daily_limit": 4})
    assert len((await prefs_of(world)).rules) == 1
    await world.wait(days=1)
    await set_values(world, {"daily_limit": 5})
    for _ in range(3):
        await undo(world)
    prefs = await prefs_of(world)
    assert (prefs.rules, prefs.topic("backup").muted_until, prefs.daily_limit, prefs.voice) == ((), None, 3, "warm")
