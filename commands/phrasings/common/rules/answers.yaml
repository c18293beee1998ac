# Answers to a nudge, and reminders. A request for a reminder has no rule: see `remind_opening` in the lexicon.
feedback:
  sure:
    - useful [mark_as this items thanks useful approval a_lot] outcome=accepted
    - not_useful [mark_as this items not_useful disapproval shrug at_all] outcome=dismissed
    - irrelevant [mark_as this items irrelevant anymore at_all] outcome=irrelevant
  alone:
    - approval items [thanks] outcome=accepted
    - done [this items thanks approval done] outcome=accepted done=true
    - disapproval [this items disapproval] outcome=dismissed
    - none items outcome=dismissed
    - shrug items outcome=dismissed
  aside:
    - approval|thanks [approval thanks this items praise useful] outcome=accepted
    - shrug [this items thanks] outcome=dismissed
  cues: [thanks, nudges]
  examples:
    "+": {outcome: accepted}
    "+ 1 and 3": {outcome: accepted, items: [1, 3]}
    2 is irrelevant: {outcome: irrelevant, items: [2]}
    done: {outcome: accepted, done: true}
    not useful: {outcome: dismissed}
    уже неактуально: {outcome: irrelevant}
  not: [that wasn't irrelevant, +44 20 7946 0123, "thanks, the meeting went well"]

snooze:
  sure:
    - postpone [this items until at later for_now]
    - not_now [this until at later]
    - try_again at|later|until [this about later items]
    - remind_verb|send again at|later [this about items]
    - remind_verb|send|restore this at|later [about again items]
    - remind_verb|send later [about at]
    - try_again again [this about at later until]
    - postpone this until|at [for_now]
    - remind_verb|send again|this at|later|until [this again about items] cost=-3
    - remind_request this at|later [about again] cost=-3
    - alarm_sign until|at
  alone:
    - later [this items]
    - soon [this items]
    - send at
    - not_today
    - give_me_time
    - send later [this about]
    - just_a_day
    - move at
  cues: [busy]
  examples:
    not now, try again in an hour: {until: "2027-03-10T11:15"}
    not just now: {until: null}
    in an hour: {until: "2027-03-10T11:15"}
    snooze 2: {items: [2], until: null}
    отложи на час: {until: "2027-03-10T11:15"}
  not: [don't snooze it, see you later]

remind:
  examples:
    remind me to call the bank tomorrow at 9: {at: "2027-03-11T09:00", text: call the bank, repeat: null}
    remind me at 8 to take pills until I say done: {at: "2027-03-10T20:00", text: take pills, until_done: true}
    remind Bob to feed the cat at 5: {at: "2027-03-10T17:00", text: feed the cat, person: bob}
    remind me in 10 minutes: {at: "2027-03-10T10:25", text: ""}
    remind me at 5 to book a table for Friday: {at: "2027-03-10T17:00", text: book a table for Friday}
    напомни Бобу завтра в 7 вечера купить хлеб: {at: "2027-03-11T19:00", text: купить хлеб, person: bob}
    по будням в 18:00 напоминай закрыть задачи: {repeat: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"}
  not: [remind me to call Sam, remind Carol to call at 5, that reminds me of Friday, remind me what we did on Monday]

reminders:
  sure:
    - reminder_list [show question all pending have how_many now current bland wanted]
    - reminder_question [pending]
    - show|how_many reminder_list [question all pending have now current] lenient=true
  examples:
    what reminders do I have?: {text: null}
    when is the dentist reminder?: {text: dentist}
    мои напоминания: {text: null}
  not: [reminders are a great invention]

cancel:
  sure:
    - remove|off|unwanted|state_off the_reminder [anymore switch] cost=-2
    - remove named_reminder cost=-2.5
    - off|unwanted|state_off named_reminder [anymore switch]
    - remove all reminder_list all=true
    - dont_remind [this about anymore]
    - dont_remind_of [anymore]
  alone:
    - remove items cost=0.5
    - cancel [this]
  ask:
    - remove reminder_list all=true
  examples:
    cancel the dentist reminder: {text: dentist}
    cancel 2: {items: [2], text: null}
    delete all my reminders: {all: true}
    удали напоминание про аптеку: {text: аптеку}
  not: [cancel my dinner reservation, не удаляй напоминание про аптеку]

move_reminder:
  sure:
    - move|switch|postpone the_reminder|named_reminder new_when [instead]
    - move the_reminder|named_reminder incomplete=true
  alone:
    - move this|items new_when [instead]
    - make_it new_when [instead]
  examples:
    move the dentist reminder to Friday: {text: dentist, at: "2027-03-12T09:00", keep: time}
    make it 5 instead: {at: "2027-03-10T17:00", keep: day}
    перенеси напоминание про аптеку на завтра в 10: {text: аптеку, at: "2027-03-11T10:00", keep: null}
  not: [move the meeting to Friday]

allow_reminders:
  sure:
    - person_may_remind allowed=true
    - person_may_not_remind [anymore] allowed=false
  examples:
    Bob may send me reminders: {person: bob, allowed: true}
    no more reminders from Bob: {person: bob, allowed: false}
    разреши Бобу присылать мне напоминания: {person: bob, allowed: true}
  not: [Carol may send me reminders]
