event: "{event}."
next: "Next up: {event}."
timed: “{title}” is {start:day}, {start_clock}–{end_clock}
moment: “{title}” is {start:at}
long: “{title}” starts {start:at} and ends {end:at}
all_day: “{title}” is {start:day}, all day
all_days: “{title}” starts {start:day} and ends {last:day}
placed: "{event}. The place is {place}"
only_a_reminder: "All I have is a reminder: {reminder}."
no_such_event: I found no “{text}” in your calendar for the coming weeks, or among your reminders and tasks.
no_such_event_elsewhere: I found no “{text}” among your reminders and tasks.
nothing_next: I see no appointments or reminders in the coming weeks.
nothing_next_elsewhere: You have no reminders coming up.
not_that_day: "Not {asked:day}: {event}."
not_those_days: "Not on those days: {event}."
next_reminder: "Next up is a reminder: {reminder}."
next_event: "After that, {event}."
no_next_event: I see no appointments in the coming weeks.
nothing_as_of: When I last could, {at:at}, there was nothing, but that may have changed.
nothing_in_the_rest: I see nothing in the calendars that I can read.
hours_at: at {start}
hours_between: between {start} and {end}
hours_after: after {start}
hours_before: before {end}
on_day: "{day:day} {hours}"
on_days: "{hours} on those days"
named: “{title}”, {start}–{end}
named_moment: “{title}” at {start}
taken: "{when} you have {events}."
stretch: "Here's what you have {when}:"
only_all_day: "You have nothing at a fixed time {when}, just this:"
free: You're free {when}.
then: Next is {event}.
then_nothing: There's nothing later that day either.
reminder: "There's a reminder: {things}."
reminders: "There are reminders: {things}."
tasks: "To do: {things}."
only_reminders: I see nothing coming up in your calendar {at:day}.
no_reminders: You have no reminders for those days.
no_reminders_that_day: You have no reminders {at:day}.
# Words of a question that an event's title need not have.
small_words: [the, my, with, about, appointment, appt]
