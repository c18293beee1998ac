"""The document is true, and no request made from it, however odd, gets a 500."""

import json
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema
from jsonschema import Draft202012Validator

from bot.http.openapi import document
from bot.http.routes import ntfy
from tests.bot.http.doors import send
from tests.support.world import ANN

OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, methods in document()["paths"].items()
    for method, operation in methods.items()
}
EXAMPLES = 8
ODD = (
    None,
    True,
    -1,
    1e308,
    10**30,
    "",
    " ",
    "\0",
    "é" * 300,
    "9999-12-31T23:59:59-23:59",
    "999999d",
    [],
    [None],
    {},
    {"": {}},
)
HOOK_FIELDS = (
    "text",
    "title",
    "blocks",
    "attachments",
    "monitor",
    "heartbeat",
    "jobId",
    "topic",
    "key",
    "resolved",
    "link",
)


def resolved(schema):
    if isinstance(schema, list):
        return list(map(resolved, schema))
    if isinstance(schema, dict) and "$ref" in schema:
        return resolved(document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    return {name: resolved(inner) for name, inner in schema.items()} if isinstance(schema, dict) else schema


def drawn(strategy):
    found = []

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        deadline=None,
    )
    @given(strategy)
    def draw(example):
        found.append(example)

    draw()
    return found


def requests_for(operation):
    """Parameters by place and name, and a body: some as the document says, and then one odd field at a time."""
    parameters = {(one["in"], one["name"]): from_schema(one["schema"]) for one in operation["parameters"]}
    required = {place: parameters.pop(place) for place in list(parameters) if place[0] == "path"}
    content = operation.get("requestBody", {}).get("content", {})
    schema = next((resolved(one["schema"]) for one in content.values()), {"type": "null"})
    yield from drawn(st.tuples(st.fixed_dictionaries(required, optional=parameters), from_schema(schema)))
    # The hook is the same whichever way its token comes.
    if schema.get("type") == "object" and operation["security"]:
        usual = {"text": "Hello", "topic": "door", "alerts": [{}]}
        fields = schema.get("properties", HOOK_FIELDS)
        for name in fields:
            yield from (({}, {known: usual[known] for known in usual if known in fields} | {name: odd}) for odd in ODD)


@pytest.mark.parametrize("name", OPERATIONS)
async def test_generated_requests_get_the_answers_that_the_document_promises(world, name, caplog):
    method, path, operation = OPERATIONS[name]
    asked = await world.offer("Book?", "agent", action={"summary": "Book"}, risk={"reversibility": "trivial"})
    real = {"id": ANN if "users" in path else asked["id"], "token": "agent", "topic": "door", "sequence_id": "1"}
    token = "admin" if operation["security"] == [{"admin": []}] else "agent"
    # Nothing may wait for news here.
    await world.http.server.app.shutdown()
    promised = {
        status: Draft202012Validator(resolved(content["schema"]))
        for status, response in operation["responses"].items()
        if (content := response["content"].get("application/json"))
    }
    statuses = set()
    for number, (parameters, body) in enumerate([({}, {"text": "Hello"}), *requests_for(operation)]):
        at = {
            place: {key: str(value) for (where, key), value in parameters.items() if where == place}
            for place in ("path", "query", "header")
        }
        url = path.format_map(real | {key: quote(value, safe="") for key, value in at["path"].items() if number % 2})
        data = body if isinstance(body, str) else json.dumps(body)
        headers = {"Authorization": f"Bearer {token}"} | {key: value.strip() for key, value in at["header"].items()}
        async with world.http.request(method, url, params=at["query"], headers=headers, data=data) as response:
            assert response.status < 500, (url, at, body)
            statuses.add(response.status)
            if validator := promised.get("200" if response.ok else "default"):
                validator.validate(await response.json())
    await world.wait(minutes=31)
    assert 200 in statuses
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


async def test_the_document_is_served_and_leaves_out_no_route_of_the_api(world):
    status, page = await send(world, "GET", "/openapi.json", None)
    assert (status, json.loads(page)) == (200, document())
    for_ntfy = {route.path for route in ntfy.client_routes}
    served = {route.resource.canonical for route in world.http.server.app.router.routes()}
    assert {path for path in served - for_ntfy if not path.startswith("/{topic")} <= set(document()["paths"]) <= served
    for schema in document()["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
