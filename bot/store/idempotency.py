"""The answers given to requests that carried an `Idempotency-Key`."""

from dataclasses import dataclass

from bot.store.tx import Tx


@dataclass(frozen=True, kw_only=True)
class Receipt:
    source: str
    key: str
    fingerprint: str
    decision_id: str
    answer: str


async def add(tx: Tx, receipt: Receipt) -> None:
    await tx.insert("idempotency", vars(receipt))


async def get(tx: Tx, source: str, key: str) -> Receipt | None:
    row = await tx.one("SELECT * FROM idempotency WHERE source = ? AND key = ?", source, key)
    return Receipt(**row) if row else None
