rules: I'm set to {rules}.
no_rule: You have no rule about {topic:topic}, so it isn't muted.
hold_on: Quiet mode is on.
hold_off: Quiet mode isn't on.
urgent_only_on: Only urgent things get through.
urgent_only_off: I'm not keeping to urgent things only.
muted: "Here's what I keep back:"
nothing_muted: You haven't muted anything.
digest: The digest comes at {clock}, on days when there's something for it.
daily: I send {topic:object} at {clock}.
weekly: I send {topic:object} {days} at {clock}.
ahead: I send {topic:object} {lead} ahead.
as_needed: I tell you about {topic:topic} whenever there's something to tell.
not_sent: I'm not sending {topic:object} at present.
was_not_quiet: Quiet mode wasn't on, so nothing has changed.
waiting_one: “{text}” still waits
waiting_many: “{text}” and {n} more still wait
waits: "{what}, because {because}."
waits_until: "{what}, at least {until:until}, because {because}."
more_wait: Say “what did I miss?” for the rest.
