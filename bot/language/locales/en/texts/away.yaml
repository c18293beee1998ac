day: "Your calendar has “{title}” {first:day}."
days: "“{title}” starts {first:day}, and its last day is {day} {month}."
shall_i: While it lasts, shall I {what}?
quiet: keep quiet, except for emergencies and your own reminders
mute: skip reminders from the {calendars} {n:calendar|calendars}
named: “{name}”
zone: go by {zone:zone} time
