"""The OpenAPI document, made from the models that read and write the requests."""

import re
from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from bot.formats.ntfy import NAME
from bot.http.candidates import KEY_CHARACTERS
from bot.http.operations import OPERATIONS, Operation, Payload

Json = dict[str, Any]
Schemas = dict[tuple[Any, JsonSchemaMode], Json]

_TOKENS = {"source": "A token from the config's `sources`.", "admin": "The config's `http.admin_token`."}
_NTFY_NAMES = ("topic", "sequence_id")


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
        fields = operation.query.model_json_schema()["properties"]
        parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in fields.items()]
    if operation.idempotent:
        key = {"type": "string", "pattern": "^[!-~]+$", "maxLength": KEY_CHARACTERS}
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": key})
    return parameters


def _content(payload: Payload, mode: JsonSchemaMode, schemas: Schemas) -> Json:
    if payload is str:
        return {"text/plain": {"schema": {"type": "string"}}}
    schema = schemas[payload, mode] if issubclass(payload, BaseModel) else {"type": "object"}
    return {"application/json": {"schema": schema}}
