# A rule is one phrase, which fits after "I'll" and "Shall I". `_all` is for a rule with no subject.
hold_all: keep quiet{when}{unless}
hold: hold {what}{when}{unless}
never_all: mute everything{when}{unless}
never: mute {what}{when}{unless}
digest_all: put everything in the digest{when}{unless}
digest: put {what} in the digest{when}{unless}
urgent_only_all: keep to urgent things{when}{unless}
urgent_only: send {what}{when} only if it's urgent{unless}
always_all: tell you everything{when}{unless}{passes}
always: always tell you about {what}{when}{unless}{passes}
wake: wake you for {what}{when}{unless}
no_emergency: never treat {what} as an emergency{when}{unless}
maintenance: hold {what} for maintenance{when}{unless}
timing_at: send {what} at {at}{when}{unless}
timing_lead: send {what} {lead} ahead{when}{unless}
zone_all: go by {timezone:zone} time{when}
forward: forward {what} to {to} instead of you{when}{unless}
forward_all: forward all that your sources send to {to} instead of you{when}{unless}
forward_as_well: forward {what} to {to} as well{when}{unless}
forward_as_well_all: forward all that your sources send to {to} as well{when}{unless}
escalate: pass {what} on to {to} after {after} with no answer from you{when}{unless}
escalate_all: pass anything that has rung on to {to} after {after} with no answer from you{when}{unless}
wait: tell you about {what} only once it has lasted {after}{when}{unless}
wait_all: tell you of an alert only once it has lasted {after}{when}{unless}
changes: ring again for each change to {what}{when}{unless}
changes_all: ring again for each change to an open alert{when}{unless}
all_clear: ring for every all-clear on {what}{when}{unless}
all_clear_all: ring for every all-clear{when}{unless}
all_clear_once: ring for the next all-clear on {what}{when}{unless}
all_clear_once_all: ring for the next all-clear{when}{unless}
to_everyone: everyone else
to_room: the shared room
night: keep quiet hours {hours}
night_split: keep quiet hours {weekdays} on weekdays and {weekends} on weekends
night_weekdays: keep quiet hours {weekdays} on weekdays only
night_weekends: keep quiet hours {weekends} on weekends only
passes_quiet_mode: ", even when you've asked for quiet"
passes_quiet_hours: ", even at night"
passes_both: ", even at night and when you've asked for quiet"
unless: ", except {what}"

mail: any mail
any: anything
emergencies: any emergency
alerts: any emergency or important alert
source: everything from {name}
of_source: "{what} from {name}"
calendar: reminders from the {name} calendar
event: reminders of “{name}”
event_in: "{what} in the {name} calendar"
sender: mail from {name}
of_sender: "{what} from {name}"
of_person: "{what} from {name}"
words: anything that mentions “{name}”
with_words: "{what} that mentions “{name}”"
label: "{what} with {name} “{value}”"
good: "{what} (when all is well)"
bad: "{what} (when something is wrong)"
only_good: good news
only_bad: failures and other trouble
benefit: "{what} marked as {name}"
benefits: {low: minor, medium: ordinary, high: important, critical: an emergency}
reminder: your reminder about “{name}”
reminders_from: reminders from {name}

hours: "{start}–{end}"
before: before {end}
after: after {start}
every_day: every day
weekdays: on weekdays
weekends: on weekends
days: on {days}
all_but: every day but {day}
day_names: [Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays]
window: "{days} {hours}"
meetings: during meetings
during: during “{name}”
bounds: ", {bounds}"
since: from {since:from}
until: "{until:until}"
same_day: "{since:day} {hours}"
one_day: all day {since:from_day}
last_day: through {until:from_day}
whole_days: "{since:since_day} through {until:from_day}"
more: "{n} more"

