added: "Added: {task}.[[ I'll bring it up until it's done.]]"
changed: "Changed: {task}."
added_while_off: "Added: {task}. Nudges are off, so I won't bring it up by myself."
too_many: You have {n:,} open tasks, which is the most that I keep. Close one first.
heading: "Your open tasks:"
found: "Tasks:"
which: "Which one? Say “yes” with its number:"
more: …and {n} more. Look for one as in “find passport”.
hidden: "[[Your agents have also guessed at {n} {n:task|tasks}, which I show only when you search.]]"
none: You have no open tasks.
none_about: You have no open task about “{text}”.
none_such: I can't find that task. Say “my tasks” to see them all.
done: "Done: {text}."
dropped: "Dropped: {text}."
keep: "Kept: {text}."
do: "Good. I'll ask about it {at:at}: {text}."
snooze: "I'll bring it back {at:at}: {text}."
restored: "It stands as before: {task}."
due: due {at:at}
overdue: was due {at:at}
snoozed_note: snoozed {until:until}
last_actor: last touched by {name} {at:day}
still_open: still open
needs_check: it may be out of date
invalidated: something has changed, and it may no longer make sense
triage: "Still want it? Say “keep {n}”, “do {n}” or “drop {n}”."
how: "[[Say “done” when you've finished.]]"
how_numbered: "[[Say “done {n}” when you've finished.]]"
