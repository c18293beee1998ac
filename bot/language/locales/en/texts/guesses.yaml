shall_i: I'm not sure that I understood. Shall I {action}?
which: Which one do you mean?
missing: I'm not sure what you'd like me to change. Say “help” for some examples.
missing_daily_limit: How many? Say it whole, as in “two a day at most”.
missing_min_gap: How long? Say it whole, as in “leave 90 minutes between messages”.
missing_quiet_hours: From when to when? Say it whole, as in “quiet hours 22:00-08:00”.
missing_timezone: Where are you? Name a big city, as in “I'm in Tokyo now”.
missing_reschedule: To what time? Say it whole, as in “move the digest to 19:00”.
missing_mute: Which topic? Name it, as in “stop the morning briefings”.
missing_unmute: Which topic? “My rules” shows what is muted.
missing_remind: What about, and when? Say it whole, as in “remind me tomorrow at 9 to call the bank”.
this: this kind
other: do that
resume: end quiet mode
enable: switch nudges on
disable: stop messaging you first, for good
normal: go back to normal
more: nudge you more often
less: nudge you less often
daily_limit: send at most {count} a day
min_gap: leave {minutes} minutes between nudges
quiet_hours: set your quiet hours to {start}–{end}
quiet_hours_off: drop your quiet hours
timezone: set your time zone to {zone}
voice: change how much I explain
trial: switch trial mode on
trial_off: switch trial mode off
unmute: bring back {topic:topic}
always_off: weigh {topic:topic} like anything else
interval: look for {topic:topic} every {minutes} minutes
allow_reminders: let {person} send you reminders
allow_reminders_off: stop {person} from sending you reminders
feedback: take that as your answer to my last nudge
snooze: bring my last nudge back later
snooze_until: bring my last nudge back {until:at}
remind: remind you {at:at}
remind_text: remind you of “{text}” {at:at}
reminders: list your reminders
cancel: cancel that reminder
cancel_text: cancel the reminder about “{text}”
move_reminder: move that reminder, so that it comes {at:at}
why: explain my last decision
missed: show what you missed
next_page: show the rest
settings: show your settings
stats: show the statistics
undo: undo your last change
help: show what I can do
reflect: reflect on how I've been doing
cannot_holidays: I don't know which days are holidays, so nothing has changed. Give me the dates, as in “quiet from 24 to 26 December”.
cannot_condition: I can't tell when that is, so nothing has changed. Give me a time, as in “quiet for 2 hours”.
cannot_time: That time is past, or I can't make sense of it, so nothing has changed.
cannot_exception: I didn't understand the exception, so nothing has changed. Try it as in “no briefing except on Mondays”.
