nothing: Nothing has been offered to me in the past {days} days.
offered: In the past {days} days I was offered {offered} {offered:thing|things}, and {fates}.
nudged: interrupted you with {n}
digested: saved {n} for a digest
held: held back {n}
opinions: You {opinions}.
liked: liked {n}
disliked: turned down {n}
unanswered: "{n} of my nudges got no answer."
favourite: You like {favourite:topic} best.
least: You care least for {least:topic}.
wrongly_held: I was wrong to hold back {wrongly_held}, and I've learned from that.
ask_for_numbers: "[[Say “show me the numbers” to see it by topic.]]"
topic: "• {topic:topic}: {nudged} sent, {digested} in digests, {held} held, {liked} liked, {disliked} turned down"
