nothing: There's nothing to explain yet. Nothing has been offered to me.
nothing_on_topic: I can't find anything about {topic:topic} in what has reached me. “What did I miss?” lists all that I held.
fire: I sent “{text}” because {because}.
hold: I'm holding “{text}” because {because}.
digest: I saved “{text}” for the digest because {because}.
suppress: I didn't send “{text}” because {because}.
expired: I held “{text}” until its time ran out, because {because}.
same: The same goes for “{text}”.
next: The earliest it could come is {at:at}.
waited: It came in {at:lately} and had to wait, as {because}.
would_have_waited: Otherwise it would have waited, as {because}.
figures: >-
  In numbers: benefit {benefit:.2f} × acceptance {acceptance:.2f} × urgency {urgency:.2f} ÷ cost {cost:.2f}
  makes a score of {score:.2f}, against a threshold of {threshold:.2f}.

for_critical: "{source} marked it as an emergency, and those always come at once"
for_storm: it was one of many emergencies from {source}, which I gathered into one message
for_trial: trial mode is on
for_snooze: you asked me to bring it back
for_reminder: you asked to be reminded
for_consent: "{source} may not do that without your consent"
for_schedule: it's something you asked to get at that time
for_always: you told me always to tell you about it
for_wake: you asked to be woken for it
benefit_critical: "{source} marked it as an emergency"
benefit_high: "{source} marked it as important"
benefit_medium: it looked worth knowing
benefit_low: it was a small thing that you might want
due: it's due {at:at}
flapping: it kept coming back
liked: you've welcomed {topic:topic} before
had_room: your limits left room for it
disliked: You haven't cared much for {topic:topic} lately.
minor: It was marked as minor.
costly: Writing it would take a lot of tokens.

# Clauses that follow "because". Those in the present are for what is still held.
was_not_opted_in: nudges were switched off
was_muted: you had muted it
was_repeat: it repeated something that I already had
was_superseded: a newer report replaced it
was_resolved: it cleared up by itself first
was_all_clear: it only said that something was over
is_storm: many emergencies are coming at once, and it goes with my next ring
was_storm: many emergencies were coming at once, and it was waiting for my next ring
was_storm_overflow: it came in a flood of emergencies, and didn't fit in the message
was_already_seen: you had already seen it in a list
is_settling: I'm giving it a few minutes to clear up by itself
was_settling: it might have cleared up by itself
is_snoozed: you snoozed it
was_snoozed: you had snoozed it
is_urgent_only: you asked for urgent things only, and this isn't urgent
was_urgent_only: you had asked for urgent things only
is_unwanted: you keep turning down {topic:topic}
was_unwanted: you kept turning down {topic:topic}
is_below_threshold: it doesn't seem worth an interruption
was_below_threshold: it didn't seem worth an interruption
is_quota: the token quota is running low
was_quota: the token quota was running low
is_deferred: it's waiting for the token quota to free up
was_deferred: the token quota was used up
is_quiet_mode: quiet mode is on
was_quiet_mode: quiet mode was on
is_quiet_hours: these are your quiet hours
was_quiet_hours: it was your quiet hours
is_rule: one of your rules keeps it for later
was_rule: one of your rules kept it for later
is_maintenance: it's under maintenance
was_maintenance: it was under maintenance
is_cooldown: my last nudges went unseen
was_cooldown: my last nudges had gone unseen
is_daily_limit: I've reached your daily limit
was_daily_limit: I had reached your daily limit
is_daily_limit_reserve: I'm at your daily limit, apart from one nudge kept for something important
was_daily_limit_reserve: I was at your daily limit, apart from one nudge kept for something important
is_min_gap: I nudged you only a short while ago
was_min_gap: I had nudged you only a short while before
is_in_meeting: your calendar shows you in a meeting
was_in_meeting: your calendar showed you in a meeting
is_for_digest: it belongs in the digest
was_for_digest: it didn't call for an interruption
was_nothing_to_report: the sender said that it had nothing to report
was_failed: something went wrong on my side
was_withdrawn: it was no longer needed
was_search_only: it's a guess at a task, which I keep for when you search
is_awaiting_result: I'm waiting to hear how it went
was_awaiting_result: I was waiting to hear how it went
is_price: I've interrupted you a fair bit this week, and this can wait for company or the digest
was_price: I had interrupted you a fair bit that week, and it could wait
is_minor: it's a small thing, and I don't know yet that you want such things
was_minor: it was a small thing, and I didn't know that you want such things
