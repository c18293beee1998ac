import argparse
import asyncio
from hashlib import sha256

import pytest

from bot.cli import send as send_command
from tests.bot.http.doors import offered, send

KUMA = {"msg": "Down", "heartbeat": {"status": 0}}
KUMA_TAGS = [{"tag_id": 1, "name": "prod", "value": ""}, {"name": "rack", "value": "2"}, {"name": "lab", "value": None}]


def alert(**labels):
    return {"json": {"alerts": [{"labels": labels}]}}


@pytest.mark.parametrize(
    ("path", "options", "labels"),
    [
        ("/v1/candidates", {"json": {"text": "Down", "labels": {"port": 80}}}, {"port": "80"}),
        (
            "/v1/alertmanager",
            alert(alertname="Disk", instance="nas:9100", __alert_rule_uid__="x", team=""),
            {"alertname": "Disk", "instance": "nas:9100"},
        ),
        (
            "/backups",
            {"data": "Failed", "headers": {"Tags": "warning, host=nas,env:prod,https://x.example,host=pi"}},
            {"host": "nas", "env": "prod", "tags": "warning https://x.example host=pi"},
        ),
        ("/", {"json": {"topic": "backups", "tags": ["nas", 7, None]}}, {"tags": "nas 7"}),
        (
            "/v1/hook",
            {
                "json": KUMA
                | {"monitor": {"id": 1, "name": "NAS", "hostname": "nas", "url": "https://", "tags": KUMA_TAGS}}
            },
            {"monitor": "NAS", "host": "nas", "tags": "prod lab", "rack": "2"},
        ),
        (
            "/v1/hook",
            {"json": KUMA | {"monitor": {"type": "http", "hostname": "old", "url": "https://ann:pw@wiki.lan/?k=1"}}},
            {"host": "wiki.lan"},
        ),
        (
            "/v1/hook",
            {"json": {"text": "Open", "hostname": "pi", "entity_id": ["a.b", "c.d"], "labels": {"n": 1, "x": []}}},
            {"host": "pi", "entity_id": "a.b c.d", "n": "1"},
        ),
        ("/v1/hook?host=nas&labels=env=prod,disk", {"data": "Full"}, {"host": "nas", "env": "prod", "tags": "disk"}),
    ],
)
async def test_each_format_gives_its_labels(world, path, options, labels):
    assert (await send(world, "POST", path, **options))[0] == 200
    assert [one["labels"] for one in await offered(world)] == [labels]


async def test_a_lenient_route_cuts_what_does_not_fit_and_keeps_the_machine(world):
    many = {f"{number}{'n' * 300}": "v" * 300 for number in range(50)}
    assert (await send(world, "POST", "/v1/alertmanager", **alert(**many, instance="nas")))[0] == 200
    (labels,) = [one["labels"] for one in await offered(world)]
    assert (len(labels), labels["instance"], max(map(len, [*labels, *labels.values()]))) == (32, "nas", 255)


@pytest.mark.parametrize(
    ("labels", "complaint"),
    [
        (["nas"], "labels: must be a mapping"),
        ({"host": ["nas"]}, "labels.host: must be text"),
        ({"host": ""}, "labels.host: cannot be empty"),
        ({"host": "n" * 256}, "255"),
        (dict.fromkeys(map(str, range(33)), "x"), "32"),
    ],
)
async def test_a_candidates_own_labels_are_refused_with_the_cause(world, labels, complaint):
    status, answer = await world.request("POST", "/v1/candidates", json={"text": "Down", "labels": labels})
    assert (status, complaint in answer["error"]["message"]) == (422, True)


async def test_a_retry_is_known_as_the_last_release_knew_it_and_in_any_order_of_labels(world):
    async def post(key, **fields):
        return await world.request(
            "POST", "/v1/candidates", headers={"Idempotency-Key": key}, json={"text": "A"} | fields
        )

    await post("plain", benefit="high")
    released = sha256(b'{"text":"A","benefit":"high"}').hexdigest()
    assert await world.rows("SELECT fingerprint FROM idempotency") == [{"fingerprint": released}]
    assert await post("two", labels={"a": "1", "b": "2"}) == await post("two", labels={"b": "2", "a": "1"})
    assert (await post("two", labels={"a": "1"}))[0] == 409


async def test_the_command_sends_labels(world, capsys, monkeypatch):
    monkeypatch.setenv("TACTFUL_TOKEN", "homelab")
    send_command.add_arguments(parser := argparse.ArgumentParser())
    words = ["Down", "--url", str(world.http.make_url("/")), "--label", "query=a=b"]
    await asyncio.to_thread(send_command.run, parser.parse_args([*words, "--label", "host=nas"]))
    assert [one["labels"] for one in await offered(world)] == [{"query": "a=b", "host": "nas"}]
    with pytest.raises(SystemExit):
        parser.parse_args([*words, "--label", "nas"])
    assert "as in host=nas" in capsys.readouterr().err
