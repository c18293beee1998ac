enabled: Nudges are on.[[ I'll send at most {daily_limit} a day, besides emergencies and what you ask for.]]
enabled_off: Nudges are off, emergencies included.[[ Only your own reminders still come. Say “start” to switch them on.]]
quiet_off: Quiet mode is off.
stop_for_good: To switch me off for good, say “never message me first”.
urgent_only_off: I'll tell you anything that's worth it, urgent or not.
trial: Trial mode is on {trial_until:until}.[[ Everything comes through, with a note on what I would have held.]]
trial_off: Trial mode is off.[[ I hold back what isn't worth an interruption.]]
pace: At most {daily_limit} {daily_limit:nudge|nudges} a day, at least {gap} apart.[[ Emergencies and what you ask for don't count.]]
pace_proactive: "More proactive: up to {daily_limit} {daily_limit:nudge|nudges} a day, at least {gap} apart."
quiet_hours_off: There are no quiet hours.[[ A nudge may come at any time of the night.]]
empty_hours: Quiet hours would then start and end at the same time, so I've changed nothing. Give me both, as in “quiet hours 22:00-08:00”.
timezone: You're on {timezone:zone} time, so it's {clock} for you now.[[ Quiet hours and everything that repeats follow it.]]
language: I speak English with you.
voice_warm: I'll explain a little as I go.
voice_brief: I'll keep it short.
address_auto: In Russian, I address you as you address me.
address_familiar: In Russian, I'll address you informally.
address_polite: In Russian, I'll address you formally.
one_tap: I put 👍 👎 ⏰ under each nudge.
one_tap_off: I put no reactions under my nudges.
workflows: Briefings and the other built-in workflows are on.
workflows_off: Briefings and all other built-in workflows are off.[[ Your sources and reminders still come.]]
wind_down: You wind down {hours}, so that's when I reflect.
wind_down_off: I'll learn when you wind down.
reminders_from: "{names} may send you reminders."
reminders_from_off: Nobody else may send you reminders.
topic_on: I've switched {topic:topic} on.
topic_ttl: I drop {topic:topic} after a wait of {ttl}.
topic_ttl_off: I hold {topic:topic} as long as anything else.
topic_interval_minutes: I'll look for {topic:topic} every {interval_minutes} min.
topic_interval_minutes_off: I'll look for {topic:topic} as often as usual.
no_interval_minutes: I can't choose how often to send {topic:topic}.
range_daily_limit: That's as near as I can get, since the limit goes from {low} to {high}.
range_min_gap_minutes: That's as near as I can get, since the gap goes from {low} to {high} minutes.
range_lead_minutes: That's as near as I can get, since it goes from {low} to {high} minutes.
range_interval_minutes: That's as near as I can get, since it goes from {low} to {high} minutes.
still_off: Nudges are off, though. Say “start” to switch them on.
still_rules: Your {n:rule|rules} to {rules} still {n:stands|stand}.
still_quiet_hours: Your quiet hours last {until:until}.
as_before: Things are as they were before.
