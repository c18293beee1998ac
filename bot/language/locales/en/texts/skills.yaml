day: "Here's what you have {at:day}:"
days: "Here's what you have:"
days_load: "You have {span} booked, with the most {at:day} ({most}):"
rest_free: You have nothing more on today.
day_free: You have nothing on {at:day}.
days_free: You have nothing in the calendar for those days.
mail: "{n} unread {n:email needs|emails need} you:"
mail_line: "• {sender}: “{subject}” ({notes})"
mail_urgent: urgent
mail_due: due {when}
mail_cancelled: a cancellation
mail_moved: a change of time
mail_known: usually matters
mail_calm: Nothing urgent in your {n} unread {n:email|emails}.
mail_none: You have no unread mail.
mail_newest: I looked only at the newest {n}.
habit_tracked: I'm tracking “{habit}”.[[ Say “did {habit}” on each day that you do it.]]
habit_known: I'm tracking “{habit}” already.
habit_dropped: I'm not tracking “{habit}” any more.
habit_back: I'm tracking “{habit}” again, with its history.
habit_unknown: "I'm not tracking “{habit}”. To start, say “track habit: {habit}”."
habits_full: You have {n} habits, which is the most that I keep. Drop one first.
habit_done: Ticked off “{habit}”.[[ That's day one.]]
habit_streak: "Ticked off “{habit}”: {n} days running."
habit_again: “{habit}” is ticked off for today already.
habit_unticked: “{habit}” is no longer ticked off for that day.
habit_tomorrow: Tomorrow is the day that you tend to skip, so it may help to pick a time now.
habits: "Your last 7 days, ending today:"
habit_line: "{week} {habit}"
habit_line_streak: "{week} {habit}, {n} days running"
no_habits: "I'm not tracking any habits for you. To start, say “track habit: run”."
# A list holds wordings that are used in turn, by the day.
mood_low:
  - "Noted: {score}. I'm sorry it's a rough one."
  - "Noted: {score}. Go easy on yourself today."
  - "Noted: {score}. Thanks for telling me."
mood_middling: ["Noted: {score}."]
mood_good:
  - "Noted: {score}. Glad to hear it."
  - "Noted: {score}. Long may it last."
mood_range: That's off the scale, so I haven't noted it. Try something like “mood 3/5”.
mood_removed: I've forgotten that mood.
moods: "Your latest moods:"
mood_line: "• {score:g}/5 {at:at}"
no_moods: You haven't told me your mood lately. Try “mood 3/5”.
