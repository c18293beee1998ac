"""The text of a nudge, a storm or a digest. What a source wrote is relayed as it is."""

from collections.abc import Sequence
from datetime import timedelta

from bot.language.fit import LINE_CHARACTERS, MESSAGE_BYTES, numbered, one_line, shortened, size_bytes
from bot.language.translator import Translator
from bot.render.actions import action
from bot.render.alerts import mark_notes
from bot.render.digest import digest
from bot.render.reasons import held_because
from bot.render.tasks import task_note
from bot.store.decisions import Entry
from bot.store.outbox import Details
from gate import OWN, REMINDERS, Benefit, Kind, Lane, Reason, Status

# What is kept back from the items, for the notes around them.
_FRAME_BYTES = 4000
_MOST_IN_FULL, _NUMBER_BYTES = 10, 8
_A_WHILE = timedelta(minutes=10)
_STALE = timedelta(hours=24)
# What the bot wrote itself may end on a question, which must not be cut off.
_OWN_LINE_CHARACTERS = 600


def write(words: Translator, kind: str, entries: Sequence[Entry], details: Details) -> str:
    budget = (MESSAGE_BYTES - _FRAME_BYTES) // max(1, len(entries))
    if kind == Kind.NUDGE and entries[_MOST_IN_FULL:] and all(entry.item.tier is None for entry in entries):
        lines, shared = _in_short(words, entries, budget)
    else:
        is_numbered, shared = len(entries) > 1 or kind != Kind.NUDGE, []
        lines = [
            _item(words, entry, kind, budget) + task_note(words, entry, number if is_numbered else None)
            if entry.item.tier is None
            else action(words, entry, number=number if is_numbered else None, in_digest=kind == Kind.DIGEST)
            for number, entry in enumerate(entries, 1)
        ]
    if kind == Kind.DIGEST:
        return digest(words, lines, details)
    if kind == Kind.STORM:
        count, first = len(entries) + details.left_out, entries[0]
        opening = "nudges.trial_storm" if first.decision.reason is Reason.TRIAL else "nudges.storm"
        so_far = f" {words('nudges.so_far', n=count)}" if count > 1 else ""
        lines = [words(opening, source=first.item.source, topic=first.item.topic) + so_far, *numbered(lines)]
    elif len(lines) > 1:
        lines = [_heading(words, entries, details.left_out), *numbered(lines), *shared]
    more = "more_again" if details.again else "more_open" if entries[0].item.lane is Lane.OUTAGE else "more"
    notes = [
        details.left_out and words(f"nudges.{more}", n=details.left_out),
        details.again and any(map(_comes_again, entries)) and words("nudges.again"),
        details.late_for and words("nudges.late", at=details.late_for),
    ]
    return "\n".join([*lines, *(note for note in notes if isinstance(note, str))])


def _heading(words: Translator, entries: Sequence[Entry], left_out: int) -> str:
    if any(entry.item.lane is not Lane.OUTAGE for entry in entries):
        return words("nudges.bundle", n=len(entries))
    cleared = sum(entry.status is Status.CLEARED for entry in entries)
    if left_out:
        return words("nudges.outages_many", n=len(entries) + left_out, listed=len(entries))
    key = "outages_cleared" if cleared == len(entries) else "outages_some" if cleared else "outages"
    return words(f"nudges.{key}", n=len(entries), cleared=cleared, open=len(entries) - cleared)


def _in_short(words: Translator, entries: Sequence[Entry], budget_bytes: int) -> tuple[list[str], list[str]]:
    """A line for each, cut to fit however many there are, and the notes that are true of them all."""
    notes = [_notes(words, entry, Kind.NUDGE) if entry.status is not Status.CLEARED else None for entry in entries]
    of_the_open = [own for own in notes if own is not None]
    shared = [note for note in of_the_open[0] if all(note in own for own in of_the_open)] if of_the_open else []
    lines = []
    for entry, own in zip(entries, notes, strict=True):
        is_emergency = entry.item.candidate.benefit is Benefit.CRITICAL
        sign = "nudges.cleared_line" if own is None else "nudges.emergency" if is_emergency else None
        text = words(sign, text=one_line(entry.text)) if sign else one_line(entry.text)
        line = " ".join([text, *(note for note in own or () if note not in shared)])
        while size_bytes(line) > budget_bytes - _NUMBER_BYTES:
            line = one_line(line, len(line) * 3 // 4)
        lines.append(line)
    return lines, shared


def _comes_again(entry: Entry) -> bool:
    return entry.status is not Status.CLEARED and entry.item.repeats_left is None and not entry.marks.acknowledged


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
        return words(
            "nudges.flapping_cleared" if item.flaps else "nudges.cleared", text=text, at=entry.status_at, n=item.flaps
        )
    if item.candidate.resolved:
        text = words("nudges.cleared", text=text, at=item.arrived_at)
    if item.is_reminder and item.topic == REMINDERS:
        text = words("nudges.reminder", text=text)
    elif item.candidate.benefit is Benefit.CRITICAL and kind == Kind.NUDGE:
        text = words("nudges.emergency", text=text)
    return ("\n" if kind == Kind.NUDGE else " ").join(filter(None, (text, link, *_notes(words, entry, kind))))


def _notes(words: Translator, entry: Entry, kind: str) -> list[str]:
    item, notes = entry.item, []
    if item.origin and item.origin.unanswered_for:
        key = "nudges.unanswered_reminder" if item.source == OWN and item.since is None else "nudges.unanswered"
        notes.append(words(key, name=item.origin.name, span=item.origin.unanswered_for))
    elif item.origin:
        notes.append(words("rules.forwarded_for", name=item.origin.name))
    if kind == Kind.DIGEST and item.due_at and item.source != OWN and item.level is None:
        notes.append(words("nudges.due", at=item.due_at))
    waited = entry.sent_at - item.arrived_at if entry.sent_at else timedelta(0)
    if item.worse_than_at:
        notes.append(words("nudges.worse", at=item.worse_than_at))
    elif item.since and entry.status is not Status.RECURRING and _has_been_open_a_while(entry, kind):
        notes.append(words("nudges.since", at=item.since))
    elif waited > _STALE and item.due_at is None and item.lane is not Lane.DIGEST:
        notes.append(words("nudges.stale", at=item.arrived_at))
    if item.flaps:
        notes.append(words("nudges.flapping", n=item.flaps))
    if entry.status is Status.RECURRING:
        notes.append(words("nudges.recurring", at=entry.status_at))
    if entry.decision.reason is Reason.TRIAL and item.held_by and kind == Kind.NUDGE:
        notes.append(words("nudges.trial", because=held_because(words, item, item.held_by, past=True)))
    return notes + mark_notes(words, entry)


def _has_been_open_a_while(entry: Entry, kind: str) -> bool:
    since = entry.item.since
    if kind == Kind.DIGEST or not (since and entry.sent_at):
        return entry.item.is_grave
    return entry.item.lane is Lane.OUTAGE and entry.sent_at - since >= _A_WHILE
