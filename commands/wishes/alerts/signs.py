"""People hint at these wishes in too many ways to list, but with few words. So the signs of each kind are weighed."""

from typing import NamedTuple

from commands.grammar.fields import Phrase as Cue
from commands.wishes.alerts.cues import Cues
from gate import How

ENOUGH, PLENTY = 3, 5


class _Signs(NamedTuple):
    """Each is some concepts, any of which counts once."""

    needed: tuple[str, ...]
    strong: tuple[tuple[str, ...], ...]
    faint: tuple[tuple[str, ...], ...]
    against: tuple[str, ...] = ()


_ASKING = ("w_tell_me", "w_should_ring")
_SIGNS = {
    How.ESCALATE: _Signs(
        needed=("w_receiver", "w_anybody"),
        strong=(("w_unanswered",), ("w_answering",), ("w_their_turn",), ("w_length",)),
        faint=(("w_if",), ("w_lacking",), ("w_alarm",)),
        against=("w_they_dont",),
    ),
    How.WAIT: _Signs(
        needed=("w_length",),
        strong=(("w_lasts", "w_brief", "w_threshold"), ("w_to_recover",)),
        faint=(
            ("w_wait",),
            ("w_only", "w_unless", "w_then"),
            ("w_tell_me", "w_ignore"),
            ("w_recovers",),
            ("w_lacking",),
        ),
        against=("w_receiver",),
    ),
    How.CHANGES: _Signs(
        needed=("w_changes", "w_revision", "w_edits", "w_no_edits"),
        strong=(("w_changes", "w_revision"), ("w_no_edits", "w_edits")),
        faint=(_ASKING, ("w_standing", "w_anew"), ("w_lacking",)),
        against=("w_receiver",),
    ),
    How.ALL_CLEAR: _Signs(
        needed=_ASKING,
        strong=(("w_recovers", "w_recovery"), ("w_tell_me",)),
        faint=(("w_when",), ("w_standing",), ("w_alarm",)),
        against=("w_receiver", "w_breaks", "w_unanswered", "w_undone"),
    ),
}


def likeliest(cues: Cues) -> tuple[How, int, list[Cue]]:
    """With the weight of its signs, and the strong ones among them."""
    return max(((how, *_weighed(cues, signs)) for how, signs in _SIGNS.items()), key=lambda found: found[1])


def _weighed(cues: Cues, signs: _Signs) -> tuple[int, list[Cue]]:
    if not cues.all(*signs.needed) or cues.all(*signs.against, "w_past"):
        return 0, []
    strong = [found for concepts in signs.strong if (found := _apart(cues, cues.all(*concepts)))]
    weight = 2 * len(strong) + sum(bool(cues.all(*concepts)) for concepts in signs.faint)
    return weight if strong else 0, [cue for found in strong for cue in found]


def _apart(cues: Cues, found: list[Cue]) -> list[Cue]:
    """The "up" of "wake me up" is no recovery."""
    asking = cues.all("w_tell_me")
    return [one for one in found if one in asking or not any(ask.start < one.start < ask.end for ask in asking)]
