heading: "Here's what I kept from you:"
held: "{text} (came {at:lately}; held because {because})"
ended: "{text} (came {at:lately}; not sent because {because})"
same: "{text} (came {at:lately}; the same reason)"
more: There {n:is|are} {n} more. Say “next” to go on.
teach: "[[If one should have reached you, give its number a thumb, as in “👍 1”, and I'll learn.]]"
nothing: Nothing. I haven't kept anything from you in the past week.
no_more: That's all there is.
