"""`tactful simulate`: each line does something to the bot, and is answered with rows for what the bot sent."""

from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from email.message import EmailMessage
from functools import partial
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field

from bot.base.clock import system_clock
from bot.base.errors import RefusalError
from bot.base.labels import with_text_labels
from bot.base.transport import Medium, Post, Reachable, Reacted, Said
from bot.config.fields import RoomId
from bot.config.models import Config
from bot.core.people import Person
from bot.features.sources import intake, silence
from bot.features.workflows.poller import poll_at_next_turn
from bot.simulation.mailboxes import SimulatedMailboxes
from bot.simulation.rooms import Shown, direct_room, event_id
from bot.simulation.runner import SimulatedBot
from bot.store import decisions, outbox
from bot.store.outbox import Message, ReplyKind
from gate import Candidate, FrozenModel, Moment

LONGEST_STEP = timedelta(days=366)
# Polls that find nothing would be nine tenths of a day's cost.
_IDLE_POLL = timedelta(hours=6)

Row = dict[str, object]


class Start(FrozenModel):
    start: Moment


class Until(FrozenModel):
    until: Moment


class Say(FrozenModel):
    user: str
    say: str
    medium: Medium | None = None
    reply_to: str | None = None
    room: RoomId | None = None


class React(FrozenModel):
    user: str
    react: str
    to: str


class Submit(FrozenModel):
    source: str
    candidate: Annotated[Candidate, BeforeValidator(with_text_labels)]


class Mail(FrozenModel):
    sender: str = Field(alias="from")
    subject: str = ""
    text: str = ""
    headers: dict[str, str] = Field(default_factory=dict)


class Deliver(FrozenModel):
    user: str
    mail: Mail


LINES: dict[str, type[FrozenModel]] = {
    "start": Start,
    "until": Until,
    "say": Say,
    "react": React,
    "candidate": Submit,
    "mail": Deliver,
}


def offline(config: Config) -> tuple[Config, list[str]]:
    """The config without all that needs a network, and the keys that are left out so."""
    services = {name: None for name in ("model", "weather", "routing") if getattr(config, name)}
    left_out, users, sources = list(services), {}, {}
    for name, user in config.users.items():
        left_out += [f"users.{name}.calendars.{index}" for index, one in enumerate(user.calendars) if one.host]
        users[name] = user.model_copy(update={"calendars": tuple(one for one in user.calendars if not one.host)})
    for name, source in config.sources.items():
        left_out += [f"sources.{name}.callback"] if source.callback else []
        sources[name] = source.model_copy(update={"callback": None})
    if config.quota:
        # With no reading it would count as used up.
        services["quota"] = None
        left_out.append("quota")
    return config.model_copy(update=services | {"users": users, "sources": sources}), left_out


