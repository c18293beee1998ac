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
taken: At {clock} you have “{title}”, until {end}.
free: You're free at {clock}.
reminder: "There's a reminder: {reminders}."
reminders: "There are reminders: {reminders}."
only_reminders: I see nothing coming up in your calendar {at:day}.
no_reminders: You have no reminders for those days.
no_reminders_that_day: You have no reminders {at:day}.
# Words of a question that an event's title need not have.
small_words: [the, my, with, about, appointment, appt]
