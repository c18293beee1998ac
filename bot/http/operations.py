"""What each route takes and gives, for the OpenAPI document."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from bot.formats.alertmanager import AlertGroup
from bot.formats.ntfy import Publication
from bot.http.errors import Failure, NtfyFailure
from bot.http.events import EventPage
from bot.http.ntfy import NtfyMessage
from bot.http.queries import Paging, Rehearsal, Waiting
from bot.http.relaying import Place
from bot.http.status import Health, Pressure
from bot.http.webhooks import Receipts
from bot.sources.standing import Answer, Standing
from bot.store.actions import Result
from gate import Candidate, Preferences, Usage

Payload = type[BaseModel] | type[str] | type[dict[str, object]]
"""A model as JSON, plain text, or any JSON object."""


@dataclass(frozen=True)
class Operation:
    name: str
    request: str
    summary: str
    gives: Payload
    takes: Payload | None = None
    query: type[BaseModel] | None = None
    token: Literal["source", "admin"] | None = "source"
    fails: type[BaseModel] = Failure
    idempotent: bool = False


def _ntfy(name: str, request: str, summary: str, takes: Payload | None = None) -> Operation:
    return Operation(name, request, summary, NtfyMessage, takes, Place, fails=NtfyFailure)


_PREFERENCES = "/v1/users/{id}/preferences"

OPERATIONS = (
    Operation("health", "GET /health", "Whether the bot is syncing and can write", Health, token=None, fails=Health),
    Operation("offer", "POST /v1/candidates", "Offer a candidate", Answer, Candidate, Rehearsal, idempotent=True),
    Operation(
        "standing", "GET /v1/candidates/{id}", "A candidate's state; can wait for an approval", Standing, None, Waiting
    ),
    Operation("report", "POST /v1/candidates/{id}/result", "Report what came of an action", Standing, Result),
    Operation("events", "GET /v1/events", "Outcomes, replies and approvals, by long poll", EventPage, None, Paging),
    Operation("usage", "PUT /v1/usage", "Give a reading of the token quota", Pressure, Usage),
    Operation("preferences", f"GET {_PREFERENCES}", "A person's preferences", Preferences, token="admin"),
    Operation("prefer", f"PATCH {_PREFERENCES}", "Change some of them", Preferences, Preferences, token="admin"),
    Operation("alerts", "POST /v1/alertmanager", "Alertmanager's or Grafana's webhook", Receipts, AlertGroup, Place),
    Operation("hook", "POST /v1/hook", "Any JSON or form that has a text", str, dict, Place),
    Operation("hookByPath", "POST /v1/hook/{token}", "The same, with the token in the path", str, dict, Place, None),
    _ntfy("ntfyPublishJson", "POST /", "Publish JSON, as to ntfy", Publication),
    _ntfy("ntfyPublish", "POST /{topic}", "Publish text, as to ntfy, whose headers apply", str),
    _ntfy("ntfyUpdate", "POST /{topic}/{sequence_id}", "Publish or update a matter", str),
    _ntfy("ntfyDelete", "DELETE /{topic}/{sequence_id}", "Say that a matter is over"),
    Operation("metrics", "GET /metrics", "Statistics for Prometheus", str, token="admin"),
    Operation("openapi", "GET /openapi.json", "This document", dict, token=None),
)
