"""What is open: how each keyed matter really stands, whatever the person has been told of it."""

from dataclasses import replace
from datetime import timedelta

from gate.model.candidate import Candidate
from gate.model.events import OfferTerms
from gate.model.item import OWN, Item
from gate.model.state import Alert, Monitor
from gate.model.wait import OWN_EPISODES, SOURCE_EPISODES
from gate.turn import Turn

# Containers and jobs come and go under keys that never return.
_MOST_CLEARED = 1000
_KEPT_CHARACTERS = 200
_NO_TOPIC = Candidate.model_fields["topic"].default


def note_report(turn: Turn, item: Item, source: OfferTerms) -> Item:
    """Gives the item with the start of its episode, if it reports an alert."""
    candidate, state = item.candidate, turn.state
    if candidate.key is None or candidate.due_at or candidate.scheduled or item.tier is not None or item.stands_alone:
        return item
    if source.unshown or (item.source == OWN and not source.clears):
        return item
    if source.clears and item.feed not in state.monitored:
        state.monitored.put(item.feed, turn.now)
    alert = state.alerts.get(item.matter)
    goes_on = alert is not None and alert.cleared_at is None
    if alert and item.feed not in state.monitored:
        goes_on &= turn.now - alert.reported_at < turn.tuning.episode_gap
    item = replace(item, since=alert.since if alert and goes_on else turn.now)
    state.alerts.put(item.matter, Alert(item, turn.now, lasted=alert.lasted if alert else ()))
    return item


def note_repeat(turn: Turn, repeat: Item, earlier: Alert | None) -> None:
    """The earlier item still speaks for the alert, in the new words."""
    if earlier and earlier.cleared_at is None and repeat.since:
        candidate = earlier.item.candidate.model_copy(update={"text": repeat.candidate.text})
        item = replace(earlier.item, candidate=candidate)
        turn.state.alerts.put(repeat.matter, Alert(item, turn.now, lasted=earlier.lasted))


def is_as_before(item: Item, earlier: Alert | None) -> bool:
    if earlier is None or earlier.cleared_at or earlier.item.since != item.since:
        return False
    return (earlier.text, earlier.item.candidate.benefit) == (item.candidate.text, item.candidate.benefit)


def note_cleared(turn: Turn, all_clear: Item) -> Alert | None:
    """Gives the alert that it ends."""
    state, alert = turn.state, turn.state.alerts.get(all_clear.matter)
    feed = alert.item.feed if alert else all_clear.feed
    if feed not in state.monitored and (alert or (all_clear.topic != _NO_TOPIC and all_clear.source != OWN)):
        state.monitored.put(feed, turn.now)
    if alert is None or alert.cleared_at:
        return None
    minutes = round(max(0, (turn.now - alert.since) / timedelta(minutes=1)), 1)
    lasted, text = (*alert.lasted, minutes)[-OWN_EPISODES:], all_clear.candidate.text[:_KEPT_CHARACTERS]
    item = replace(
        alert.item, candidate=alert.item.candidate.model_copy(update={"text": alert.text[:_KEPT_CHARACTERS]})
    )
    state.alerts.put(all_clear.matter, Alert(item, alert.reported_at, turn.now, text, lasted=lasted))
    of_source = state.monitors.get(all_clear.source, Monitor()).lasted
    state.monitors.put(all_clear.source, Monitor((*of_source, minutes)[-SOURCE_EPISODES:]))
    return alert


def note_done(turn: Turn, item: Item, *, done: bool) -> None:
    if (alert := turn.state.alerts.get(item.matter)) and item.arrived_at >= alert.since and alert.done != done:
        turn.state.alerts.put(item.matter, replace(alert, done=done))


def forget_old(turn: Turn) -> None:
    state, since = turn.state, turn.now - turn.tuning.alert_memory
    unmonitored_since, cleared = turn.now - turn.tuning.matter_memory, []
    for name, alert in list(state.alerts.items()):
        last_at = alert.cleared_at or alert.reported_at
        if last_at < unmonitored_since and (last_at < since or alert.item.feed not in state.monitored):
            state.alerts.drop(name)
        elif alert.cleared_at:
            cleared.append((alert.cleared_at, name))
    for _, name in sorted(cleared)[:-_MOST_CLEARED] if len(cleared) > _MOST_CLEARED else ():
        state.alerts.drop(name)
