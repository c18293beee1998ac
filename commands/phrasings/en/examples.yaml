# For each intent, messages with the fields that they give, and near misses.
# tests/commands/reading.py says for whom they are read, and when.
feedback:
  examples:
    "+": {outcome: accepted}
    "+ 1 and 3": {outcome: accepted, items: [1, 3]}
    2 is irrelevant: {outcome: irrelevant, items: [2]}
    done: {outcome: accepted, done: true}
    not useful: {outcome: dismissed}
  not: [that wasn't irrelevant, +44 20 7946 0123, 'thanks, the meeting went well']

snooze:
  examples:
    not now, try again in an hour: {until: "2027-03-10T11:15"}
    not just now: {until: null}
    in an hour: {until: "2027-03-10T11:15"}
    snooze 2: {items: [2], until: null}
  not: [don't snooze it, see you later]

remind:
  examples:
    remind me to call the bank tomorrow at 9: {at: "2027-03-11T09:00", text: call the bank, repeat: null}
    remind me at 8 to take pills until I say done: {at: "2027-03-10T20:00", text: take pills, until_done: true}
    remind Bob to feed the cat at 5: {at: "2027-03-10T17:00", text: feed the cat, person: bob}
    remind me in 10 minutes: {at: "2027-03-10T10:25", text: ""}
    remind me at 5 to book a table for Friday: {at: "2027-03-10T17:00", text: book a table for Friday}
  not: [remind me to call Sam, remind Carol to call at 5, that reminds me of Friday, remind me what we did on Monday]

reminders:
  examples:
    what reminders do I have?: {text: null}
    when is the dentist reminder?: {text: dentist}
  not: [reminders are a great invention]

cancel:
  examples:
    cancel the dentist reminder: {text: dentist}
    cancel 2: {items: [2], text: null}
    delete all my reminders: {all: true}
  not: [cancel my dinner reservation]

move_reminder:
  examples:
    move the dentist reminder to Friday: {text: dentist, at: "2027-03-12T09:00", keep: time}
    make it 5 instead: {at: "2027-03-10T17:00", keep: day}
  not: [move the meeting to Friday]

allow_reminders:
  examples:
    Bob may send me reminders: {person: bob, allowed: true}
    no more reminders from Bob: {person: bob, allowed: false}
  not: [Carol may send me reminders]

quiet:
  examples:
    quiet mode: {until: "2027-03-11T10:15"}
    in a meeting, shush till 3: {until: "2027-03-10T15:00"}
    I'm away until Monday, don't ping me: {until: "2027-03-15T07:00"}
    no notifications for the rest of the week: {until: "2027-03-15T07:00"}
    stop: {bare_stop: true}
  not:
    - I didn't say quiet mode
    - don't be quiet
    - quiet mode if I'm in a meeting
    - stop after this song
    - 'my boss said, leave me alone'

resume:
  examples:
    ok you can talk again: {}
    turn off do not disturb: {}
  not: [I need to update my resume, resume the audiobook]

enable:
  examples:
    turn nudges on: {}
    start: {}
  not: [turn on the fan]

disable:
  examples:
    never message me first again: {}
    only speak when spoken to: {}
  not: [she never messages me first, I turned off notifications on instagram]

urgent_only:
  examples:
    only urgent stuff this week: {until: "2027-03-15T07:00"}
    don't bother me unless it's urgent: {until: null}
  not: [I never asked for urgent only]

normal:
  examples:
    back to normal: {}
    not just urgent things any more: {}
  not: [is it normal for a cat to sleep 16 hours]

more:
  examples:
    you can be more proactive: {}
  not: [order more bread, don't message me more often]

less:
  examples:
    you ping me too much: {}
  not: [I eat too much, less sugar please]

daily_limit:
  examples:
    two a day at most: {count: 2}
    raise the daily cap from 3 to 5: {count: 5}
  not: [I drink two coffees a day at most, the speed limit here is 30]

min_gap:
  examples:
    leave 90 minutes between messages: {minutes: 90}
    no more than once every two hours: {minutes: 120}
  not: [there's 90 minutes between the trains]

quiet_hours:
  examples:
    don't message me from 10pm to 8: {start: "22:00", end: "08:00"}
    not before 10 on weekends: {start: null, end: "10:00", days: weekends}
  not: [the baby sleeps from 8pm to 6am now]

quiet_hours_off:
  examples:
    no quiet hours: {}
    no quiet hours on weekends: {days: weekends}
  not: [don't turn off quiet hours]

timezone:
  examples:
    I'm in Tokyo now: {zone: Asia/Tokyo}
    set my timezone to UTC+3: {zone: Etc/GMT-3}
  not: [what time is it in Tokyo, I'm in bed now]

voice:
  examples:
    keep it short: {style: brief}
  not: [life is short]

address:
  examples:
    address me formally: {form: polite}
  not: [they address me formally at work]

trial:
  examples:
    trial mode off: {"on": false}
  not: [the trial starts on Monday]

waiting:
  examples:
    what's waiting for me?: {}
    does anything need my approval: {}
  not: [the taxi is waiting for me]

always_allow:
  examples:
    always allow this: {}
    yes, and don't ask again: {}
  not: [never allow this, they always allow dogs]

permissions:
  examples:
    permissions: {}
    what have I allowed?: {}
  not: [fix the file permissions]

revoke:
  examples:
    revoke 2: {items: [2]}
    revoke all permissions: {all: true}
    revoke the permission for deploys: {text: deploys}
  not: [they revoked my licence, revoke my credit card]

spending:
  examples:
    ask me before spending anything: {cents: 0}
    anything under 5 dollars is fine: {cents: 500}
    you can spend up to $2.50 a day without asking: {cents: 250, daily: true}
  not: [how much did I spend on food, what is my spending limit, find a hotel under 50 dollars]

tolerance:
  examples:
    ask me before posting anything public: {dimension: privacy, level: internal}
    ask me before sharing anything: {dimension: privacy, level: none}
    no need to ask before expensive jobs: {dimension: compute, level: expensive}
  not: [ask me before dinner]

why:
  examples:
    why did you send that?: {about: sent}
    why 2: {items: [2]}
    why didn't you tell me about the backup?: {about: held, topic: backup_failed}
    show me the numbers: {numbers: true}
  not: [why are whales big, why did she send that]

missed:
  examples:
    what did I miss?: {topic: null}
    show me what you didn't send: {}
  not: [I missed the bus]

settings:
  examples:
    what's my daily limit: {}
    is quiet mode on?: {}
  not: [light settings, what is my credit limit]

stats:
  examples:
    how often do I ignore you: {}
  not: [look up pitcher stats on jake rooney]

undo:
  examples:
    undo: {}
    roll back what I just set: {}
  not: [don't undo that]

help:
  examples:
    what can you do?: {}
  not: [help me find a hotel, 'help, my house is on fire']

reflect:
  examples:
    reflect now: {}
  not: [the lake reflects the mountains]

next_page:
  examples:
    show the rest: {}
  not: [next song]

add_task:
  examples:
    "add task: renew passport by 20 March": {text: renew passport, due_at: "2027-03-20T18:00"}
    "todo: buy milk, eggs and bread": {text: "buy milk, eggs and bread", due_at: null}
    add call the plumber to my tasks: {text: call the plumber}
  not: [add task, the task was hard]

tasks:
  examples:
    my tasks: {}
  not: [what tasks do bees perform]

change_task:
  examples:
    done with the passport task: {change: done, text: passport}
    passport is done: {change: done, text: passport}
    drop 2: {change: drop, items: [2]}
    keep 1 and 3: {change: keep, items: [1, 3]}
    snooze the passport task till Monday: {change: snooze, text: passport, until: "2027-03-15T07:00"}
  not: [dinner is done, do 20 push-ups]

find:
  examples:
    find passport: {text: passport}
    what do you know about Sam?: {text: Sam}
    search my tasks for visa: {text: visa}
  not: [find my phone, what do you know about whales]

calendar:
  examples:
    how's my week?: {first_day: 2027-03-10, days: 7}
    what's on tomorrow?: {first_day: 2027-03-11, days: 1}
    how does next week look: {first_day: 2027-03-15, days: 7}
  not: [what's on TV tomorrow, how's your day]

mail:
  examples:
    anything urgent in my mail?: {}
  not: [send an urgent email to Bill]

habits:
  examples:
    my habits: {}
  not: [old habits die hard]

track_habit:
  examples:
    "track habit: run": {text: run}
  not: [track my package]

did_habit:
  examples:
    did my run: {text: run}
  not: [did my taxes, didn't do my run]

drop_habit:
  examples:
    stop tracking run: {text: run}
  not: [stop tracking my location]

mood:
  examples:
    mood 2/5: {score: 2, out_of: 5}
    my mood today is 7 out of 10: {score: 7, out_of: 10}
  not: [I'm in a bad mood]

moods:
  examples:
    how has my mood been?: {}
  not: [how is your mood]

workflows:
  examples:
    turn off all workflows: {"on": false}
  not: [our workflows are a mess]

remember:
  examples:
    remember that Sam's birthday is on 3 May: {birthday: {person: Sam, month: 5, day: 3}}
    "remember: the gate code is 4711": {text: the gate code is 4711, birthday: null}
  not: [remember to call Sam, do you remember that song, 'remember that time in Rome?', remember me]

forget:
  examples:
    forget Sam's birthday: {text: Sam's birthday}
    forget that I like tea: {text: I like tea}
    forget 2: {items: [2]}
  not: [forget it, forget the weather, don't forget Sam's birthday]

about_me:
  examples:
    what do you know about me?: {}
  not: [what do they know about me]

recent_edits:
  examples:
    recent edits: {}
  not: [recent edits to the article were bad]

export:
  examples:
    export my data: {}
  not: [what does Brazil export]

forget_me:
  examples:
    forget me: {}
    forget everything please: {}
  not: [don't forget me]

wind_down:
  examples:
    I wind down from 23:00 to 1: {start: "23:00", end: "01:00"}
    I usually wind down at 10: {start: "22:00", end: null}
  not: [wind down the window]

mute:
  examples:
    stop the morning briefings: {topic: morning_calendar, until: null}
    mute the backup alerts until Friday: {topic: backup_failed, until: "2027-03-12T07:00"}
    I don't need the briefing on holiday, pause it until the 18th: {topic: morning_calendar, until: "2027-03-18T07:00"}
    the digest is useless, turn it off: {topic: digest}
    never send me this kind of thing again: {topic: this}
  not: [don't stop the briefing, no need to mute the digest]

unmute:
  examples:
    bring back the weekly recap: {topic: weekly_recap}
    I miss the digest, bring it back: {topic: digest}
  not: [don't bring back the digest, I miss you]

always:
  examples:
    always tell me about the front door: {topic: front-door, "on": true}
    no need to always tell me about backups: {topic: backup_failed, "on": false}
  not: [always tell me the truth]

emergency:
  examples:
    backups are never an emergency: {topic: backup_failed, allowed: false}
    the disk alerts can wake me: {topic: DiskAlmostFull, allowed: true}
  not: [this is an emergency]

reschedule:
  examples:
    move my briefing to 7:30: {topic: morning_calendar, time: "07:30"}
    the recap wakes the baby, make it 6pm: {topic: weekly_recap, time: "18:00"}
    evening prep at 9 instead of 8: {topic: evening_prep, time: "21:00"}
  not: [move the sofa at 7]

lead_time:
  examples:
    remind me 10 minutes before meetings: {topic: event_reminders, minutes: 10}
  not: [I left 10 minutes before the meeting]

interval:
  examples:
    check my email every 30 minutes: {topic: email_urgency, minutes: 30}
  not: [check my email]

rule:
  examples:
    no doorbell alerts after 6pm or on weekends:
      {how: hold, what: [{name: doorbell}], when: [{start: "18:00", end: "07:00"}, {days: [sat, sun]}]}
    put the doorbell in the digest: {how: digest, what: [{name: doorbell}]}
    quiet tomorrow from 2 to 4pm: {how: hold, what: [], since: "2027-03-11T14:00", until: "2027-03-11T16:00"}
    move my briefing to 9 on weekends: {how: timing, what: [{topic: morning_calendar}], at: "09:00", when: [{days: [sat, sun]}]}
    if I don't answer an emergency in 10 minutes, tell Bob: {how: escalate, what: [{is_emergency: true}], to: [bob], after_minutes: 10}
    only tell me about the wiki if it lasts 30 minutes: {how: wait, what: [{name: wiki}], after_minutes: 30}
    ping me again whenever that disk alert changes, don't just edit the old message: {how: changes, what: [{name: disk}]}
    tell me when the nas is back: {how: all_clear, what: [{name: nas}], once: true}
    always tell me when things recover: {how: all_clear, what: [], once: false}
  not: [tell me when Bob is back, the office is quiet on Fridays, hold the door, turn off the lights at 10, the doorbell never works on weekends]

change_rule:
  examples:
    change rule 2 to 7pm: {items: [2], edge: ["19:00"]}
    make rule 2 until Friday: {items: [2], until: "2027-03-12T07:00"}
    rule 2 except on Fridays: {items: [2], but_not_on: [fri]}
  not: [I'll take the train instead, let's meet on Friday instead, rule 1 of fight club]

drop_rule:
  examples:
    drop rule 2: {items: [2]}
    delete rules 1 and 3: {items: [1, 3]}
    cancel the doorbell rule: {what: [{name: doorbell}], all: false}
    remove all my rules: {all: true}
  not: [drop the kids at 2, keep rule 2]

show_rules:
  examples:
    which filters are active: {}
    what have I told you so far?: {}
  not: [rules are made to be broken, my cat rules the house]
show_emergency_advice:
  examples:
    i fell and cant get up: {}
    I want to kill myself: {self_harm: true}
  not: [this bug is killing me, remind me to call the ambulance station]
tell:
  examples:
    let Ann know: {person: ann}
  not: [tell me when Kim emails, remind me at 6 to tell Bob]


teach_phrase:
  examples:
    When I say baby's down, be quiet for two hours: {phrase: baby's down, meaning: be quiet for two hours}
    when i say babys down be quiet for two hours: {phrase: babys down, meaning: be quiet for two hours}
    if I write 'gym' that means only urgent stuff for 90 minutes: {phrase: gym, meaning: only urgent stuff for 90 minutes}
    when I say gym only urgent stuff for 90 minutes: {phrase: gym, meaning: only urgent stuff for 90 minutes}
    "'night night' means quiet until 7": {phrase: night night, meaning: quiet until 7}
    from now on night night means quiet until 7: {phrase: night night, meaning: quiet until 7}
    ok, whenever I type “tea”, remind me in 4 minutes to take the bag out: {phrase: tea}
    when I say 'baby's down' I mean "shush for 2h": {phrase: baby's down, meaning: shush for 2h}
    when I say 🍼, be quiet for an hour: {phrase: 🍼, meaning: be quiet for an hour}
    be quiet for two hours when I say baby's down: {phrase: baby's down, meaning: be quiet for two hours}
    when I say good morning show my reminders: {phrase: good morning}
    when I say gym for two hours be quiet: {phrase: gym}
    '"coffee" = quiet for 15 minutes': {phrase: coffee, meaning: quiet for 15 minutes}
    by 'nap' I mean quiet for an hour: {phrase: nap, meaning: quiet for an hour}
  not:
    - why do you message me when I say be quiet?
    - be quiet, I'll tell you when I say go
    - when I say be quiet I mean be quiet
    - When I say something I mean it
    - when I say no I mean no
    - I'm driving, that means be quiet for an hour
    - stop means stop
    - when I write code, be quiet
    - remind me at 5 to smile when I say hello
    - start again when I say so

forget_phrase:
  examples:
    forget the phrase gym: {text: gym}
    delete my "baby's down" phrase: {text: baby's down}
    forget what night night means: {text: night night}
    remove phrase 2: {items: [2]}
    forget all my phrases: {all: true}
  not: [I always forget the phrase for it]

show_phrases:
  examples:
    my phrases: {}
    what phrases have I taught you?: {}
  not: [useful phrases in Spanish, keyboard shortcuts]
