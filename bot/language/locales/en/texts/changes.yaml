cancelled: “{title}” {was:at} has been cancelled.
cancelled_day: “{title}” {was:day} has been cancelled.
gone: “{title}” {was:at} has gone from your calendar.
gone_day: “{title}” {was:day} has gone from your calendar.
shifted: “{title}” {was:day} has moved from {old} to {new}.
moved: “{title}” is now {now:at}, not {was:at}.
moved_day: “{title}” is now {now:day}, not {was:day}.
and_later: "{n} later {n:date has|dates have} changed too."
check_booking: If that wasn't you, check the booking soon.
freed: That gives you {span} back.
now_clashes: You have “{title}” then too, so one of them has to give.
reminder_follows: I'll remind you before the new time.
mail_cancelled: "{sender} has written to you about a cancellation: “{subject}”. It's worth opening now, in case you need to rebook."
mail_moved: "{sender} has written to you about a change of time: “{subject}”. It's worth opening now, to see if it still suits you."
free_ends: "Free cancellation ends {when} for what you booked with {sender}: “{subject}”."
decide: "Keep or cancel: {subject} ({sender})"
