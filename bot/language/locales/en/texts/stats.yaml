today: today
days: in the past {days} days
nothing: Nothing has come in for you {period}.
offered: "{offered} {offered:thing|things} came in for you {period}."
fates: I {fates}.
rang: interrupted you {rings:once|{rings} times}
rang_with: interrupted you {rings:once|{rings} times} to pass on {nudged} of them
digested: saved {digested} for the digest
held: held back {held}
reminders: Your own reminders rang {reminders:once|{reminders} times}.
opinions: You {opinions}.
liked: liked {liked}
disliked: turned down {disliked}
unanswered: "{unanswered} of my interruptions got no answer."
favourite: You like {favourite:topic} best.
least: You care least for {least:topic}.
wrongly_held: I was wrong to hold back {wrongly_held}, and I've learned from that.
ask_for_numbers: "[[Say “show me the numbers” to see it by topic.]]"
by_topic: "By topic, {period}:"
topic: "• {topic:topic}: {counts}"
count_nudged: "{n} sent"
count_digested: "{n} in the digest"
count_held: "{n} held back"
count_liked: "{n} liked"
count_disliked: "{n} turned down"
more_topics: And {n} more {n:topic|topics}.
