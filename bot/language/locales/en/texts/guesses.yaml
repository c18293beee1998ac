shall_i: I'm not sure that I understood. Shall I {action}?
which: Which one do you mean?
missing: I didn't understand what to change, so nothing has. “Help” has examples.
missing_daily_limit: How many a day, at most?
missing_min_gap: How long between messages?
missing_quiet_hours: From when to when?
missing_timezone: Where are you? A big city nearby will do.
missing_reschedule: To what time?
missing_mute: What should I mute? Give me a topic, such as the morning briefing.
missing_unmute: What should come back? “My rules” shows what is muted.
missing_remind: What about, and when?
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
timezone: set your time zone to {zone:zone}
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
remind: "set this reminder: {reminder}"
reminders: list your reminders
cancel: cancel that reminder
cancel_text: "cancel this reminder: {text}"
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
cannot_escalation: I can tell someone only when an alert or a reminder has gone unanswered for some minutes, so nothing has changed and nobody has been told. Try “if I don't answer an emergency in 10 minutes, tell Bob”.
cannot_receiver: I didn't understand whom to tell, so nothing has changed. Try “if I don't answer an emergency in 10 minutes, tell Bob”.
cannot_time: That time is past, or I can't make sense of it, so nothing has changed.
cannot_exception: I didn't understand the exception, so nothing has changed. Try it as in “no briefing except on Mondays”.
unused: I can't do the “{words}” part, so nothing has changed yet.
change_reminder: change it to {reminder}
feedback_done: mark “{text}” as done
feedback_acknowledges: take it that you're on it, and stop repeating it
acknowledge: take it that you're on it, and stop repeating it
acknowledge_text: take it that you're on “{text}”, and stop repeating it
acknowledge_all: take it that you're on all open alerts, and stop repeating them
cannot_acknowledge: I can't leave some out, so nothing is acknowledged yet. Name those that you're on, or give their numbers.
feedback_accepted: note that “{text}” was useful
feedback_dismissed: send fewer like “{text}”
feedback_irrelevant: note that “{text}” was irrelevant
snooze_text: bring “{text}” back in an hour
snooze_until_text: bring “{text}” back {until:at}
move_reminder_text: move {text}, so that it comes {at:at}
change_task_done: tick off “{text}”
change_task_drop: drop the task “{text}”
change_task_snooze: put off the task “{text}”
add_task: add the task “{text}”
add_task_due_at: put “{text}” on your list, due {due_at:at}
cannot_list: Show me the list first, so that I know which number you mean. Say “my tasks” or “my reminders”.
cannot_rest: I've noted that it's done. I didn't understand the rest, so nothing else has changed.
cannot_skip: I can't leave out one time of a series like that, so nothing has changed. I can skip the next one, as in “not tomorrow”, or a day of the week.
cannot_second_wish: I didn't understand the rest, so nothing else has changed.
cannot_tasks: "I didn't understand what to do with that list, so nothing has changed. Try “add milk to the shopping list” or “my lists”."
teach_phrase: take “{phrase}” to mean “{meaning}” from now on
cannot_teach_phrase: I didn't understand what that phrase should do, so I haven't saved it. Say that part as you'd say it to me, as in “when I say gym, be quiet for an hour”.
show_rules: list your rules
cancel_named: cancel the reminder about “{text}”
unmute_this: bring back messages like this
always_this: weigh messages like this like any other
shall_i_then: Shall I {action}?
cannot_calendar: I can only read your calendar, so nothing in it has changed. I can set a reminder, as in “remind me on Friday at 3 about the dentist”.
cannot_state: I can't check on things myself. “What's firing?” shows what has been reported and is still open.
restore: undo that change
cancel_done: mark {text} as done
remember_text: remember “{text}”
tell: tell {names} “{text}”
tell_at: tell {names} “{text}” {at:at}
tell_this: pass that message on to {names}
close_occurrence: mark your last reminder as done
close_occurrence_text: mark one time of {text} as done
cannot_change_reminder: I didn't understand how that reminder is to change, so it is as it was. Try “skip it on Friday”, “make it 9 on weekends” or “end it on Sunday”.
