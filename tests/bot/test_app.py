"""The seams between the core and the features."""

from typing import get_args

import pytest

from bot import app
from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks
from commands.types import Command


@pytest.mark.parametrize(
    ("feature", "complaint"),
    [
        (Feature(registry=ChatRegistry(handlers={"snooze": print})), "handlers: snooze"),
        (Feature(hooks=Hooks(timers={"reminder": print})), "timers: reminder"),
    ],
)
async def test_a_name_that_is_registered_twice_stops_the_start(make_world, monkeypatch, feature, complaint):
    monkeypatch.setattr(app, "FEATURES", [*app.FEATURES, lambda _: feature])
    with pytest.raises(ValueError, match=f"registered twice under {complaint}"):
        await make_world()


async def test_every_command_has_a_handler_and_every_handler_a_command(world):
    commands = get_args(get_args(Command)[0])
    intents = {intent for command in commands for intent in get_args(command.model_fields["intent"].annotation)}
    assert intents == world.app.registry.handlers.keys()
