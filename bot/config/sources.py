"""The config of the HTTP server, and of the programs that reach it."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from bot.config.fields import Address, MatrixId, RoomId, Token
from gate.events import Source
from gate.values import Duration, Model, Period


class Http(Model):
    listen: Address = "127.0.0.1:8790"
    admin_token: Token | None = None

    @property
    def host(self) -> str:
        return self.listen.rpartition(":")[0].strip("[]")

    @property
    def port(self) -> int:
        return int(self.listen.rpartition(":")[2])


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
