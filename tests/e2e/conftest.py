import asyncio
import contextlib
import uuid

import pytest

from bot.cli.demo.homeserver import Homeserver
from tests.support.matrix_user import MatrixUser

PASSWORD = "correct horse"


@pytest.fixture(scope="session")
def homeserver(tmp_path_factory):
    """One Synapse per test process. Tests share it, so each makes its own accounts, and none stops it."""
    server = Homeserver(tmp_path_factory.mktemp("synapse"))
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(server.start())
        yield server
        runner.run(server.stop())


@pytest.fixture
def new_account(homeserver):
    """`await new_account("bot")` gives the Matrix ID of a fresh account whose password is `PASSWORD`."""
    return lambda name: homeserver.register(f"{name}-{uuid.uuid4().hex[:8]}", PASSWORD)


@pytest.fixture
async def new_person(homeserver, new_account):
    """`await new_person("ann")` gives a logged-in `Person` with a fresh account."""
    async with contextlib.AsyncExitStack() as people:

        async def create(name):
            return await people.enter_async_context(MatrixUser(homeserver.url, await new_account(name), PASSWORD))

        yield create
