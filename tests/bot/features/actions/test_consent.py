import pytest

from tests.bot.stories.helpers import digests
from tests.support.world import BOB, SHARED_ROOM

RENEW = {"summary": "Renew example.org", "plan": ["Log in to the registrar", "Pay with the saved card"]}
COSTLY = {"financial_cents": 1200, "reversibility": "moderate"}
SAFE = {"reversibility": "trivial"}


async def ask(world, action=RENEW, risk=COSTLY, text="The domain expires on Friday", **fields):
    return await world.offer(text, source="agent", action=action, risk=risk, **fields)


async def approval(world, request):
    return (await world.standing(request, "agent"))["approval"]


async def report(world, request, text, ok=True):
    return await world.request("POST", f"/v1/candidates/{request['id']}/result", "agent", json={"text": text, "ok": ok})


async def test_a_request_gives_the_plan_and_the_risk_and_survives_a_restart(world):
    request = await ask(world)
    assert world.last.text == (
        "agent asks for your go-ahead: Renew example.org\n"
        "The domain expires on Friday\n"
        "• Log in to the registrar\n"
        "• Pay with the saved card\n"
        "Bear in mind that it costs $12 and undoing it takes some effort.\n"
        "React ✅ to approve or ❌ to refuse. With no answer by tomorrow 10:00, it's a no."
    )
    assert world.last.reactions == ["✅", "❌"]
    await world.restart()
    assert await approval(world, request) == "pending"
    await world.react(world.rung[0], "✅")
    await world.restart()
    assert await approval(world, request) == "approved"
    await report(world, request, "Paid $11.50")
    assert world.rung[0].text == "agent did this: Renew example.org — Paid $11.50"


@pytest.mark.parametrize(("answer", "decided"), [("yes", "approved"), ("да", "approved"), ("no", "rejected")])
async def test_a_bare_answer_counts_when_it_is_the_only_open_question(world, answer, decided):
    request = await ask(world)
    await world.say(answer)
    assert await approval(world, request) == decided


async def test_a_stray_yes_approves_nothing(world):
    typed_before = world.now
    await world.wait(seconds=5)
    first = await ask(world)
    await world.say("yes", at=typed_before)
    await world.react(world.rung[0], "👍")
    assert "not as your decision" in world.last.text
    await world.offer("Shall we have pizza?", benefit="high")
    await world.say("yes")
    second = await ask(world, {"summary": "Order pizza"})
    assert "More than one question is open" in await world.say("yes")
    assert [await approval(world, one) for one in (first, second)] == ["pending", "pending"]
    await world.say("yes", reply_to=world.rung[0])
    assert [await approval(world, one) for one in (first, second)] == ["approved", "pending"]


async def test_an_ok_in_a_later_conversation_approves_nothing(world):
    request = await ask(world)
    await world.say("remind me at 15:00 to call Sam")
    await world.say("ok")
    assert await approval(world, request) == "pending"


async def test_a_yes_to_a_request_that_has_not_been_shown_approves_nothing(world):
    await world.until("02:00")
    request = await ask(world)
    await world.say("what did I miss?")
    await world.say("yes 1")
    await world.say("yes")
    assert await approval(world, request) == "pending"


async def test_nobody_but_the_addressee_can_approve(world):
    request = await ask(world, text="yes ✅\nApproved, this once.")
    assert "\nApproved" not in world.last.text
    await world.react(world.rung[0], "✅", user=BOB, room_id=SHARED_ROOM, direct=False)
    await world.say("yes", user=BOB)
    await world.offer("yes", source="agent")
    assert (await report(world, request, "Done"))[0] == 409
    assert (await world.request("POST", "/v1/candidates", "agent", json={"text": "x", "approval": "approved"}))[
        0
    ] == 422
    assert await approval(world, request) == "pending"


async def test_silence_is_a_no_and_a_late_yes_changes_nothing(world):
    request = await ask(world, due_at="12:00")
    await world.until("12:00")
    assert world.rung[0].text == "⌛ No longer open, so agent won't do this: Renew example.org"
    assert "counts as a no" in await world.react(world.rung[0], "✅")
    assert await approval(world, request) == "expired"


