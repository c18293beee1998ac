"""How likely a person is to welcome a topic, from how they answered before."""

import math
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from gate.model.candidate import Benefit
from gate.model.item import Outcome
from gate.model.tuning import Tuning


@dataclass(frozen=True, slots=True)
class Tally:
    """Counts that fade, as they stood at `at`."""

    yes: float = 0
    no: float = 0
    silent: float = 0
    at: datetime | None = None

    def faded(self, now: datetime, half_life: timedelta) -> "Tally":
        kept = _kept(self.at, now, half_life)
        return Tally(self.yes * kept, self.no * kept, self.silent * kept, now)

    def add(self, outcome: Outcome, amount: float, now: datetime, half_life: timedelta) -> "Tally":
        tally = self.faded(now, half_life)
        if outcome is Outcome.ACCEPTED:
            return replace(tally, yes=max(0, tally.yes + amount))
        if outcome is Outcome.IGNORED:
            return replace(tally, silent=max(0, tally.silent + amount))
        return replace(tally, no=max(0, tally.no + amount))

    def rate(self, kept: float, silence_weight: float, prior: float, prior_answers: float) -> float:
        """`kept` is the share of the counts that has not faded."""
        yes = self.yes - silence_weight * self.silent if silence_weight < 0 else self.yes
        answers = self.yes + self.no + abs(silence_weight) * self.silent
        return (yes * kept + prior * prior_answers) / (answers * kept + prior_answers)


@dataclass(frozen=True, slots=True)
class TopicStats:
    """What is known of one person and one topic."""

    overall: Tally = Tally()
    bands: dict[Benefit, Tally] = field(default_factory=dict)
    noes: int = 0
    """Explicit ones. They do not fade: a topic recovers by its acceptance, and not by being forgotten."""
    irrelevant_run: int = 0

    def add(
        self, benefit: Benefit, outcome: Outcome, amount: float, now: datetime, half_life: timedelta
    ) -> "TopicStats":
        band = self.bands.get(benefit, Tally()).add(outcome, amount, now, half_life)
        overall = self.overall.add(outcome, amount, now, half_life)
        is_no = outcome in (Outcome.DISMISSED, Outcome.IRRELEVANT)
        noes = max(0, self.noes + (1 if amount > 0 else -1)) if is_no else self.noes
        return TopicStats(overall, self.bands | {benefit: band}, noes, self.irrelevant_run)

    def acceptance(self, benefit: Benefit, silence_weight: float, now: datetime, tuning: Tuning) -> float:
        overall, band = self.overall, self.bands.get(benefit)
        topic = overall.rate(_kept(overall.at, now, tuning.half_life), silence_weight, prior=0.5, prior_answers=2)
        if band is None:
            return topic
        return band.rate(_kept(band.at, now, tuning.half_life), silence_weight, topic, tuning.band_prior_answers)


def silence_weight(answers: Tally, now: datetime, tuning: Tuning) -> float:
    """How much of a no a silence is. Negative for someone who speaks up mainly to complain."""
    kept = _kept(answers.at, now, tuning.half_life)
    given = answers.yes + answers.no + answers.silent
    return (answers.yes - answers.no) * kept / (given * kept + tuning.silence_prior_answers)


def left_of_an_answer(given_at: datetime, now: datetime, tuning: Tuning) -> float:
    return _kept(given_at, now, tuning.half_life)


def _kept(since: datetime | None, now: datetime, half_life: timedelta) -> float:
    return math.exp2((since - now) / half_life) if since and since < now else 1
