"""One person's gate with no store and no chat: a state, a context, a clock, and as much of a log as answers need."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from commands.words import forms
from gate import (
    REMINDERS,
    Answer,
    Candidate,
    Context,
    Decision,
    ItemRecord,
    JoinStorm,
    Kind,
    Lane,
    Learned,
    Offer,
    OfferTerms,
    Outcome,
    Preferences,
    Show,
    Snooze,
    State,
    Tick,
    Tuning,
    step,
)

MONDAY = datetime(2027, 3, 1, tzinfo=UTC)
SECOND, MINUTE, HOUR, DAY = (timedelta(**{unit: 1}) for unit in ("seconds", "minutes", "hours", "days"))

TRUSTED = OfferTerms(name="test", critical=True, scheduled=True)
INSISTENT = replace(TRUSTED, repeat_every=5 * MINUTE)
REMINDER = OfferTerms(name=REMINDERS, lane=Lane.TIMED)

SENT, RANG, ASKED_FOR = ("fire", "worth_it"), ("fire", "critical"), ("fire", "requested")


def at(clock, days=0):
    """A time of day in UTC, `days` after the Monday on which every gate starts."""
    return datetime.combine(MONDAY + days * DAY, time.fromisoformat(clock), UTC)


class Gate:
    """The person has opted in. An item's ID is the name that it was offered under, and by default also its text."""

    def __init__(self, start="10:00", tuning=None, **prefs):
        self.now = at(start)
        self.state, self.quota = State(), None
        self.prefs = Preferences.model_validate({"enabled": True} | prefs)
        self.tuning = Tuning.model_validate(tuning or {})
        self.effects, self.decisions, self.records = [], {}, {}

    @property
    def context(self):
        return Context(self.prefs, self.tuning, self.quota, forms=forms)

    def handle(self, event):
        self.state, effects = step(self.state, event, self.context, self.now)
        for effect in effects:
            self._log(effect)
        return effects

    def offer(self, name=None, terms=TRUSTED, **fields):
        name = name or f"{len(self.decisions):04}"
        self.offer_together({name: fields}, terms)
        return self.fate(name)

    def offer_together(self, candidates, terms=TRUSTED):
        def candidate(name, topic="general", **fields):
            return Candidate.model_validate({"text": name, "class": topic} | fields)

        self.handle(Offer(terms, {name: candidate(name, **fields) for name, fields in candidates.items()}))

    def answer(self, outcome, *names, done=False):
        return self.handle(Answer(self.about(*names), outcome and Outcome(outcome), done))

    def snooze(self, name, until=None):
        """Gives the time at which it will come back."""
        self.handle(Snooze(self.about(name), until))
        return self.decisions[name].next_at

    def prefer(self, **changes):
        self.prefs = Preferences.model_validate(dict(self.prefs) | changes)
        self.handle(Tick())

    def wait(self, span):
        end = self.now + span
        while (wake_at := self.state.summary.wake_at) and wake_at <= end:
            assert wake_at > self.now
            self.now = wake_at
            self.handle(Tick())
        self.now = end

    def until(self, clock, days=0):
        self.wait(at(clock, days) - self.now)

    def about(self, *names):
        return tuple(self.records[name] for name in names)

    def fate(self, name):
        return self.decisions[name].verdict, self.decisions[name].reason

    def item(self, name):
        return self.decisions[name].item

    def of(self, kind):
        return [effect for _, effect in self.effects if isinstance(effect, kind)]

    @property
    def shows(self):
        return [(when, effect) for when, effect in self.effects if isinstance(effect, Show)]

    @property
    def rings(self):
        """Each as its time and its items: "10:00 a b"."""
        return [_line(when, show) for when, show in self.shows if show.rings]

    @property
    def digests(self):
        return [(_line(when, show), show.rest) for when, show in self.shows if show.kind is Kind.DIGEST]

    def _log(self, effect):
        self.effects.append((self.now, effect))
        match effect:
            case Decision(item):
                self.decisions[item.id] = effect
                record = self.records.get(item.id) or ItemRecord(item, None, Outcome.NOT_SENT, None)
                self.records[item.id] = replace(record, item=item)
            case Show() | JoinStorm():
                nudged_at = None if isinstance(effect, Show) and effect.kind is Kind.DIGEST else self.now
                for record in self.about(*(item.id for item in effect.items)):
                    outcome = None if record.outcome is Outcome.NOT_SENT else record.outcome
                    self.records[record.item.id] = replace(record, nudged_at=nudged_at, outcome=outcome)
            case Learned(name, outcome):
                outcome_at = None if outcome in (None, Outcome.NOT_SENT) else self.now
                self.records[name] = replace(self.records[name], outcome=outcome, outcome_at=outcome_at)


def _line(when, show):
    return " ".join([f"{when:%H:%M:%S}".removesuffix(":00"), *(item.id for item in show.items)])
