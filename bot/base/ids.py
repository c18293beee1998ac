"""IDs that cannot be guessed, and that sort in the order in which they were made."""

import secrets
import time

_SERIAL_DIGITS = 13
_serial = time.time_ns() // 1000


def new_id() -> str:
    global _serial
    _serial += 1
    return f"{_serial:0{_SERIAL_DIGITS}x}{secrets.token_hex(6)}"


def continue_after(last_id: str) -> None:
    """Keeps the order if the clock was set back since that one was made."""
    global _serial
    _serial = max(_serial, int(last_id[:_SERIAL_DIGITS], 16))
