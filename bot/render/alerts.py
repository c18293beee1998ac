"""How an alert stands, in words: open or cleared, who has acknowledged it, and how long it was given."""

from datetime import timedelta

from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store.decisions import Entry
from gate import Alert, Basis, Item, Outcome, State, Status, is_monitored

_A_MOMENT = timedelta(minutes=1)


def with_its_state(words: Translator, state: State, entry: Entry, text: str) -> str:
    """A line of a list. Only what can clear is called open."""
    item, alert = entry.item, state.alerts.get(entry.item.matter)
    if entry.marks.times > 1:
        text = words("alerts.times", text=text, n=entry.marks.times)
    if alert and (item.since or item.flaps):
        if alert.cleared_at:
            return words("alerts.listed_cleared", text=text)
        if is_monitored(state, alert) or item.is_weighty:
            is_earlier = item.arrived_at < alert.since and is_monitored(state, alert)
            return words("alerts.listed_again" if is_earlier else "alerts.listed_open", text=text)
    return words("alerts.listed_cleared", text=text) if entry.status is Status.CLEARED else text


def standing(words: Translator, state: State, alert: Alert, entry: Entry | None) -> str:
    if alert.cleared_at:
        text, span = one_line(alert.cleared_text or alert.text), alert.cleared_at - alert.since
        return words("alerts.cleared", text=text, at=alert.cleared_at, span=max(span, _A_MOMENT))
    age = words.now - alert.since
    notes = [words("alerts.since" if age >= _A_MOMENT else "alerts.just_now", at=alert.since, span=age)]
    if not is_monitored(state, alert):
        notes.append(words("alerts.no_all_clear"))
    return words("alerts.open", text=one_line(alert.text), notes="; ".join([*notes, *_who_has_it(words, alert, entry)]))


def _who_has_it(words: Translator, alert: Alert, entry: Entry | None) -> list[str]:
    if entry is None:
        return []
    notes = [words("alerts.taken_by", name=one.name, at=one.at) for one in entry.marks.acknowledged.values()]
    if entry.outcome is Outcome.ACCEPTED:
        notes.append(words("alerts.done_by_you" if alert.done else "alerts.taken_by_you", at=entry.outcome_at))
    if entry.marks.passed_to:
        notes.append(words("alerts.passed_to", names=words.listing(list(entry.marks.passed_to))))
    is_untaken = not (entry.marks.acknowledged or entry.outcome is Outcome.ACCEPTED)
    return [*notes, words("alerts.not_taken")] if is_untaken and entry.nudged_at else notes


def mark_notes(words: Translator, entry: Entry) -> list[str]:
    """For the message that shows it."""
    marks = entry.marks
    notes = [words("nudges.times", n=marks.times, at=marks.last_at)] if marks.times > 1 else []
    for key, names in (("passed_to", marks.passed_to), ("not_passed_to", marks.not_passed_to)):
        notes += [words(f"nudges.{key}", names=words.listing(list(names)))] if names else []
    return notes + [words("nudges.taken_by", name=one.name, at=one.at) for one in marks.acknowledged.values()]


def what_was_learned(words: Translator, item: Item, *, is_waiting: bool) -> list[str]:
    """Why an outage has the wait that it has."""
    wait = item.wait
    if wait is None or not wait.span:
        return []
    if wait.basis in (Basis.OWN, Basis.SOURCE):
        how_often = "clears" if 2 * wait.cleared >= wait.episodes else "sometimes" if wait.cleared else "lasts"
        key = f"{wait.basis}_{how_often}"
        key = "once_clears" if key == "own_clears" and wait.episodes == 1 else key
    else:
        key = wait.basis
    cause = words(f"why.wait_{key}", source=item.source, within=max(wait.within, _A_MOMENT), topic=item.topic)
    was_cut_short = item.shown_at is not None and item.shown_at < (item.since or item.arrived_at) + wait.span
    ending = "waiting" if is_waiting else "cut_short" if was_cut_short else "waited"
    return [words(f"why.wait_{ending}", cause=cause, span=wait.span)]
