"""What every run of a workflow starts from. It is one query, because at 07:00 everybody's runs at once."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.feeds.calendar.events import Event, Span
from bot.store.feeds import FeedState
from bot.store.gate_state import codec
from bot.store.tx import Tx


@dataclass
class View:
    states: dict[str, FeedState] = field(default_factory=dict)
    keys_by_mark: dict[str, str] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)


async def read(tx: Tx, user: str, now: datetime, span: Span | None) -> View:
    sql = (
        "SELECT 'feed' AS part, source AS name, state AS value FROM feeds WHERE user_id = ?"
        " UNION ALL SELECT 'mark', mark, key FROM offered WHERE user_id = ? AND expires_at > ?"
    )
    if span:
        sql += " UNION ALL SELECT 'event', id, event FROM calendar_events"
        sql += " WHERE user_id = ? AND ends_at >= ? AND starts_at < ?"
    view = View()
    for row in await tx.all(sql, user, user, now, *((user, *span) if span else ())):
        if row["part"] == "feed":
            view.states[row["name"]] = codec(FeedState).validate_json(row["value"])
        elif row["part"] == "mark":
            view.keys_by_mark[row["name"]] = row["value"]
        else:
            view.events.append(codec(Event).validate_json(row["value"]))
    return view
