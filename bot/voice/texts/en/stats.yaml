nothing: Nothing has been offered to me in the past {days} days.
offered: >-
  In the past {days} days I was offered {offered} {offered:thing|things}. I interrupted you with {nudged},
  saved {digested} for a digest and held back {held}.
answered: You answered {answered} of those {nudged}, and in all you liked {liked} and turned down {disliked}.
favourite: You like {favourite:topic} best.
least: You care least for {least:topic}.
wrongly_held: I was wrong to hold back {wrongly_held}, and I've learned from that.
ask_for_numbers: "[[Say “show me the numbers” to see it by topic.]]"
topic: "• {topic:topic}: {nudged} sent, {digested} in digests, {held} held, {liked} liked, {disliked} turned down"
