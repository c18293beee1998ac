"""Reading a wish about alerts. Its words are those of a plea, a reminder or an "always", so it is read before them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from commands.grammar.chart import Chart, TooAmbiguousError
from commands.grammar.language import evident_language
from commands.interpret.requests import is_quoted
from commands.types import Command, Parsed, Plain, Unclear
from commands.vocabulary import Vocabulary
from commands.wishes.alerts.cues import Cues
from commands.wishes.alerts.escalation import escalation
from commands.wishes.alerts.kinds import Kind, Trust, kind_of
from commands.wishes.alerts.matters import of_a_matter
from commands.wishes.alerts.revisions import changed, regretted
from commands.wishes.alerts.scope import Beside
from commands.wishes.alerts.wish import AlertWish
from gate import How

# What the strict grammar may take such a wish for.
_LOOKALIKES = {
    *("always", "mute", "unmute", "urgent_only", "quiet", "enable"),
    *("snooze", "remind", "move_reminder", "cancel", "feedback"),
}
_OF_A_REVISION = ("w_receiver", "w_length", "w_regret", "w_instead")


class AlertReading:
    def __init__(self, charts: Iterable[Chart], now: datetime, plain: set[str]) -> None:
        """`plain` are the intents that the strict grammar has found, if it has accounted for all of the message."""
        self._now, self._is_a_command = now, bool(plain)
        self._found: list[tuple[Cues, Kind | None]] = []
        with suppress(TooAmbiguousError):
            found = [(cues, kind_of(cues)) for cues in map(Cues, charts if plain <= _LOOKALIKES else ())]
            self._found = [one for one in found if one[1]] or [one for one in found if one[0].all(*_OF_A_REVISION)]

    def __bool__(self) -> bool:
        """Whether it is worth reading with the person's own words."""
        return bool(self._found)

    def parsed(
        self, vocabulary: Vocabulary, read: Callable[[Beside], Sequence[Command]], *, is_missed: bool = False
    ) -> Parsed | None:
        """`read` reads what stands beside the wish. `is_missed` if no other reader is sure of anything."""
        for cues, kind in self._found[:1]:
            with suppress(TooAmbiguousError):
                if wish := self._wish(cues, kind, vocabulary, is_missed=is_missed):
                    language = evident_language(cues.chart.text, understood_in=cues.chart.language)
                    return Parsed(commands=wish.between(*map(read, wish.rest)), language=language)
        return None

    def _wish(self, cues: Cues, kind: Kind | None, vocabulary: Vocabulary, *, is_missed: bool) -> AlertWish | None:
        chart, is_a_command = cues.chart, self._is_a_command
        if "retraction" in chart.concepts or (kind and is_quoted(chart, kind.cue.start, kind.cue.end)):
            return None
        asking = chart.longest(cues.sentence(kind.cue).start if kind else 0, "w_asking")
        if asking and not asking.cost:
            is_of_rules = kind and kind.how is How.ESCALATE and asking.fields.get("rules")
            return AlertWish((Plain(intent="show_rules"),)) if is_of_rules else None
        if not is_a_command and (command := regretted(cues, kind, vocabulary)):
            return AlertWish((command,))
        if (kind is None or kind.signs) and (command := changed(cues, vocabulary, is_a_command=is_a_command)):
            return AlertWish((command,))
        if kind is None or (kind.signs and is_a_command):
            return None
        # Who has an escalation, and speaks of a receiver and a delay, likely wants it changed.
        is_a_revision = kind.how is How.ESCALATE and How.ESCALATE in vocabulary.hows and cues.all("w_length")
        if kind.trust is Trust.FAINT and not (is_missed or is_a_revision):
            return None
        try:
            return (escalation if kind.how is How.ESCALATE else of_a_matter)(cues, kind, vocabulary, self._now)
        except (OverflowError, ValueError):
            return AlertWish((Unclear(about="time"),))
