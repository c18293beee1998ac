# Asking which reminders are set.
reminder_list: >
  [my | the] [active | current | upcoming | pending | scheduled | open] reminders [list] | list of [my] reminders
  | reminder list | [my | the] (reminder{,s} (queue | overview) | alarms and reminders)
  | (anything | things | stuff | everything) (youre | you are | you will be)
  (reminding | going to remind | supposed to remind) me (of | about)
pending: >
  set [up] | scheduled | pending | coming up | active | upcoming | left | lined up | there | planned | saved | queued
  | for (today | <tomorrow> | this week | next week) | today | <tomorrow> | right now | currently | so far
  | (in | on) (the | your | my) (queue | list | books | pipeline) | outstanding | on | running | going | waiting | due
  | ahead | in place | on file | stored | created | made | added | still
  | for (me | later | the week | the weekend | <day>) | this week
  | [that] (i | ive | i have | you | youve) (set | made | created | got | asked for) [up]
reminder_question: >
  (did i | have i | do i have | is there | did you | have you) [already]
  [set | got | make | made | add | create | set up] (a | any | the) reminder{,s} [set]
  [(for | about | to) [the | my] ...text] | (when | what time) (is | was) <named_reminder> [set for | due | set]
  | whens <named_reminder> | (is | show [me]) <named_reminder> [still] [set | on | active]
  | (when | what time) (will | are) you [going to] (remind | reminding) me (about | to | of) [the | my] ...text
  | what (you are | youre | you will | youll | are you | will you | were you | did i ask you to | have i asked you to)
  [going to | supposed to | meant to] [be] (remind | reminding) me [about | of | to do]
  | (when is | whens | whats | what is) my next reminder
  | what (did i | have i | do i) (ask | asked | tell | told | want) [you] to (remind me | be reminded) [about | of]
  | what (am i | will i) (being | be | going to be | getting) reminded (about | of)
  | (anything | is there anything) (youre | you are | you need to | you have to) [going to | supposed to]
  (remind | reminding) me (about | of) | (how many | which | what) reminders
  (are | do i have | have i got | have i set | did i set) [there | set | pending | left]
  | (am i | will i be) (getting | being) (a reminder | reminded) (about | for | to) [the | my] ...text | next reminder
  | (tell | show) me <reminder_question> | and (show | tell) me (whats left | the rest | what remains) cost=-3
