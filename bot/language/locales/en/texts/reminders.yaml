when: When should I remind you?
set: "Got it: {reminder}."
moved: "Moved: {reminder}."
cancelled: "Cancelled: {reminder}."
restored: "It stands again: {reminder}."
in_the_past: That would be {at:at}, which has passed. When should it be?
too_many: You have {n} reminders, which is the most that I keep. Cancel one first.
not_allowed: "{name} hasn't agreed to reminders from you. They can tell me “{me} may send me reminders”."
heading: "Coming up:"
more: …and {n} more. Ask about one by a word in it.
none: You have no reminders.
none_about: You have no reminder about “{text}”.
none_such: I can't find that reminder. Say “my reminders” to see them all.
no_text: You asked me to nudge you now.
described: “{text}” {when}
untitled: a nudge {when}
at: "{at:at}"
repeating: "{pattern}, next {first}"
until_done: "{when}, until it's done"
for: for {name} {when}
by: "{when}, from {name}"
every_minutely: every minute
every_hourly: every hour
every_daily: every day
every_weekly: every week
every_monthly: every month
every_yearly: every year
every_n_minutely: every {n} minutes
every_n_hourly: every {n} hours
every_n_daily: every {n} days
every_n_weekly: every {n} weeks
every_n_monthly: every {n} months
every_n_yearly: every {n} years
weekdays: on weekdays
weekends: on weekends
on: on {days}
on_days: [Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays]
at_hours: "{pattern} at {clocks}"
times: "{pattern}, {n} {n:time|times} in all"
changed: "Changed: {reminder}."
none_then: None then. Your next one is {reminder}.
will_say: It'll say “{text}”.
from_reminder: "From {name}: {text}"
from_message: "💬 From {name}: {text}"
from_plea: "From {name}: {text}"
you: you
everyone: everyone
next: "Your next one is {reminder}."
next_times: "It comes {times}."
last: "{pattern}, last {at:at}"
through: "{pattern} through {at:from_day}"
within_hours: "{pattern} {every} from {start} to {end}"
some_dates: on {n} {n:date|dates}
in_zone: "{pattern} on {zone:zone} time"
but_not: "{pattern}, but not {gaps}"
but_at: "{pattern} ({times} instead)"
and_at: "{pattern}, and {times}"
paused: paused until you say so
paused_from: "paused {since:since_day} until you say so"
gap_day: "{since:day}"
gap_days: "{since:since_day} through {last:from_day}"
gap_until: "{until:until}"
gap_hours: from {since:from} {until:until}
nags: "{when}, and again every {every} until it's done"
nags_some: "{when}, and up to {n} more {n:time|times}, {every} apart, unless it's done"
reports: "{when}, and I'll tell you when it's done"
tied: "{first} ({tie}, and it moves if that does)"
tied_every: "{tie} each time, next {first}"
tied_through: "{pattern}, and no more after {at:from_day}"
tie_before: "{span} before “{title}”"
tie_after: "{span} into “{title}”"
tie_at: as “{title}” starts
tie_before_end: "{span} before “{title}” ends"
tie_after_end: "{span} after “{title}”"
tie_at_end: as “{title}” ends
tie_same_day: on the day of “{title}”
tie_days: "{n} {n:day|days} before “{title}”"
event_moved: “{title}” is now {start:at}, so “{text}” will come {at:at}.
event_cancelled: “{title}” is no longer in your calendar, so I've dropped the reminder “{text}”.
one_cancelled: “{title}” {start:day} is no longer in your calendar, so “{text}” won't come that time.
gone_by: It's already past {clock} in {zone:zone}, so I've skipped “{text}” this once. The next is {at:at}.
gone_by_last: It's already past {clock} in {zone:zone}, so I've skipped “{text}”. That was the last one.
none_left: That leaves no more times for “{text}”, so it's over. “Undo” brings it back.
which_time: That one comes at several times, so nothing has changed. Say which, as in “move the evening one to 21:00”.
too_often: That's more than {n} different times, which is the most that one reminder can have. Nothing has changed.
not_yours_to_change: "{name} set that one for several people, so only {name} can change it. You can cancel it for yourself."
left: You won't get “{text}” any more. The others still do.
waits_out_quiet: "{name} is in quiet time then, so it will wait {until:until}."
will_tell: "I'll pass it on: {reminder}."
receipt: "{lines}"
receipt_sent: "Sent to {names}: “{text}”"
receipt_waits_until: "Not sent yet: “{text}” waits {at:until} for {names}. I'll tell you when it has gone."
receipt_waits: "Not sent yet: “{text}” has to wait for {names}. I'll tell you when it has gone."
receipt_stuck: "Not sent yet: I can't get “{text}” through to {names}. I'll keep trying, and tell you when it has gone."
receipt_refused: "Not sent: I couldn't give “{text}” to {names}."
will_report: I'll tell you as soon as someone answers.
gone_already: That message has gone, and I can't take it back. You can send another.
done_by: "{name} has done it: {text}"
seen_by: "{name} has seen it: {text}"
not_done_after_all: "{name} took back the “done”: {text}"
not_by_the_second: I can't remind you more often than once a minute, so nothing is set.
one_moved_away: “{title}” is now {start:at}, so “{text}” won't come that time.
but_paused: "{pattern}, but {pause}"
next_times_and_on: "Next: {times}."
and_paused: "{pattern}, and {pause}"
