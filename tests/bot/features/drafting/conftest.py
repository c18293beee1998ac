from contextlib import AsyncExitStack

import pytest

from tests.bot.features.drafting.stand_in import serving


@pytest.fixture
async def with_model(make_world):
    """`world, model = await with_model(answers..., **settings of the model)`."""
    async with AsyncExitStack() as servers:

        async def create(*answers, ann=None, **settings):
            stand_in, section = await servers.enter_async_context(serving(*answers))
            stand_in.section = section | settings
            return await make_world(model=stand_in.section, ann=ann), stand_in

        yield create
