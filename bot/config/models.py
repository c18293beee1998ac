"""What a config file may hold."""

import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from bot.config.fields import Address, HttpUrl, LocalPath, MatrixId, RoomId, Secret, Token
from bot.voice.words import LANGUAGES
from gate.candidate import Name
from gate.events import Source
from gate.item import REMINDERS
from gate.preferences import Preferences
from gate.tuning import Tuning
from gate.values import Duration, Model, Period, folded

RESERVED_SOURCES = (REMINDERS, "tactful")


class MatrixAccount(Model):
    homeserver: HttpUrl
    user: MatrixId
    password: Secret | None = None
    access_token: Secret | None = None
    encrypt: bool = True
    """Whether the rooms that the bot opens are encrypted."""

    @model_validator(mode="after")
    def _can_log_in(self) -> Self:
        if self.password is None and self.access_token is None:
            raise ValueError("give a password or an access_token")
        return self


class Http(Model):
    listen: Address = "127.0.0.1:8790"
    admin_token: Token | None = None

    @property
    def host(self) -> str:
        return self.listen.rpartition(":")[0].strip("[]")

    @property
    def port(self) -> int:
        return int(self.listen.rpartition(":")[2])


class User(Preferences):
    """A person's starting preferences, and what only the config can say about them."""

    name: Name | None = None

    @field_validator("language")
    @classmethod
    def _spoken(cls, language: str) -> str:
        if language not in LANGUAGES:
            raise ValueError(f"must be one of {', '.join(LANGUAGES)}")
        return language


class SourceConfig(Model):
    token: Token
    users: tuple[MatrixId, ...] | None = Field(default=None, min_length=1)
    rooms: tuple[RoomId, ...] = ()
    critical: bool = False
    scheduled: bool = False
    actions: bool = False
    metered: bool = False
    settle: Duration | None = None
    repeat_every: Annotated[Period, Field(ge=timedelta(seconds=1))] | None = None
    requests_per_second: float = Field(default=100, gt=0)
    burst: int = Field(default=2000, ge=1)

    def terms(self, name: str) -> Source:
        return Source(
            name=name,
            critical=self.critical,
            scheduled=self.scheduled,
            metered=self.metered,
            settle=self.settle,
            repeat_every=self.repeat_every,
        )


class QuotaConfig(Model):
    """Its presence says that there is a quota, so that having no reading counts as a full one."""

    url: HttpUrl | None = None
    token: Secret | None = None
    poll_every: Period = timedelta(minutes=5)


class Config(Model):
    matrix: MatrixAccount
    data_dir: LocalPath = Field(default=Path("data"), validate_default=True)
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(folded)] = "info"
    http: Http = Field(default_factory=Http)
    users: dict[MatrixId, Annotated[User, BeforeValidator(lambda user: user or {})]] = Field(min_length=1)
    sources: dict[Name, SourceConfig] = Field(default_factory=dict)
    quota: QuotaConfig | None = None
    gate: Tuning = Field(default_factory=Tuning)

    @model_validator(mode="before")
    @classmethod
    def _without_empty_sections(cls, sections: object) -> object:
        """A heading whose keys are all commented out is the same as none."""
        if not isinstance(sections, dict):
            return sections
        return {name: body for name, body in sections.items() if body is not None or name not in cls.model_fields}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.matrix.user in self.users:
            raise ValueError(f"users.{self.matrix.user}: is the bot itself; the bot needs an account of its own")
        owners = {self.http.admin_token: "http.admin_token"}
        for name, source in self.sources.items():
            if name in RESERVED_SOURCES:
                raise ValueError(f"sources.{name}: the bot uses this name itself; choose another")
            if source.token in owners:
                raise ValueError(f"sources.{name}.token: is the same as {owners[source.token]}; each needs its own")
            owners[source.token] = f"sources.{name}.token"
            if stranger := next((user for user in source.users or () if user not in self.users), None):
                raise ValueError(f"sources.{name}.users: {stranger} is not under users; add them there")
        return self

    def name_of(self, user: str) -> str:
        """What the others call a person."""
        return self.users[user].name or re.split("[@:]", user)[1].capitalize()
