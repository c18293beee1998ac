"""Risk and consent, as a part of the bot."""

from bot.actions import chat, leeway, requests
from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.feature import Feature


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(timers={requests.CONSENT: requests.expire}, gate_ran=[requests.follow_gate]),
        repertoire=Repertoire(
            handlers={
                "waiting": chat.show_waiting,
                "spending": leeway.change_tolerance,
                "tolerance": leeway.change_tolerance,
                "always_allow": leeway.always_allow,
                "permissions": leeway.show,
            },
            settlers={requests.CONSENT: chat.decide, leeway.PERMISSION: leeway.grant},
            reverters={leeway.PERMISSION: leeway.revert},
            revokers={leeway.PERMISSION: leeway.revoke},
            interceptors=[chat.take_late_answer],
            answered=[chat.note_answer],
        ),
    )
