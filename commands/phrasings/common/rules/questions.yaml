# Questions about the bot, and its own housekeeping.
why:
  sure:
    - why you_sent [this these any_topics nudges items about now at so_much anything time_past you_sent] about=sent lenient=true
    - why you_held [this these any_topics nudges items about anything time_past send] about=held
    - why you_held about_new_topic about=held cost=2
    - why this|these|nudges|topics [now this nudges question send]
    - explain this|nudges|yourself|why [this nudges items why you_sent you_send]
    - what_prompted [this these nudges items you_sent send]
    - the_numbers [show why this items] numbers=true
    - why so_silent about=held
    - why you_send [this these nudges about now] about=sent
  alone:
    - why|explain [items now]

missed:
  sure:
    - i_missed [question show anything things while_away time_past about any_topics nudges urgent all have bland a_lot_of]
    - you_held question|show|anything [question anything things while_away time_past about any_topics nudges urgent all send]
    - held nudges|things|anything|show|question [question show anything things nudges while_away time_past about topics all]
    - what_happened while_away [anything urgent]
    - catch_up [while_away time_past about question i_missed]
  alone:
    - held
    - what_happened

settings:
  sure:
    - settings [show question now all current have bland]
    - question setting_name [now current state have question show setting_name at_clock about nudges per_day between until again is_state state_on state_off still_on begins]
    - show setting_name [now current all nudges]
    - question any_topics|nudges is_state|still_on [now current at_clock question all]
    - what_time topics [arrive now state]
    - question state [now current all is_state question]
    - how_many nudges|send per_day [send may_send nudges now at_most times]
    - how_many nudges per_day is_state|have [have is_state now]
  alone:
    - topics|nudges|setting_name is_state [now]

stats:
  sure:
    - stats [show question time_past stats_days about nudges all current have bland wanted]
    - stats the_numbers|by_topic [show time_past stats_days] numbers=true
    - the_numbers by_topic [show] numbers=true
    - how_many nudges|you_sent|i_answered [you_sent i_answered nudges time_past stats_days times have question]
    - how_useful [time_past]
    - question|how_many stats i_answered|you_sent [question time_past have nudges]
    - stats nudges [show question time_past about all current have wanted] lenient=true

undo:
  sure:
    - undo [this last_change undo remove]
    - remove|restore|go_back last_change [this]

help:
  sure:
    - how_to_use [show question help about]
  alone:
    - help [show]
  cues: [lost]

reflect:
  sure:
    - reflect [now on time_past reflect bland]
    - reflect look_back [now time_past and]

next_page:
  alone:
    - the_rest [show]
