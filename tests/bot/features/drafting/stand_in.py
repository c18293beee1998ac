"""A stand-in for an OpenAI-compatible endpoint, and a way to offer a composed text."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat import questions
from bot.core.gatekeeper import Ask, Composed, offer_composed
from commands.types import Remind
from gate.model.candidate import Candidate
from gate.model.events import BY_THE_BOT

HANG = object()
TEMPLATE = "You have “Dentist” at 14:00 (Main Street 5). Want a reminder at 13:30?"
FACTS = ("Dentist", "14:00", "Main Street 5", "13:30")
SOUND = "Hey, you've got “Dentist” at 2 pm (Main Street 5)."
SENT = f"{SOUND} Want a reminder at 13:30?"


class StandIn:
    """Gives its answers in turn, and then the last again. Each is a text, a whole body, a response, or HANG."""

    def __init__(self, answers):
        self.answers = list(answers)
        self.requests = []
        self.keys = []
        self.asked = asyncio.Event()
        self.held = None
        """An event that each answer waits for."""

    async def complete(self, request):
        self.requests.append(await request.json())
        self.keys.append(request.headers.get("Authorization"))
        self.asked.set()
        answer = self.answers.pop(0) if self.answers[1:] else self.answers[0]
        if self.held:
            await self.held.wait()
        if answer is HANG:
            await asyncio.Event().wait()
        if callable(answer):
            return answer()
        if isinstance(answer, str):
            answer = completion(answer, usage={"prompt_tokens": 1000, "completion_tokens": 100})
        return web.json_response(answer)


def completion(content, finish_reason="stop", **more):
    return {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}], **more}


@asynccontextmanager
async def serving(*answers):
    """Gives the stand-in, and the `model` section that points at it."""
    stand_in, application = StandIn(answers), web.Application()
    application.router.add_post("/v1/chat/completions", stand_in.complete)
    async with TestServer(application) as server:
        yield stand_in, {"base_url": str(server.make_url("/v1")), "name": "stand-in"}


def composing(text=TEMPLATE, facts=FACTS, source=BY_THE_BOT, **fields):
    """Work for a person: a workflow offers this text, and a yes to it sets a reminder."""

    async def work(person):
        candidate = Candidate.model_validate({"text": text, "class": "event_reminders", "scheduled": True} | fields)
        remind = Remind(at=person.now + timedelta(hours=3), text="Dentist")
        ask = Ask(questions.COMMANDS, timedelta(hours=1), commands=[remind])
        await offer_composed(person, [Composed(candidate, facts, ask)], source)

    return work
