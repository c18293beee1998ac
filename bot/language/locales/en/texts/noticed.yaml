load_up: "The next 14 days are busier than the last: {coming} booked, against {past}."
load_down: "The next 14 days are lighter than the last: {coming} booked, against {past}."
load_level: The next 14 days are about as busy as the last, with {coming} booked.
fullest: You tend to be busiest {weekdays}.
senders: Mail from {names} usually matters to you.
skips: You tend to skip “{habit}” {weekdays}.
no_skips: No day of the week trips you up more than the others.
mood: You've averaged {recent:g} of 5 this past week.
mood_up: You've averaged {recent:g} of 5 this past week, up from {earlier:g}.
mood_down: You've averaged {recent:g} of 5 this past week, down from {earlier:g}.
mood_level: You've averaged {recent:g} of 5 this past week, much like the week before.
