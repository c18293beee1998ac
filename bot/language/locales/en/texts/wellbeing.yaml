streak: You've kept up “{habit}” for {n} days, and today isn't ticked off yet. If you've done it, shall I tick it off?
streak_of: “{habit}” ({n} days)
streaks: "You haven't ticked off {streaks} today. There's still time: tell me, as in “did {habit}”."
chat_streak: You've checked in {n} days running, but not today. One word keeps it going, such as “mood 4/5”.
low: Your last {n} moods have all been low. That sounds hard, and I didn't want to let it pass without a word.
support: It can help to tell someone you trust, or your doctor. If you'd rather talk to someone now, findahelpline.com lists free, confidential lines by country.
offer: Would you like a reminder {at:at} to call someone?
call: Call someone you trust
skills:
  calendar: your calendar
  mail: your mail
  habits: your habits
  mood: your mood
reached_silver: You've come to me about {skill} often enough for me to look for patterns (that's Silver).
reached_gold: You come to me about {skill} a lot by now (that's Gold).
silver:
  calendar: From now on I'll add how your load is trending when you ask “how's my week?”.
  mail: From now on I'll also point out mail from people you tend to answer. Try “anything urgent in my mail?”.
  habits: From now on I'll warn you before a day that you tend to skip. Say “my habits” to see.
  mood: From now on I'll add how your mood is trending. Say “my moods” to see.
gold:
  calendar: I could lay out the whole week for you every Monday morning. Shall I?
  mail: I could watch your mail and tell you when something is urgent, so you needn't ask. Shall I?
  habits: I could cheer you on in the evening when a streak is about to break. Shall I?
  mood: I could say a quiet word when you've been low several times running. Shall I?
gold_already:
  calendar: You get the Monday briefing already, so I'll keep that coming.
  mail: I'm watching your mail already, so I'll keep at it.
  habits: I'm watching your streaks already, so I'll keep at it.
  mood: I'm looking out for low stretches already, so I'll keep at it.
