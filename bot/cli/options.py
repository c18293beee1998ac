"""Options that several commands share."""

import argparse
import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from zoneinfo import ZoneInfo

from bot.base.errors import UserError
from gate import read_moment, read_zone_name

if TYPE_CHECKING:
    from bot.config.models import Config

T = TypeVar("T")


def add_config(parser: argparse.ArgumentParser) -> None:
    default = os.environ.get("TACTFUL_CONFIG", "config.yaml")
    parser.add_argument(
        "--config", type=Path, default=default, metavar="FILE", help="default: $TACTFUL_CONFIG, or config.yaml"
    )


def add_user(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--user", metavar="ID", help="a Matrix ID; needed if the bot serves several people")


def chosen_user(config: "Config", user: str | None) -> str:
    if user is None and len(config.users) == 1:
        return next(iter(config.users))
    if user not in config.users:
        raise UserError(f"--user: name one of {', '.join(list(config.users)[:10])}")
    return str(user)


def checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """A type for argparse that shows the reader's own complaint."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _read_days(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 3650:
        raise ValueError("must be a whole number from 1 to 3650")
    return int(text)


moment: Callable[[str], datetime] = checked(read_moment)
zone = checked(lambda name: ZoneInfo(read_zone_name(name)))
days = checked(_read_days)
