"""Every decision about a person's attention. Values in, values out: no I/O, and `now` is an argument.

This is the only way in. `step` takes an event and gives effects; `gate/machine.py` lists its checks in order.
"""

from gate.actions import Allowance, Assessment, achievable_tier, assess
from gate.checks.expiry import request_expires_at
from gate.checks.forwarding import forwards_of, told_of
from gate.checks.intake import MAX_TEXT_CHARACTERS, may_wake
from gate.machine import decision_now, step
from gate.model.candidate import ACTION_CHARACTERS, MOST_LABELS, Benefit, Candidate, Name, TaskTraits
from gate.model.effects import (
    Amend,
    Decision,
    Effect,
    Escalate,
    JoinStorm,
    Kind,
    Learned,
    Show,
    Status,
    Unwelcome,
    Weight,
)
from gate.model.events import (
    BY_THE_BOT,
    Answer,
    AnsweredElsewhere,
    Busy,
    DeliveredLate,
    Escalated,
    Event,
    ItemRecord,
    Offer,
    OfferTerms,
    Recall,
    Reported,
    Restore,
    Snooze,
    Tick,
    Undelivered,
    Unheeded,
    Unsnooze,
    UserSeen,
)
from gate.model.fields import Duration, FrozenModel, Moment, Period, ZoneName, folded, read_moment, read_zone_name
from gate.model.item import OWN, REMINDERS, Copy, Item, Lane, Origin, Outcome, Reason, TaskLevel, Verdict
from gate.model.overrides import (
    ListedRule,
    PreferencesPatch,
    RuleChanges,
    Values,
    effective,
    is_rule_field,
    nested,
    patched,
    rule_field,
    rules_in,
    split_name,
    topic_field,
    value_of,
    values_of,
    within_range,
)
from gate.model.preferences import (
    DEFAULT_LANGUAGE,
    DIGEST,
    TIMED_TOPICS,
    USUAL_QUIET_HOURS,
    Hours,
    Preferences,
    TopicPreferences,
    declaration,
    how_stated,
)
from gate.model.quota import Quota, Usage
from gate.model.risk import LADDERS, AmplifierPolicy, AnyCase, Risk, Tier, Tolerance
from gate.model.rule import (
    MEETINGS,
    MOST_AFTER_MINUTES,
    MOST_LEAD_MINUTES,
    MOST_RULES,
    TO_EVERYONE,
    WEEKDAYS,
    How,
    Rule,
    Subject,
    Weekday,
    Window,
    is_room,
)
from gate.model.state import ROW_TYPES, Alert, Blips, State, Summary, Table
from gate.model.tuning import NotNegative, Positive, Share, Tuning
from gate.model.wait import Basis, Wait
from gate.open import is_monitored, open_alerts
from gate.policies import POLICIES, Policy
from gate.quiet import (
    LATE,
    SATURDAY,
    after_quiet,
    is_muted,
    out_of_quiet_hours,
    quiet_backlog,
    quiet_hours_around,
    topic_hour,
    topic_slot,
)
from gate.reflection.beliefs import (
    MOST_QUIET_HOURS_ADDED,
    Belief,
    Observed,
    hour_patterns,
    length_patterns,
    topic_patterns,
)
from gate.reflection.schedule import Activity, Trigger, conversations, next_reflection
from gate.reflection.tuning import ReflectionTuning
from gate.rulebook.book import Case, Rulebook, book_of
from gate.rulebook.precedence import LIFTS
from gate.rulebook.shorthand import is_shorthand, night_of, rules_of, values_with, values_without
from gate.rulebook.stretches import DAY, EVER, NEVER, Diary, on_the_clock
from gate.rulebook.subjects import ADDRESS, CALENDAR, EVENT, FROM, SENDER, SIGNS, Message, mentions, particularity
from gate.tasks import OpenTask, is_due_back, level_of, next_look, next_morning, offered_on, returning_on
from gate.turn import Context
