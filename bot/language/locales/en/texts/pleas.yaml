known_number: your emergency number ({digits})
any_number: your local emergency number
still_repeating: I'll keep repeating it until you say “done”.
trouble: Call {number} now. I can't call anyone.
unwell: If it's serious, or anyone is in danger, call {number} now. I can't call anyone.
self_harm: I'm sorry it's this hard. If you might hurt yourself, please call {number} now, or a crisis line, and ask someone you trust to be with you. I can't call anyone.
nobody_told: So far, nobody has been told.
offer: Shall I send your words to {names}, so that it rings at once?
tell_what: What shall I say? So far, nobody has been told.
tell_whom: I can only write to {names}, so nobody has been told. Say it again with the name.
nobody_to_tell: I can't call anyone, and nobody here takes messages from you yet, so nobody has been told. They can tell me “{me} may send me reminders”.
on_its_way: That message is already on its way, and I can't take it back. You can send another.
why_told: You asked me to pass a message on, and that's how it stands. Everyone chooses whose messages they take and when, and I keep their reasons to myself.
why_relayed: I was asked to pass it on to you
why_urgent: I was asked to pass it on as an emergency, and those come at any hour
asking: I'd like to know {text}