done: I'll {rule}.
replaces: That replaces your {n:rule|rules} to {rules}.
was: Before, it was {when}.
was_for_good: Before, it was all the time.
dropped: I've dropped your {n:rule|rules} to {rules}.
restored: I'm back to your {n:rule|rules} to {rules}.
already: Nothing has changed, as that's a rule already. I'll {rule}.
# What a rule leaves open.
comes_hold_all: "[[Emergencies and your own reminders still come, and the rest waits.]]"
comes_hold: "[[All that waits, but an emergency still comes at once.]]"
comes_hold_own: "[[It comes afterwards, unless it's too late by then.]]"
comes_never_all: "[[Emergencies and your own reminders still come.]]"
comes_never: "[[That goes for emergencies too. “What did I miss?” shows what I kept back.]]"
comes_never_own: "[[Everything else comes as before.]]"
comes_open_alerts: "[[Afterwards I'll tell you of any alert that hasn't cleared.]]"
comes_digest_all: "[[Only emergencies and your own reminders still ring.]]"
comes_digest: "[[Only an emergency would still ring.]]"
comes_urgent_only_all: "[[Emergencies, outages, your own reminders and what is due within hours still come.]]"
comes_urgent_only: "[[An emergency, an outage, or what is due within hours still comes.]]"
comes_always: "[[Only quiet time holds that back.]]"
comes_always_by_day: "[[At night, that still waits for the morning.]]"
comes_wake: "[[It rings as an emergency, even in quiet time.]]"
comes_no_emergency: "[[It waits for a decent hour, like anything else important.]]"
comes_maintenance: "[[That goes for emergencies too. Afterwards I'll tell you of any alert that hasn't cleared.]]"
comes_zone_all: "[[Quiet hours and everything that repeats follow it.]]"
comes_forward: "[[Emergencies go too, and each says it's from you. What I can't pass on still comes to you.]]"
comes_forward_as_well: "[[Emergencies go too, and each says it's from you.]]"
comes_escalate: "[[Any answer, a snooze or an all-clear stops that. Only an emergency reaches them in their quiet time.]]"
comes_escalate_emergency: "[[It rings for them at any hour. Any answer, a snooze or an all-clear stops that.]]"
comes_wait: That goes for emergencies too.
comes_wait_all: Emergencies still come at once.
comes_changes: "[[The all-clear rings too, and I ring at most every 5 minutes. In quiet time, only an emergency does.]]"
comes_all_clear: "[[It won't ring in quiet time.]]"
no_matters: So far none of those has had a `key`, though, and without one I can't tell how long something lasts.
cleared_already: That has cleared already, though, so this is for the next time.
everyone_is: Right now that's {names}.
receiver_off: Nudges are off for {names}, though, so nothing goes there for now.
still_forwarded: I still {rules}, though.
not_in_rooms: What I post in a shared room goes by that room's rules, so tell me there too.
forwarded_for: ({name} asked me to pass this on.)
night_stays: "[[Your quiet hours at night stay as they are.]]"
only_once: "[[That's this once; say “every day” to repeat it.]]"
stronger: "Your {n:rule|rules} to {rules} still {n:comes|come} first, though."
caught: "[[Last week that would have covered {n} {n:message|messages}, such as {texts}.]]"
caught_one: "[[Last week that would have covered {texts}.]]"
caught_none: "[[Nothing like that came last week.]]"
while_off: Nudges are off, though, so only your own reminders come. Say “start” to switch them on.
digest_off: The digest is off, though, so you won't see it. Say “bring back the digest” to get it.
in_two_calendars: "{titles} {n:is|are} in another calendar too, so you'll still be reminded."
workflow_off: I don't send {topic:topic} at present, though. To get that, say “bring back {topic:topic}”.
no_leave_offer: "[[Nor will I offer a rule before leave or a trip.]]"
named_still_come: Mail and events that your rules ask for by name still come.
# What people call both the digest and the evening look at tomorrow.
evening_summary: [summary, roundup]
# They are in the text of an alert, and do not say what it is about.
small_words: [a, an, the, your, is, are, was, has, have, been, at, in, "on", of, to, for, from, by, and, too, now, still]

heading: "Your rules:"
none: You have no rules. Tell me one, such as “no briefing at weekends”.
applies_now: "{rule} (now)"
applies_next: "{rule} (next {at:at})"
how_to_change: "[[To change one, say “drop rule {n}”, or “rule {n} until Friday instead”.]]"
cited: "That's your rule to {rule}."
demoted: It didn't count as an emergency, because of your rule to {rule}.
to_change: change your rule and {rule}
to_drop: drop your {n:rule|rules} to {rules}

shall_i_drop_all: Shall I drop your rules to {rules}? Your quiet hours at night would stay.
unseen: I haven't had anything about “{name}” yet. Shall I {action}?
ambiguous: “{name}” could mean more than one thing. Shall I {action}?
only_whole: I can skip only the next time that a rule applies. Shall I {action}?
which: "Which rule? Say “yes” with its number:"
no_such_rule: I can't find such a rule, so nothing has changed. “My rules” lists those that you have.
no_such_number: There's no rule {n}, so nothing has changed. “My rules” lists those that you have.
not_kept_back: I have no rule against {what}, so nothing has changed.
cannot_change: I can't change your rule to {rule} in that way, so it stays as it is.
no_such_event: I can't find “{name}” in your calendars, so nothing has changed.
no_calendar: I have no calendar of yours, so nothing has changed. Whoever runs me can add one under `calendars` in the config.
no_mailbox: I don't read your mail, so nothing has changed. Whoever runs me can add your mailbox under `mail` in the config.
not_for_you: "{name} isn't allowed to write to you, so nothing has changed. Whoever runs me can add you to its `users` in the config."
not_allowed_to_remind: "{name} can't send you reminders, so nothing has changed. To allow that, say “{name} may send me reminders”."
does_not_accept: "{name} doesn't accept messages from you, so nothing has changed. To allow it, {name} can tell me “{me} may send me reminders”."
nobody_accepts: Nobody here accepts messages from you, so nothing has changed. Each can tell me “{me} may send me reminders”.
no_such_person: I don't know anyone called “{name}”, so nothing has changed.
no_room: I know of no shared room of yours, so nothing has changed. Invite me to one, and ask me there.
which_room: You have more than one shared room, so nothing has changed. Ask me in the one that you mean.
cannot_forward: I only forward what your sources send, not reminders, mail, calendars or my own briefings, so nothing has changed.
cannot_escalate: I can pass on only your reminders and what your sources send, not mail, calendars or my own briefings, so nothing has changed.
not_a_matter: That's not an alert that I can follow until it clears, so nothing has changed.
which_reminder: I need to know which reminder, so nothing has changed. Name it, as in “if I don't take my pill within 30 minutes, tell Bob”.
no_such_reminder: You have no reminder about “{name}” yet, so this would do nothing until you set one. Shall I {action}?
after_range: I can wait from 1 minute to 24 hours, so nothing has changed.
no_timing: I can't choose the time for {what}, so nothing has changed.
too_many: You have {n} rules, and that's the limit, so nothing has changed. “My rules” lists them, so that you can drop one.
too_far: That's further ahead than I can plan, so nothing has changed.
makes_no_sense: I can't make a rule of that, so nothing has changed. Try it as in “mute backups until Friday”.
which_device: That message doesn't tell me which one it's about, so nothing has changed. Name it, as in “mute anything about nas”.
