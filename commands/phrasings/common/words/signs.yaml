# Signs, emoji and figures, which mean the same in every language.
pause: ", | - !<pause> !<copula>"
filler: <courtesy> | <interjection> | <glue> | <emoji> | <particle>
parenthesis: ", (<courtesy> | <interjection>) [,] | <colon>"
bland: (<bland_word> | <wanted> | <may> | <is_fine> | <things> | <from_now_on>) cost=2.5
emoji: 👍 | ✅ | ❤ | 🙏 | 👎 | 🚫 | ❌ | 🤷 | ⏰ | 💤 | 🤫 | 🔕 | 🔇 | 👌 | ✔
approval: + [+] [+] | 👍 | ✅ | ❤ | 🙏 | 👌 | ✔ | + 1 &<alone_at_end> cost=-1
disapproval: "- [-] [-] &<after_minus> | 👎 | - 1 &<alone_at_end> cost=-1"
after_minus: <last_pause> | <items> | <not_useful> | <thanks>
after_shrug: <pause> | <this> | <items> | <thanks> | <polite_end>
alone_at_end: ", !<items> | <thanks>"
irrelevant: 🚫 | ❌ | 🤷
later: ⏰ | 💤
alarm_sign: ⏰ | 💤
hush: 🤫 | 🔕 | 🔇
reaction: (👍 | ✅ | ❤ | 🙏) outcome=accepted | 👎 outcome=dismissed | (🚫 | ❌ | 🤷) outcome=irrelevant | (⏰ | 💤) snooze=true
yes_no: (<yes> | 👍 | ✅ | 👌 | ✔ | +) [<items>] yes=true | (<no> | 👎 | ❌ | 🚫 | - &<pause>) [<items>] yes=false
when_answer: <when:when> | <moment:when>
when_filler: <courtesy> | <interjection> | <thanks> | <particle>
closing: (, <polite_end> | !<vocative> <polite_end>) [[,] <polite_end>]
and_remind_next: "[,] <and> <remind_next> !<pause> | , <remind_next> &<link>"

number: <digits> | <number_word>
quantity: <number> | <decimal>
item: <digits_1:items> | 10 items=10 | <item_word>
items: <item> | <item> [, | <and>] <items> cost=1
padded: 01 n=1 | 02 n=2 | 03 n=3 | 04 n=4 | 05 n=5 | 06 n=6 | 07 n=7 | 08 n=8 | 09 n=9
hour_figures: <digits_1:hour> | <digits_2:hour> | <padded:hour> exact=true cost=-0.1
colon_clock: "<hour_figures> : <digits_2:minute> [: <digits_2:second>]"
dotted_clock: <hour_figures> . <digits_2:minute>
written_date: >
  <digits_4> (- | / | .) <digits> (- | / | .) <digits> | <digits> - <digits> - <digits_4>
  | <digits> / <digits> / <digits> | <digits> . <digits> . <digits>
utc_offset: >
  (utc | gmt) (+ <digits:utc_ahead> | - <digits:utc_behind>) [: 00] | (utc | gmt) + 5 : 30 zone=Asia/Kolkata
  | (utc | gmt) !<sign> zone=UTC
sign: + | -
named_zone: <utc_offset>
place: <listed_place> | <named_zone> | <place:old> <correction> [<in>] <place> | <fond> <place> cost=1

# How the pieces of a time go together.
when: <when_piece> | <when_piece> [, | -] <when>
stray_after_time: >
  <stray_time> | <plain_clock> &<after_time> | [- | / | .] (<number> | <ordinal>) &<after_time> | <unit> &<after_time>
moment: <when> | <clock> [[,] <when>] cost=0.5
until: <until_point:until> | <spell:until> | <bare_spell:until> cost=0.5
bare_spell: <length:length>
at: <when:when>
soon: <after:when>
amount: <length:length> | <changed_amount>
time_of_day: <clock> [<part>] | <part> [<at_clock>]
early_afternoon: (1 hour=1 | 2 hour=2 | 3 hour=3 | 4 hour=4 | 5 hour=5) half=pm

topics: >
  <topic> [(, | <and> | <or>) <any_topics>] | <topic:old> <correction> <any_topics>
  | <any_topics> (, | <and> | <or>) <topic> cost=0.5
bare_subject: <everyday_word> !<name_tail>
subject_topic: "[<determiner>] &<bare_subject> <topic_name> everyday=true"
any_topics: (<topic> | <subject_topic>) [(, | <and> | <or>) <any_topics>]
about_topics: <about> <any_topics>
no_topics: <none> <topics>
no_nudges: <none> <nudges>
no_name: >
  <narration> | <more> | <bland_word> | <anything> | <glue> | <until> | <less> | <a_topic> | <any_topics> | <length>
new_topic_muted: <mute_verb> [<determiner>] !<no_name> ..new_topic
new_topic_no_emergency: "!<no_name> ..new_topic <never_emergency>"
new_topic_is_emergency: "!<no_name> ..new_topic <always_emergency>"
no_emergency: <never_emergency>
is_emergency: <always_emergency>
setting_name: >
  <quiet_hours> | <quiet_mode> | <daily_limit> | <limit> | <gap> | <zone_word> | <urgent_mode> | <trial>
  | (<only> <urgent> | <urgent> <only>) cost=3
state: <muted_by_me>
closing_on: <state_on> (&<pause> | &<again> | &<polite_end> | &<and>)
anchor: >
  <nudges> | <topics> | <about_topics> | <quiet_mode> | <quiet_hours> | <hush> | <dont_send> | <may_send> | <never_send>
  | <urgent> | <daily_limit> | <between> | <zone_word> | <reminder_word> | <reminder_list> | <postpone> | <not_now>
  | <proactive> | <first> | <irrelevant> | <undo> | <reflect> | <less_active> | <too_much> | <more_often> | <while_away>
  | <back_to_normal> | <moved_to> | <settings> | <stats> | <last_change> | <normal> <mode> | <may> | <you_sent>
  | <per_day> <at_most> | <at_most> <count> <per_day> | <question> <i_missed> | <i_missed> <while_away>
  | <anything> <i_missed> | <you_held>
thing_named: >
  <nudge_noun> | <topic_name> | <reminder_word> | <reminder_list> | <quiet_mode> | <quiet_hours> | <limit> | <settings>
  | <stats> | <send> | <per_day> | <zone_word> | <mode> | <things>

# `habit` and `known_name` are found among the names that `parse` is given.
known_thing: "!<glue> !<narration> !<about> <known_name>"
risky_step: >
  <publishing> dimension=privacy level=internal | (<sharing> | <sharing_inside>) dimension=privacy level=none
  | <heavy_work> dimension=compute level=background | <background_work> dimension=compute level=instant
  | <consequential_work> dimension=accuracy level=low_stakes | <critical_work> dimension=accuracy level=consequential
allowed_step: >
  <publishing> dimension=privacy level=public | <sharing_inside> dimension=privacy level=internal
  | <heavy_work> dimension=compute level=expensive | <background_work> dimension=compute level=background
  | <consequential_work> dimension=accuracy level=consequential | <critical_work> dimension=accuracy level=critical
