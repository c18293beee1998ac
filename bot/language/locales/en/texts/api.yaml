# The `explanation` that a program gets. It is in English only.
fire: It goes out now, because {because}.
hold: It is held, because {because}.
digest: It went into the digest, because {because}.
suppress: It is not sent, because {because}.
expired: Its time ran out while it was held, because {because}.

critical: it is an emergency
requested: the person asked for such things
worth_it: it is worth an interruption, and there is room for one
outage: something is down, and its wait is over
outage_gap: the last ring for an outage was only a short while ago
trial: trial mode lets everything through
storm: it is an emergency, gathered with others into one message
not_opted_in: the person has not switched nudges on
muted: the person has muted this topic
repeat: it repeats a matter that is already known
superseded: a newer report of the same matter replaced it
resolved: the matter was over before it was shown
all_clear: an all-clear only edits or withdraws the earlier report
storm_overflow: it did not fit in the message for this flood of emergencies; it is listed under “what did I miss?”
already_seen: the person has already answered it in a list
failed: the bot could not handle it; its log says why
withdrawn: it was no longer needed
search_only: such a task is shown only when the person searches for it
nothing_to_report: it only says that there is nothing to report
forwarded: the person has had it passed on instead
awaiting_result: it waits for the report of what was done
settling: such matters often clear up by themselves within minutes
snoozed: the person snoozed it
urgent_only: the person wants only urgent things
unwanted: the person keeps turning this topic down
below_threshold: it does not seem worth an interruption
minor: it is of low benefit, and the person has not welcomed this topic yet
quota: the token quota is running low
deferred: it waits for the token quota to free up
quiet_mode: quiet mode is on
quiet_hours: these are the person's quiet hours
rule: one of the person's rules keeps it for later
maintenance: the person has put it under maintenance
cooldown: the last nudges went unseen
daily_limit: the person's daily limit leaves no room for it
min_gap: the last nudge was only a short while ago
in_meeting: the person is busy
price: it is not worth an interruption by itself, and waits for company or the digest
for_digest: it belongs in the digest
