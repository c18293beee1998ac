"""What a config file may hold."""

import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from bot.config.feeds import Feeds, Services
from bot.config.fields import HttpUrl, LocalPath, MatrixId, RoomId, Secret
from bot.config.language_model import LanguageModel
from bot.config.rules import Nameable
from bot.config.sources import Http, SourceConfig
from bot.language.files import language_codes
from gate import (
    MOST_RULES,
    OWN,
    REMINDERS,
    USUAL_QUIET_HOURS,
    AmplifierPolicy,
    FrozenModel,
    Hours,
    Name,
    Period,
    Preferences,
    ReflectionTuning,
    Rule,
    Tolerance,
    Tuning,
    ZoneName,
    folded,
    is_room,
)

RESERVED_SOURCES = (REMINDERS, OWN)


class MatrixAccount(FrozenModel):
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


def _within_the_limit(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
    if len(rules) > MOST_RULES:
        raise ValueError(f"there are {len(rules)}, and the limit is {MOST_RULES} a person")
    return rules


Rules = Annotated[
    tuple[Rule, ...], BeforeValidator(lambda rules: () if rules is None else rules), AfterValidator(_within_the_limit)
]


class User(Preferences, Feeds):
    """A person's starting preferences, and what only the config can say about them."""

    name: Name | None = None
    rules: Rules = ()

    @field_validator("language")
    @classmethod
    def _spoken(cls, language: str) -> str:
        if language not in language_codes():
            raise ValueError(f"must be one of {', '.join(language_codes())}")
        return language


class SharedRoom(FrozenModel):
    """Starting values, as a person's are."""

    quiet_hours: Hours | None = USUAL_QUIET_HOURS
    timezone: ZoneName | None = None
    rules: Rules = ()


class QuotaConfig(FrozenModel):
    """Its presence says that there is a quota, so that having no reading counts as a full one."""

    url: HttpUrl | None = None
    token: Secret | None = None
    poll_every: Period = timedelta(minutes=5)


class Config(Services):
    matrix: MatrixAccount
    data_dir: LocalPath = Field(default=Path("data"), validate_default=True)
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(folded)] = "info"
    http: Http = Field(default_factory=Http)
    users: dict[MatrixId, Annotated[User, BeforeValidator(lambda user: user or {})]] = Field(min_length=1)
    rooms: dict[RoomId, Annotated[SharedRoom, BeforeValidator(lambda room: room or {})]] = Field(default_factory=dict)
    sources: dict[Name, SourceConfig] = Field(default_factory=dict)
    quota: QuotaConfig | None = None
    model: LanguageModel | None = None
    risk_tolerance: Tolerance = Field(default_factory=Tolerance)
    """Each person's own `risk_tolerance` is laid over it."""
    amplifier_policy: AmplifierPolicy = Field(default_factory=AmplifierPolicy)
    reflection: ReflectionTuning = Field(default_factory=ReflectionTuning)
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

    @model_validator(mode="after")
    def _rules_can_apply(self) -> Self:
        for section, owners in (("users", self.users), ("rooms", self.rooms)):
            for name, owner in owners.items():
                nameable = self.nameable(name) if owner.rules else None
                for index, rule in enumerate(owner.rules):
                    if nameable and (mistake := nameable.mistake_in(rule)):
                        raise ValueError(f"{section}.{name}.rules[{index}].{mistake}")
        return self

    @model_validator(mode="after")
    def _shared_tolerance(self) -> Self:
        if "risk_tolerance" in self.model_fields_set:
            for name, user in self.users.items():
                own = user.risk_tolerance.model_dump(exclude_unset=True)
                self.users[name] = user.model_copy(
                    update={"risk_tolerance": self.risk_tolerance.model_copy(update=own)}
                )
        return self

    def nameable(self, user: str) -> Nameable:
        if is_room(user):
            return Nameable(list(self.sources), (), list(self.users), is_shared=True)
        return Nameable(
            sources=[name for name, source in self.sources.items() if user in (source.users or self.users)],
            calendars=[calendar.label for calendar in self.users[user].calendars],
            people=[other for other in self.users if other != user],
        )

    def name_of(self, user: str) -> str:
        """What the others call a person."""
        return self.users[user].name or re.split("[@:]", user)[1].capitalize()
