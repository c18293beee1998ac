import pytest

from tests.bot.http.doors import cleared, offered
from tests.support.world import ANN


def alert(name="DiskFull", severity="critical", status="firing", instance="nas:9100", **fields):
    return {
        "status": status,
        "labels": {"alertname": name, "instance": instance} | ({"severity": severity} if severity else {}),
        "annotations": {"summary": "The disk is full"},
        "startsAt": "2027-03-01T08:59:00.123456789Z",
        "endsAt": "0001-01-01T00:00:00Z",
        "generatorURL": "",
        "fingerprint": f"{name}-{instance}",
    } | fields


async def post(world, *alerts, token="homelab", **fields):
    group = {"version": "4", "status": "firing", "receiver": "tactful", "alerts": alerts, **fields}
    status, answer = await world.request("POST", "/v1/alertmanager", token, json=group)
    assert status == 200, answer
    return answer["ids"]


async def test_an_alert_that_fires_repeats_and_resolves_is_one_message(world):
    for _ in range(3):
        await post(world, alert())
        await world.wait(hours=3)
    await post(world, alert(status="resolved"), alert("Other", "info"))
    assert (cleared(world), world.last.edits) == ("The disk is full (nas:9100)", 1)


async def test_severity_becomes_benefit(world):
    severities = ("critical", "Warning", "info", None, "P2")
    await post(world, *(alert(str(severity), severity) for severity in severities))
    assert [one["benefit"] for one in await offered(world)] == ["critical", "high", "low", "high", "high"]


async def test_critical_wakes_nobody_unless_the_source_is_granted_that(world):
    await world.until("02:00")
    await post(world, alert(), alert("Gone", instance="pi"), token="agent")
    await world.until("03:00")
    await post(world, alert("Gone", instance="pi", status="resolved"), token="agent")
    await world.until("08:00")
    assert world.nudges == [("07:00", "The disk is full (nas:9100)\n(since 02:00)")]


@pytest.mark.parametrize(("severity", "left_out"), [("critical", 490), ("warning", 300)])
async def test_500_alerts_are_one_message_that_counts_the_rest(world, severity, left_out):
    flood = [alert(severity=severity, instance=f"host{number}") for number in range(500)]
    assert len(await post(world, *flood)) == 500
    await world.wait(minutes=30)
    await post(world, *flood)
    (message,) = world.shown
    assert f"and {left_out} more" in message.text
    await post(world, alert("Smoke"))
    assert len(world.rung) == 2


async def test_what_the_sender_left_out_is_counted_in_the_persons_language(make_world):
    world = await make_world(ann={"language": "ru"})
    await post(world, alert("Old", status="resolved"), alert(), truncatedAlerts=22)
    assert "Ещё 22 оповещения" in world.last.text


async def test_grafana_links_to_its_panel_and_its_test_comes_at_once(world):
    texts = {"summary": "CPU is high", "description": "97% on nas"}
    await post(world, alert("CPU", instance="nas", annotations=texts, panelURL="https://g.example.org/p", values=None))
    assert world.last.text == "🚨 CPU is high\n97% on nas\nhttps://g.example.org/p"
    await post(world, alert("TestAlert", None, instance="Grafana", annotations=None), version="1", orgId=1)
    assert world.last.text == "TestAlert (Grafana)"


async def test_without_a_fingerprint_the_labels_are_the_key(world):
    labels = {"alertname": "A" * 300, "severity": "critical", "port": 9100}
    await post(world, {"labels": labels})
    await post(world, {"labels": dict(reversed(labels.items()))}, status="resolved")
    assert world.last.text.startswith("✅")


async def test_the_watchdog_is_never_shown_but_its_end_is(make_world):
    world = await make_world(sources={"homelab": {"token": "homelab", "users": [ANN], "expect_every": "1h"}})
    for _ in range(3):
        assert await post(world, alert("Watchdog", "none")) == []
        await world.wait(hours=1)
    assert world.shown == []
    await world.wait(minutes=10)
    assert "haven't heard from homelab" in world.last.text


async def test_what_is_not_a_group_of_alerts_is_refused_by_name(world):
    status, answer = await world.request("POST", "/v1/alertmanager", json={"text": "Hello"})
    assert (status, answer["error"]["message"]) == (422, "alerts: is required")
