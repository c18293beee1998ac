heading: "Here's what I kept from you:"
held: "{text} (came {at:lately}; held because {because})"
ended: "{text} (came {at:lately}; not sent because {because})"
same: "{text} (came {at:lately}; the same reason)"
more: There {n:is|are} {n} more. Say “next” to go on.
teach: "[[If one should have reached you, give its number a thumb, as in “👍 1”, and I'll learn.]]"
nothing: Nothing. All that came in the past week has been shown to you.
no_more: That's all there is.
said: "{text} (came {at:lately})"
earlier: There {n:was|were} {n} more like it in the day before.
none_about: Nothing about “{text}” has come in lately.
none_at_all: Nothing has come in lately.
nothing_on: I've kept nothing about {topic:topic} from you in the past week.
all_shown: All that came in the past week has been shown to you.
requests: "Waiting for your answer: {what}. Say “what's waiting?” to go through that."
held_back: "I'm holding back {what}. Say “what did I miss?” to see why."
coming_back: "Still to come back: {what}."
quoted: “{text}”
others: "{n} more"
said_cleared: "{text} (came {at:lately}, and cleared {then:lately})"
said_updated: "{news} (came {then:lately}; first reported {at:lately})"
