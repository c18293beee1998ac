"""The config's own field types. Each complaint says how to put the value right."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, SecretStr, ValidationInfo


def _like(pattern: str, fix: str) -> Callable[[object], str]:
    def check(value: object) -> str:
        text = value.get_secret_value() if isinstance(value, SecretStr) else value
        if not isinstance(text, str) or not re.fullmatch(pattern, text.strip(), re.IGNORECASE):
            raise ValueError(fix)
        return text.strip()

    return check


def _filled(secret: SecretStr) -> SecretStr:
    if not secret.get_secret_value():
        raise ValueError("cannot be empty")
    return secret


def _real_port(address: str) -> str:
    if not 0 < int(address.rpartition(":")[2]) < 65536:
        raise ValueError("the port must be from 1 to 65535")
    return address


def _beside_the_config(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", "."), path.expanduser())


MatrixId = Annotated[str, BeforeValidator(_like(r"@[^:\s]+:\S+", 'must be a Matrix ID such as "@ann:example.org"'))]
RoomId = Annotated[str, BeforeValidator(_like(r"!\S+", 'must be a room ID such as "!abc:example.org", not an alias'))]
HttpUrl = Annotated[str, BeforeValidator(_like(r"https?://[^\s/]+\S*", "must be a URL that starts with https://"))]
Address = Annotated[
    str,
    BeforeValidator(_like(r"\S+:\d{1,5}", "must be a host and a port, as in 127.0.0.1:8790")),
    AfterValidator(_real_port),
]
Secret = Annotated[SecretStr, AfterValidator(_filled)]
Token = Annotated[
    SecretStr, BeforeValidator(_like(r"[!-~]+", "must be ASCII with no spaces; `openssl rand -hex 24` makes one"))
]
LocalPath = Annotated[Path, AfterValidator(_beside_the_config)]
