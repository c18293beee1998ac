import asyncio
import json

import pytest

from tests.support.world import ANN, BOB, SHARED_ROOM

PATH = "/v1/candidates"


async def stored(world):
    return len(await world.rows("SELECT id FROM decisions"))


async def test_a_candidate_gets_a_verdict_and_reaches_its_person(world):
    answer = await world.offer("The backup failed", benefit="high", user=BOB)
    assert set(answer) == {"id", "verdict", "reason", "explanation", "next_at", "score", "threshold"}
    assert (answer["verdict"], answer["reason"]) == ("fire", "worth_it")
    assert [(message.user, message.text) for message in world.rung] == [(BOB, "The backup failed")]
    await world.react(world.last, "👍", user=BOB)
    assert (await world.standing(answer))["outcome"] == "accepted"


async def test_a_dry_run_gives_the_real_answer_and_leaves_no_trace(world):
    await world.until("23:30")
    asked = await world.offer("The backup failed", benefit="high", dry_run=True)
    assert (asked["reason"], asked["next_at"]) == ("quiet_hours", "2027-03-02T07:00:00+01:00")
    assert await stored(world) == 0
    assert await world.offer("The backup failed", benefit="high") | {"id": None} == asked


@pytest.mark.parametrize(
    ("query", "status"),
    [("dry_run", 200), ("dry_run=TRUE", 200), ("dry_run=1", 200), ("dryrun=true", 400), ("dry_run=maybe", 400)],
)
async def test_no_spelling_of_a_dry_run_sends_for_real(world, query, status):
    assert (await world.request("POST", f"{PATH}?{query}", json={"text": "Only asking"}))[0] == status
    assert await stored(world) == 0


async def test_a_retry_with_the_same_key_is_taken_once_even_across_a_restart(world):
    def post(text, token="homelab"):
        return world.request("POST", PATH, token, {"Idempotency-Key": "one"}, json={"text": text})

    first, second = await asyncio.gather(post("Parcel is here"), post("Parcel is here"))
    await world.restart()
    assert first == second == await post("Parcel is here")
    assert await stored(world) == 1
    status, refusal = await post("Something else")
    assert (status, refusal["error"]["code"]) == (409, "idempotency_conflict")
    assert (await post("Parcel is here", "agent"))[1]["id"] != first[1]["id"]


async def test_a_bom_and_crlf_change_nothing(world):
    body = "\ufeff" + json.dumps({"text": "Привет", "benefit": "HIGH"}, indent=1, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert (await world.request("POST", PATH, data=body.encode()))[0] == 200
    assert world.last.text == "Привет"


async def test_bad_input_is_refused_by_name_and_nothing_is_stored(world):
    cases = [
        (b"", 400, "not JSON"),
        (b'{"text": "a",}', 400, "not JSON"),
        (b'{"text": "caf\xe9"}', 400, "UTF-8"),
        (b'{"text": "\\ud83d"}', 400, "not JSON"),
        (b'{"text": "a", "cost_tokens": NaN}', 400, "not JSON"),
        (b'["text"]', 400, "one JSON object"),
        (b"{}", 422, "text: is required"),
        (b'{"text": " "}', 422, "text: is required"),
        (b'{"text": "a", "benfit": "high"}', 422, "benfit: unknown field; did you mean benefit?"),
        (b'{"text": "a", "benefit": "huge"}', 422, "benefit: must be"),
        (b'{"text": "a", "due_at": "2027-03-01T12:00"}', 422, "needs a UTC offset"),
        (b'{"resolved": true}', 422, "`key`"),
    ]
    for body, expected, cause in cases:
        status, answer = await world.request("POST", PATH, data=body)
        assert status == expected, body
        assert cause in answer["error"]["message"]
    status, answer = await world.request("POST", PATH, headers={"Content-Encoding": "gzip"}, data=b"not gzip at all")
    assert (status, answer["error"]["code"]) == (400, "bad_body")
    assert await stored(world) == 0


async def test_a_source_writes_only_to_the_people_and_rooms_that_it_was_given(world):
    for fields in ({"user": BOB}, {"user": "@nobody:example.org"}, {"room": SHARED_ROOM}):
        status, answer = await world.request("POST", PATH, "agent", json={"text": "Hello", **fields})
        assert (status, answer["error"]["code"]) == (403, "forbidden")
    assert await stored(world) == 0


async def test_with_several_people_and_no_default_the_addressee_must_be_named(make_world):
    world = await make_world(sources={"homelab": {"token": "homelab"}})
    status, answer = await world.request("POST", PATH, json={"text": "Hello"})
    assert status == 422
    assert "sources.homelab.users" in answer["error"]["message"]
    assert (await world.offer("Hello", user=ANN))["verdict"] == "fire"


async def test_a_source_uses_no_lane_that_it_was_not_granted(world):
    await world.offer("Uses up the gap", benefit="high")
    assert (await world.offer("Dose", "agent", scheduled=True))["verdict"] == "hold"
    assert (await world.offer("Dose", scheduled=True))["reason"] == "requested"
    await world.until("03:00")
    assert (await world.offer("Fire", "agent", benefit="critical"))["reason"] == "quiet_hours"
    assert (await world.offer("Fire", benefit="critical"))["reason"] == "critical"
    action = {"text": "Pay", "action": {"summary": "Pay"}, "risk": {"reversibility": "trivial"}}
    assert (await world.request("POST", PATH, json=action))[0] == 403


async def test_a_source_cannot_see_or_touch_what_another_offered(world):
    answer = await world.offer("Disk full", benefit="critical", key="disk")
    theirs = await world.request("GET", f"{PATH}/{answer['id']}", "agent")
    assert theirs == await world.request("GET", f"{PATH}/unknown", "agent")
    assert theirs[0] == 404
    assert (await world.request("POST", f"{PATH}/{answer['id']}/result", "agent", json={"text": "Done"}))[0] == 404
    await world.offer(source="agent", key="disk", resolved=True)
    assert world.last.edits == 0


async def test_a_source_no_longer_sees_the_candidates_of_someone_taken_from_it(world):
    answer = await world.offer("Hello", user=BOB)
    await world.restart(sources={"homelab": {"token": "homelab", "users": [ANN]}})
    assert (await world.request("GET", f"{PATH}/{answer['id']}"))[0] == 404


async def test_nothing_to_report_is_logged_and_never_shown(world):
    for text in ("HEARTBEAT_OK", " **NO_REPLY**\n", "[silent]", "`HEARTBEAT_OK`."):
        for dry_run in (True, False):
            answer = await world.offer(text, benefit="critical", dry_run=dry_run)
            assert (answer["verdict"], answer["reason"]) == ("suppress", "nothing_to_report")
    await world.wait(days=2)
    assert world.shown == []
    assert "HEARTBEAT" not in await world.say("what did I miss?")
    assert (await world.offer("HEARTBEAT_OK never came from the NAS"))["verdict"] == "fire"


async def test_a_reading_of_the_quota_holds_what_costs_tokens(world):
    assert await world.request("PUT", "/v1/usage", json={"weekly": {"pct": 100}}) == (200, {"pressure": 1})
    assert (await world.offer("A summary", cost_tokens=150))["reason"] == "quota"
    await world.request("PUT", "/v1/usage", json={"weekly": {"pct": 5}})
    assert world.last.text == "A summary"
    assert (await world.request("PUT", "/v1/usage", json={"weekly": {"pct": -1}}))[0] == 422
