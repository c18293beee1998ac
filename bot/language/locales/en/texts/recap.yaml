opening: That was your week.
booked: You had {span} in the calendar.
done: You finished {tasks}.
habit: “{habit}” on {n} {n:day|days}
habits: You ticked off {habits}.
slipped: "Slipped past the deadline: {tasks}."
quoted: “{text}”
load: Next week has {span} booked, and {weekday} is the fullest.
ahead: "Coming up: {things}."
event: “{title}” {at:day}
due: “{task}” due {at:day}
birthday: "{names}'s birthday {at:day}"
birthday_born: "{names}'s birthday {at:day}"
chart: "From me (█ liked, ▒ sent, ░ held):"
bar: "{bar} {topic:topic}: {sent} sent, {liked} liked, {held} held"
rate: How useful have I been to you lately, from 1 to 5?
closing: Ask “what did I miss?” to see anything I held.
# Not said but heard, in an answer such as "4 out of 5".
out_of: out of
rated_well: Thank you, that's good to hear.
rated_poorly: Thank you. A 👎 on whatever misses the mark teaches me fastest, and “help” shows what you can change.
