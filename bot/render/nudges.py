"""The text of a nudge, a storm or a digest. What a source wrote is relayed as it is."""

from collections.abc import Sequence
from datetime import timedelta

from bot.language.fit import LINE_CHARACTERS, MESSAGE_BYTES, numbered, one_line, shortened, size_bytes
from bot.language.translator import Translator
from bot.render.actions import action
from bot.render.reasons import held_because
from bot.render.tasks import task_note
from bot.store.decisions import Entry
from bot.store.outbox import Details
from gate import OWN, REMINDERS, Benefit, Kind, Lane, Reason, Status

# What is kept back from the items, for the notes around them.
_FRAME_BYTES = 4000
_TOPICS_COUNTED = 8
_STALE = timedelta(hours=24)
# What the bot wrote itself may end on a question, which must not be cut off.
_OWN_LINE_CHARACTERS = 600


def write(words: Translator, kind: str, entries: Sequence[Entry], details: Details) -> str:
    budget = (MESSAGE_BYTES - _FRAME_BYTES) // max(1, len(entries))
    is_numbered = len(entries) > 1 or kind != Kind.NUDGE
    lines = [
        _item(words, entry, kind, budget) + task_note(words, entry, number if is_numbered else None)
        if entry.item.tier is None
        else action(words, entry, number=number if is_numbered else None, in_digest=kind == Kind.DIGEST)
        for number, entry in enumerate(entries, 1)
    ]
    if kind == Kind.DIGEST:
        return _digest(words, lines, details)
    if kind == Kind.STORM:
        count, first = len(entries) + details.left_out, entries[0]
        opening = "nudges.trial_storm" if first.decision.reason is Reason.TRIAL else "nudges.storm"
        so_far = f" {words('nudges.so_far', n=count)}" if count > 1 else ""
        lines = [words(opening, source=first.item.source, topic=first.item.topic) + so_far, *numbered(lines)]
    elif len(lines) > 1:
        lines = [words("nudges.bundle", n=len(lines)), *numbered(lines)]
    notes = [
        details.left_out and words("nudges.more_again" if details.again else "nudges.more", n=details.left_out),
        details.again and any(map(_comes_again, entries)) and words("nudges.again"),
        details.late_for and words("nudges.late", at=details.late_for),
    ]
    return "\n".join([*lines, *(note for note in notes if isinstance(note, str))])


def _comes_again(entry: Entry) -> bool:
    return entry.status is not Status.CLEARED and entry.item.repeats_left is None


def _digest(words: Translator, lines: list[str], details: Details) -> str:
    parts = [words("nudges.digest"), *numbered(lines)] if lines else []
    if details.rest:
        named = [_counted(words, topic, n) for topic, n in details.rest.items()]
        if len(named) > _TOPICS_COUNTED:
            others = sum(list(details.rest.values())[_TOPICS_COUNTED:])
            named[_TOPICS_COUNTED:] = [words("nudges.other_topics", n=others)]
        key = "nudges.rest" if lines else "nudges.only_rest"
        parts.append(words(key, n=sum(details.rest.values()), topics=words.listing(named)))
    return "\n".join([*parts, words("nudges.away")] if details.away else parts)


def _counted(words: Translator, topic: str, count: int) -> str:
    name = words.topic(one_line(topic, 40))
    return words("nudges.topic_count", topic=name, n=count) if count > 1 else name


def _item(words: Translator, entry: Entry, kind: str, budget_bytes: int) -> str:
    item, link = entry.item, entry.item.candidate.link
    if link and size_bytes(link) > budget_bytes // 2:
        link = None
    budget_bytes -= size_bytes(link or "")
    if kind == Kind.NUDGE:
        text = shortened(words, entry.text, budget_bytes, item.cut_characters)
    else:
        line = one_line(entry.text, _OWN_LINE_CHARACTERS if item.source == OWN else LINE_CHARACTERS)
        text = shortened(words, line, budget_bytes)
    if entry.status is Status.CLEARED:
        return words("nudges.cleared", text=text, at=entry.status_at)
    if item.is_reminder and item.topic == REMINDERS:
        text = words("nudges.reminder", text=text)
    elif item.candidate.benefit is Benefit.CRITICAL and kind == Kind.NUDGE:
        text = words("nudges.emergency", text=text)
    return ("\n" if kind == Kind.NUDGE else " ").join(filter(None, (text, link, *_notes(words, entry, kind))))


def _notes(words: Translator, entry: Entry, kind: str) -> list[str]:
    item, notes = entry.item, []
    if item.origin:
        notes.append(words("rules.forwarded_for", name=item.origin.name))
    if kind == Kind.DIGEST and item.due_at and item.source != OWN and item.level is None:
        notes.append(words("nudges.due", at=item.due_at))
    waited = entry.sent_at - item.arrived_at if entry.sent_at else timedelta(0)
    if waited > _STALE and item.due_at is None and item.lane is not Lane.DIGEST:
        notes.append(words("nudges.stale", at=item.arrived_at))
    if item.flaps:
        notes.append(words("nudges.flapping", n=item.flaps))
    if entry.status is Status.RECURRING:
        notes.append(words("nudges.recurring"))
    if entry.decision.reason is Reason.TRIAL and item.held_by and kind == Kind.NUDGE:
        notes.append(words("nudges.trial", because=held_because(words, item, item.held_by, past=True)))
    return notes
