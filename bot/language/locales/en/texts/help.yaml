overview: |-
  Tell me in your own words. For example:
  • Peace: “quiet mode”, “shush till 3”, “only urgent stuff”, “back to normal”
  • Pace: “two a day at most”, “be more proactive”, “quiet hours 22:00-08:00”, “I'm in Tokyo now”
  • Rules: “no briefing at weekends”, “mute backups unless they fail”, “wake me for the doorbell”, “my rules”
  • A nudge: 👍 or “+”, 👎 or “-”, “irrelevant”, “not now”, “👍 2” for one of several
  • Reminders: “remind me tomorrow at 9 to call the bank”, “my reminders”
  • Your day: “how's my week?”, “add task: renew passport by 20 March”, “my tasks”, “track habit: run”
  • Agents: “what's waiting for me?”, “ask me before spending anything”, “my permissions”
  • Memory: “remember that Sam's birthday is on 3 May”, “what do you know about me?”
  • Checking on me: “why?”, “what did I miss?”, “settings”, “stats”, “undo”
  • Off and on: “never message me first”, “start”
hellos: ["", hi, hello, hey, hiya, yo, hi there, hello there, hey there, hi tactful, good morning, good evening, ping, test]
hello: Hi! I'm here. Say “help” to see what I understand.
not_understood: I didn't understand that, so nothing has changed. Say “help” to see what I can do.
