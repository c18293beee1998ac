"""New mail that is urgent, names a deadline, or is named by a rule."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from bot.features.workflows import render
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.ruled import FOR_MAIL, Ruled, mail_labels
from bot.feeds.mail.dates import Deadline
from bot.feeds.mail.models import Email
from bot.language.translator import Translator
from bot.store.feeds import MAIL_KEPT_FOR
from commands.types import Remind
from gate import DAY, NEVER, Benefit, Diary, Preferences, Rule

OPENS, CLOSES = time(8), time(20)
_WEEK = timedelta(days=7)
_AHEAD_OF_A_DEADLINE = timedelta(hours=2)
_MORNING = time(9)


def email_urgency(facts: Facts) -> list[Proposal]:
    day = facts.today + (DAY if facts.clock(facts.now) > CLOSES else timedelta(0))
    at = facts.at(day, OPENS)
    proposals = []
    for letter in (letter for letter in facts.letters if letter.unread):
        if letter.named and asking_for(facts.prefs, letter):
            proposals.append(replace(_proposal(facts, letter, facts.now), benefit=Benefit.HIGH, requested=True))
        elif signals(facts, letter):
            proposals.append(_proposal(facts, letter, at))
    return proposals


def asking_for(prefs: Preferences, letter: Email) -> list[Rule]:
    """The rules that name a mail, and were in force when it came."""
    came_at, ruled = letter.received or letter.written, Ruled(prefs, FOR_MAIL.topic, mail_labels(letter), Diary())
    return [rule for rule in FOR_MAIL.rules_for(ruled) if (rule.since or came_at) <= came_at < (rule.until or NEVER)]


def signals(facts: Facts, letter: Email) -> tuple[str, ...]:
    """Each is 0.5 or more. Empty for a mail that can wait."""
    if letter.bulk:
        return ()
    found = ["has_urgent_email"] if letter.urgent or letter.address in facts.pressing_senders else []
    if letter.deadline and facts.now < letter.deadline.at <= facts.now + _WEEK:
        is_today = facts.day_of(letter.deadline.at) == facts.today
        found.append("has_deadline_today" if is_today else "has_deadline_this_week")
    return tuple(found)


def mark(letter: Email) -> str:
    """Shared with cancellations, so that a mail is told by one of the two."""
    return f"mail {letter.id}"


def about(words: Translator, letter: Email) -> dict[str, str]:
    return {"sender": letter.sender or words("mail.someone"), "subject": letter.subject or words("mail.no_subject")}


def by_when(words: Translator, deadline: Deadline) -> str:
    return words("mail.timed" if deadline.timed else "mail.untimed", at=deadline.at)


def reminder_before(facts: Facts, deadline: Deadline, words: Translator, text: str) -> tuple[str, Remind | None]:
    """A closing question if there is time for a reminder, or else a next step."""
    day = facts.day_of(deadline.at)
    at = (
        min(max(deadline.at - _AHEAD_OF_A_DEADLINE, facts.at(day)), facts.at(day, CLOSES))
        if deadline.timed
        else facts.at(day, _MORNING)
    )
    if facts.clock(at) < OPENS:
        at = facts.at(day - DAY, CLOSES)
    if at < words.now + _AHEAD_OF_A_DEADLINE / 2:
        return words("mail.later"), None
    return words("mail.offer", at=at), facts.remind(at, text)


def _proposal(facts: Facts, letter: Email, at: datetime) -> Proposal:
    words, found = facts.words_at(at), signals(facts, letter)
    named = about(words, letter)
    deadline = letter.deadline if letter.deadline and letter.deadline.at > words.now else None
    closing, yes = words("mail.later"), None
    if deadline:
        opening = words("mail.urgent_by" if letter.urgent else "mail.deadline", when=by_when(words, deadline), **named)
        closing, yes = reminder_before(facts, deadline, words, words("mail.answer", **named))
    else:
        opening = words("mail.urgent" if letter.urgent else "mail.known_sender" if found else "mail.written", **named)
    return Proposal(
        key=mark(letter),
        text=render.paragraphs([opening, closing]),
        benefit=Benefit.HIGH if letter.urgent or "has_deadline_today" in found else Benefit.MEDIUM,
        # What is urgent is so now, whatever date it names.
        due_at=deadline.at if deadline and not letter.urgent else None,
        signals=found,
        labels=mail_labels(letter),
        at=at,
        told_for=MAIL_KEPT_FOR,
        yes=yes,
    )
