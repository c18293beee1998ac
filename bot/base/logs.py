"""The operator's log. Secrets and message texts never go into it."""

import json
import logging

_events = logging.getLogger("tactful")


def configure(level: str) -> None:
    logging.basicConfig(level=level.upper(), format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At their chattier levels these print events, URLs and SQL, and so texts and tokens.
    for library in ("aiosqlite", "httpcore", "httpx", "peewee"):
        logging.getLogger(library).setLevel(logging.WARNING)
    logging.getLogger("nio").setLevel(logging.CRITICAL)


def event(name: str, /, **fields: object) -> None:
    """One structured event: a JSON object on a line of the log."""
    if _events.isEnabledFor(logging.INFO):
        line = json.dumps({"event": f"proactive_{name}", **fields}, default=str)
        # Not `info`: the format has no use for where a line came from, and finding that out is most of its cost.
        _events.handle(_events.makeRecord(_events.name, logging.INFO, "", 0, line, (), None))
