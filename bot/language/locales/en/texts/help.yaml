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
language: English
nothing_changed: I haven't changed anything.
no_calendar: I can't see a calendar of yours yet. Whoever runs me can add it in the config.
no_mail: I can't see a mailbox of yours yet. Whoever runs me can add it in the config.

# By the subjects of talk/subjects.yaml: the answer to a question, and what is suggested after a miss.
about_reminders: |-
  Tell me when and what: “remind me tomorrow at 9 to call the bank”, or “remind me in 20 minutes to check the oven”.
  It rings at that time, even in quiet hours. “My reminders” lists them.
try_reminders: “remind me tomorrow at 9 to call the bank”
about_repeats: |-
  Reminders can repeat: “remind me every weekday at 8 to stretch”, or “remind me every 8 hours to take the antibiotic”.
  One can also keep at you: “remind me at 21:00 to take my pill until I say done”.
  Afterwards you can have me skip a time, pause it or end it, tell me that it's done, and ask me whether it was.
try_repeats: “remind me every weekday at 8 to stretch”
about_changing: |-
  Name it by a word in it: “move the dentist reminder to Friday”, or “cancel the dentist reminder”.
  “My reminders” lists them all.
try_changing: “cancel the dentist reminder”
about_others: |-
  I can remind someone else who uses me here: “remind Bob at 18:00 to buy milk”. I can also remind you all, or pass a message on.
  They have to allow it first, as in “Ann may send me reminders”. A reminder that you set in a shared room comes in that room.
try_others: “remind Bob at 18:00 to buy milk”
about_briefing: |-
  The morning briefing is your day at a glance, from your calendar.
  Say “stop the morning briefing”, “move my briefing to 7:30” or “no briefing at weekends”.
try_briefing: “move my briefing to 7:30”
about_digest: |-
  The digest is one silent message a day, with what wasn't worth interrupting you for. If there's nothing, it doesn't come.
  Say “move the digest to 19:00”, “put laundry in the digest” or “stop the digest”.
try_digest: “move the digest to 19:00”
about_extras: |-
  I can also sum up your week, or look at tomorrow each evening: “turn on the weekly recap”, “turn on the evening prep”.
  “Stop the weekly recap” ends one, and “turn off all workflows” ends them all.
try_extras: “stop the weekly recap”
about_quiet: |-
  Say “quiet mode” for 24 hours of peace, or give an end: “quiet for 2 hours”, “shush till 3”. “You can talk again” ends it early.
  Emergencies and your own reminders still come, and the rest waits.
try_quiet: “quiet for 2 hours”
about_night: |-
  In your quiet hours only emergencies and your own reminders ring, and the rest waits. “Settings” shows when they are.
  To change them, say “quiet hours 22:00-08:00” or “not before 10 on weekends”.
try_night: “quiet hours 22:00-08:00”
about_urgent: |-
  Say “only urgent stuff”, or “only urgent stuff this week”, and I'll hold what can wait. Your own reminders still come.
  “Back to normal” ends it.
try_urgent: “only urgent stuff”
about_mute: |-
  Name the thing: “mute laundry”, or “mute backups unless they fail”. Nothing about it rings after that, not even an emergency, but “what did I miss?” still lists it.
  “Unmute laundry” brings it back.
try_mute: “mute laundry”
about_always: |-
  Say “always tell me about the doorbell”, and I won't hold it back as unimportant.
  It still waits out quiet time, unless you say “always tell me about the doorbell, even in quiet mode” or “wake me for the doorbell”.
try_always: “always tell me about the doorbell”
about_emergencies: |-
  An emergency (🚨) is what a trusted sender marks as critical. It rings at any hour, even in quiet mode.
  You have the last word: “backups are never an emergency”, or “wake me for the doorbell”.
try_emergencies: “backups are never an emergency”
about_pace: |-
  Say “two a day at most” or “leave 90 minutes between messages”, or just “ping me less” or “be more proactive”.
  Emergencies and what you asked for yourself don't count towards that.
