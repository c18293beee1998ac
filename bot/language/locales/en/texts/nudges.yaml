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
flapping: (This has come and gone {n} {n:time|times} in the last few hours.)
recurring: (It keeps coming back. I'll ring again if it stays.)
trial: "(Trial mode: I would have held this, because {because}.)"
digest: "Not worth an interruption today, but you may want to know:"
topic_count: "{topic} ({n})"
other_topics: "{n} {n:other|others}"
rest: "I left out {n} more: {topics}.[[ Ask “what did I miss?” to see {n:it|them}.]]"
only_rest: "I kept back {n} {n:thing|things} today: {topics}.[[ Ask “what did I miss?” to see {n:it|them}.]]"
away: I haven't heard from you in a week, so I'm sending only this digest, emergencies and what you asked for. Say anything, and I'll go back to normal.
stale: (This came in {at:at}.)
