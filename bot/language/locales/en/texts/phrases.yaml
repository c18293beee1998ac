taught: From now on “{phrase}” means “{meaning}”.
would_do: If you said it now, I'd {action}.
replaced: It used to mean “{meaning}”.
not_kept: So I haven't saved that phrase.
reserved: “{phrase}” has to keep its usual meaning, so I haven't saved it. Pick other words for it.
too_long: That's too long for me, so I haven't saved it. A phrase can have {words} words and {characters} characters, and what it means {meaning} characters.
too_many: You have {n} phrases, which is the most that I keep, so I haven't saved this one. Say “my phrases” and forget one first.
heading: "Your phrases:"
line: “{phrase}” means “{meaning}”
how_to_forget: To drop one, say “forget 1”.
none: You haven't taught me a phrase yet. Try “when I say baby's down, be quiet for two hours”.
which: "I can't tell which phrase you mean, so I've kept them all. Say “forget 1”, with its number:"
forgotten: I've forgotten the phrase “{phrase}”.
restored: “{phrase}” means “{meaning}” again.
gone_already: I've forgotten that phrase already.
offer: Shall I do the same whenever you say “{phrase}”? If so, say “yes”.
declined: All right, I won't remember that phrase. What I just did still stands.