try_pace: “two a day at most”
about_snooze: |-
  Tap ⏰ under a message, or reply “not now”, and I'll bring it back in about an hour.
  You can name the time too: “snooze until 15:00”.
try_snooze: “snooze until 15:00”
about_feedback: |-
  👍 under a message means more like it, 👎 fewer, and ⏰ later. In a list, add the number: “👍 2”.
  You needn't answer, but what you keep passing over comes less often. Say “irrelevant” twice, and I'll offer to mute it.
try_feedback: “not useful”
about_deciding: |-
  I go by how important its sender says a thing is, how soon it's due, how you answered the like before, and how much I've bothered you lately. Your own rules come first.
  Reply “why?” to any message, and I'll tell you about that one.
try_deciding: “why?”
about_rules: |-
  Say what, when and how, in any order: “no briefing at weekends”, “mute backups unless they fail”, “quiet on weekdays from 12 to 1”.
  “My rules” lists them, and “drop rule 2” ends one.
try_rules: “my rules”
about_undo: Say “undo”, and I'll take back your last change. Editing your message works too.
try_undo: “undo”
about_missed: |-
  “What did I miss?” lists all that I held back in the past week, with the reason for each.
  If one should have reached you, say “👍 2” with its number, and I'll learn.
try_missed: “what did I miss?”
about_calendar: |-
  I can read a calendar, but not change it. Ask “how's my week?” or “what's on tomorrow?”.
  From it I also write the morning briefing, and remind you before events.
try_calendar: “what's on tomorrow?”
about_events: |-
  I remind you before the events in your calendar.
  Say “remind me 10 minutes before meetings” or “stop the meeting reminders”.
try_events: “remind me 10 minutes before meetings”
about_mail: |-
  I can watch a mailbox and tell you of what looks urgent, but I never send mail.
  Ask “anything urgent in my mail?”, or say “check my mail every hour” or “tell me when Kim emails”.
try_mail: “anything urgent in my mail?”
about_tasks: |-
  Say “add task: renew passport by 20 March”, and I'll keep it and speak up before it's due.
  “My tasks” lists them, and then “done 1” closes one.
  For a list, say “add milk and eggs to the shopping list”, “my lists” or “share the shopping list with everyone”.
try_tasks: "“add task: renew passport by 20 March”"
about_habits: |-
  Say “track habit: run”, and then “did my run” on the days that you do. “My habits” shows how it's going.
  For your mood, say “mood 4/5”.
try_habits: "“track habit: run”"
about_memory: |-
  Say “remember that Sam's birthday is on 3 May”, or any other fact. Of a birthday you'll hear the day before.
  “What do you know about me?” lists it all, and then “forget 2” drops a line.
try_memory: “remember that Sam's birthday is on 3 May”
about_privacy: |-
  What I keep is stored on the machine where I run. “What do you know about me?” shows what I've learned, and “export my data” sends you all of it.
  “Forget me” erases it, after I've asked you once.
try_privacy: “what do you know about me?”
about_zone: |-
  Tell me where you are: “I'm in Tokyo now”, or ahead of a trip, “I'm in New York from Wednesday to Saturday”.
  Your quiet hours then go by the clock there.
try_zone: “I'm in Tokyo now”
about_language: The languages that I know are {languages}. Write to me in one, and I'll answer in it.
try_language: “help”
about_voice: Say “keep it short”, and I'll leave out the pleasantries.
try_voice: “keep it short”
about_agents: |-
  When an agent wants to do something risky, I ask you first, and you answer “yes” or “no”. “What's waiting for me?” lists what's open.
  Set the bounds with “ask me before spending anything”, and see them under “my permissions”.
try_agents: “what's waiting for me?”
about_sources: |-
  Programs can write to me by webhook, ntfy or Alertmanager. I can't connect one from this chat: whoever runs me adds it in the config.
  Once it's there, you steer it from here, as in “mute backups unless they fail”.
try_sources: “what did I miss?”
about_off: |-
  “Never message me first” stops everything but your own reminders, emergencies included. “Start” switches me on again.
  If you only want a break, say “quiet mode”.
