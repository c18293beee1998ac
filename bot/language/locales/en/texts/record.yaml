# The bot knows what it was told, and not what was done. These say no more than that.
closed: "Done: “{text}”, which was due {at:at}."
closed_early: "Done: “{text}”, so it won't ring {at:at}."
noted: "Done: “{text}”."
next_one: The next is {at:at}.
next: “{text}” is still to come, {at:at}.
reopened: “{text}” {at:at} is no longer marked as done.
nothing_to_close: I don't know which reminder that's about, so nothing is marked as done. Name it, as in “took my pill”.
none: No reminder of yours has come yet, so I have nothing on record.
not_today: Not today, as far as I know.
none_then: I have nothing on record for that time.
not_yours: I can only tell you about reminders that you've set for {name}, and I find none like that.
last_done: The last time it was marked as done was {at:at}.
count: "“{text}”: done {done} of {n} {n:time|times} since {since:from_day}."
missed: "{n} {n:was|were} missed or not marked as done: {times}."
skips: "{n} more {n:was|were} skipped on purpose."
done: Yes, you marked “{text}” as done {at:at}.
done_theirs: Yes, {name} marked “{text}” as done {at:at}.
rang: Not that I know of. “{text}” rang {due:at}, and you haven't answered.
rang_theirs: Not that I know of. “{text}” was sent {at:at}, and {name} hasn't answered.
seen: I can't be sure. You answered “{text}” {at:at}, but not with “done”.
seen_theirs: "{name} answered “{text}” {at:at}, but not with “done”."
snoozed: Not yet. You put “{text}” off {at:at}.
snoozed_theirs: Not yet. {name} put “{text}” off {at:at}.
skipped: “{text}” {due:at} was skipped.
skipped_theirs: “{text}” {due:at} was skipped.
unsent: I don't know. “{text}” was due {due:at}, and never rang.
unsent_theirs: I don't know. “{text}” was due {due:at}, and never reached {name}.
waiting: Not that I know of. “{text}” was due {due:at}, and is still held back.
waiting_theirs: “{text}” hasn't reached {name} yet.
sending: Not that I know of. “{text}” was due {due:at}, and is still on its way.
sending_theirs: “{text}” hasn't reached {name} yet.
when: "{weekday} at {clock}"
