"""The optional language model: what it is asked, what that costs, and the checks on every composed text."""

from bot.chat.exchange import ChatRegistry
from bot.chat.feature import Feature
from bot.core.people import Hooks, People
from bot.features.drafting import trail
from bot.features.drafting.drafter import Drafter
from bot.features.drafting.model import MeteredModel


def feature(people: People, model: MeteredModel | None) -> Feature:
    drafter = Drafter(people, model)
    return Feature(
        hooks=Hooks(
            before_sending=[drafter.prepare],
            outbox_changed=[drafter.outbox_changed],
            spent_share=[model.meter.share] if model else [],
        ),
        registry=ChatRegistry(explainers=[trail.explain]),
    )
