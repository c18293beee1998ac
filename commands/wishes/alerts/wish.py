"""What a wish about alerts is read as."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any, NamedTuple

from commands.types import OF_ALERTS, THIS, ChangeRule, Command, DropRule, Feedback, Named, Remind, SetRule, Unclear
from commands.wishes.alerts.scope import Beside, Scope
from gate import How

CANNOT_TELL, NO_RECEIVER = Unclear(about="escalation"), Unclear(about="receiver")
_NO_EXCEPTION = Unclear(about="exception")
# Anything else that stands beside such a wish is its reason, or says the same again.
_BESIDE_IT = ("show_emergency_advice", "tell", "remind", "add_task", "quiet", "urgent_only", "acknowledge")
_THIS = (Named(topic=THIS),)


class AlertWish(NamedTuple):
    commands: tuple[Command, ...]
    rest: tuple[Beside, Beside] = (Beside(), Beside())
    """What stands before and after it, and may be another command."""

    def between(self, before: Sequence[Command], after: Sequence[Command]) -> tuple[Command, ...]:
        """All of the message's commands, given those that its `rest` plainly has."""
        before, after = ([one for one in some if self._leaves_room_for(one)] for some in (before, after))
        is_missed = any(side.has_an_order and not found for side, found in zip(self.rest, (before, after), strict=True))
        missed = [Unclear(about="second_wish")] if is_missed else []
        commands = [*before, *self.commands, *after, *missed]
        return (commands[0], *(_after(last, one) for last, one in pairwise(commands)))

    def _leaves_room_for(self, other: Command) -> bool:
        if isinstance(other, SetRule):
            return all(isinstance(one, SetRule) and (one.how, one.to) != (other.how, other.to) for one in self.commands)
        if isinstance(other, Feedback):
            return other.outcome == "accepted"
        return other.intent in _BESIDE_IT or (other.intent == "mute" and any(side.has_an_order for side in self.rest))


def _after(last: Command, command: Command) -> Command:
    """The "it" of "remind me at 9 to feed the cat, and if I don't do it, tell Bob" is in the same message."""
    if isinstance(command, Unclear):
        return command.model_copy(update={"guesses": tuple(_after(last, one) for one in command.guesses)})
    if not isinstance(command, SetRule):
        return command
    if isinstance(last, Remind) and last.text and command.how is How.ESCALATE and command.what in ((), _THIS):
        return command.model_copy(update={"what": (Named(name=last.text, kind="reminder"),)})
    if isinstance(last, SetRule) and last.what and command.what == _THIS:
        return command.model_copy(update={"what": last.what})
    return command


def is_of_alerts(command: Command) -> bool:
    match command:
        case Unclear():
            return command in (CANNOT_TELL, NO_RECEIVER, _NO_EXCEPTION) or any(map(is_of_alerts, command.guesses))
        case SetRule():
            return command.how in OF_ALERTS
        case ChangeRule() | DropRule():
            return bool(command.after_minutes or command.to) or not set(command.hows).isdisjoint(OF_ALERTS)
    return False


def setting(scope: Scope, each: Sequence[dict[str, Any]], now: datetime, *, is_sure: bool) -> AlertWish:
    """`each` has the fields of one rule, less its times and exceptions."""
    if scope.exceptions is None:
        return AlertWish((_NO_EXCEPTION,))
    period = scope.period(now)
    shared = {"when": period.when, "since": period.since, "until": period.until, "unless": scope.exceptions}
    rules = tuple(SetRule(**shared, **own) for own in each)
    commands = rules if is_sure and not period.is_guessed else (Unclear(guesses=rules),)
    return AlertWish(commands, scope.rest)


def dropping(scope: Scope, drop: DropRule, *, is_sure: bool) -> AlertWish:
    """To drop a whole rule for a "not at night" is no more than a guess."""
    return AlertWish((drop if is_sure and not scope.has_times else Unclear(guesses=(drop,)),), scope.rest)