try_off: “never message me first”
about_trial: |-
  On trial I let through what I would have held, with a note that says so, so that you can judge me.
  Say “trial mode on” or “trial mode off”.
try_trial: “trial mode on”
about_settings: |-
  “Settings” shows how things stand, and “stats” how the past month went.
  To change something, just say it: “two a day at most”, “quiet hours 22:00-08:00”.
try_settings: “settings”

# A miss: one of three openings, and then what might work.
not_understood: I didn't understand that, so nothing has changed.
not_understood_again: Sorry, I didn't understand that either, and nothing has changed.
not_understood_still: I still didn't understand that, I'm afraid, so nothing has changed.
try: Something like {examples} would work.
or: "{first} or {last}"
try_anything: I'm best with things like “remind me at 6 to call Sam” or “quiet for 2 hours”.
see_help: “Help” shows more.
after_item: If it's about that message, you can say “done”, “not now” or “mute this”.
after_reminder: If it's about that reminder, you can say “move it to tomorrow at 9” or “cancel it”.
after_task: If it's about that task, you can say “done”, or see “my tasks”.
after_named_list: "If it's about that list, name the entry, as in “add milk” or “got the milk”."
after_rule: If it's about that rule, you can say “until Friday instead” or “undo”.
after_item_list: "For a line of that list, give its number: “👍 2” or “why 2”."
after_reminder_list: For a line of that list, give its number, as in “cancel 2”.
after_task_list: "For a line of that list, give its number: “done 1” or “drop 2”."
after_rule_list: For a line of that list, give its number, as in “drop rule 2”.
after_list: To take back a line of that list, give its number, as in “revoke 2”.
too_long: That's {n} characters, and I can only read {limit} at a time, so nothing has changed. Could you send it shorter?
other_language: I don't think I know that language, so nothing has changed. Those that I do know are {languages}.

# Wishes that are understood, and beyond the bot.
cannot_call: "I can't phone, text or email anyone, so nobody has been contacted. I can remind you to: “remind me at 6 to call Sam”."
cannot_music: I can't play anything, I'm afraid. All I do is pass on messages and keep your reminders.
cannot_home: I can't switch or control anything, so it's all as it was. I only pass on what your devices tell me.
cannot_web: I can't search the web. I can search what you've told me, as in “search my memory for gate”.
cannot_order: "I can't order, book or pay for anything, so that hasn't been done. I can remind you to: “remind me at 6 to order dinner”."
cannot_weather: I can't look up the weather when asked. It only comes with the morning briefing, if that's set up for you.
cannot_writing: I can't do that, I'm afraid. I stick to your reminders and to what's worth your attention; “help” shows how.
cannot_knowledge: I can't answer general questions, I'm afraid. I only know your reminders, your day and what has come for you; “help” shows what to ask.

# Small talk.
taken_as_chat: I take it that there's nothing for me to do here, so I've left things as they are.
taken_as_thanks: My pleasure! I've left things as they are.
taken_as_glad: Glad to hear it! I've left things as they are.
taken_as_sad: I'm sorry to hear that. I've left things as they are, and I'm here if you need a reminder or some quiet.
taken_as_greet: Good to hear from you! I've left things as they are.
taken_as_seen: All right. I've left things as they are.
chat_hello: Hi! I'm here.[[ Say “help” if you'd like to see what I can do.]]
chat_there: Yes, I'm here.
chat_how_are_you: Fine, thanks for asking.[[ Anything I can keep in mind for you?]]
chat_who: I'm Tactful, a bot. I keep your reminders, and of all that wants your attention I pass on only what's worth it. “Help” shows what to say.
chat_night: Good night![[ Sleep well.]]
chat_bye: Bye for now!
chat_sorry: No harm done.
chat_kind: That's kind of you, thanks.
chat_cross: Sorry about that. If I changed something wrongly, say “undo”, and if I talk too much, “ping me less”.
chat_weary: Sorry to hear it. If some peace would help, say “quiet for 2 hours”.
chat_puzzled: Did I lose you? Ask “why?” about my last message, or say “help”.
chat_time: By my clock it's {clock}, {day} {month}.
