at: at {at}
on: "{at:at}"
starts: You have “{title}” {when}.
placed: You have “{title}” {when} ({place}).
prepare: "The notes say: “{note}”."
prepare_later: (“{note}”)
then: "Then it's back to back until {until}:"
offer: Want another nudge at {at}, to join?
join: Join {title} {link}
