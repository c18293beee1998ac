"""The typed commands. Their JSON form is what `tactful parse` prints, so the field names are public."""

from datetime import date, datetime, time
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from commands.series.model import Series
from gate import How, Weekday, Window

THIS = "this"
"""The topic of the nudge that is being answered."""

ME, EVERYONE, THE_ROOM = "=", "*", "#"
"""In place of a person's name: the speaker, all who accept the speaker's reminders, and the shared room."""

BUILT_IN_TOPICS = (
    "morning_calendar",
    "email_urgency",
    "event_reminders",
    "evening_prep",
    "travel_support",
    "cancellation_protector",
    "streak_saver",
    "weekly_recap",
    "birthday_reminder",
    "deadline_countdown",
    "mood_pattern",
    "superpower_insight",
    "digest",
    "monday_briefing",
)

ClockTime = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
Days = Literal["weekdays", "weekends"]


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Thing(NamedTuple):
    """Something that the bot has spoken of, and that "it" or a number can then mean."""

    kind: str
    id: str
    line: str = ""
    """As it was shown."""


ITEM, REMINDER, TASK, RULE, EVENT = "item", "reminder", "task", "rule", "event"
"""The kinds of thing that the grammar knows. An item is a candidate."""
THE_REST = "the_rest"
"""A digest's last line."""
LIST, LIST_ENTRY = "list", "list_entry"


class Pointing(_Value):
    """A command that may point at what it is about, in place of naming it."""

    items: tuple[int, ...] = ()
    """Numbers in a bundle, digest or list, counted from 1."""
    things: tuple[Thing, ...] = ()
    """What those numbers, or "it", turned out to mean. Only a conversation can tell."""
    is_vague: bool = False
    """It said "it" where there are several, and so has not said which."""


class Plain(_Value):
    """A command that has no fields."""

    intent: Literal[
        "resume",
        "enable",
        "disable",
        "normal",
        "more",
        "less",
        "settings",
        "undo",
        "help",
        "reflect",
        "next_page",
        "waiting",
        "always_allow",
        "permissions",
        "tasks",
        "mail",
        "habits",
        "moods",
        "about_me",
        "recent_edits",
        "export",
        "forget_me",
        "show_rules",
        "never_mind",
        "show_phrases",
    ]


class Quiet(_Value):
    intent: Literal["quiet"] = "quiet"
    until: datetime
    bare_stop: bool = False
    """Said as a lone "stop", which may have meant for good."""


class UrgentOnly(_Value):
    intent: Literal["urgent_only"] = "urgent_only"
    until: datetime | None = None


class DailyLimit(_Value):
    intent: Literal["daily_limit"] = "daily_limit"
    count: int


class MinGap(_Value):
    intent: Literal["min_gap"] = "min_gap"
    minutes: int


class QuietHours(_Value):
    intent: Literal["quiet_hours"] = "quiet_hours"
    start: ClockTime | None = None
    end: ClockTime | None = None
    days: Days | None = None
    instead: bool = False
    """They take the place of the night's even if they are in the daytime."""


class QuietHoursOff(_Value):
    intent: Literal["quiet_hours_off"] = "quiet_hours_off"
    days: Days | None = None


class Timezone(_Value):
    intent: Literal["timezone"] = "timezone"
    zone: str


class Voice(_Value):
    intent: Literal["voice"] = "voice"
    style: Literal["warm", "brief"]


class Address(_Value):
    intent: Literal["address"] = "address"
    form: Literal["familiar", "polite"]


class Trial(_Value):
    intent: Literal["trial"] = "trial"
    on: bool
    until: datetime | None = None


class Mute(_Value):
    intent: Literal["mute"] = "mute"
    topic: str
    until: datetime | None = None


class Unmute(_Value):
    intent: Literal["unmute"] = "unmute"
    topic: str


class Always(_Value):
    """As in "always tell me about the doorbell"; with `on` false, its reverse."""

    intent: Literal["always"] = "always"
    topic: str
    on: bool = True


class Emergency(_Value):
    """As in "backups are never an emergency"; with `allowed` true, its reverse."""

    intent: Literal["emergency"] = "emergency"
    topic: str
    allowed: bool