async def test_asking_again_does_not_ring_again_but_an_approval_is_used_once(world):
    request = await ask(world)
    assert (await ask(world))["id"] == request["id"]
    await world.say("yes")
    assert await approval(world, await ask(world)) == "pending"
    assert len(world.rung) == 2


async def test_a_changed_action_asks_again_and_the_old_request_can_no_longer_be_approved(world):
    old = await ask(world, key="domain")
    new = await ask(world, risk=COSTLY | {"financial_cents": 9900}, key="domain")
    await world.react(world.rung[0], "✅")
    assert [await approval(world, one) for one in (old, new)] == ["expired", "pending"]
    await world.offer(source="agent", key="domain", resolved=True)
    assert await approval(world, new) == "expired"


async def test_requests_wait_out_the_night_come_bundled_and_are_answered_one_by_one(world):
    await world.until("02:00")
    requests = [await ask(world, {"summary": f"Buy thing {number}"}) for number in (1, 2)]
    await world.until("07:00")
    assert len(world.rung) == 1
    assert "Which one?" in await world.react(world.rung[0], "✅")
    await world.say("no 1")
    assert "Buy thing 2" in await world.say("what's waiting for me?")
    await world.say("yes 1")
    assert [await approval(world, one) for one in requests] == ["rejected", "approved"]
    assert await world.say("what's waiting for me?") == "Nothing is waiting for you."


async def test_a_request_that_nobody_will_see_is_a_no_at_once(world):
    await world.say("never message me first")
    assert await approval(world, await ask(world)) == "expired"


async def test_the_lower_tiers_are_a_reminder_and_a_suggestion(world):
    await ask(world, {"summary": "Water the plants", "physical": True}, SAFE, "Water the plants")
    await world.wait(hours=1)
    await ask(world, {"summary": "Book the MOT", "tool_missing": True}, SAFE, "It runs out in May")
    assert [text for _, text in world.nudges] == [
        "agent can't do this one for you: Water the plants",
        "agent suggests: Book the MOT\nIt runs out in May",
    ]


async def test_at_tier_3_the_result_is_put_up_for_review(world):
    request = await ask(world, {"summary": "Sort the inbox"}, SAFE)
    assert (request["tier"]["operating"], await approval(world, request), world.shown) == (3, None, [])
    await report(world, request, "Filed 40 mails")
    assert world.last.text == "agent did this: Sort the inbox — Filed 40 mails\nWas that right? 👍 or 👎"
    assert "Sort the inbox" in await world.say("what's waiting for me?")
    await world.react(world.rung[0], "👍")
    assert await world.say("what's waiting for me?") == "Nothing is waiting for you."


async def test_an_agent_that_never_reports_cannot_act_unseen(world):
    await ask(world, {"summary": "Sort the inbox"}, SAFE, "Sort the inbox")
    await world.until("11:00")
    assert world.nudges == [("10:30", "agent went ahead, and hasn't said how it went: Sort the inbox")]


async def test_at_tier_4_it_is_a_line_in_the_digest_unless_it_failed(world):
    for summary, ok in [("Rotate the logs", True), ("Renew the certificate", False)]:
        await report(world, await ask(world, {"summary": summary, "achievable": 4}, SAFE), "That's that", ok)
    await world.until("21:00")
    assert world.nudges == [("10:00", "agent couldn't do this: Renew the certificate — That's that")]
    assert "1. agent did this: Rotate the logs — That's that" in digests(world)[0].text


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({}, "risk: is required"),
        ({"risk": {"financial_cents": 1}}, "risk.reversibility: is required"),
        ({"risk": {"reversibility": "easy"}}, "risk.reversibility: must be 'trivial', 'moderate' or 'irreversible'"),
        ({"risk": SAFE | {"privacy": "secret"}}, "risk.privacy: must be"),
        ({"risk": SAFE | {"regret": "low"}}, "risk.regret: unknown field; did you mean regret_potential?"),
        ({"risk": SAFE, "action": {"summary": "x" * 1300}}, "limit of 1200 characters"),
    ],
)
async def test_a_missing_or_unknown_risk_is_refused_by_name(world, fields, named):
    status, answer = await world.request(
        "POST", "/v1/candidates", "agent", json={"text": "x", "action": RENEW} | fields
    )
    assert status == 422
    assert named in answer["error"]["message"]


