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

move_reminder:
  sure:
    - move|switch|postpone the_reminder|named_reminder new_when [instead]
    - move the_reminder|named_reminder incomplete=true
  alone:
    - move this|items new_when [instead]
    - make_it new_when [instead]

allow_reminders:
  sure:
    - person_may_remind allowed=true
    - person_may_not_remind [anymore] allowed=false
