"""Self-critique and drafting, as a part of the bot."""

from bot.conversation.repertoire import Repertoire
from bot.core.hooks import Hooks
from bot.core.people import People
from bot.drafting import trail
from bot.drafting.drafter import Drafter
from bot.drafting.model import Model
from bot.feature import Feature


def feature(people: People, model: Model | None) -> Feature:
    drafter = Drafter(people, model)
    return Feature(
        hooks=Hooks(
            before_sending=[drafter.prepare],
            outbox_changed=[drafter.outbox_changed],
            spent_share=[model.meter.share] if model else [],
        ),
        repertoire=Repertoire(explainers=[trail.explain]),
    )
