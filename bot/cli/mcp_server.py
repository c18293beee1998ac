"""The tools. Their docstrings are what the agent reads."""

from dataclasses import dataclass
from importlib.metadata import version
from typing import Annotated
from urllib.parse import quote

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BeforeValidator, Field

from bot.base.errors import UserError
from bot.base.labels import with_text_labels
from bot.cli.client import Client, Json
from gate import Candidate

INSTRUCTIONS = """\
Tactful decides whether and when a person is interrupted, and brings their answers back.
Call `check` before you spend effort on a message, and `offer` to hand it over. `hold` is not a failure: it will be \
shown when there is room, so do not offer it again.
Before you act for the person (spend, send, delete, publish), `offer` a candidate with `action` and `risk`, and obey \
`tier.operating`: at 0 or 1, do not act; at 2, act only once `get_status` says `approved`; at 3 or 4, act. \
After acting, call `report_result`."""

# Many clients give up on a call after a minute.
Wait = Annotated[float, Field(ge=0, le=300, description="Seconds to wait for news. Use 50 or less, and call again.")]
Offered = Annotated[Candidate, BeforeValidator(with_text_labels)]
CandidateId = Annotated[str, Field(pattern=r"^\w+$", description="The `id` that `offer` gave.")]


@dataclass(frozen=True)
class Tools:
    client: Client

    async def check(self, candidate: Offered) -> Json:
        """Ask whether something would be worth telling the person now. Nothing is stored or sent.

        A few words of `text` will do. `verdict` is `fire` (it would go now), `hold` (perhaps later, from `next_at`)
        or `suppress`. With an `action`, `tier` says how far you could go, but this is not permission: `offer` it.
        """
        return await self._request("POST", "/v1/candidates", _as_json(candidate), dry_run="true")

    async def offer(self, candidate: Offered) -> Json:
        """Offer the person a message, or ask how far you may go with an action.

        `class` is a short, stable topic such as `invoice_due`; the person mutes and rates by it. `benefit` is how much
        it matters to them, and `due_at` when it stops being useful. Give a matter that goes on a `key`, and offer the
        same key with `resolved` when it is over. With `action`, state its `risk` honestly, `reversibility` at least.
        `labels` say what it is about, as in `{"project": "website"}`, so that the person's rules can pick it out.
        """
        return await self._request("POST", "/v1/candidates", _as_json(candidate))

    async def get_status(self, candidate_id: CandidateId, wait_seconds: Wait = 0) -> Json:
        """See a candidate's `verdict`, `outcome` and `approval`. It waits only while the approval is `pending`.

        Only `approved` is a yes, and it covers that exact action once. `rejected` and `expired` are a no.
        """
        return await self._request("GET", f"/v1/candidates/{quote(candidate_id)}", wait=wait_seconds)

    async def get_answers(self, after: str = "", wait_seconds: Wait = 0) -> Json:
        """Read what the person said back: events of type `outcome`, `reply` and `approval`, oldest first.

        Pass the last `cursor` as `after` to get only what is new. A reply has `text`, and `in_reply_to`, the text that
        it answers.
        """
        return await self._request("GET", "/v1/events", after=after, wait=wait_seconds)

    async def report_result(self, candidate_id: CandidateId, text: str, ok: bool = True) -> Json:
        """Tell the person in a sentence what came of an action that you carried out. If it failed, `ok` is false."""
        return await self._request("POST", f"/v1/candidates/{quote(candidate_id)}/result", {"text": text, "ok": ok})

    async def _request(self, method: str, path: str, body: Json | None = None, **query: str | float) -> Json:
        try:
            return await self.client.request(method, path, body, **query)
        except UserError as error:
            raise ToolError(str(error)) from None


def server(client: Client) -> MCPServer:
    # At INFO the SDK logs refused arguments, and so the texts of messages.
    made = MCPServer("tactful", instructions=INSTRUCTIONS, version=version("tactful"), log_level="WARNING")
    tools = Tools(client)
    for reading in (tools.check, tools.get_status, tools.get_answers):
        made.add_tool(reading, annotations=ToolAnnotations(read_only_hint=True))
    for writing in (tools.offer, tools.report_result):
        made.add_tool(writing, annotations=ToolAnnotations(destructive_hint=False))
    return made


def _as_json(candidate: Candidate) -> Json:
    return candidate.model_dump(mode="json", exclude_unset=True)
