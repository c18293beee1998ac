summary_opening: I've looked back at how things have gone since {since}.
summary_talks: We talked {talks} {talks:time|times}.
summary_offered: "{offered} {offered:thing|things} came in: {fates}."
fate_nudged: "{nudged} rang"
fate_digested: "{digested} went in the digest"
fate_held: "{held} I held back"
summary_answered: You liked {liked} and turned down {disliked}.
summary_requests: You approved {approved} of {requests} {requests:request|requests} from agents.
summary_drafted: The language model worded {used} of {drafted} {drafted:message|messages}.
summary_tidied: I made {tidied} small {tidied:edit|edits} to what I remember; say “recent edits” to check.
at_ceiling: The language model's budget is nearly spent, so I did this without it.
nothing_to_propose: I see nothing to change.
answer_by_number: Answer with its number, as in “yes 1” or “no 1”.

ask_late_start: On {count} {count:day|days} I nudged you before {at}, and you never answered that early. Shall I keep quiet until {at}?
ask_early_end: On {count} {count:day|days} I nudged you after {at}, and you never answered that late. Shall I keep quiet from {at}?
ask_unwanted: You turned down {topic} {count} {count:time|times} out of {out_of}. Shall I mute that, even for emergencies?
ask_no_emergency: You turned down {topic} as an emergency {count} {count:time|times} out of {out_of}. Shall I let it wait for a decent hour?
ask_wanted: I held back {topic} {count} {count:time|times} when you wanted it. Shall I always tell you about it?
ask_brief: You turned down {count} of {out_of} long messages, far more than short ones on the same topics. Shall I keep it short?
ask_note: You mentioned “{text}”. Shall I remember that?
ask_merge: I have “{text}” twice. Shall I keep it once?
ask_retag: Shall I file “{text}” under {tag}?
ask_reindex: My search doesn't find “{text}”. Shall I repair that?
ask_delete: “{text}” hasn't come up for {days} days. Shall I forget it?
ask_same_person: My notes mention both {short} and {full}. Are they one person?

is_late_start: You don't answer before {at}.
is_early_end: You don't answer after {at}.
is_unwanted: You don't care for {topic}.
is_no_emergency: You never count {topic} as an emergency.
is_wanted: You want to hear about {topic}.
is_brief: You like it short.
is_note: I noted “{text}”.
is_merge: I merged a duplicate, “{text}”.
is_retag: I filed “{text}” under {tag}.
is_reindex: I repaired the search for “{text}”.
is_delete: I forgot “{text}”.
is_same_person: I take {short} and {full} to be one person.

adopted: "Now I know: {edit}"
applied: "{edit}"
rejected: All right. I won't propose that again.
revoked: "Taken back: {edit}"
will_ask: From now on I'll ask before I make that kind of edit.
settled_already: That one is settled already.
open_again: That proposal is open again, and “reflect now” shows it.
cited: "You confirmed this {at:day}, and I go by it: {belief}"

known_heading: "Here's what I know about you:"
known_none: I know nothing about you beyond your settings and how you've answered me. Tell me something, as in “remember that Sam's birthday is on 3 May”.
known_how: To drop one, say “forget 1”. “Settings” shows the rest, and “export my data” gives you all of it.
last_run: I last reflected {at:at}.
edits_heading: "What I've changed lately:"
edits_none: I've changed nothing in the past 30 days.
edits_how: To take one back, say “revoke 1”.
more: …and {n} more.

# How the parser is asked whether a remark names a birthday.
as_a_command: "remember: {text}"
tags:
  birthday: birthdays
  health: health
  code: codes
  contact: contacts
  family: family
  work: work
  place: places
  taste: tastes
