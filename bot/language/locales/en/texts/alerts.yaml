heading: "{n} {n:alert is|alerts are} open:"
none_open: Nothing is open, as far as I've been told.
none_known: I know of no open alert. Nothing that reports to me has raised one lately.
nothing_about: I've had no alert about “{text}”, so I can't tell how it is.
more: …and {n} more. Ask about one by its name.
open: 🔴 {text} ({notes})
cleared: "✅ Cleared {at:lately}, after {span}: {text}"
since: since {at:from}, for {span}
just_now: just now
no_all_clear: I've never had an all-clear for these
taken_by: "{name} acknowledged it {at:lately}"
taken_by_you: you acknowledged it {at:lately}
done_by_you: you marked it done {at:lately}, but no all-clear has come
passed_to: passed on to {names}
not_taken: nobody has acknowledged it
last_heard: I last heard from {contacts}.
contact: "{source} {at:lately}"
last_report: "The last report came {at:lately}, {span} ago, from {source}: “{text}”"
last_all_clear: "The last report was an all-clear {at:lately}, {span} ago, from {source}: “{text}”"

# In other lists.
listed_open: "🔴 Still open: {text}"
listed_again: "🔴 Cleared, and now open again: {text}"
listed_cleared: "✅ Cleared: {text}"
times: "{text} ×{n}"

taken: "Noted: you have {what}. I'll ring again only if there's news."
shown_to: "{names} will see that."
none_to_take: Nothing is open for you to acknowledge, so nothing has changed.
none_to_take_about: Nothing about “{text}” is open, so nothing has changed. “What's firing?” shows what is.

flapping: "What came and went most in the past week:"
none_flapping: Nothing has come and gone more than once in the past week.
weeks_line: "The week's most restless alert: {line}"
flapped: “{text}” came up {n} times, mostly for {within} or less, and {rang}. It's clear now.
flapped_open: “{text}” came up {n} times, mostly for {within} or less, and {rang}. It's open now.
rang: rang {n} {n:time|times}
never_rang: never rang
meanwhile: "🔴 Still open, though: {what}.[[ “What's firing?” says more.]]"
still_escalating: I'll tell {to} about “{text}” {at:lately}, unless you say “ack” or give that message a 👍.
