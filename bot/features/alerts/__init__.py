"""Alerts, beyond the ring: what is open, acknowledging, escalation, and the week's line on what flapped."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.alerts import acknowledging, calming, escalation, following, status


def feature(_: People) -> Feature:
    return Feature(
        hooks=Hooks(
            gate_ran=[
                escalation.carry_out,
                escalation.take_back,
                acknowledging.share,
                following.drop_spent_rules,
                calming.plan,
            ],
            delivered=[escalation.note_delivery],
            timers={calming.TIMER: calming.offer_the_weeks_line},
        ),
        registry=ChatRegistry(
            handlers={"show_alerts": status.show, "acknowledge": acknowledging.acknowledge},
            redirects=[acknowledging.redirect],
            answered=[acknowledging.confirm],
            understood=[status.add_what_is_open, escalation.include_the_last_ring],
            on_yes_no={calming.QUESTION: calming.answer},
            on_undo={acknowledging.IN_THE_ROOM: acknowledging.revert},
        ),
    )
