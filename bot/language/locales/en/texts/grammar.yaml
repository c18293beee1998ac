# Which of a word's forms goes with the number n, counted from 0, as in gettext.
plural: n != 1
and: "{first} and {last}"
minutes: "{n} min"
hours: "{n} h"
days: "{n} {n:day|days}"
months: [January, February, March, April, May, June, July, August, September, October, November, December]
at:
  weekdays: &weekdays [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  yesterday: yesterday at {clock}
  today: today at {clock}
  tomorrow: tomorrow at {clock}
  weekday: on {weekday} at {clock}
  date: on {day} {month} at {clock}
  year: on {day} {month} {year} at {clock}
until:
  weekdays: *weekdays
  yesterday: until yesterday {clock}
  today: until {clock}
  tomorrow: until tomorrow {clock}
  weekday: until {weekday} {clock}
  date: until {day} {month} {clock}
  year: until {day} {month} {year} {clock}
by:
  weekdays: *weekdays
  yesterday: by yesterday {clock}
  today: by {clock}
  tomorrow: by tomorrow {clock}
  weekday: by {weekday} {clock}
  date: by {day} {month} {clock}
  year: by {day} {month} {year} {clock}
from:
  weekdays: *weekdays
  yesterday: yesterday {clock}
  today: "{clock}"
  tomorrow: tomorrow {clock}
  weekday: "{weekday} {clock}"
  date: "{day} {month} {clock}"
  year: "{day} {month} {year} {clock}"
from_day:
  weekdays: *weekdays
  yesterday: yesterday
  today: today
  tomorrow: tomorrow
  weekday: "{weekday}"
  date: "{day} {month}"
  year: "{day} {month} {year}"
since_day:
  weekdays: *weekdays
  yesterday: from yesterday
  today: from today
  tomorrow: from tomorrow
  weekday: from {weekday}
  date: from {day} {month}
  year: from {day} {month} {year}
# For what has happened, where "today" goes without saying.
lately: at {clock}
day:
  weekdays: *weekdays
  yesterday: yesterday
  today: today
  tomorrow: tomorrow
  weekday: on {weekday}
  date: on {day} {month}
  year: on {day} {month} {year}
zone: "{city}"
# The cities that zones are named for, where the language has its own name for one.
cities: {}
topic: “{name}”
# A topic as the object of a verb, where that differs from its name.
object: "{topic}"
objects: {}
topics:
  morning_calendar: the morning briefing
  email_urgency: urgent mail
  event_reminders: event reminders
  evening_prep: the evening preview
  travel_support: travel days
  cancellation_protector: cancellations
  streak_saver: streak reminders
  weekly_recap: the weekly recap
  birthday_reminder: birthdays
  deadline_countdown: deadline countdowns
  mood_pattern: mood patterns
  superpower_insight: insights
  monday_briefing: the Monday briefing
  unreadable_source: calendars and mailboxes that I can't read
  flapping: the weekly line on restless alerts
  unanswered: other people's unanswered reminders
  silent_source: sources that have gone silent
  reflection: what I learn about you
  digest: the digest
  reminders: your reminders
  tasks: your tasks
