"""The questions of `tactful init`. Piped answers work too, one a line."""

import argparse
import asyncio
import getpass
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import SecretStr, TypeAdapter, ValidationError
from tzlocal import get_localzone_name

from bot.base.errors import UserError
from bot.config.fields import Address, HttpUrl, MatrixId
from bot.config.models import MatrixAccount
from bot.config.sources import Http
from bot.matrix.inspect import client_api, try_login
from bot.matrix.login import LoginError
from gate import read_zone_name

PASSWORD, ACCESS_TOKEN = "TACTFUL_PASSWORD", "TACTFUL_ACCESS_TOKEN"


@dataclass(frozen=True)
class Answers:
    account: MatrixAccount
    person: str
    timezone: str
    listen: str


def interview(flags: argparse.Namespace) -> Answers:
    listen = ask("", "--listen", _reader(Address), given=flags.listen or Http().listen)
    account = _working_account(flags)

    def read_person(text: str) -> str:
        if (person := _read_id(text)) == account.user:
            raise ValueError("must not be the bot's own ID; the bot needs an account of its own")
        return person

    person = ask("Your own Matrix ID", "--user", read_person, given=flags.user)
    timezone = ask("Your time zone", "--timezone", read_zone_name, given=flags.timezone, default=local_zone_name())
    return Answers(account, person, timezone, listen)


def _working_account(flags: argparse.Namespace) -> MatrixAccount:
    account = _ask_account(flags.bot, flags.homeserver, None)
    while True:
        try:
            asyncio.run(try_login(account))
        except LoginError as error:
            if not is_interactive():
                raise UserError(f"{error.cause} Nothing was written. {error.fix}") from None
            print(f"{error.cause} Try again, or press Ctrl-C to stop.")
            account = _ask_account(None, None, account)
        else:
            print(f"Logged in to {account.homeserver} as {account.user}.")
            return account


def _ask_account(bot: str | None, homeserver: str | None, tried: MatrixAccount | None) -> MatrixAccount:
    user = ask("The bot's Matrix ID", "--bot", _read_id, given=bot, default=tried.user if tried else None)
    usual = tried.homeserver if tried and tried.user == user else user.partition(":")[2]
    url = asyncio.run(client_api(ask("Its homeserver", "--homeserver", _read_url, given=homeserver, default=usual)))
    # Never flags, which every user of the machine could read in the list of processes.
    password, token = (None, None) if tried else (os.environ.get(PASSWORD), os.environ.get(ACCESS_TOKEN))
    if token and not password:
        return MatrixAccount(homeserver=url, user=user, access_token=SecretStr(token.strip()))
    password = ask(f"Its password at {url}", f"${PASSWORD}", _read_password, given=password, secret=True)
    return MatrixAccount(homeserver=url, user=user, password=SecretStr(password))


def _reader(field: Any) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            return str(TypeAdapter(field).validate_python(text))
        except ValidationError as error:
            raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None

    return read


def _read_id(text: str) -> str:
    # Homeservers make accounts in lower case only, and take "@Ann" for somebody else.
    return _reader(MatrixId)(f"@{text.strip().removeprefix('@')}".lower())


def _read_url(text: str) -> str:
    scheme, _, rest = text.strip().rpartition("://")
    return _reader(HttpUrl)(f"{scheme.lower() or 'https'}://{rest}").rstrip("/")


def _read_password(text: str) -> str:
    if re.search(r"\$\{\w+\}", text):
        raise ValueError("must not hold ${…}, which a config reads as the name of a variable; change the password")
    return text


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


def local_zone_name() -> str:
    try:
        return read_zone_name(get_localzone_name() or "UTC")
    except (LookupError, ValueError):
        return "UTC"