class Reschedule(_Value):
    intent: Literal["reschedule"] = "reschedule"
    topic: str
    time: ClockTime


class TopicMinutes(_Value):
    """How long before an event a topic speaks (`lead_time`), or how often it looks (`interval`)."""

    intent: Literal["lead_time", "interval"]
    topic: str
    minutes: int


class Named(_Value):
    """What a rule is about, in the person's words. The bot looks it up among all that they have."""

    name: str = ""
    kind: Literal["source", "sender", "mail", "calendar", "reminder", "anything", "device"] | None = None
    """What the wording says that it is: "from school", "mail from Kim", "anything about nas"."""
    topic: str | None = None
    """A built-in one, or `THIS`."""
    person: str | None = None
    """Whose reminders: one of the names given to `parse`."""
    news: Literal["good", "bad"] | None = None
    is_emergency: bool = False
    literal: bool = False
    """It was given as a word to look for, and need not have been seen."""


class _RuleParts(_Value):
    what: tuple[Named, ...] = ()
    unless: tuple[Named, ...] = ()
    when: tuple[Window, ...] = ()
    since: datetime | None = None
    until: datetime | None = None
    until_event: str | None = None
    """It ends when the next event with these words does."""
    during_event: str | None = None
    """It lasts as long as the next event with these words."""
    at: ClockTime | None = None
    lead_minutes: int | None = None
    after_minutes: int | None = None
    to: tuple[str, ...] = ()
    """To whom it forwards or escalates: names given to `parse`, `EVERYONE` or `THE_ROOM`."""
    adds: bool | None = None
    """True for "also", and false for "instead". What is forwarded "also" comes to the person too."""


class SetRule(_RuleParts):
    """A rule that no other command can express: "no work stuff after 6pm or on weekends"."""

    intent: Literal["rule"] = "rule"
    how: How
    passes: tuple[Literal["quiet_mode", "quiet_hours"], ...] = ()
    timezone: str | None = None
    once: bool = False


class ChangeRule(_RuleParts):
    """As in "until Friday instead". With no `items`, `of` or `hows`, it is about the rule that was last spoken of."""

    intent: Literal["change_rule"] = "change_rule"
    items: tuple[int, ...] = ()
    of: tuple[Named, ...] = ()
    hows: tuple[How, ...] = ()
    starts: tuple[ClockTime, ...] = ()
    ends: tuple[ClockTime, ...] = ()
    edge: tuple[ClockTime, ...] = ()
    """Each has the ways to read a bare "7". The rule's hours decide which, and whether `edge` is its start or end."""
    minutes: int | None = None
    longer_minutes: int | None = None
    shift_minutes: int | None = None
    whole_days: bool = False
    """`since` and `until` name days, and say nothing of the hours."""
    daily: bool = False
    but_not_on: tuple[Weekday, ...] = ()


# The `hows` by which a command means "the quiet", and whatever keeps a subject back.
QUIET = (How.HOLD, How.URGENT_ONLY)
KEEPING_BACK = (How.NEVER, How.HOLD, How.DIGEST, How.MAINTENANCE, How.URGENT_ONLY)
# Those that follow a keyed matter, and with them all that are about what becomes of an alert.
OF_MATTERS = (How.WAIT, How.CHANGES, How.ALL_CLEAR)
OF_ALERTS = (How.ESCALATE, *OF_MATTERS)


class DropRule(_RuleParts):
    """As in "drop rule 2", or "I do want the laundry after all". Whatever is given tells which rule is meant."""

    intent: Literal["drop_rule"] = "drop_rule"
    items: tuple[int, ...] = ()
    hows: tuple[How, ...] = ()
    all: bool = False


class Feedback(Pointing):
    intent: Literal["feedback"] = "feedback"
    outcome: Literal["accepted", "dismissed", "irrelevant"]
    done: bool = False
    acknowledges: bool = False
    """It says that the person knows of the matter and has it in hand: "ack", "on it"."""


class Acknowledge(_Value):
    """As in "I'm on the nas" and "ack all". Any of the words may name it."""

    intent: Literal["acknowledge"] = "acknowledge"
    text: str = ""
    all: bool = False


