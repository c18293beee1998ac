"""The config's calendars, mailboxes, places, and the services for weather and routes."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationInfo, model_validator

from bot.config.fields import HttpUrl, LocalPath, Secret
from gate import FrozenModel, Name, folded

_IMAP_PORTS = {"tls": 993, "starttls": 143, "none": 143}


def _url_or_file(secret: SecretStr, info: ValidationInfo) -> SecretStr:
    place = secret.get_secret_value().strip()
    scheme, is_url, rest = place.partition("://")
    if not is_url:
        return SecretStr(str(Path((info.context or {}).get("folder", "."), Path(place).expanduser())))
    if scheme.lower() not in ("http", "https", "webcal", "webcals"):
        raise ValueError("must be a file, or a URL that starts with https:// or webcal://")
    # Apple and Outlook hand out webcal:// links, which are HTTPS by another name.
    return SecretStr(f"{'http' if scheme.lower() == 'http' else 'https'}://{rest}")


def _mail_address(address: str) -> str:
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", address.strip()):
        raise ValueError("must be a mail address such as ann@example.org")
    return address.strip().lower()


def _host_alone(host: str) -> str:
    if re.search(r"[/\s]|^[^:]*:\d+$", host):
        raise ValueError("must be a host name alone, as in imap.example.org; the port has its own key")
    return host


class Calendar(FrozenModel):
    ics: Annotated[Secret, AfterValidator(_url_or_file)] | None = None
    """A secret, because whoever knows the address of a private feed can read it."""
    caldav: HttpUrl | None = None
    user: Name | None = None
    password: Secret | None = None
    name: Name | None = None
    ca_file: LocalPath | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.ics is None) == (self.caldav is None):
            raise ValueError("give either ics (a URL or a file) or caldav (a URL)")
        if (self.user is None) != (self.password is None):
            raise ValueError("give both user and password, or neither")
        return self

    @property
    def location(self) -> str:
        return self.ics.get_secret_value() if self.ics else str(self.caldav)

    @property
    def host(self) -> str | None:
        match = re.match(r"https?://(?:[^/]*@)?([^/?]+)", self.location, re.IGNORECASE)
        return match[1] if match else None

    @property
    def label(self) -> str:
        """What messages and rules call it."""
        return self.name or self.host or Path(self.location).name


class Mailbox(FrozenModel):
    host: Annotated[Name, AfterValidator(_host_alone)]
    port: int | None = Field(default=None, ge=1, le=65535)
    security: Annotated[Literal["tls", "starttls", "none"], BeforeValidator(folded)] = "tls"
    user: Name
    password: Secret
    folder: Name = "INBOX"
    ca_file: LocalPath | None = None

    @property
    def port_or_usual(self) -> int:
        return self.port or _IMAP_PORTS[self.security]


class Place(FrozenModel):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class Feeds(FrozenModel):
    """What one person's workflows read."""

    calendars: tuple[Calendar, ...] = ()
    mail: Mailbox | None = None
    addresses: tuple[Annotated[str, AfterValidator(_mail_address)], ...] = ()
    """The person's own, by which an invitation that they declined is known."""
    home: Place | None = None
    work: Place | None = None


class Weather(FrozenModel):
    base_url: HttpUrl
    geocoding_url: HttpUrl | None = None
    """Finds where a trip goes when its event has no coordinates."""
    unit: Annotated[Literal["celsius", "fahrenheit"], BeforeValidator(folded)] = "celsius"


class Routing(FrozenModel):
    base_url: HttpUrl


class Services(FrozenModel):
    """They learn where people live and go, so neither is called unless the config names it."""

    weather: Weather | None = None
    routing: Routing | None = None
