"""Whether the grammar and the model, agreed on what is to be done, would do it to the same thing."""

from commands.followups.message import Commands, FollowUp
from commands.followups.wording import shares_words
from commands.paraphrase.acts import changes_nothing, meant
from commands.paraphrase.paraphrase import Paraphrase
from commands.types import AddTask, Cancel, ChangeReminder, Command, Pointing, Remind, Restore
from commands.words import are_alike, words_of


def disagree(own: Paraphrase, proposed: Commands, found: Commands) -> bool:
    """Where only the times differ the grammar is usually right, so that is no disagreement."""
    ours = meant(proposed)
    if own.act in ("remind", "task") and any(changes_nothing([one]) for one in found):
        return True  # A word of the errand was taken for a question: "print the figures".
    if not ours:
        return own.act == "move"
    if own.act == "undo" and ours[1:]:
        return True
    if isinstance(ours[0], Restore):
        return bool(ours[0].text) and found[0].intent != "change_rule"
    if changes_nothing(found) and found[0].intent != "never_mind":
        return False
    if isinstance(found[0], Pointing) and (name := getattr(found[0], "text", None)):
        return sum(_is_named(name, one.text) for one in own.message.context.others) != 1 and ours != list(found)
    if isinstance(found[0], Cancel) and not (found[0].things or found[0].items or found[0].all):
        return not isinstance(ours[0], Cancel) or bool(ours[0].things)
    if own.situation == "when" and isinstance(found[0], Remind) and not own.message.said.all("f_remind"):
        return own.act == "remind" and len(own.parts.text) > 2
    if own.act == "remind" and not isinstance(found[0], Remind):
        return bool(own.text) and (own.text.casefold() not in _names(found[0]))
    if own.act == "move" and isinstance(ours[0], ChangeReminder) and isinstance(found[0], Remind):
        return True
    if own.act == "except":
        return ours != list(found)
    return (
        _differ_in_things(own, ours, found)
        or _differ_in_text(own, ours[0], found[0])
        or (own.act == "task" and len(ours) > len(found))
    )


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