class Snooze(Pointing):
    intent: Literal["snooze"] = "snooze"
    until: datetime | None = None


class Tie(_Value):
    """How a reminder's time follows from an event's."""

    title: str
    start: datetime
    """The event's, which tells it from others of that title."""
    minutes: int = 0
    """After its start, or after its end. Negative for before."""
    from_end: bool = False
    days: int = 0
    clock: time | None = None
    """With `days`, in place of `minutes`: "at 7 the night before"."""
    every: bool = False
    """It is for each event of that title."""
    last_day: date | None = None


class Remind(_Value):
    """`at` is None only inside the guesses of `unclear`. `text` is empty when only a time was given."""

    intent: Literal["remind"] = "remind"
    at: datetime | None
    text: str
    repeat: str | None = None
    until_done: bool = False
    person: str | None = None
    """Who is to be reminded, when it is not the speaker: one of the names given to `parse`."""
    people: tuple[str, ...] = ()
    """In its place, when there are several: such names, `ME` or `EVERYONE`."""
    series: Series | None = None
    """All of its times, when `at` and `repeat` cannot say them."""
    event: Tie | None = None
    nag_minutes: int | None = None
    nag_times: int | None = None
    """With `until_done`: how often it comes again, and how many times at most."""
    reports: bool = False
    """The speaker wants to be told when it has been done."""


class Reminders(_Value):
    """List them all, those about `text`, or those of some days."""

    intent: Literal["reminders"] = "reminders"
    text: str | None = None
    first_day: date | None = None
    days: int = 1
    next_only: bool = False


class ChangeReminder(Pointing):
    """A follow-up that gives a reminder another time, repeat or text: "no wait, 6", "every Tuesday, actually"."""

    intent: Literal["change_reminder"] = "change_reminder"
    to: Remind
    keep: Literal["day", "time"] | None = None
    """As in `MoveReminder`, so that "and 1 too" can do the same to another."""


class _OfOccurrences(Pointing):
    first_day: date | None = None
    days: int = 1
    hours: tuple[int, ...] = ()
    """Those of the day in which it falls due: "tonight's pill"."""


class CloseOccurrence(_OfOccurrences):
    """As in "took it", whether it has rung or not. With no `things` it is about whichever is nearest."""

    intent: Literal["close_occurrence"] = "close_occurrence"


class ShowRecord(_OfOccurrences):
    """As in "did I take my pill?", "has Bob done it?" and "how often did I miss it this week?"."""

    intent: Literal["show_record"] = "show_record"
    person: str | None = None
    counts: bool = False


class ShowMessages(_Value):
    """As in "what did the backup say?". Any of the words may name it."""

    intent: Literal["show_messages"] = "show_messages"
    text: str = ""


class ShowAlerts(_Value):
    """As in "what's firing?" and "is the nas back?". Any of the words may name it, and with none it is about all."""

    intent: Literal["show_alerts"] = "show_alerts"
    text: str = ""
    asks: Literal["state", "last_report", "flapping"] = "state"
    in_focus: bool = False
    """It is about what was last spoken of: "is it back?"."""


class ShowFacts(_Value):
    """As in "what's Mia allergic to?". Any of the words may name it."""

    intent: Literal["show_facts"] = "show_facts"
    text: str


class Show(Pointing):
    """As in "2", after a list, and "tell me more about it"."""

    intent: Literal["show_item"] = "show_item"


class Cancel(Pointing):
    intent: Literal["cancel"] = "cancel"
    text: str | None = None
    all: bool = False
    done: bool = False
    """Because it has been done, which does not end a series."""


class Restore(_Value):
    """Takes back the last change to the reminder or task with these words, whatever has been changed since."""

    intent: Literal["restore"] = "restore"
    text: str
    or_the_last: bool = False
    """The words may name nothing, and then it is a plain "undo"."""


class MoveReminder(Pointing):
    """When only a day or only a clock time was named, `keep` says which part the reminder already has."""

    intent: Literal["move_reminder"] = "move_reminder"
    text: str | None = None
    at: datetime
    keep: Literal["day", "time"] | None = None


