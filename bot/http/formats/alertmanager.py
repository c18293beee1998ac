"""Alertmanager's webhook, which Grafana also speaks."""

from dataclasses import replace
from hashlib import sha256

from pydantic import Field

from bot.features.sources.intake import MOST_OPEN
from bot.http.formats.notice import Lenient, Notice, Text
from bot.language.translator import Translator
from gate import Benefit

_WHICH_MACHINE = ("instance", "host", "hostname", "node")


class Alert(Lenient):
    status: Text = ""
    labels: dict[str, Text] | None = None
    annotations: dict[str, Text] | None = None
    fingerprint: Text = ""
    generator_url: Text = Field(default="", alias="generatorURL")
    panel_url: Text = Field(default="", alias="panelURL")
    dashboard_url: Text = Field(default="", alias="dashboardURL")


class AlertGroup(Lenient):
    alerts: list[Alert] = Field(max_length=MOST_OPEN)
    status: Text = ""
    truncated: int = Field(default=0, alias="truncatedAlerts")


def notices(group: AlertGroup, words: Translator) -> list[Notice]:
    found = [_notice(alert, group) for alert in group.alerts if not _is_watchdog(alert)]
    firing = next((index for index, notice in enumerate(found) if not notice.resolved), None)
    if group.truncated > 0 and firing is not None:
        note = words("sources.truncated", n=group.truncated)
        found[firing] = replace(found[firing], notes=(*found[firing].notes, note))
    return found


def _is_watchdog(alert: Alert) -> bool:
    """The alert that always fires, to show that alerting works. It is for `expect_every`, and not for a person."""
    labels = alert.labels or {}
    return labels.get("alertname") == "Watchdog" and labels.get("severity", "none") == "none"


def _notice(alert: Alert, group: AlertGroup) -> Notice:
    labels, annotations = alert.labels or {}, alert.annotations or {}
    topic, instance = labels.get("alertname") or "alert", labels.get("instance", "")
    title = annotations.get("summary") or annotations.get("title") or topic
    text = annotations.get("description") or annotations.get("message", "")
    resolved = (alert.status or group.status).lower() == "resolved"
    # With a key, Grafana's "Test" button would seem to do nothing for five minutes.
    is_test = (topic, instance) == ("TestAlert", "Grafana") and not resolved
    return Notice(
        topic=topic,
        # Without it, the same alert from two machines would read the same.
        title=title if instance in title or instance in text else f"{title} ({instance})",
        text=text,
        level=labels.get("severity", ""),
        # Someone wrote a rule to hear of this, and Grafana's rules have no severity unless one is added.
        usual=Benefit.HIGH,
        key="" if is_test else alert.fingerprint or sha256(ascii(sorted(labels.items())).encode()).hexdigest()[:16],
        resolved=resolved,
        clears=True,
        link=alert.panel_url or alert.dashboard_url or alert.generator_url,
        labels=_labels(labels),
    )


def _labels(labels: dict[str, str]) -> dict[str, str]:
    """Without those that Prometheus and Grafana reserve for themselves."""
    names = sorted((name for name in labels if not name.startswith("__")), key=lambda name: name not in _WHICH_MACHINE)
    return {name: labels[name] for name in names}
