"""The way in that all other tools' formats share."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from aiohttp import web
from pydantic import Field

from bot.core.people import People, Person
from bot.features.sources import intake, silence
from bot.features.sources.intake import Taken
from bot.http.formats.notice import Lenient, Notice
from bot.http.requests import people_of, validated
from bot.language.translator import Translator
from gate import Candidate, Name


class RelayQuery(Lenient):
    """These formats have no field for it, so it is said in the URL."""

    user: Name | None = Field(default=None, description="A Matrix ID. Default: the first of the source's `users`.")
    room: Name | None = Field(default=None, description="One of the source's `rooms`, instead of the direct room.")


@dataclass(frozen=True)
class Relay:
    people: People
    source: str
    place: RelayQuery
    words: Translator
    """The addressee's."""

    @classmethod
    async def of(cls, request: web.Request, source: str) -> Self:
        async def words(person: Person) -> Translator:
            return person.words

        people, place = people_of(request), validated(RelayQuery, dict(request.query))
        return cls(people, source, place, await intake.for_addressee(people, source, place.user, words))

    async def submit(self, notices: list[Notice]) -> list[Taken]:
        candidates = list(map(self._candidate, notices))

        async def work(person: Person) -> list[Taken]:
            await silence.heard(person, self.source)
            await intake.call_off(person, self.source, candidates)
            return await intake.submit(person, self.source, candidates, clears=any(one.clears for one in notices))

        return await intake.for_addressee(self.people, self.source, self.place.user, work)

    async def put_off(self, notice: Notice, until: datetime) -> None:
        async def work(person: Person) -> None:
            await silence.heard(person, self.source)
            await intake.put_off(person, self.source, self._candidate(notice), until)

        await intake.for_addressee(self.people, self.source, self.place.user, work)

    def _candidate(self, notice: Notice) -> Candidate:
        return notice.candidate(self.people.config.sources[self.source].levels, self.place.room)