class AllowReminders(_Value):
    """As in "Bob may send me reminders"; with `allowed` false, its reverse."""

    intent: Literal["allow_reminders"] = "allow_reminders"
    person: str
    allowed: bool


class Why(Pointing):
    intent: Literal["why"] = "why"
    topic: str | None = None
    about: Literal["sent", "held"] | None = None
    numbers: bool = False
    """The figures were asked for: "show me the numbers"."""
    text: str | None = None
    """The question's words that may name the thing."""
    hint: str | None = None
    """Those of the rest of the message, which may as well name nothing."""
    during: tuple[tuple[datetime, datetime], ...] = ()
    """When it came. "At 3" may be either of two stretches."""
    woke: bool = False
    origin: bool = False
    """It asks what the thing is, or who sent it."""


class Missed(_Value):
    intent: Literal["missed"] = "missed"
    topic: str | None = None


class Stats(_Value):
    intent: Literal["stats"] = "stats"
    numbers: bool = False
    days: int = 30


class Spending(_Value):
    """How much an agent may spend unasked, on one action or in a day: "anything under 5 dollars is fine"."""

    intent: Literal["spending"] = "spending"
    cents: int
    daily: bool = False


class Tolerance(_Value):
    """As in "ask me before posting anything public". `level` is the riskiest step that needs no asking."""

    intent: Literal["tolerance"] = "tolerance"
    dimension: Literal["privacy", "accuracy", "compute"]
    level: str


class Revoke(Pointing):
    """Take back a standing permission, an edit to memory or a belief. Numbers are those of the last list."""

    intent: Literal["revoke"] = "revoke"
    text: str | None = None
    all: bool = False


class AddTask(_Value):
    intent: Literal["add_task"] = "add_task"
    text: str
    due_at: datetime | None = None
    other_list: bool = False
    """It was meant for a named list, such as a shopping list, and so is no task."""


class ChangeTask(Pointing):
    """As in "done with the passport task", "drop 2", "keep 1", "do 3", "snooze the passport task till Monday"."""

    intent: Literal["change_task"] = "change_task"
    change: Literal["done", "drop", "keep", "do", "snooze"]
    text: str | None = None
    until: datetime | None = None


class OfList(_Value):
    """Which named list a command is about."""

    name: str | None = None
    """As typed, or the lexicon's name for a list that every language has, such as `shopping`."""
    whose: Literal["my", "private", "our"] | None = None
    owner: str | None = None
    """As in "Bob's list": one of the names given to `parse`."""
    list_id: str | None = None
    """The list that the conversation or the entries point at."""


class ChangeList(OfList):
    """As in "add milk and eggs to the shopping list", "got the milk", "share it with Bob"."""

    intent: Literal["change_list"] = "change_list"
    change: Literal["add", "tick", "remove", "clear", "delete", "share", "unshare"]
    entries: tuple[str, ...] = ()
    all: bool = False
    """It is about every entry but those in `entries`."""
    people: tuple[str, ...] = ()
    """Names given to `parse`, `EVERYONE`, or a stranger's name as it was typed."""


class ShowList(OfList):
    """With no name, it shows which lists there are."""

    intent: Literal["show_list"] = "show_list"


class Find(_Value):
    """Search tasks and memory: "find passport", "what do you know about Sam?"."""

    intent: Literal["find"] = "find"
    text: str


class Calendar(_Value):
    """As in "how's my week?"."""

    intent: Literal["calendar"] = "calendar"
    first_day: date
    days: int
    at: ClockTime | None = None
    """As in "am I free at 3?"."""
    start: ClockTime | None = None
    end: ClockTime | None = None
    """A stretch of each day: "Friday afternoon", "between 2 and 4". "After 5" has no end, and a morning no start."""
    text: str | None = None
    """It asks for the first event with these words, from `first_day` on: "when is the dentist?"."""
    next_only: bool = False
    """It asks for the first event of any kind: "what's next?"."""


class Habit(_Value):
    """As in "track habit: run", "did my run", "stop tracking run"."""

    intent: Literal["track_habit", "did_habit", "drop_habit"]
    text: str


class Mood(_Value):
    """As in "mood 2/5"."""

    intent: Literal["mood"] = "mood"
    score: int
    out_of: int = 5


