"""The time of a new reminder, which may lean on a day, an event or a reminder that was spoken of."""

from datetime import datetime, time

from commands import times
from commands.followups.context import Context, Known, Spoken
from commands.followups.marks import TIMES, Mark
from commands.followups.message import Commands, meant
from commands.followups.pointing import fitting_the_time
from commands.followups.timing import DAY_MINUTES
from commands.interpret.build import days_asked_about
from commands.paraphrase.model import in_words
from commands.paraphrase.paraphrase import Paraphrase
from commands.paraphrase.situation import event_spoken_of, named_in
from commands.types import EVENT, Calendar, Remind, Unclear

_NOON = time(12)


def timed(own: Paraphrase, text: str) -> Commands:
    """One for each "an hour before". If its time is not understood, the bot asks for it."""
    said, unset = own.message.said, Remind(at=None, text=text)
    shifts = [mark for mark in own.parts.times if mark.kind == "f_shift"]
    rest = [mark for mark in own.parts.times if mark not in shifts]
    # "He comes tomorrow at 9" has one time, even if the model has picked out only the hour.
    days = [mark for mark in said.all(*TIMES) if times.has_day(mark["when"] or {}) and not said.is_negated(mark)]
    if not own.day and len(days) == 1 and any(mark.clause == days[0].clause for mark in rest):
        rest = [days[0], *rest]
    if shifts:
        each = [_shifted(own, text, shift, rest) for shift in shifts]
        found = tuple(one for commands in each for one in commands) if all(each) else ()
    else:
        is_borrowed = own.message.has("f_that_day") and not own.day
        found = _as_an_answer(own, Remind(at=that_day(own) if is_borrowed else None, text=text), in_words(said, rest))
    return found or (Unclear(guesses=(unset,)),)


def that_day(own: Paraphrase) -> datetime | None:
    """Noon on the day that the message mentions or, with none, on the one that was spoken of."""
    message, asked = own.message, own.message.focus.command
    mentioned = (mark["when"] for mark in message.said.all(*TIMES) if times.has_day(mark["when"] or {}))
    days = [days_asked_about({"when": said}, message.now)["first_day"] for said in mentioned]
    if message.focus.is_fresh:
        days += [asked.first_day] if isinstance(asked, Calendar) else []
        days += [one.at.astimezone(message.now.tzinfo).date() for one in message.focus.things if one.at]
    return datetime.combine(days[0], _NOON, message.now.tzinfo) if days else None


def _shifted(own: Paraphrase, text: str, shift: Mark, rest: list[Mark]) -> Commands:
    said, when = own.message.said, [shift]
    if times.length_minutes(shift["length"]) >= DAY_MINUTES and not own.day:
        start, when = _counted_from(own, ()) or that_day(own), [shift, *rest]  # "The day before, at 3".
    else:
        has_an_hour = any(mark.kind == "f_number" or "hour" in (mark["when"] or ()) for mark in rest)
        is_whole = has_an_hour or times.length_minutes(shift["length"]) >= DAY_MINUTES
        start = _counted_from(own, _as_an_answer(own, Remind(at=None, text=text), in_words(said, rest) * is_whole))
    is_a_series = any("freq" in (mark["when"] or ()) for mark in rest)
    return _as_an_answer(own, Remind(at=start, text=text), in_words(said, when)) if start and not is_a_series else ()


def _counted_from(own: Paraphrase, given: Commands) -> datetime | None:
    """The time that is given, or else that of an event that is named, or of what was spoken of."""
    message = own.message
    named = {one.text for one in named_in(message, None, (EVENT,))}
    events = [one for one in message.context.events if one.text in named]
    events = fitting_the_time(events, own.day, message.now) if own.day else events
    last = message.focus.things if own.situation == "reminder" else ()
    starts = (*meant(given), *events, *filter(None, [event_spoken_of(message)]), *last)
    return next((one.at for one in starts if isinstance(one, Remind | Known)), None)


def _as_an_answer(own: Paraphrase, asked: Remind, when: str) -> Commands:
    """The grammar reads the time as it would after "when?"."""
    act = "wake" if own.message.has("f_wake") else "remind"
    return own.as_another(act).framed(Context(Spoken(asked, is_open=True, is_fresh=True)), when) if when else ()
