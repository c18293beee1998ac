"""How likely a person is to welcome a topic, from how they answered before."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from gate.candidate import Benefit
from gate.item import Outcome
from gate.tuning import Tuning


@dataclass(frozen=True, slots=True)
class Tally:
    """Counts that fade, as they stood at `at`."""

    yes: float = 0
    no: float = 0
    silent: float = 0
    at: datetime | None = None

    def faded(self, now: datetime, half_life: timedelta) -> "Tally":
        kept = _kept(self.at or now, now, half_life)
        return Tally(self.yes * kept, self.no * kept, self.silent * kept, now)

    def add(self, outcome: Outcome, amount: float, now: datetime, half_life: timedelta) -> "Tally":
        tally = self.faded(now, half_life)
        if outcome is Outcome.ACCEPTED:
            return replace(tally, yes=max(0, tally.yes + amount))
        if outcome is Outcome.IGNORED:
            return replace(tally, silent=max(0, tally.silent + amount))
        return replace(tally, no=max(0, tally.no + amount))

    def rate(self, silence_weight: float, prior: float, prior_answers: float) -> float:
        yes = self.yes + max(0, -silence_weight) * self.silent
        answers = self.yes + self.no + abs(silence_weight) * self.silent
        return (yes + prior * prior_answers) / (answers + prior_answers)


@dataclass(frozen=True, slots=True)
class Taste:
    """What is known of one person and one topic."""

    overall: Tally = Tally()
    bands: dict[Benefit, Tally] = field(default_factory=dict)
    irrelevant_run: int = 0

    def add(self, benefit: Benefit, outcome: Outcome, amount: float, now: datetime, half_life: timedelta) -> "Taste":
        band = self.bands.get(benefit, Tally()).add(outcome, amount, now, half_life)
        overall = self.overall.add(outcome, amount, now, half_life)
        return replace(self, overall=overall, bands=self.bands | {benefit: band})

    def acceptance(self, benefit: Benefit, silence_weight: float, now: datetime, tuning: Tuning) -> float:
        topic = self.overall.faded(now, tuning.half_life).rate(silence_weight, prior=0.5, prior_answers=2)
        band = self.bands.get(benefit, Tally()).faded(now, tuning.half_life)
        return band.rate(silence_weight, prior=topic, prior_answers=tuning.band_prior_answers)

    def is_doubted(self, now: datetime, tuning: Tuning) -> bool:
        # Rounded, or three noes would have faded to under three by the time that they are counted.
        return round(self.overall.faded(now, tuning.half_life).no) >= tuning.noes_to_doubt


def silence_weight(answers: Tally, now: datetime, tuning: Tuning) -> float:
    """How much of a no a silence is. Negative for someone who speaks up mainly to complain."""
    tally = answers.faded(now, tuning.half_life)
    return (tally.yes - tally.no) / (tally.yes + tally.no + tally.silent + tuning.silence_prior_answers)


def left_of_an_answer(given_at: datetime, now: datetime, tuning: Tuning) -> float:
    return _kept(given_at, now, tuning.half_life)


def _kept(since: datetime, now: datetime, half_life: timedelta) -> float:
    return float(0.5 ** max(0, (now - since) / half_life))