class Workflows(_Value):
    """The master switch: "turn off all workflows"."""

    intent: Literal["workflows"] = "workflows"
    on: bool


class Birthday(_Value):
    person: str
    month: int
    day: int


class Remember(_Value):
    """A fact, as it was typed: "remember that Sam's birthday is on 3 May"."""

    intent: Literal["remember"] = "remember"
    text: str
    birthday: Birthday | None = None


class Forget(Pointing):
    intent: Literal["forget"] = "forget"
    text: str | None = None


class TeachPhrase(_Value):
    """As in "when I say baby's down, be quiet for two hours". Both parts are as they were typed."""

    intent: Literal["teach_phrase"] = "teach_phrase"
    phrase: str
    meaning: str


class ForgetPhrase(_Value):
    intent: Literal["forget_phrase"] = "forget_phrase"
    text: str | None = None
    items: tuple[int, ...] = ()
    all: bool = False


class WindDown(_Value):
    """As in "I wind down from 23:00 to 1"."""

    intent: Literal["wind_down"] = "wind_down"
    start: ClockTime
    end: ClockTime | None = None


class EmergencyAdvice(_Value):
    """Someone is ill, hurt or in danger. It comes first among a message's commands."""

    intent: Literal["show_emergency_advice"] = "show_emergency_advice"
    self_harm: bool = False
    mild: bool = False
    """It may be no more than a cold, or a figure of speech."""


class Tell(_Value):
    """As in "tell Bob" and "call my wife". It comes first among a message's commands."""

    intent: Literal["tell"] = "tell"
    person: str | None = None
    """One of the names given to `parse`."""
    called: str | None = None
    """No longer set."""
    people: tuple[str, ...] = ()
    """In place of `person`, when there are several: such names, or `EVERYONE`."""
    text: str = ""
    """Empty for the message that it answers."""
    at: datetime | None = None
    asks: bool = False
    """The text is a question in indirect speech: "if he can come"."""
    urgent: bool = False
    """It is a call for help."""


class Unclear(_Value):
    """A control request that the bot will ask about. It changes nothing."""

    intent: Literal["unclear"] = "unclear"
    guesses: tuple["Command", ...] = ()
    about: str | None = None
    """The intent that was recognised, when a value is missing and so nothing can be guessed."""
    subject: str | None = None
    """The topic or the reminder that it named all the same."""
    unused: str | None = None
    """Words of the message that the guesses have no place for."""


Command = Annotated[
    Plain
    | Quiet
    | UrgentOnly
    | DailyLimit
    | MinGap
    | QuietHours
    | QuietHoursOff
    | Timezone
    | Voice
    | Address
    | Trial
    | Mute
    | Unmute
    | Always
    | Emergency
    | Reschedule
    | TopicMinutes
    | SetRule
    | ChangeRule
    | DropRule
    | Feedback
    | Acknowledge
    | Snooze
    | Remind
    | Reminders
    | ChangeReminder
    | CloseOccurrence
    | ShowRecord
    | ShowMessages
    | ShowAlerts
    | ShowFacts
    | Show
    | Cancel
    | MoveReminder
    | Restore
    | AllowReminders
    | Why
    | Missed
    | Stats
    | Spending
    | Tolerance
    | Revoke
    | AddTask
    | ChangeTask
    | ChangeList
    | ShowList
    | Find
    | Calendar
    | Habit
    | Mood
    | Workflows
    | Remember
    | Forget
    | TeachPhrase
    | ForgetPhrase
    | WindDown
    | EmergencyAdvice
    | Tell
    | Unclear,
    Field(discriminator="intent"),
]


class Parsed(_Value):
    commands: tuple[Command, ...]
    """Empty for ordinary chat."""
    language: str | None
    """None when the text gives no clear hint, as with "+"."""
    small_talk: str | None = None
    """Its sort, if a message with no commands is likely to want nothing. Only a conversation sets it."""


class YesNo(_Value):
    """An answer to an open question: "yes", "no 2"."""

    yes: bool
    items: tuple[int, ...] = ()


class When(_Value):
    """An answer to "when?"."""

    at: datetime
    repeat: str | None = None
