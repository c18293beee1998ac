"""`/v1/candidates`."""

from collections.abc import Awaitable, Callable
from hashlib import sha256

from aiohttp import web

from bot.actions import results
from bot.core.people import Person
from bot.http.bodies import read_model
from bot.http.context import people_of, source_of
from bot.sources import intake
from bot.sources.refusal import RefusalError
from bot.sources.standing import answer_to, standing_of
from bot.store import decisions, idempotency
from bot.store.actions import Result
from bot.store.decisions import Entry
from bot.store.idempotency import Receipt
from bot.store.tx import Tx
from gate.candidate import Candidate

routes = web.RouteTableDef()

_KEY_CHARACTERS = 255
_FLAGS = {"true": True, "1": True, "yes": True, "": True, "false": False, "0": False, "no": False}


@routes.post("/v1/candidates")
async def post_candidate(request: web.Request) -> web.Response:
    source, people = source_of(request), people_of(request)
    is_dry_run, key = _is_dry_run(request), _idempotency_key(request)
    candidate = await read_model(request, Candidate)

    async def work(person: Person) -> str:
        if is_dry_run:
            return answer_to(person, await intake.rehearse(person, source, candidate), stored=False).model_dump_json()
        return await _submit_once(person, source, candidate, key)

    return web.json_response(text=await people.act(intake.addressee(people.config, source, candidate.user), work))


@routes.get("/v1/candidates/{id}")
async def get_candidate(request: web.Request) -> web.Response:
    return await _standing(request, source_of(request))


@routes.post("/v1/candidates/{id}/result")
async def post_result(request: web.Request) -> web.Response:
    source = source_of(request)
    result = await read_model(request, Result)
    return await _standing(request, source, lambda person, entry: results.report(person, entry, result))


async def _standing(
    request: web.Request, source: str, first: Callable[[Person, Entry], Awaitable[None]] | None = None
) -> web.Response:
    people = people_of(request)

    async def work(tx: Tx) -> str:
        entry = await decisions.get(tx, request.match_info["id"])
        if entry is None or entry.item.source != source or entry.user not in people.config.users:
            raise RefusalError(404, "not_found", "this source has no candidate with that ID")
        person = await people.within(tx, entry.user)
        if first:
            await first(person, entry)
            entry = await decisions.get(tx, entry.id) or entry
        return (await standing_of(person, entry)).model_dump_json()

    return web.json_response(text=await people.database.transact(work))


async def _submit_once(person: Person, source: str, candidate: Candidate, key: str | None) -> str:
    fingerprint = sha256(candidate.model_dump_json(exclude_defaults=True).encode()).hexdigest() if key else ""
    if key and (receipt := await idempotency.get(person.tx, source, key)):
        if receipt.fingerprint != fingerprint:
            raise RefusalError(409, "idempotency_conflict", "this Idempotency-Key was used for another candidate")
        return receipt.answer
    (taken,) = await intake.submit(person, source, [candidate])
    answer = answer_to(person, taken).model_dump_json()
    if key:
        item_id = taken.decision.item.id
        await idempotency.add(
            person.tx, Receipt(source=source, key=key, fingerprint=fingerprint, decision_id=item_id, answer=answer)
        )
    return answer


def _is_dry_run(request: web.Request) -> bool:
    # A misspelt flag must not send for real what was meant as a question.
    if unknown := set(request.query) - {"dry_run"}:
        raise RefusalError(400, "invalid", f"{ascii(min(unknown))[:80]}: unknown parameter; did you mean dry_run?")
    flag = _FLAGS.get(request.query.get("dry_run", "false").lower())
    if flag is None:
        raise RefusalError(400, "invalid", "dry_run: must be true or false")
    return flag


def _idempotency_key(request: web.Request) -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key and (len(key) > _KEY_CHARACTERS or not key.isascii()):
        raise RefusalError(400, "invalid", f"Idempotency-Key: must be at most {_KEY_CHARACTERS} ASCII characters")
    return key
