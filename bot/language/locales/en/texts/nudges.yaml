emergency: 🚨 {text}
bundle: "{n} things:"
reminder: ⏰ {text}
cleared: "✅ Cleared {at:lately}: {text}"
shortened: "{text}… ({n:,} more {n:character|characters} left out)"
storm: "🚨 {source} is sending a lot at once about {topic:topic}. I'll keep this message up to date instead of ringing again. Other topics still ring."
trial_storm: "{source} is sending a lot at once. I'll keep this message up to date instead of ringing again."
so_far: "{n} so far:"
more: …and {n} more. Ask “what did I miss?” for the list.
more_again: …and {n} more with no answer.
again: (I'll keep repeating this until you answer. “Done” will do.)
late: (I'm late with this. It was due {at:lately}.)
due: (due {at:at})
trial: "(Trial mode: I would have held this, because {because}.)"
digest: "Not worth an interruption today, but you may want to know:"
topic_count: "{topic} ({n})"
other_topics: "{n} {n:other|others}"
away: I haven't heard from you in a week, so I'm sending only this digest, emergencies and what you asked for. Say anything, and I'll go back to normal.
stale: (This came in {at:at}.)
cleared_line: ✅ {text}
outages: "{n} alerts are open:"
outages_some: "{open} of {n} alerts {open:is|are} still open, and {cleared} {cleared:has|have} cleared:"
outages_cleared: "All {n} alerts have cleared:"
more_open: …and {n} more. Ask “what's firing?” for the list.
since: (since {at:from})
worse: (That's worse than when I told you {at:lately}.)
times: (It has come {n} times, last {at:lately}.)
taken_by: ({name} acknowledged this {at:lately}.)
passed_to: (You hadn't answered, so I told {names}.)
not_passed_to: (You hadn't answered, but I couldn't tell {names}.)
unanswered: ({name} hasn't answered this for {span}, and asked me to pass it on.)
unanswered_reminder: (That's a reminder of {name}'s. It has had no answer for {span}, and {name} asked me to pass that on.)
flapping: (It has come and gone {n} {n:time|times} in a few hours.)
flapping_cleared: "✅ Clear since {at:from}, but it has come and gone {n} {n:time|times} in a few hours: {text}"
recurring: (It had cleared, and came back {at:lately}.)
digest_open: "Still open:"
quoted_and_more: “{text}” and {n} more about {topic}
blip: "✅ Came and went: “{text}”, for {span}."
blips: "✅ Came and went: “{text}”, for {span}, and {n} shorter {n:one|ones}."
open_the_rest: "[[Say “show {n}” to see those.]]"
rest: "Also kept back: {things}."
outages_many: "{n:,} alerts came at once. The first {listed}:"
