"""Questions on the terminal. Piped answers work too, one a line."""

import getpass
import sys
from collections.abc import Callable

from bot.problems import UserError


def is_interactive() -> bool:
    return sys.stdin.isatty()


def ask(
    question: str,
    flag: str,
    read: Callable[[str], str],
    *,
    given: str | None = None,
    default: str | None = None,
    secret: bool = False,
) -> str:
    """What `read` makes of the value given for `flag`, or else of the answer. A person at a terminal may try again."""
    while True:
        answer = given or _answer(f"{question}{f' [{default}]' if default else ''}: ", secret) or default
        try:
            if not answer:
                raise ValueError("is required")
            return read(answer)
        except ValueError as error:
            if given or not is_interactive():
                raise UserError(f"{flag}: {error}") from None
            print(f"  That {error}." if str(error).startswith(("is ", "must ")) else f"  {error}.")


def _answer(prompt: str, secret: bool) -> str:
    if is_interactive():
        try:
            return getpass.getpass(prompt) if secret else input(prompt).strip()
        except EOFError:
            raise UserError("stopped; nothing was written") from None
    line = sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace")
    return line.rstrip("\r\n") if secret else line.strip()
