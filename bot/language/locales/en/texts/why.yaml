nothing: "There's nothing to explain yet: nothing has come in for you."
nothing_sent: I haven't sent you anything of my own accord yet.
nothing_held: All that has come lately has been shown to you.
nothing_about: I can't find anything about “{text}” in what has reached me lately. If it should have, its sender is the place to look.
nothing_on_topic: I've had nothing for {topic:topic} lately.
switched_off: I'm set not to send {topic:topic} at the moment.
nothing_then: I can't find anything from that time.
did_not_ring: Nothing of mine rang at that time.
did_not_wake: Nothing of mine has rung in your quiet hours lately.
closest: This is the closest that I can find.
did_tell: That one I did pass on.
not_due: Your reminder “{text}” is still to come, {at:at}.
came_again: It came in again {at:lately}, and I took that for the same news.
others: There {n:was|were} {n} more {n:ring|rings} around then. Reply “why?” to any of them.
origin: That came from {source}, under {topic:topic}.
digest_is: The digest is my one silent message a day, with what wasn't worth interrupting you for. It comes only when there's something for it.
digest_last: The last one came {at:lately}.
let_me_sleep: "[[If that can wait till morning another time, say “this is never an emergency”.]]"

# About an answer of the bot's own.
own_change: That's how I read your message {at:lately}. If I got it wrong, say “undo”.
own_answer: That was only my answer to your message. To ask about something else that I sent, reply “why?” to it.
own_question: I wasn't sure what you meant, and I'd rather ask than do the wrong thing. Tell me again what you'd like.
own_refusal: "I'm a fairly simple bot: I can do only so much, and know only so many ways to say it. I'd rather own up than guess. “Help” shows what works."

# What became of it.
fire: I sent “{text}” {at:lately} because {because}.
hold: I'm holding “{text}” because {because}.
digest: I put “{text}” in the digest {at:lately} because {because}.
in_digest: “{text}” was in the digest {at:lately}.
listed: You found “{text}” among what I had held back.
suppress: I didn't send “{text}” because {because}.
expired: I held “{text}” until it was too late for it, because {because}.
same: The same goes for “{text}”.
arrived: It came in {at:lately}.
next: The earliest it could come is {at:at}.
waited: It came in {at:lately} and had to wait, as {because}.
would_have_waited: Otherwise it would have waited, as {because}.
repeated: It rang {n} times in all, as it repeats until it's answered.
cleared: It cleared {at:lately}.
times: The same text came {n} times, last {at:lately}.
taken_by: "{name} acknowledged it {at:lately}."
forwarded_by: It came for {name}, who has me pass these on.
copy_sent: It went to {to} {at:lately}.
copy_waits: It hasn't reached {to} yet.
copy_unsent: It wasn't shown to {to} in the end.
copy_refused: I couldn't pass it on to {to}.
figures: "In numbers: benefit {benefit:.2f} × acceptance {acceptance:.2f} × urgency {urgency:.2f} ÷ cost {cost:.2f} makes a score of {score:.2f}, against a threshold of {threshold:.2f}."

# What the person did about it.
snoozed_until: You snoozed it, so it comes back {at:at}.
snoozed: You snoozed it {at:lately}.
brought_back: You snoozed it, and I brought it back {at:lately}.
answer_done: You marked it done {at:lately}.
answer_accepted: You told me {at:lately} that it was useful.
answer_dismissed: You turned it down {at:lately}.
answer_irrelevant: You told me {at:lately} that it was irrelevant.
answer_ignored: You haven't answered it.
answer_approved: You agreed to it {at:lately}.
answer_rejected: You said no to it {at:lately}.

# Clauses that follow "because", for what was sent.
for_critical: "{source} marked it as an emergency, and those come at any hour"
for_storm: it was one of many emergencies from {source}, which I gathered into one message
for_outage: "{source} had sent no all-clear, and an outage doesn't count against your limits"
for_worse: it had got worse since I told you {at:lately}
for_changes: you asked to hear of every change
for_all_clear: you asked to hear when it cleared
for_unanswered: "{name} hadn't answered it for {span}"
for_trial: I'm on trial, and let everything through
for_reminder: you asked me to remind you
for_their_reminder: it's a reminder that someone set for you
for_consent: "{source} may not do that without your consent"
for_schedule: it's one of the things that you get at a set time
for_forward: it was forwarded
for_always: you told me always to tell you about it
for_wake: you asked to be woken for it
benefit_critical: "{source} marked it as an emergency"
benefit_high: "{source} marked it as important"
benefit_own: it looked important
benefit_medium: it looked worth knowing
benefit_low: it was a small thing that you might want
due: it was due {at:at}
flapping: it kept coming back
liked: you've liked hearing about {topic:topic} before
disliked: You haven't cared much for {topic:topic} lately.
minor: Its sender marked it as minor.
costly: Writing it would have cost a lot of tokens.

