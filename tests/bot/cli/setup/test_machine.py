from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.cli.setup import checks
from bot.cli.setup.checks import examine
from bot.config.loading import load
from bot.config.sources import Http


async def test_a_broken_config_is_the_only_finding(tmp_path):
    (tmp_path / "config.yaml").write_text("matrx: {}")
    (finding,) = [finding async for finding in examine(tmp_path / "config.yaml")]
    assert (finding.name, finding.ok, finding.fix) == ("config", False, "Did you mean matrix?")


def test_a_config_that_names_its_secrets_instead_of_holding_them_may_be_public(tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET", "correct horse")
    file = tmp_path / "config.yaml"
    file.write_text(
        'matrix: {homeserver: "https://a.org", user: "@b:a.org", password: "${SECRET}"}\nusers: {"@c:a.org": }'
    )
    file.chmod(0o644)
    assert checks.config_file(file, load(file)).ok


def test_a_data_folder_needs_a_place_and_some_space(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    assert checks.data_folder(tmp_path / "not" / "yet").ok
    assert "is a file" in checks.data_folder(tmp_path / "file" / "data").detail
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    assert "Only 3 MB" in checks.data_folder(tmp_path).detail


async def test_a_bot_in_trouble_is_told_from_another_program():
    async def unhealthy(_):
        return web.json_response({"status": "not syncing"}, status=503)

    async with RawTestServer(unhealthy) as server:
        finding = await checks.port(Http(listen=f"127.0.0.1:{server.port}"))
    assert not finding.ok
    assert "reports: not syncing" in finding.detail
