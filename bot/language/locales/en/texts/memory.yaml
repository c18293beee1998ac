remembered: "I'll remember: {text}"
overheard: Good to know. I'll make a note of it when I next look back over the day.[[ Say “undo” if I shouldn't.]]
remark_dropped: I won't note that.
remark_noted: I've made a note of it since, though. Say “recent edits” to find it and take it back.
known_already: "I know that already: {text}"
too_many: I already remember {n:,} {n:thing|things} for you, and can't keep more. Have me forget one first.
found: "I remember:"
found_more: There are more. Add a word to narrow it down.
none_about: I remember nothing about “{text}”.
which: "Which one? Say it with its number, as in “forget 1”:"
forgotten: "Forgotten: {text}[[ (“undo” brings it back within a day)]]"
dropped: "I no longer remember: {text}"
restored: "I remember again: {text}"
gone_already: I've forgotten that one already.
gone_for_good: That fact was erased for good a day after I forgot it, so you'd have to tell me again.
exported: Here is everything that I hold about you, {n:,} {n:record|records} in one JSON file. A copy stays in my data folder on the server {until:until}, as {file}.
forget_me: |-
  This erases all that I hold about you: settings, reminders (those you set for others too), tasks, memory, history and what I've learned. It can't be undone, so “export my data” first if you want a copy.
  Shall I erase it all?
goodbye: It's all erased. I won't message you first unless you say “start”. This chat itself is on your Matrix server, where only you can delete it.