class Script:
    """Until a line says when to start, it starts at the real time."""

    def __init__(self, config: Config, running: AsyncExitStack) -> None:
        self._config = config
        self._running = running
        self._bot: SimulatedBot | None = None
        self._mailboxes = SimulatedMailboxes()
        self._edited: dict[str, list[int]] = {}

    @property
    def now(self) -> datetime:
        return self._bot.now if self._bot else system_clock()

    async def local_time(self, user: str) -> datetime:
        zone = await self._bot.app.people.act(user, _zone) if self._bot else self._config.users[user].zone
        return self.now.astimezone(zone)

    async def play(self, line: FrozenModel) -> list[Row]:
        """Raises `ValueError`, and has changed nothing, if the line is wrong or refused."""
        bot = await self._start(line.start) if isinstance(line, Start) else self._bot or await self._start(self.now)
        user = getattr(line, "user", None)
        if user is not None and user not in self._config.users:
            raise ValueError(f"user: must be one of {', '.join(list(self._config.users)[:10])}")
        match line:
            case Until(until=end):
                if not bot.now <= end <= bot.now + LONGEST_STEP:
                    raise ValueError(f"until: must be from 0 to {LONGEST_STEP.days} days after {bot.now.isoformat()}")
                await self._notice_edited_calendars(bot)
                await bot.run_until(end)
            case Say():
                reply_to = line.reply_to and _message(bot, line.user, line.reply_to, "reply_to").event_id
                where = bot.event(line.user, line.room)
                is_shared = line.room is not None
                await bot.take(Said(text=line.say, medium=line.medium, reply_to=reply_to, mentioned=is_shared, **where))
            case React():
                target = _message(bot, line.user, line.to, "to")
                where = bot.event(line.user, None if target.room_id == direct_room(line.user) else target.room_id)
                await bot.take(Reacted(target=line.to, key=line.react, **where))
            case Submit():
                await _submit(bot, line)
            case Deliver():
                self._deliver(bot, line)
                await bot.app.people.act(line.user, poll_at_next_turn)
        await bot.settle()
        return await _rows(bot)

    async def _start(self, at: datetime) -> SimulatedBot:
        await self._running.aclose()
        self._bot = bot = await self._running.enter_async_context(SimulatedBot(self._config, at).running())
        self._mailboxes = bot.app.people.mail = SimulatedMailboxes()
        bot.app.people.idle_poll, self._edited = _IDLE_POLL, self._edit_times()
        for user in self._config.users:
            await bot.app.receive(Reachable(sender=user))
        await bot.app.delivery.idle()
        bot.rooms.posts.clear()  # The greetings.
        return bot

    def _edit_times(self) -> dict[str, list[int]]:
        """Of each person's calendar files."""
        files = {name: [Path(one.location) for one in user.calendars] for name, user in self._config.users.items()}
        return {name: [file.stat().st_mtime_ns for file in own if file.exists()] for name, own in files.items()}

    async def _notice_edited_calendars(self, bot: SimulatedBot) -> None:
        before, self._edited = self._edited, self._edit_times()
        for user in before:
            if before[user] != self._edited[user]:
                await bot.app.people.act(user, poll_at_next_turn)

    def _deliver(self, bot: SimulatedBot, line: Deliver) -> None:
        mailbox = self._config.users[line.user].mail
        if mailbox is None:
            raise ValueError(f"mail: {line.user} has no mailbox; give them `mail` in the config")
        usual = {"From": line.mail.sender, "To": mailbox.user, "Subject": line.mail.subject, "Date": bot.now}
        try:
            mail = EmailMessage()
            mail.set_content(line.mail.text)
            for name, value in (*usual.items(), *line.mail.headers.items()):
                del mail[name]
                mail[name] = value
            self._mailboxes.deliver(mailbox, bytes(mail), bot.now)
        # The standard library's parser raises errors of every kind on broken headers.
        except Exception as error:
            cause = error if isinstance(error, ValueError) else "`from` or one of its headers is malformed"
            raise ValueError(f"mail: {cause}") from None


def _message(bot: SimulatedBot, user: str, message_id: str, field: str) -> Shown:
    message = bot.rooms.messages.get(message_id)
    if message is None:
        raise ValueError(f"{field}: the bot has sent no message with this id since the start")
    if not message.post.shared and message.user != user:
        raise ValueError(f"{field}: that message is in the direct room of {message.user}")
    return message


async def _submit(bot: SimulatedBot, line: Submit) -> None:
    async def work(person: Person) -> None:
        await silence.heard(person, line.source)
        await intake.submit(person, line.source, [line.candidate])

    if line.source not in bot.config.sources:
        raise ValueError("source: is not under `sources` in the config")
    try:
        await intake.for_addressee(bot.app.people, line.source, line.candidate.user, work)
    except RefusalError as refusal:
        raise ValueError(str(refusal)) from None


async def _rows(bot: SimulatedBot) -> list[Row]:
    """For what was sent since the last call. The buttons under the bot's own messages are left out."""
    posts, bot.rooms.posts = bot.rooms.posts, []
    return [
        await bot.app.people.act(post.user, partial(_row, post, sent_at))
        for sent_at, post in posts
        if post.reacts_to not in bot.rooms.messages
    ]


async def _row(post: Post, sent_at: datetime, person: Person) -> Row:
    if post.reacts_to:
        return {"type": "reaction", "key": post.text}
    at = sent_at.astimezone(person.prefs.zone).isoformat()
    if post.replaces:
        return {"type": "edit", "id": post.replaces, "at": at, "text": post.text}
    topics = dict.fromkeys(entry.item.topic for entry in await decisions.of_message(person.tx, post.id))
    shown = {"id": event_id(post), "at": at, "user": post.user, "text": post.text, "rings": post.rings}
    about = {"kind": _kind(await outbox.get(person.tx, post.id)), "topics": list(topics)}
    return {"type": "message", **shown, **about} | ({"room": post.room_id} if post.shared else {})


def _kind(message: Message | None) -> str:
    if message is None:
        return ReplyKind.ANSWER  # It was erased with its person.
    return "proactive" if message.kind in outbox.PROACTIVE else message.details.reply


async def _zone(person: Person) -> ZoneInfo:
    return person.prefs.zone
