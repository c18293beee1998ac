"""Every way to send one text, so that a promise can be tested through each."""

import json


async def through(world, door, text, token="homelab", query=None):
    """Gives the status and the body. The message is high, and waits for nothing but settling."""
    alert = {"labels": {"alertname": "Disk", "severity": "warning"}, "annotations": {"summary": text}}
    kuma = {"msg": text, "monitor": {"id": 1, "name": "NAS"}, "heartbeat": {"status": 0}}
    path, options = {
        "candidate": ("/v1/candidates", {"json": {"text": text, "benefit": "high"}}),
        "ntfy": ("/alerts", {"data": text.encode()}),
        "ntfy json": ("/", {"json": {"topic": "alerts", "message": text}}),
        "alertmanager": ("/v1/alertmanager", {"json": {"alerts": [alert]}}),
        "slack": (f"/v1/hook/{token}", {"json": {"text": text}}),
        "slack form": (f"/v1/hook/{token}", {"data": {"payload": json.dumps({"text": text}, ensure_ascii=False)}}),
        "apprise": ("/v1/hook", {"json": {"version": "1.0", "title": "", "message": text, "type": "failure"}}),
        "home assistant": ("/v1/hook", {"data": {"message": text}}),
        "uptime kuma": (f"/v1/hook/{token}", {"json": kuma}),
    }[door]
    return await send(world, "POST", path, None if token in path else token, params=query, **options)


DOORS = (
    "candidate",
    "ntfy",
    "ntfy json",
    "alertmanager",
    "slack",
    "slack form",
    "apprise",
    "home assistant",
    "uptime kuma",
)


async def send(world, method, path, token="homelab", headers=None, **options):
    """As `world.request`, for an answer that need not be JSON."""
    headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
    async with world.http.request(method, path, headers=headers, **options) as response:
        answer = response.status, await response.text()
    await world.settle()
    return answer


async def offered(world):
    """The candidates that the gate has been given, as their sources offered them."""
    return [json.loads(row["offered"]) for row in await world.rows("SELECT offered FROM decisions ORDER BY id")]


def cleared(world):
    """The text of the only message in the room, which has been marked as over."""
    (message,) = world.shown
    mark, _, text = message.text.partition(": ")
    assert mark.startswith("✅")
    return text
