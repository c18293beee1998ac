trouble: Call {number} now. I can't call anyone, and nobody has been told.
unwell: If it's serious, or anyone is in danger, call {number} now. I can't call anyone, and nobody has been told.
self_harm: I'm sorry it's this hard. If you might hurt yourself, please call {number} now, or a crisis line, and ask someone you trust to be with you. I can't call anyone, and nobody has been told.
known_number: your emergency number ({digits})
any_number: your local emergency number
cannot_tell: I can't call anyone or pass messages on yet, so nobody has been told.
remind_instead: "A reminder does work: “remind {name} in 1 minute to …”."
still_repeating: I'll keep repeating it until you say “done”.
