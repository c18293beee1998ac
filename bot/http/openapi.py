"""The OpenAPI document, made from the models that read and write the requests."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Any, Literal

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from bot.features.sources.responses import Answer, OpenCandidates, Standing
from bot.http.errors import Failure, NtfyFailure
from bot.http.formats.alertmanager import AlertGroup
from bot.http.formats.ntfy import NAME, Publication
from bot.http.requests import DryRunQuery, OpenQuery, Paging, Waiting
from bot.http.routes.candidates import KEY_CHARACTERS
from bot.http.routes.events import EventPage
from bot.http.routes.ntfy import NtfyMessage
from bot.http.routes.preferences import ShownPreferences
from bot.http.routes.relay import RelayQuery
from bot.http.routes.status import Health, Pressure
from bot.http.routes.webhooks import Receipts
from bot.store.actions import Result
from gate import Candidate, PreferencesPatch, Usage

Json = dict[str, Any]
Schemas = dict[tuple[Any, JsonSchemaMode], Json]

_TOKENS = {"source": "A token from the config's `sources`.", "admin": "The config's `http.admin_token`."}
_NTFY_NAMES = ("topic", "sequence_id")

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


class _AsPeopleWrite(GenerateJsonSchema):
    """Durations and times of day are not in their ISO 8601 forms here."""

    def timedelta_schema(self, schema: object) -> Json:
        return {"type": "string", "examples": ["90s", "30m", "6h", "2d"]}

    def time_schema(self, schema: object) -> Json:
        return {"type": "string", "pattern": "^[0-9]{1,2}:[0-5][0-9]$", "examples": ["23:00"]}


@cache
def document() -> Json:
    uses: list[tuple[Payload | None, JsonSchemaMode]] = []
    for operation in OPERATIONS:
        uses += [
            (operation.takes, "validation"),
            (operation.gives, "serialization"),
            (operation.fails, "serialization"),
        ]
    schemas, shared = models_json_schema(
        [(model, mode) for model, mode in uses if model and issubclass(model, BaseModel)],
        ref_template="#/components/schemas/{model}",
        schema_generator=_AsPeopleWrite,
    )
    paths: Json = {}
    for operation in OPERATIONS:
        method, path = operation.request.split()
        paths.setdefault(path, {})[method.lower()] = _described(operation, schemas)
    tokens = {name: {"type": "http", "scheme": "bearer", "description": text} for name, text in _TOKENS.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tactful", "version": version("tactful")},
        "paths": paths,
        "components": {"schemas": shared["$defs"], "securitySchemes": tokens},
    }


def _described(operation: Operation, schemas: Schemas) -> Json:
    described = {
        "operationId": operation.name,
        "summary": operation.summary,
        "security": [{operation.token: []}] if operation.token else [],
        "parameters": _parameters(operation),
        "responses": {
            "200": {"description": "Done.", "content": _content(operation.gives, "serialization", schemas)},
            "default": {"description": "Not done.", "content": _content(operation.fails, "serialization", schemas)},
        },
    }
    if operation.takes is None:
        return described
    return described | {"requestBody": {"required": True, "content": _content(operation.takes, "validation", schemas)}}


def _parameters(operation: Operation) -> list[Json]:
    parameters = []
    for name in re.findall(r"\{(\w+)\}", operation.request):
        form = {"pattern": f"^{NAME}$"} if name in _NTFY_NAMES else {"minLength": 1}
        parameters.append({"name": name, "in": "path", "required": True, "schema": {"type": "string"} | form})
    if operation.query:
        query = operation.query.model_json_schema()
        for name, schema in query["properties"].items():
            required = {"required": True} if name in query.get("required", ()) else {}
            parameters.append({"name": name, "in": "query", "schema": schema} | required)
    if operation.idempotent:
        key = {"type": "string", "pattern": "^[!-~]+$", "maxLength": KEY_CHARACTERS}
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": key})
    return parameters


def _content(payload: Payload, mode: JsonSchemaMode, schemas: Schemas) -> Json:
    if payload is str:
        return {"text/plain": {"schema": {"type": "string"}}}
    schema = schemas[payload, mode] if issubclass(payload, BaseModel) else {"type": "object"}
    return {"application/json": {"schema": schema}}


def _ntfy(name: str, request: str, summary: str, takes: Payload | None = None) -> Operation:
    return Operation(name, request, summary, NtfyMessage, takes, RelayQuery, fails=NtfyFailure)


_PREFERENCES = "/v1/users/{id}/preferences"

OPERATIONS = (
    Operation("health", "GET /health", "Whether the bot is syncing and can write", Health, token=None, fails=Health),
    Operation("offer", "POST /v1/candidates", "Offer a candidate", Answer, Candidate, DryRunQuery, idempotent=True),
    Operation("open", "GET /v1/candidates", "What is held, unanswered or unresolved", OpenCandidates, None, OpenQuery),
    Operation(
        "standing", "GET /v1/candidates/{id}", "A candidate's state; can wait for an approval", Standing, None, Waiting
    ),
    Operation("report", "POST /v1/candidates/{id}/result", "Report what came of an action", Standing, Result),
    Operation("events", "GET /v1/events", "Outcomes, replies and approvals, by long poll", EventPage, None, Paging),
    Operation("usage", "PUT /v1/usage", "Give a reading of the token quota", Pressure, Usage),
    Operation("preferences", f"GET {_PREFERENCES}", "A person's preferences", ShownPreferences, token="admin"),
    Operation(
        "prefer", f"PATCH {_PREFERENCES}", "Change some of them", ShownPreferences, PreferencesPatch, token="admin"
    ),
    Operation(
        "alerts", "POST /v1/alertmanager", "Alertmanager's or Grafana's webhook", Receipts, AlertGroup, RelayQuery
    ),
    Operation("hook", "POST /v1/hook", "Any JSON or form that has a text", str, dict, RelayQuery),
    Operation(
        "hookByPath", "POST /v1/hook/{token}", "The same, with the token in the path", str, dict, RelayQuery, None
    ),
    _ntfy("ntfyPublishJson", "POST /", "Publish JSON, as to ntfy", Publication),
    _ntfy("ntfyPublish", "POST /{topic}", "Publish text, as to ntfy, whose headers apply", str),
    _ntfy("ntfyUpdate", "POST /{topic}/{sequence_id}", "Publish or update a matter", str),
    _ntfy("ntfyDelete", "DELETE /{topic}/{sequence_id}", "Say that a matter is over"),
    Operation("metrics", "GET /metrics", "Statistics for Prometheus", str, token="admin"),
    Operation("openapi", "GET /openapi.json", "This document", dict, token=None),
)
