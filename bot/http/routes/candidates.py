"""`/v1/candidates`."""

from functools import partial
from hashlib import sha256

from aiohttp import web

from bot.base.errors import RefusalError
from bot.base.labels import with_text_labels
from bot.core.people import People, Person
from bot.features.actions import requests
from bot.features.sources import intake, silence
from bot.features.sources.intake import refusable
from bot.features.sources.responses import OpenCandidates, Standing, answer_to, as_open, standing_of
from bot.http.requests import (
    NEWS,
    DryRunQuery,
    OpenQuery,
    Waiting,
    parsed,
    people_of,
    read_body,
    read_model,
    read_query,
    source_of,
    validated,
)
from bot.store import alerts, decisions, sources
from bot.store.actions import Approval, Result
from bot.store.engine.tx import Tx
from bot.store.sources import Receipt
from gate import Candidate

routes = web.RouteTableDef()

KEY_CHARACTERS = 255
OPEN_A_PAGE = 500


@routes.post("/v1/candidates")
async def post_candidate(request: web.Request) -> web.Response:
    source = source_of(request)
    is_dry_run, key = read_query(request, DryRunQuery).dry_run, _idempotency_key(request)
    candidate = validated(Candidate, with_text_labels(parsed(await read_body(request))))

    async def work(person: Person) -> str:
        if is_dry_run:
            return answer_to(person, await intake.dry_run(person, source, candidate), stored=False).model_dump_json()
        await silence.heard(person, source)
        return await _submit_once(person, source, candidate, key)

    return web.json_response(text=await intake.for_addressee(people_of(request), source, candidate.user, work))


@routes.get("/v1/candidates")
async def list_open(request: web.Request) -> web.Response:
    source, people = source_of(request), people_of(request)
    after, granted = read_query(request, OpenQuery).after, people.config.sources[source].users or people.config.users

    async def work(tx: Tx) -> OpenCandidates:
        entries = await alerts.open_of_source(tx, source, after=after, limit=OPEN_A_PAGE + 1)
        page = entries[:OPEN_A_PAGE]
        listed = [await as_open(await people.within(tx, one.user), one) for one in page if one.user in granted]
        return OpenCandidates(candidates=listed, cursor=page[-1].id if entries[OPEN_A_PAGE:] else None)

    return web.json_response(text=(await people.database.transact(work)).model_dump_json())


@routes.get("/v1/candidates/{id}")
async def get_candidate(request: web.Request) -> web.Response:
    source = source_of(request)
    look = partial(_standing, people_of(request), source, request.match_info["id"])
    seconds = read_query(request, Waiting).wait
    standing = await request.app[NEWS].poll(source, look, lambda seen: seen.approval is not Approval.PENDING, seconds)
    return web.json_response(text=standing.model_dump_json())


@routes.post("/v1/candidates/{id}/result")
async def post_result(request: web.Request) -> web.Response:
    source = source_of(request)
    result = await read_model(request, Result)
    standing = await _standing(people_of(request), source, request.match_info["id"], result)
    return web.json_response(text=standing.model_dump_json())


async def _standing(people: People, source: str, item_id: str, result: Result | None = None) -> Standing:
    async def work(tx: Tx) -> Standing:
        entry = await decisions.get(tx, item_id)
        granted = people.config.sources[source].users or people.config.users
        if entry is None or entry.item.source != source or entry.item.origin or entry.user not in granted:
            raise RefusalError(404, "not_found", "this source has no candidate with that ID")
        person = await people.within(tx, entry.user)
        if result:
            await requests.report(person, entry, result)
            entry = await decisions.get(tx, entry.id) or entry
        return await standing_of(person, entry)

    return await refusable(people.database, work)


async def _submit_once(person: Person, source: str, candidate: Candidate, key: str | None) -> str:
    # Labels are a mapping, whose order a retry need not keep.
    in_order = candidate.model_copy(update={"labels": dict(sorted(candidate.labels.items()))}) if key else candidate
    fingerprint = sha256(in_order.model_dump_json(exclude_defaults=True).encode()).hexdigest() if key else ""
    if key and (receipt := await sources.get_receipt(person.tx, source, key)):
        if receipt.fingerprint != fingerprint:
            raise RefusalError(409, "idempotency_conflict", "this Idempotency-Key was used for another candidate")
        return receipt.answer
    (taken,) = await intake.submit(person, source, [candidate])
    answer = answer_to(person, taken).model_dump_json()
    if key:
        item_id = taken.decision.item.id
        await sources.add_receipt(
            person.tx, Receipt(source=source, key=key, fingerprint=fingerprint, decision_id=item_id, answer=answer)
        )
    return answer


def _idempotency_key(request: web.Request) -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key and (len(key) > KEY_CHARACTERS or not key.isascii()):
        raise RefusalError(400, "invalid", f"Idempotency-Key: must be at most {KEY_CHARACTERS} ASCII characters")
    return key
