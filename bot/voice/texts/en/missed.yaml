heading: "Here's what I kept from you:"
held: "{text} (came {at:at}; waiting because {because})"
ended: "{text} (came {at:at}; not sent because {because})"
more: There {n:is|are} {n} more. Say “next” to go on.
teach: "[[If one should have reached you, say “+ 1” with its number, and I'll learn.]]"
nothing: Nothing. I haven't kept anything from you in the past week.
no_more: That's all there is.
