greeting: |-
  Hi, I'm Tactful. Your alerts, agents and calendar talk to me, and I pass on only what's worth an interruption.
  React 👍 or 👎 to teach me, and steer me in plain words: “quiet mode”, “only urgent stuff”, “help”.
ask_to_start: Shall I start? I won't message you first until you say yes.
started: I'm switched on, and “what did I miss?” always shows what I held back.
started_on_trial: I'm on trial {until:until}, so for now everything comes through, with a note on what I would have held.
not_started: All right, I won't message you first. Say “start” whenever you like. Reminders work either way.
failed: Something went wrong on my side, and I couldn't act on that. Nothing has changed. Could you try other words?
unreadable: I couldn't decrypt that message. Please send it again. If that fails too, send /discardsession here first, and check that this device is verified.
answered_privately: I've answered in our direct chat.
left_as_is: All right, I've left things as they are.
which_question: Which one? Say “yes” or “no” with its number ({numbers}).
no_such_number: There's no number {number} in that message. It has {n} {n:item|items}.
which_topic: "That message covers several topics: {topics}. Say it again with the one you mean."
no_topic: Which topic do you mean? Name it, or say that as a reply to one of my nudges.
nothing_to_answer: I haven't nudged you in the past day. To answer an older message, reply to it.
nothing_to_snooze: There's no recent nudge to bring back. If you'd like some peace, say “quiet mode”.
snoozed: I'll bring it back {at:at}.
snoozed_named: I'll bring “{text}” back {at:at}.
cannot_snooze: I can't bring that back while its topic is muted or nudges are off.
offer_mute: That's twice that {topic:topic} has been irrelevant. Shall I mute it?
offer_no_emergency: That's twice that {topic:topic} has been irrelevant. Shall I stop treating it as an emergency?
nothing_to_undo: There's nothing to undo.
undo_old: Your last change was {at:at}. Shall I undo that one?
undone: Undone. {result}
answer_withdrawn: I've forgotten that answer.
snooze_withdrawn: It's no longer snoozed.
came_back_already: It had come back already.
no_decision: I've passed that on, but not as your decision, so the request is still open. React ✅ or ❌, or reply “yes” or “no”.
several_open: More than one question is open, so I don't want to guess. Reply to the one you mean, or react ✅ or ❌ to it.
revoke_which: Which one? Say it with its number, as in “revoke 1”.
revoke_needs_list: "Ask for the list first: “my permissions”, “recent edits” or “what do you know about me?”."
nothing_found: I found nothing about “{text}” in your tasks or in what I remember.
mean_the_request: Is that your answer to the open request, “{text}”? If so, say “yes” or “no” once more.
decision_is_final: Your decision on that request stands. The agent has been told, and I can't take it back from here.
nods: [ok, okay, k, kk, alright, all right, right, fine, sure, got it, noted, cool, good, great, nice, 👌]
no_to_what: I've changed nothing. If my last answer was wrong, tell me what it should be, or say “undo”.
passed_on: I've left your words for {names} to read.
still_repeating: It will keep coming until you say “done” or react 👍.
show_which: Which one? Ask for the list again, and give me its number.
