import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.matrix.inspect import client_api

POINTER = {"/.well-known/matrix/client": {"m.homeserver": {"base_url": "https://matrix.example.org/"}}}


@pytest.mark.parametrize(
    ("pages", "found"),
    [
        (POINTER, "https://matrix.example.org"),
        (POINTER | {"/_matrix/client/versions": {"versions": ["v1.11"]}}, None),
        ({"/.well-known/matrix/client": {"m.homeserver": {"base_url": 7}}}, None),
        ({}, None),
    ],
)
async def test_a_name_leads_to_the_client_api_unless_it_is_one(pages, found):
    async def serve(request):
        return web.json_response(pages[request.path]) if request.path in pages else web.Response(status=404)

    async with RawTestServer(serve) as server:
        url = f"http://127.0.0.1:{server.port}"
        assert await client_api(url) == (found or url)
