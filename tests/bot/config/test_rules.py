import pytest

from bot.base.errors import UserError
from bot.config.loading import load
from gate import Rule

CONFIG = """
matrix: {homeserver: "https://example.org", user: "@bot:x", password: x}
sources: {homelab: {token: one}, bobs: {token: two, users: ["@bob:x"]}}
users:
  "@bob:x":
    rules:
  "@ann:x":
    calendars: [{ics: work.ics, name: Work}, {ics: home.ics}]
    rules:
      - {what: nas, how: never}
      - RULE
"""


@pytest.fixture
def loaded(tmp_path):
    def load_with(rule):
        (path := tmp_path / "config.yaml").write_text(CONFIG.replace("RULE", rule))
        return load(path).users["@ann:x"].rules[1]

    return load_with


def test_a_rule_may_be_written_as_people_write_yaml(loaded):
    written = """what: [{calendar: home.ics}, {source: HomeLab, labels: {port: 80}}]
        when: {days: Weekends, start: 22:00, end: 7:00}
        until: 2027-03-05T18:00:00+01:00
        how: Hold"""
    what = [{"calendar": "home.ics"}, {"source": "HomeLab", "labels": {"port": "80"}}]
    when = [{"days": ["sat", "sun"], "start": "22:00", "end": "07:00"}]
    assert loaded(written) == Rule(what=what, when=when, until="2027-03-05T17:00:00Z", how="hold")


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("{when: {start: 25:00}, how: hold}", ".when[0].start: '25:00' is not a time of day"),
        ("{what: nas, how: mute}", ".how: must be 'hold', 'never'"),
        ("{what: nas}", ".how: is required"),
        ("{what: nas, how: never, untill: x}", ".untill: unknown field; did you mean until?"),
        ("{how: wake}", ": what: is required with `how: wake`"),
        ("{what: {source: homelb}, how: never}", ".what[0].source: the config has no homelb for this person; did you"),
        ("{unless: [nas, {source: bobs}], how: never}", ".unless[1].source: the config has no bobs"),
        ("{what: {calendar: Gym}, how: never}", ".what[0].calendar: the config has no Gym for this person; use one"),
        ("{what: {reminders_from: '@cy:x'}, how: never}", ".what[0].reminders_from: the config has no @cy:x"),
        ("{what: {topic: backup}, how: timing, at: 9:00}", ".what[0].topic: `at` is only for birthday_reminder"),
        ("{what: {topic: digest}, how: timing, lead_minutes: 5}", ".what[0].topic: `lead_minutes` is only for"),
        ("{what: {event: gym}, how: timing, at: 9:00}", ".what[0].topic: `at` is only for"),
    ],
)
def test_a_mistake_names_the_rule_and_the_field(loaded, rule, complaint):
    with pytest.raises(UserError) as refusal:
        loaded(rule)
    assert f": users.@ann:x.rules[1]{complaint}" in str(refusal.value)