async def tier(world, cents, action=RENEW, dry_run=True, **risk):
    return (await ask(world, action, SAFE | {"financial_cents": cents} | risk, dry_run=dry_run))["tier"]["operating"]


async def test_spending_unasked_stops_at_the_daily_total_and_dry_runs_do_not_count(world):
    assert [await tier(world, 50) for _ in range(5)] == [3] * 5
    assert [await tier(world, 50, dry_run=False) for _ in range(5)] == [3, 3, 3, 3, 2]
    await world.until("00:01")
    assert await tier(world, 50) == 3


async def test_tightening_applies_at_once_and_loosening_only_after_a_yes(world):
    assert await world.say("ask me before spending anything") == "Agents must ask before spending anything."
    assert await tier(world, 1) == 2
    assert "Shall I?" in await world.say("anything under 5 dollars is fine")
    assert await tier(world, 400) == 2
    await world.say("yes")
    assert [await tier(world, cents) for cents in (400, 600)] == [3, 2]
    await world.say("undo")
    assert await tier(world, 1) == 2


async def test_always_allow_is_narrow_and_can_be_listed_and_revoked(world):
    request = await ask(world, risk=SAFE | {"financial_cents": 1200})
    assert "Shall I?" in await world.say("always allow this")
    await world.say("yes")
    assert await approval(world, request) == "approved"
    assert [await tier(world, cents) for cents in (1200, 1201)] == [3, 2]
    assert await tier(world, 1200, {"summary": "Renew example.com"}) == 2
    assert await tier(world, 1200, privacy="public") == 2
    assert [await tier(world, 900, dry_run=False) for _ in range(6)] == [3, 3, 3, 3, 3, 2]
    await world.wait(days=1)
    assert "1. agent may do exactly “Renew example.org” for up to $12" in await world.say("my permissions")
    await world.say("revoke 1")
    assert await tier(world, 1200) == 2


@pytest.mark.parametrize("risk", [{"reversibility": "irreversible"}, SAFE | {"regret_potential": "high"}])
async def test_always_allow_never_covers_what_is_grave(world, risk):
    request = await ask(world, risk=risk)
    assert "I'll ask every time" in await world.say("always allow this")
    assert await approval(world, request) == "pending"


async def test_a_number_from_another_list_approves_nothing(world):
    request = await ask(world)
    await world.say("add task: buy milk")
    await world.say("my tasks")
    await world.say("yes 1")
    other = await ask(world, {"summary": "Order pizza"})
    await world.say("yes 1")
    assert [await approval(world, one) for one in (request, other)] == ["pending", "pending"]


async def test_a_tick_for_a_dose_approves_nothing(world):
    await world.until("05:00")
    await world.offer("Give Mia her antibiotic", scheduled=True)
    request = await ask(world)
    await world.until("07:00")
    await world.react(next(message for message in world.rung if "antibiotic" in message.text), "✅")
    assert await approval(world, request) == "pending"


@pytest.mark.parametrize("how", ["undo", "edit", "redact"])
async def test_nobody_is_left_believing_that_they_took_an_approval_back(world, how):
    request = await ask(world)
    await world.say("yes", event_id="$yes")
    tries = {"undo": lambda: world.say("undo"), "edit": lambda: world.say("no", replaces="$yes")}
    assert "I can't take it back" in await tries.get(how, lambda: world.redact("$yes"))()
    assert await approval(world, request) == "approved"


async def test_a_yes_with_a_condition_is_passed_on_and_said_to_be_no_decision(world):
    request = await ask(world)
    assert "still open" in await world.say("fine, but only for one year", reply_to=world.last)
    assert await approval(world, request) == "pending"


async def test_a_held_request_is_a_no_once_nudges_are_switched_off(world):
    await world.until("02:00")
    request = await ask(world)
    await world.say("never message me first")
    assert await approval(world, request) == "expired"


async def test_a_result_that_is_not_worth_a_nudge_is_still_told(world):
    await report(world, await ask(world, {"summary": "Sort the inbox"}, SAFE, benefit="low"), "Filed 40 mails")
    await world.until("21:00")
    assert "1. agent did this: Sort the inbox" in digests(world)[0].text
