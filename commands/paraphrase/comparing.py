"""Whether the grammar and the model, agreed on what is to be done, would do it to the same thing."""

from commands.followups.marks import TIMES, WORD
from commands.followups.message import Commands, FollowUp, meant
from commands.followups.wording import shares_words
from commands.paraphrase.acts import changes_nothing
from commands.paraphrase.paraphrase import Paraphrase
from commands.types import (
    ITEM,
    AddTask,
    Cancel,
    ChangeReminder,
    Command,
    Feedback,
    Pointing,
    Remind,
    Restore,
    SetRule,
    Snooze,
)
from commands.words import are_alike, words_of

_SHORT_ERRAND = 2


def disagree(own: Paraphrase, proposed: Commands, found: Commands) -> bool:
    """Where only the times differ the grammar is usually right, so that is no disagreement."""
    ours, theirs = meant(proposed), found[0]
    if own.act in ("remind", "task") and any(changes_nothing([one]) for one in found):
        return True  # A word of the errand was taken for a question: "print the figures".
    if not ours:
        return own.act == "move"  # It is an event that is to move.
    if own.act == "undo" and (ours[1:] or isinstance(ours[0], Restore)):
        return bool(ours[1:] or getattr(ours[0], "text", "")) and theirs.intent != "change_rule"
    if changes_nothing(found) and theirs.intent != "never_mind":
        return False
    if isinstance(theirs, Pointing) and (name := getattr(theirs, "text", None)):
        standing = [one for one in own.message.context.others if one.thing.kind != ITEM]
        return sum(_is_named(name, one.text) for one in standing) != 1 and ours != list(found)
    if isinstance(theirs, Cancel) and not (theirs.things or theirs.items or theirs.all):
        return not isinstance(ours[0], Cancel) or bool(ours[0].things)
    by_act = _differ_for_the_act(own, ours, found)
    return _differ_in_things(own, ours, found) or _differ_in_text(own, ours[0], theirs) if by_act is None else by_act


def _differ_for_the_act(own: Paraphrase, ours: list[Command], found: Commands) -> bool | None:
    """The ways in which the grammar tends to mistake each act. None if it is none of those."""
    is_a_new_one = isinstance(found[0], Remind)
    if own.situation == "when" and is_a_new_one and not own.message.said.all("f_remind"):
        return own.act == "remind" and len(own.parts.text) > _SHORT_ERRAND
    match own.act:
        case "remind" if not is_a_new_one:
            return bool(own.text) and own.text.casefold() not in _names(found[0])
        case "move" if is_a_new_one and isinstance(ours[0], ChangeReminder):
            return True
        case "task" if len(ours) > len(found):
            return True
        case "quiet" | "urgent" if isinstance(rule := found[0], SetRule) and rule.when and not rule.until:
            return bool(getattr(ours[0], "until", None)) and not own.message.has("repeat")
        case "digest":
            return found[0].intent == "mute"
        case "except":
            return ours != list(found)
    return None


def is_idle(commands: Commands, message: FollowUp) -> bool:
    """It would change a reminder into what it is already."""
    standing = {one.thing.id: one.reminder for one in message.context.others}
    return bool(meant(commands)) and all(
        isinstance(one, ChangeReminder) and standing.get(one.things[0].id) == one.to for one in meant(commands)
    )


def _differ_in_things(own: Paraphrase, ours: list[Command], found: Commands) -> bool:
    """A ring and its series are one thing."""
    series = {one.thing.id: one.series.thing.id for one in own.message.context.others if one.series}
    mine, theirs = ({series.get(one, one) for one in _things(commands)} for commands in (ours, list(found)))
    if not theirs and isinstance(found[0], Feedback | Snooze) and not found[0].items:
        theirs = {series.get(one.thing.id, one.thing.id) for one in own.message.focus.things}
    is_for_good = isinstance(ours[0], ChangeReminder) and found[0].intent == "snooze"
    is_of_a_rule = found[0].intent in ("never_mind", "change_rule", "drop_rule")
    return is_for_good or (bool(mine) and mine != theirs and (bool(theirs) or is_of_a_rule))


def _differ_in_text(own: Paraphrase, ours: Command, theirs: Command) -> bool:
    if not (isinstance(ours, Remind | AddTask) and isinstance(theirs, Remind | AddTask)):
        return False
    if any(
        own.message.said.chart.source(it.start, it.end) == theirs.text.split(" ")[0]
        for it in own.message.said.all("f_it")
    ):
        return ours.text != theirs.text  # "Remind me about that tonight."
    said = own.message.said
    if any(said.chart.source(one.start, one.end) in theirs.text for one in own.parts.times if one.kind != WORD):
        has_them_all = all(one in own.parts.times for one in said.all(*TIMES))
        return has_them_all and getattr(ours, "at", None) not in (None, getattr(theirs, "at", None))
    if ours.text == said.chart.text.strip():
        # The model has found no errand, so the grammar's may be a piece of one.
        return any(run.text not in theirs.text for run in said.runs if not said.is_common(run.start))
    if not own.text:
        return False
    if isinstance(ours, AddTask) and isinstance(theirs, AddTask) and ours.due_at != theirs.due_at:
        return ours.due_at is not None
    has_lost_its_start = isinstance(ours, Remind) and any(mark.kind == "f_shift" for mark in own.parts.times)
    is_another = not shares_words(ours.text, theirs.text) and ours.text not in theirs.text
    return is_another or (has_lost_its_start and getattr(ours, "at", None) not in (None, getattr(theirs, "at", None)))


def _names(command: Command) -> set[str]:
    """Of a rule's subjects: "remind me of swimming an hour before" sets no reminder."""
    return {one.name.casefold() for one in getattr(command, "what", ())}


def _things(commands: list[Command]) -> set[str]:
    return {thing.id for command in commands for thing in getattr(command, "things", ())}


def _is_named(name: str, text: str) -> bool:
    return all(any(are_alike(word, own) for own in words_of(text)) for word in words_of(name))
