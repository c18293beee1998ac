import asyncio

from mcp import Client, StdioServerParameters

from tests.e2e.running import TACTFUL, TOKEN

BOOKING = {
    "text": "The 09:12 is half price today",
    "action": {"summary": "Book the 09:12 train", "plan": ["Pay 19 euros"]},
    "risk": {"financial_cents": 1900, "reversibility": "irreversible"},
}


async def test_an_agent_asks_offers_hears_the_answer_and_gets_consent(home):
    async def call(tool, **arguments):
        result = await agent.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    async def complaint(tool, **arguments):
        result = await agent.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text

    env = {"TACTFUL_URL": home.bot.url, "TACTFUL_TOKEN": TOKEN}
    async with asyncio.timeout(90), Client(StdioServerParameters(command=str(TACTFUL), args=["mcp"], env=env)) as agent:
        tools = {tool.name: tool.annotations.read_only_hint for tool in (await agent.list_tools()).tools}
        assert {name for name, only_reads in tools.items() if not only_reads} == {"offer", "report_result"}

        invoice = {"text": "An invoice is due", "class": "invoices", "benefit": "high", "labels": {"number": 17}}
        asked = await call("check", candidate=invoice)
        assert (asked["verdict"], asked["id"]) == ("fire", None)
        offered = await call("offer", candidate=invoice)
        await home.ann.say(
            home.room, "pay it from the joint account", reply_to=(await home.next_with("invoice")).event_id
        )
        answers = await call("get_answers", wait_seconds=50)
        reply = answers["events"][0]
        assert (reply["candidate_id"], reply["in_reply_to"]) == (offered["id"], "An invoice is due")
        assert (await call("get_answers", after=answers["cursor"]))["events"] == []

        assert (await call("check", candidate=BOOKING))["tier"]["blocker"] == "consent_required"
        booking = await call("offer", candidate=BOOKING)
        assert booking["tier"]["operating"] == 2
        assert "approved" in await complaint("report_result", candidate_id=booking["id"], text="Too soon")
        waiting = asyncio.create_task(call("get_status", candidate_id=booking["id"], wait_seconds=50))
        request = await home.next_with("Book the 09:12")
        await home.ann.react(home.room, request.event_id, "✅")
        assert (await waiting)["approval"] == "approved"
        await call("report_result", candidate_id=booking["id"], text="Seat 41 is yours")
        assert (await home.next_with("Seat 41")).relation["event_id"] == request.event_id

        assert "reversibility" in await complaint("offer", candidate=BOOKING | {"risk": {}})
        assert "benfit" in await complaint("offer", candidate={"text": "Hello", "benfit": "high"})
        assert "may write to" in await complaint("offer", candidate={"text": "Hello", "user": "@bob:example.org"})
