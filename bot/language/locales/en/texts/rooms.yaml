only_here: That's for this room only.
places: [in this room, in this chat, in this group, in this channel, for this room, for this chat, in the room, in here]

# Where a rule is a room's, `rules_heading` takes the place of `rules.heading`, and so on.
rules_heading: "This room's rules:"
rules_none: This room has no rules. Tell me one, such as “no messages after 9pm”.
rules_wake: ring at any hour for {what}{when}{unless}
rules_always: always post {what}{when}{unless}{passes}
rules_always_all: post everything{when}{unless}{passes}
rules_digest: leave {what} for each person's own digest{when}{unless}
rules_digest_all: leave everything for each person's own digest{when}{unless}
rules_reminder: the reminder about “{name}”
rules_replaces: That replaces the {n:rule|rules} to {rules}.
rules_dropped: I've dropped the {n:rule|rules} to {rules}.
rules_restored: I'm back to the {n:rule|rules} to {rules}.
rules_comes_hold_all: "[[Emergencies and reminders that you set for yourselves still come, and the rest waits.]]"
rules_comes_never_all: "[[Emergencies and reminders still come.]]"
rules_comes_never: "[[That goes for emergencies too.]]"
rules_night_stays: "[[The quiet hours at night stay as they are.]]"
rules_stronger: The {n:rule|rules} to {rules} still {n:comes|come} first, though.
rules_caught_none: "[[Nothing like that came here last week.]]"
rules_cited: That's the shared room's rule to {rule}.
rules_demoted: It didn't count as an emergency, because of the shared room's rule to {rule}.
rules_to_change: change the rule and {rule}
rules_to_drop: drop the {n:rule|rules} to {rules}
rules_shall_i_drop_all: Shall I drop this room's rules to {rules}? Its quiet hours at night would stay.
rules_unseen: Nothing about “{name}” has come to this room yet. Shall I {action} here?
rules_ambiguous: “{name}” could mean more than one thing. Shall I {action} in this room?
rules_no_such_rule: This room has no such rule, so nothing has changed. “My rules” lists those that it has.
rules_not_kept_back: This room has no rule against {what}, so nothing has changed.
rules_cannot_change: I can't change the rule to {rule} in that way, so it stays as it is.
rules_no_calendar: A room has no calendar, so nothing has changed. Give me a time, as in “quiet until 5”.
guesses_shall_i: I'm not sure that I understood. Shall I {action} in this room?
guesses_shall_i_then: Shall I {action} in this room?
chat_nothing_to_undo: There's nothing to undo in this room.
chat_undo_old: The last change in this room was {at:at}. Shall I undo that one?
standing_was_not_quiet: This room wasn't in quiet mode, so nothing has changed.
why_is_quiet_mode: the shared room is set to quiet
why_was_quiet_mode: the shared room was set to quiet
why_is_quiet_hours: these are the shared room's quiet hours
why_was_quiet_hours: it was the shared room's quiet hours
why_is_rule: a rule of the shared room keeps it for later
why_was_rule: a rule of the shared room kept it for later
why_is_urgent_only: the shared room takes urgent things only
why_was_urgent_only: the shared room took urgent things only
why_was_muted: it was muted in the shared room
why_forwarded_by: "{name} has me post these in the shared room."
why_for_always: the shared room always gets these
why_for_wake: the shared room has these ring at any hour
