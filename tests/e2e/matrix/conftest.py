import contextlib

import pytest

from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import Bot
from tests.e2e.matrix.nio_client import NioDevice
from tests.e2e.proxy import Proxy
from tests.support.matrix_user import MatrixUser


@pytest.fixture
async def proxy(homeserver):
    async with Proxy(homeserver.url) as proxy:
        yield proxy


@pytest.fixture
async def ann(new_person):
    return await new_person("ann")


@pytest.fixture
async def bob(new_person):
    """Not configured, unless a test adds him."""
    return await new_person("bob")


@pytest.fixture
async def bot(proxy, new_account, ann, tmp_path):
    """Serves Ann through the proxy. Not started."""
    bot = Bot(proxy.url, await new_account("bot"), [ann], tmp_path / "keys")
    yield bot
    await bot.stop()


@pytest.fixture
async def room(bot, ann):
    """Ann's unencrypted direct room, with the bot running."""
    return await bot.meet(ann)


@pytest.fixture
async def as_bot(homeserver, bot):
    """`await as_bot()` is another client, logged in to the bot's account."""
    async with contextlib.AsyncExitStack() as clients:
        yield lambda: clients.enter_async_context(MatrixUser(homeserver.url, bot.user_id, PASSWORD))


@pytest.fixture
async def new_device(homeserver):
    """`await new_device(ann)` logs her in on a client that can encrypt."""
    async with contextlib.AsyncExitStack() as devices:
        yield lambda person: devices.enter_async_context(NioDevice(homeserver.url, person.user_id))


@pytest.fixture
async def phone(ann, new_device):
    return await new_device(ann)


@pytest.fixture
async def secret_room(bot, ann, phone):
    """Ann's encrypted direct room, with the bot running."""
    return await bot.meet(ann, encrypted=True)
