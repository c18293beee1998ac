"""IDs that cannot be guessed, and that sort in the order in which they were made."""

import secrets
import time
from itertools import count

_serials = count(time.time_ns() // 1000)


def new_id() -> str:
    return f"{next(_serials):013x}{secrets.token_hex(6)}"
