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
from: "From {name}: {text}"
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
waits_out_quiet: That's in their quiet time, so it will wait until that ends.
none_then: None then. Your next one is {reminder}.
series_goes_on: "I can't tick off one time of a series before it rings, so this still stands: {reminder}. Say “cancel it” to end the series."
will_say: It'll say “{text}”.
