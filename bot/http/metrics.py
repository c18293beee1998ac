"""The page at `/metrics`. No label names a person or a topic: there is no bound on those."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.app import App
from bot.config.models import Config
from bot.http.sums import Summed
from bot.store import sources, statistics
from bot.store.engine.tx import Tx
from bot.store.statistics import Overview

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


@dataclass(frozen=True, eq=False)
class _Gathered(Collector):
    metrics: list[Metric]

    def collect(self) -> list[Metric]:
        return self.metrics


async def exposition(bot: App, summed: Summed | None, answered: Mapping[tuple[str, int], int]) -> bytes:
    stored = await bot.people.database.transact(lambda tx: _backlogs(bot.config, tx))
    if summed:
        verdicts, labels = (row.values() for row in summed.verdicts), ("source", "verdict", "reason")
        stored += [
            *_statistics(summed.overview),
            _labelled("candidates", "Those of the last 30 days.", labels, verdicts),
        ]
    requests = CounterMetricFamily("tactful_http_requests", "Requests answered.", labels=("route", "status"))
    for (route, status), count in answered.items():
        requests.add_metric((route, str(status)), count)
    health = (
        _gauge("matrix_up", "Whether the bot is syncing with the homeserver.", bot.chat.healthy),
        _gauge("store_up", "Whether the last write succeeded.", bot.people.database.healthy),
    )
    registry = CollectorRegistry()
    registry.register(_Gathered([*stored, *health, requests]))
    ProcessCollector(registry=registry)
    return generate_latest(registry)


async def _backlogs(config: Config, tx: Tx) -> list[Metric]:
    due = await statistics.callbacks_due(tx)
    callbacks = ((name, due.get(name, 0)) for name, source in config.sources.items() if source.callback)
    silent = ((watch.source, watch.reported) for watch in await sources.watches(tx))
    return [
        _labelled("callbacks_waiting", "Events that a source's callback has yet to take.", ("source",), callbacks),
        _labelled("source_silent", "Whether a source is past its expect_every.", ("source",), silent),
        _gauge("outbox_waiting", "Messages and edits not yet sent.", await statistics.unsent_messages(tx)),
    ]


def _statistics(seen: Overview) -> Iterator[Metric]:
    yield _gauge("people", "People in the config.", seen.people)
    yield _gauge("nudges", "Nudges of the last 30 days that were answered or ignored.", seen.nudges)
    shares = {
        "people_opted_in_ratio": ("People with nudges on. Healthy: over 0.3.", seen.opted_in, seen.people),
        "nudges_answered_ratio": ("Nudges answered. Healthy: over 0.4.", seen.answered, seen.nudges),
        "people_ignoring_ratio": (
            "People who ignored their last two nudges, of those nudged. Healthy: under 0.2.",
            seen.ignoring_people,
            seen.nudged_people,
        ),
        "nudges_conversation_ratio": (
            "Nudges that started a conversation. Healthy: over 0.25.",
            seen.conversations,
            seen.nudges,
        ),
        "cost_per_person_dollars": (
            "The language model's cost in 30 days, for each person. Healthy: under 3.",
            seen.cost_dollars,
            seen.people,
        ),
    }
    for name, (meaning, part, whole) in shares.items():
        yield _gauge(name, meaning, part / whole if whole else None)
    yield _gauge("highest_cost_dollars", "The same for the person who costs most.", seen.highest_cost_dollars)
    yield _gauge("satisfaction", "The mean rating of the last 90 days, out of 5. Healthy: over 4.", seen.satisfaction)


def _gauge(name: str, meaning: str, value: float | None) -> Metric:
    """With no value it has no sample, since a 0 would set off alerts."""
    return GaugeMetricFamily(f"tactful_{name}", meaning, value=value)


def _labelled(name: str, meaning: str, labels: tuple[str, ...], rows: Iterable[Iterable[object]]) -> Metric:
    gauge = GaugeMetricFamily(f"tactful_{name}", meaning, labels=labels)
    for *values, count in rows:
        gauge.add_metric(list(map(str, values)), int(str(count)))
    return gauge
