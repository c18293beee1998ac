from datetime import time

import pytest

from bot.chat.rules import edits, retiming
from commands.types import ChangeRule
from gate import Preferences, Window, effective
from tests.bot.chat.rules.helpers import hours, stored
from tests.bot.feeds.samples import march
from tests.support.world import BERLIN, START

NAS, FRIDAY, NOON = {"topic": "nas"}, march("5 00:00"), march("1 12:00")
LUNCH = stored("hold", when=hours("12:00", "13:00", days="weekdays"))
CALL = stored("hold", since=march("2 14:00"), until=march("2 15:00"))


@pytest.mark.parametrize(
    ("old", "new", "adds", "stays"),
    [
        (stored("never", NAS), stored("always", NAS), None, False),
        (stored("never", NAS), stored("always", [NAS, {"event": "NAS"}]), None, False),
        (stored("never", [NAS, {"topic": "web"}]), stored("always", NAS), None, True),
        (stored("never", NAS), stored("always", NAS, until=FRIDAY), None, True),
        (stored("never", NAS), stored("never", NAS, until=FRIDAY), None, False),
        (stored("never", NAS, until=NOON), stored("never", NAS, since=FRIDAY), None, True),
        (stored("never", NAS, when=hours("18:00", "7:00")), stored("always", NAS), None, False),
        (stored("always", NAS), stored("never", NAS, when=hours("18:00", "7:00")), None, True),
        (stored("no_emergency", NAS), stored("always", NAS), None, True),
        (stored("no_emergency", NAS), stored("wake", NAS), None, False),
        (stored("wake", NAS), stored("no_emergency", NAS, until=FRIDAY), None, True),
        (stored("hold", until=FRIDAY), stored("hold", until=NOON), None, False),
        (stored("hold", until=FRIDAY), stored("urgent_only"), None, False),
        (stored("urgent_only"), stored("hold", until=NOON), None, True),
        (stored("hold", until=NOON), CALL, None, True),
        (LUNCH, stored("hold", when=hours("12:30", "14:00", days="weekdays")), None, False),
        (LUNCH, stored("hold", when=hours("12:30", "14:00", days="weekdays")), True, True),
        (LUNCH, stored("hold", when=hours("15:00", "16:00", days="weekdays")), None, True),
        (LUNCH, stored("hold", when=hours("15:00", "16:00", days="weekdays")), False, False),
        (
            stored("timing", {"topic": "digest"}, at="19:00"),
            stored("timing", {"topic": "digest"}, at="21:00"),
            None,
            False,
        ),
    ],
)
def test_what_replaces_what(old, new, adds, stays):
    prefs = Preferences(rules=[old])
    after = effective(prefs, edits.setting(prefs, START, new, adds=adds))
    assert {rule.id for rule in edits.besides_the_night(after, START)} == {new.id, *([old.id] if stays else [])}
    assert after.quiet_hours == prefs.quiet_hours


def test_rules_that_are_made_together_do_not_replace_each_other():
    both = [stored("never", NAS), stored("never", [NAS, {"topic": "web"}])]
    after = effective(prefs := Preferences(), edits.setting(prefs, START, *both))
    assert {rule.id for rule in edits.besides_the_night(after, START)} == {rule.id for rule in both}


SEVEN = ("07:00", "19:00")
WEDNESDAY = {"since": march("3 00:00"), "until": march("4 00:00"), "whole_days": True}


@pytest.mark.parametrize(
    ("rule", "change", "fields"),
    [
        (stored("never", NAS), {"until": FRIDAY}, {"until": FRIDAY}),
        (stored("hold", until=NOON), {"edge": ("01:00", "13:00")}, {"until": march("1 13:00")}),
        (stored("hold", until=NOON), {"longer_minutes": 60}, {"until": march("1 13:00")}),
        (stored("hold", until=march("2 10:00")), {"ends": SEVEN}, {"until": march("1 19:00")}),
        (stored("hold", until=march("4 18:00")), {"ends": SEVEN}, {"until": march("4 19:00")}),
        (CALL, WEDNESDAY, {"since": march("3 14:00"), "until": march("3 15:00")}),
        (CALL, {"starts": ("16:00",)}, {"since": march("2 16:00"), "until": march("2 17:00")}),
        (CALL, {"daily": True}, {"since": None, "until": None, "when": hours("14:00", "15:00")}),
        (LUNCH, {"edge": ("01:30", "13:30")}, {"when": hours("12:00", "13:30", days="weekdays")}),
        (LUNCH, {"but_not_on": ("fri",)}, {"when": hours("12:00", "13:00", days="mon tue wed thu")}),
        (LUNCH, {"when": (Window(days="weekends"),), "adds": True}, {"when": hours("12:00", "13:00")}),
        (stored("hold", NAS, when=hours("18:00", "7:00")), {"edge": SEVEN}, {"when": hours("19:00", "7:00")}),
        (stored("timing", {"topic": "digest"}, at="20:00"), {"edge": SEVEN}, {"at": time(19)}),
    ],
)
def test_new_times_change_only_what_they_name(rule, change, fields):
    assert retiming.changed(rule, ChangeRule(**change), START, BERLIN) == edits.revised(rule, **fields)


@pytest.mark.parametrize(
    ("rule", "change", "complaint"),
    [
        (stored("never", NAS), {"edge": SEVEN}, "no time that a bare one"),
        (stored("never", NAS), {"longer_minutes": 60}, "no end"),
        (stored("never", NAS), {"lead_minutes": 10}, "only timing"),
        (stored("never", NAS), {"until": march("1 09:00")}, "would be over"),
        (LUNCH, {"but_not_on": ("mon", "tue", "wed", "thu", "fri")}, "no day"),
    ],
)
def test_times_that_do_not_fit_the_rule_are_refused(rule, change, complaint):
    with pytest.raises(ValueError, match=complaint):
        retiming.changed(rule, ChangeRule(**change), START, BERLIN)
