import contextlib
import gc

import pytest

from tests.support.languages import LanguageFiles
from tests.support.world import World


def pytest_collection_finish():
    """The collected tests and their modules live to the end, so the collector need not walk them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
async def make_world(tmp_path_factory):
    """`await make_world(gate={...}, ann={...})` lays sections over the usual config; `ann` is over Ann's own."""
    async with contextlib.AsyncExitStack() as worlds:

        async def create(**sections):
            return await worlds.enter_async_context(World(tmp_path_factory.mktemp("world"), **sections))

        yield create


@pytest.fixture
async def world(make_world):
    return await make_world()


@pytest.fixture
def language_files(tmp_path):
    with LanguageFiles(tmp_path) as files:
        yield files
