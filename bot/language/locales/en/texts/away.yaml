day: "Your calendar has “{title}” {first:day}."
days: "“{title}” starts {first:day}, and its last day is {day} {month}."
shall_i: While it lasts, shall I {what}?
quiet: keep quiet, except for emergencies and your own reminders
mute: skip reminders from the {calendars} {n:calendar|calendars}
named: “{name}”
zone: go by {zone:zone} time
left_out: >-
  While you're away I'll skip reminders for what's on at home, and leave it out of your briefings. Calls and things
  where you are still come, and the rest is back {end:day} at the latest. Ask “how's tomorrow?” to see what I'm
  skipping. To keep some of it, say something like “always remind me about the {calendar} calendar”.