# For what was not. Those in the present are for what is still held.
was_not_opted_in: I wasn't allowed to message you first
was_muted: you had muted it
was_repeat: it repeated something that I already had
was_superseded: a newer report replaced it
was_resolved: it cleared up by itself first
was_all_clear: it only said that something was over
is_storm: many emergencies are coming at once, and it goes with my next ring
was_storm: many emergencies were coming at once, and it was waiting for my next ring
was_storm_overflow: it came in a flood of emergencies, and didn't fit in the message
was_already_seen: you had already seen it in a list
is_settling: I'm giving it a while to clear up by itself
was_settling: it might have cleared up by itself
is_outage_gap: I've only just rung about an outage, and it goes with my next such ring
was_outage_gap: I had only just rung about another outage
is_snoozed: you snoozed it
was_snoozed: you had snoozed it
is_urgent_only: you asked for urgent things only, and this isn't urgent
was_urgent_only: you had asked for urgent things only
is_unwanted: you keep turning down {topic:topic}
was_unwanted: you kept turning down {topic:topic}
is_below_threshold: it doesn't seem worth an interruption
was_below_threshold: it didn't seem worth an interruption
is_quota: your agents are running low on tokens
was_quota: your agents were running low on tokens
is_deferred: it has to wait until there are tokens to spare
was_deferred: there were no tokens to spare
is_quiet_mode: you asked for quiet
was_quiet_mode: you had asked for quiet
is_quiet_hours: these are your quiet hours
was_quiet_hours: it was your quiet hours
is_rule: one of your rules keeps it for later
was_rule: one of your rules kept it for later
is_maintenance: it's under maintenance
was_maintenance: it was under maintenance
is_cooldown: you don't seem to have seen my last messages
was_cooldown: you didn't seem to have seen my last messages
is_daily_limit: I've reached your daily limit
was_daily_limit: I had reached your daily limit
is_daily_limit_reserve: I have one message left for today, and I'm saving it for something important
was_daily_limit_reserve: I had one message left for the day, and was saving it for something important
is_min_gap: I wrote to you only a short while ago
was_min_gap: I had written to you only a short while before
is_in_meeting: your calendar shows you in a meeting
was_in_meeting: your calendar showed you in a meeting
is_for_digest: it can wait for the digest
was_for_digest: it didn't call for an interruption
was_nothing_to_report: the sender said that it had nothing to report
was_forwarded: you had asked me to forward it instead
was_failed: something went wrong on my side
was_withdrawn: it was no longer needed
was_search_only: it only looked like a task, so I kept it for when you search
is_awaiting_result: I'm waiting to hear how it went
was_awaiting_result: I was waiting to hear how it went
is_price: I've interrupted you a fair bit this week, so it can come with my next message or in the digest
was_price: I had already interrupted you a fair bit, and it could wait
is_minor: it's a small thing, and I don't know yet whether you want those
was_minor: it was a small thing, and I didn't know whether you'd want it

# An outage's wait, and its cause.
wait_waited: "{cause}, so I waited {span}."
wait_waiting: "{cause}, so I'm waiting {span}."
wait_cut_short: "{cause}, so I'd have waited {span}, but I was ringing anyway, or your quiet hours were near."
wait_own_clears: It usually comes back within {within}
wait_once_clears: Last time it came back within {within}
wait_own_sometimes: It sometimes comes back within {within}
wait_own_lasts: It hasn't come back quickly before
wait_source_clears: What {source} reports usually comes back within {within}
wait_source_sometimes: What {source} reports sometimes comes back within {within}
wait_source_lasts: What {source} reports hasn't come back quickly before
wait_none: I had nothing to go by yet
wait_disliked: You haven't cared much for {topic:topic}
wait_set: The config sets the wait for these
