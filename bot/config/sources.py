"""The config of the HTTP server, and of the programs that reach it."""

from base64 import b64decode
from datetime import timedelta
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.config.fields import Address, HttpUrl, MatrixId, RoomId, Secret, Token
from gate import AnyCase, Benefit, Duration, FrozenModel, OfferTerms, Period

# The least that Standard Webhooks allows.
_KEY_BYTES = 24

Word = Annotated[str, BeforeValidator(lambda word: str(word).strip().lower())]
Interval = Annotated[Period, Field(ge=timedelta(seconds=1))]


class Http(FrozenModel):
    listen: Address = "127.0.0.1:8790"
    admin_token: Token | None = None

    @property
    def host(self) -> str:
        return self.listen.rpartition(":")[0].strip("[]")

    @property
    def port(self) -> int:
        return int(self.listen.rpartition(":")[2])


class Callback(FrozenModel):
    url: HttpUrl
    secret: Secret

    @property
    def key(self) -> bytes:
        return b64decode(self.secret.get_secret_value().strip().removeprefix("whsec_"), validate=True)

    @model_validator(mode="after")
    def _can_sign(self) -> Self:
        try:
            if len(self.key) >= _KEY_BYTES:
                return self
        except ValueError:
            pass
        raise ValueError(f"secret must be {_KEY_BYTES} bytes or more in base64; `openssl rand -base64 32` makes one")


class TopicTerms(FrozenModel):
    benefit: Annotated[Benefit, AnyCase]


class SourceConfig(FrozenModel):
    token: Token
    users: tuple[MatrixId, ...] | None = Field(default=None, min_length=1)
    rooms: tuple[RoomId, ...] = ()
    critical: bool = False
    scheduled: bool = False
    actions: bool = False
    metered: bool = False
    levels: dict[Word, Annotated[Benefit, AnyCase]] = Field(default_factory=dict)
    """What a severity or priority in another tool's format means, where that is not the usual."""
    topics: dict[Word, TopicTerms] = Field(default_factory=dict)
    settle: Duration | None = None
    repeat_every: Interval | None = None
    expect_every: Interval | None = None
    callback: Callback | None = None
    requests_per_second: float = Field(default=100, gt=0)
    burst: int = Field(default=2000, ge=1)

    @model_validator(mode="after")
    def _can_wake(self) -> Self:
        """Whoever writes one of these counts on being woken, and must not find out otherwise at night."""
        benefits = {*self.levels.values(), *(topic.benefit for topic in self.topics.values())}
        if Benefit.CRITICAL in benefits and not self.critical:
            raise ValueError("a level or topic that is critical needs `critical: true` beside it")
        return self

    def terms(self, name: str) -> OfferTerms:
        return OfferTerms(
            name=name,
            critical=self.critical,
            scheduled=self.scheduled,
            metered=self.metered,
            settle=self.settle,
            repeat_every=self.repeat_every,
        )
