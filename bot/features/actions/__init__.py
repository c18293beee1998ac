"""Agents ask how far they may go, and the person is asked when they must be."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.actions import handlers, permissions, requests


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={requests.CONSENT: requests.expire}, gate_ran=[requests.follow_gate]),
        registry=ChatRegistry(
            handlers={
                "waiting": handlers.show_waiting,
                "spending": permissions.change_tolerance,
                "tolerance": permissions.change_tolerance,
                "always_allow": permissions.always_allow,
                "permissions": permissions.show,
            },
            on_yes_no={requests.CONSENT: handlers.decide, permissions.PERMISSION: permissions.grant},
            on_undo={permissions.PERMISSION: permissions.revert},
            on_revoke={permissions.PERMISSION: permissions.revoke},
            on_free_text=[handlers.take_late_answer],
            answered=[handlers.note_answer],
        ),
    )
