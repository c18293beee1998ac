import json

from aiohttp import FormData

from tests.bot.http.doors import cleared, offered, send
from tests.support.world import ANN


async def hook(world, method="POST", query="", **options):
    """Gives the candidate that came of it."""
    assert await send(world, method, f"/v1/hook/homelab{query}", None, **options) == (200, "ok")
    return (await offered(world))[-1]


def kuma(status, text):
    return {
        "msg": text,
        "monitor": {"id": 7, "name": "Router"},
        "heartbeat": {"status": status, "time": "2027-03-01 09:00:00"},
    }


async def test_a_text_is_found_wherever_a_sender_puts_it(world):
    ways = [
        {"json": {"text": "Done: 100%", "html": "<b>Done</b>", "user": "not a Matrix ID"}},
        {"json": {"msg": "Done: 100%", "heartbeat": None, "monitor": None}},
        {"json": {"summary": "Done: 100%"}, "method": "PUT"},
        {"json": {"content": "Done: 100%"}},
        {
            "data": '\ufeff{"message": "Done: 100%"}'.encode(),
            "headers": {"Content-Type": "application/x-www-form-urlencoded"},
        },
        {"data": b"Done: 100%\r\n", "headers": {"Content-Type": "application/x-www-form-urlencoded"}},
        {"data": "Done: 100%"},
        {"data": {"message": "Done: 100%", "data": "other"}},
        {"data": FormData({"message": "Done: 100%"}, default_to_multipart=True)},
        {"method": "GET", "query": "?message=Done:+100%25"},
    ]
    for way in ways:
        assert await hook(world, **way) == {"text": "Done: 100%", "class": "homelab"}, way


async def test_a_request_with_no_text_is_refused_and_says_where_to_put_one(world):
    for method, options in (("GET", {}), ("POST", {"json": {"note": "Hello"}}), ("POST", {"json": {"text": {"a": 1}}})):
        status, answer = await world.request(method, "/v1/hook", **options)
        assert status == 422
        assert "text, message, msg" in answer["error"]["message"]
    broken = {"headers": {"Content-Type": "multipart/form-data; boundary=x"}, "data": b"no parts"}
    assert (await world.request("POST", "/v1/hook", **broken))[0] == 400
    assert await offered(world) == []


async def test_what_only_looks_like_json_is_relayed_as_text(world):
    assert (await hook(world, data='{"text": "an "unescaped" quote"}'))["text"] == '{"text": "an "unescaped" quote"}'
    assert (await send(world, "POST", "/v1/hook", headers={"Content-Type": "application/json"}, data="{"))[0] == 400


async def test_a_token_in_the_path_may_hold_a_slash(make_world):
    world = await make_world(sources={"homelab": {"token": "a/b+c=", "users": [ANN]}})
    assert await send(world, "POST", "/v1/hook/a/b+c=", None, data="Hello") == (200, "ok")


async def test_slacks_blocks_attachments_and_links_become_plain_text(world):
    message = {
        "username": "ci",
        "blocks": [
            {"type": "header", "text": {"type": "plain_text", "text": "Build &lt;main&gt;"}},
            {
                "type": "section",
                "fields": [{"type": "mrkdwn", "text": "See <https://ci.example.org/1?a&amp;b|the log>"}],
            },
            {"type": "actions", "elements": [{"type": "button", "text": {"text": "Retry"}, "value": "retry"}]},
        ],
        "attachments": [
            {
                "color": "danger",
                "fallback": "Unused",
                "title": "Failed",
                "fields": [{"title": "Step", "value": "lint"}],
            },
            {"fallback": "Only a fallback"},
        ],
    }
    text = "Build <main>\nSee the log (https://ci.example.org/1?a&b)\nFailed\nStep: lint\nOnly a fallback"
    assert await hook(world, data={"payload": json.dumps(message)}) == {"text": text, "class": "ci", "benefit": "high"}


async def test_apprises_type_sets_the_benefit_and_its_files_are_noted(world):
    message = {"version": "1.0", "title": "Backup", "message": "Ended", "attachments": []}
    for kind, benefit in {"info": None, "success": None, "warning": "high", "failure": "high"}.items():
        assert (await hook(world, json=message | {"type": kind})).get("benefit") == benefit
    found = await hook(world, json=message | {"attachments": [{"filename": "log.txt", "base64": "YQ=="}]})
    assert found["text"] == "Backup\nEnded\n(A file came with this, which I can't pass on: log.txt.)"


async def test_home_assistant_can_open_and_close_a_matter_with_strings(world):
    fields = {"message": "The door is open", "key": "door", "benefit": "critical", "topic": "ignored"}
    assert (await hook(world, query="?topic=doors", data=fields | {"resolved": "False"}))["class"] == "doors"
    await hook(world, data={"key": "door", "resolved": "True"})
    assert cleared(world) == "The door is open"


async def test_uptime_kumas_down_and_up_are_one_message(world):
    down = await hook(world, json=kuma(0, "[Router] [🔴 Down] timeout"))
    assert (down["class"], down["benefit"]) == ("Router", "high")
    await world.wait(minutes=10)
    await hook(
        world, data=FormData({"data": json.dumps(kuma(0, "[Router] [🔴 Down] timeout"))}, default_to_multipart=True)
    )
    up = {name: part if name == "msg" else json.dumps(part) for name, part in kuma(1, "[Router] [✅ Up]").items()}
    await hook(world, "GET", params=up)
    assert cleared(world) == "[Router] [🔴 Down] timeout"


async def test_an_openclaw_run_is_told_if_it_has_a_summary_or_failed(world):
    run = {"jobId": "j1", "action": "finished", "job": {"name": "inbox"}, "status": "ok"}
    await hook(world, json=run)
    assert world.shown == []
    assert await hook(world, json=run | {"summary": "Two invoices"}) == {"text": "Two invoices", "class": "inbox"}
    failed = await hook(world, json=run | {"status": "error", "error": "timed out"})
    assert failed == {"text": "inbox\ntimed out", "class": "inbox", "benefit": "high"}
