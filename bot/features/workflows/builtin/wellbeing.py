"""Streaks, low moods, and what a skill has noticed."""

from datetime import date, time, timedelta
from itertools import takewhile

from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.render import paragraphs
from bot.features.workflows.trends import LOW_MOOD, NOTICING, streak
from bot.store.skills import GOLD
from commands.types import Habit, Unmute
from gate import DAY, Benefit, after_quiet

STREAK_DAYS = 3
LOW_ENTRIES = 3
PROACTIVE_FORMS = {
    "calendar": "monday_briefing",
    "mail": "email_urgency",
    "habits": "streak_saver",
    "mood": "mood_pattern",
}
# On the heels of the answer to what the person typed, either would feel like a machine talking over itself.
_PAUSE = timedelta(hours=1)
_INSIGHT_KEEPS = timedelta(days=3)
_EVENING = time(18)


def streak_saver(facts: Facts) -> list[Proposal]:
    words, today = facts.words, facts.today
    risked = [(habit.name, days) for habit in facts.habits if (days := _at_risk(facts, habit.days))]
    yes = None
    if len(risked) == 1:
        text = words("wellbeing.streak", habit=risked[0][0], n=risked[0][1])
        yes = Habit(intent="did_habit", text=risked[0][0])
    elif risked:
        named = [words("wellbeing.streak_of", habit=name, n=days) for name, days in risked]
        text = words("wellbeing.streaks", streaks=words.listing(named), habit=risked[0][0])
    elif days := _at_risk(facts, facts.chat_days):
        text = words("wellbeing.chat_streak", n=days)
    else:
        return []
    return [Proposal(key=str(today), text=text, signals=("streak_about_to_break",), yes=yes)]


def _at_risk(facts: Facts, days: frozenset[date]) -> int:
    count = streak(days, facts.today)
    return count if facts.today not in days and count >= STREAK_DAYS else 0


def mood_pattern(facts: Facts) -> list[Proposal]:
    run = list(takewhile(lambda entry: entry.score <= LOW_MOOD, facts.moods[::-1]))
    if len(run) < LOW_ENTRIES or run[0].noted_at < facts.now - DAY:
        return []
    at = after_quiet(facts.prefs, run[0].noted_at + _PAUSE)
    words = facts.words_at(at)
    call_at = facts.at(facts.day_of(words.now) + DAY, _EVENING)
    proposal = Proposal(
        # Once for a stretch of low days, however long it lasts.
        key=f"mood {run[-1].id}",
        text=paragraphs(
            words("wellbeing.low", n=len(run)), words("wellbeing.support"), words("wellbeing.offer", at=call_at)
        ),
        benefit=Benefit.HIGH,
        at=at,
        told_for=30 * DAY,
        yes=facts.remind(call_at, words("wellbeing.call")),
    )
    return [proposal]


def superpower_insight(facts: Facts) -> list[Proposal]:
    words, proposals = facts.words, []
    for skill, uses in facts.uses.items():
        if uses.promoted_at is None or uses.promoted_at < facts.now - _INSIGHT_KEEPS:
            continue
        tier, topic = "gold" if uses.count >= GOLD else "silver", PROACTIVE_FORMS[skill]
        offers = tier == "gold" and topic not in facts.switched_on
        closing = words.raw(f"wellbeing.{'silver' if tier == 'silver' else 'gold' if offers else 'gold_already'}")[
            skill
        ]
        opening = words(f"wellbeing.reached_{tier}", skill=words.raw("wellbeing.skills")[skill])
        text = paragraphs([opening, *NOTICING[skill](facts)], closing)
        yes = Unmute(topic=topic) if offers else None
        proposals.append(Proposal(key=f"{skill} {tier}", text=text, at=uses.promoted_at + _PAUSE, yes=yes))
    return proposals
