# When the bot may speak.
quiet:
  sure:
    - hush [until hush for_now dont_send at_that_time]
    - quiet_mode [on switch until for_now state_on]
    - dont_send [until for_now anything send at_all at_that_time]
    - dont_send nudges [until for_now all send at_all]
    - dont_send anymore until [nudges anything]
    - no_nudges [until for_now send at_all]
    - pause_verb nudges|anything|yourself [until for_now all switch send]
    - off|unwanted|state_off nudges|anything|yourself until|for_now [all switch send]
    - unwanted send until|for_now [nudges anything]
    - peace until|for_now [give]
    - give peace
    - off until [for_now]
    - off for_now
    - postpone nudges|anything [all until for_now]
    - none talk|send until|for_now [nudges]
    - nothing send until|for_now
    - give peace|quiet_mode until|for_now [until]
    - peace nudges [give until for_now about]
    - not send|talk until|for_now [nudges anything]
    - keep_back nudges|anything until|for_now [all]
    - lull until
    - dont_send|hush give_me_time [nudges]
    - nothing until [about] cost=0.5
    - hold_off until objectless=true
    - dont_send|no_nudges|never_wake|nothing before_day [nudges anything]
    - never_wake until cost=1
    - unwanted send nudges|anything until|for_now
  alone:
    - pause_verb [until for_now] objectless=true
    - peace
  aside:
    - stop [stop] bare_stop=true
  cues: [busy, back_at, addressed]

resume:
  sure:
    - off|state_off|finish quiet_mode|peace [switch early anymore]
    - unwanted quiet_mode|peace [anymore]
    - speak_up [again]
    - may_send again|now [nudges send]
    - may_send talk
    - restore yourself|nudges|anything|send [all again switch send]
    - on|switch|state_on nudges|send again [all switch state_on nudges]
    - send|talk again [nudges]
    - may_send nudges|send again [send nudges now]
    - resume nudges|send [all again send]
    - restore|on|switch sound [again]
    - i_am_back send|talk|may_send|go_ahead|resume [again nudges now and send]
    - may resume|restore [nudges send talk now again]
    - may send|talk again|now [nudges again now]
    - may_talk
    - nudges is_fine again
    - i_am_back speak_up|keep_sending [again now and]
    - i_am_back come_on
    - i_am_back resume [and again now]
  alone:
    - resume [again]
    - may_send [send now again]
    - go_ahead [send talk nudges again]
    - all_clear
  aside:
    - i_am_back unsure=true
  ask:
    - bare_talk
  cues: [freed]

enable:
  sure:
    - on|state_on nudges|proactive [switch all nudges proactive]
    - on send [nudges first proactive]
    - may_send|send|go_ahead first [nudges send talk again from_now_on useful_moment on]
    - may_send nudges [from_now_on proactive]
    - may_send from_now_on|useful_moment
    - opt_in [nudges proactive again first send]
    - wanted proactive [nudge_plural send again]
    - restore proactive [nudges again]
    - start nudges|send [nudges send first proactive useful_moment]
    - wanted|may_send send first [nudges from_now_on]
    - send useful_moment [from_now_on first go_ahead]
    - nudges is_fine [from_now_on proactive]
    - may start|on send|nudges [nudges send first from_now_on]
    - wanted nudge_plural send|again [send again]
    - may start_talking [first from_now_on]
    - lets_try nudges|proactive [again]
    - wanted reach_out [from_now_on first]
    - may reach_out [from_now_on first useful_moment]
    - wanted nudges made_on
    - go_ahead keep_sending nudges cost=-1
    - you_to reach_out [from_now_on first]
    - may reach_out now cost=-1
  alone:
    - start
    - be_proactive [may_be]
    - keep_sending nudges
    - wanted nudge_plural
    - reach_out [from_now_on]
  aside:
    - bare_on

disable:
  sure:
    - dont_send first [nudges anymore forever again anything at_all from_now_on]
    - dont_send forever|anymore [nudges anything again forever anymore at_all all from_now_on send]
    - dont_send|hush|no_nudges unless_asked [nudges anything anymore forever from_now_on first]
    - never_send [nudges again anymore anything first forever unless_asked at_all]
    - only_when_asked [from_now_on send talk]
    - off|unwanted|state_off|pause_verb|none proactive|first [nudges all switch forever anymore send again at_all]
    - off|unwanted|state_off|pause_verb nudges|anything|yourself|send forever [all switch anymore send nudges forever]
    - disable_verb|state_off nudges [all switch at_all]
    - unwanted nudges [all anymore at_all send]
    - no_nudges|hush|quiet_mode|off forever [anymore again forever at_all]
    - no_nudges anymore
    - opt_out [nudges proactive all forever anything]
    - never_send nudges|anything|first|unless_asked [nudges anything first forever anymore again]
    - unwanted send|talk first|unless_asked [anymore forever nudges again at_all]
    - dont_send|no_nudges from_now_on [at_all anymore nudges anything forever]
    - no_nudges first [anymore forever at_all]
    - off|state_off yourself forever [switch]
    - dont start_talking [first anymore forever again from_now_on]
    - wanted nudges made_off [all forever]
    - dont proactive [anymore forever may_be]
    - stop_altogether
    - dont_send first forever [anything things nudges]
    - shut_down [forever]
  ask:
    - off nudges|anything [all]

urgent_only:
  sure:
    - only urgent [send talk nudges until for_now things switch on state_on about if_it_is from_now_on urgent mode may_send]
    - dont_send|no_nudges|nothing|hush|quiet_mode unless_urgent [nudges until for_now anything things send about]
    - off|pause_verb|unwanted anything|nudges unless_urgent [all until for_now things send]
    - off|pause_verb|dont_send|none|unwanted|nothing not_urgent [anything things nudges until for_now about all send]
    - urgent_mode [on state_on switch until for_now]
    - only unless_urgent [send nudges until for_now things]
    - send|may_send|let_through urgent only [nudges things until for_now about if_it_is from_now_on]
    - only urgent let_through|wanted|may_send|arrive [nudges things until for_now about if_it_is from_now_on send]
    - keep_back not_urgent [anything things nudges until for_now all]
    - keep_back anything|nudges unless_urgent [things until for_now all]
    - if_not_urgent dont_send|hush|unwanted [until for_now this send about]
    - only urgent let_through|wake [let_through nudges things until for_now about if_it_is]
    - dont_send|unwanted unless_urgent [this send until for_now]

normal:
  sure:
    - back_to_normal [nudges send again mode switch anything bland]
    - normal mode|nudges|send [again switch on restore mode nudges send state_on go_back may_send anything]
    - restore|switch|go_back normal [nudges mode again send switch anything]
    - not_only urgent [things anymore send nudges about again anything may_send all now]
    - off|state_off|finish|unwanted urgent_mode [switch anymore mode]
    - off|state_off|finish|unwanted only urgent [things mode anymore switch send nudges]
    - send|may_send|wanted|restore not_urgent [things too again nudges about send now]
    - not_urgent too|again [things nudges is_fine too again]
    - send|may_send|wanted everything again [about send nudges]
    - send|may_send|wanted everything too|now|normal [about send nudges again]
    - off|finish|remove only urgent mode|things [mode things]
    - restore|switch|go_back|on normal mode [nudges again send switch]
    - all nudges again
    - go_back send everything
    - not_urgent is_fine [again now too things nudges]
    - urgent not_only [anymore things may]
    - no_longer only urgent
    - all|everything normal nudges is_fine|again [is_fine again]
    - normal again
  alone:
    - normal [again from_now_on now]
    - send|may_send everything [about]
  cues: [freed, urgent]

more:
  sure:
    - more_often send|talk|nudges|may_send|remind_verb [send nudges may_send wanted a_bit first too]
    - more send|talk|nudges|may_send|proactive [send nudges may_send wanted a_bit may_be proactive first is_fine]
    - more_active [may_be a_bit nudges send bland]
    - raise nudges|frequency|proactive [nudges frequency a_bit]
    - more_often|more wanted [a_bit nudges send]
    - more_often|more send|nudges useful_moment|first [may_send a_bit nudges]
    - more_often a_bit may_be
    - send more things [a_bit]
    - more_often is_fine [a_bit]
    - more nudges is_fine [a_bit]
  alone:
    - more_often [a_bit may_be]
    - more [a_bit]
  aside:
    - too_quiet [a_bit lately]
    - too_rarely send|nudges|talk [nudges lately]
  complaint:
    - too_quiet [a_bit lately]
  cues: [nudges, addressed, regret]

less:
  sure:
    - less send|talk|nudges|proactive|remind_verb [send nudges a_bit wanted may_be proactive may_send first]
    - less_active [a_bit nudges may_be send bland]
    - lower nudges|frequency|proactive|send [nudges frequency a_bit]
    - dont_send|unwanted|off|not so_much nudges|send [nudges send]
    - less a_bit may_be
    - less nudges is_fine [a_bit]
    - dont_send so_much
    - wanted less these|them
  alone:
    - less [a_bit may_be]
    - lower [a_bit]
    - unwanted|not so_much
  aside:
    - too_noisy|too_much [a_bit lately nudges send getting]
  complaint:
    - too_much send|talk|nudges [send nudges lately a_bit getting talk]
    - you_are_noisy [a_bit lately nudges send]
    - fed_up nudges|send [all a_bit nudges] cost=-2
  cues: [nudges, addressed]

daily_limit:
  sure:
    - count per_day at_most [nudges send times switch limit at_most from_now_on may_send wanted dont_send]
    - count per_day nudges [send switch limit from_now_on may_send wanted is_fine raise lower allow]
    - count|new_count per_day send|may_send|switch|raise|lower [times nudges send is_fine at_most]
    - count|new_count limit per_day|nudges [nudges per_day switch raise lower times send at_most]
    - count|new_count daily_limit [nudges per_day switch raise lower times at_most]
    - count|new_count limit switch|raise|lower [times]
    - dont_send|unwanted|no_nudges more_than count per_day [nudges times send]
    - count nudges at_most [send]
    - daily_limit switch|raise|lower [nudges] incomplete=true
    - count per_day wanted|is_fine [nudges times send from_now_on is_fine]
    - count nudges per_day|daily_limit [at_most raise lower switch now]
    - new_count per_day [nudges times switch raise lower send move]
    - never_send more_than count per_day [nudges times send]
    - count_a_day [at_most switch limit]
    - more_than count per_day cannot_bear [nudges]
    - change_how_many incomplete=true
    - limit change_it [nudges] incomplete=true
  alone:
    - count per_day [times is_fine]
    - count limit
  cues: [you_send]

min_gap:
  sure:
    - amount between nudges|them [peace with_a at_least leave gap switch send from_now_on wanted raise lower]
    - amount gap at_least|leave|switch|nudges|raise|lower|send [at_least leave nudges between switch gap them wanted]
    - amount apart nudges|them|send|at_least|leave [at_least leave nudges them send switch wanted from_now_on space_out]
    - amount between at_least [at_least leave gap]
    - amount space_out [nudges them at_least apart]
    - once_per at_most [send nudges may_send] cost=3
    - dont_send|unwanted|no_nudges more_than once_per [nudges send] cost=3
    - gap switch|raise|lower [between nudges] incomplete=true
    - space_out nudges|them [more a_bit] incomplete=true
    - dont_send|never_send|no_nudges|unwanted closer_than amount [nudges them apart between]
    - amount between leave send [at_least nudges]
    - amount between nudges|them is_fine [at_least]
    - amount between nudges give [at_least gap]
    - two_within amount
    - amount min_gap_named [switch]
  alone:
    - amount gap
    - amount apart|between
    - amount between leave [gap]

quiet_hours:
  sure:
    - quiet_hours hours_range [switch on days habitually state_on]
    - quiet_hours starts [ends switch days habitually instead]
    - quiet_hours ends|till_clock [switch days habitually instead]
    - dont_send|never_send|no_nudges|hush|quiet_mode|nothing|peace hours_range [nudges anything days habitually switch on]
    - dont_send|never_send|no_nudges|hush|quiet_mode|nothing|peace starts [ends nudges anything days habitually]
    - dont_send|never_send|no_nudges|hush|quiet_mode|nothing|peace ends [nudges anything days habitually]
    - dont_send|no_nudges|hush|quiet_mode|nothing|peace till_clock habitually|days [nudges anything days habitually] cost=-1
    - never_send till_clock [nudges anything days habitually]
    - off|unwanted|pause_verb nudges hours_range|starts|ends [days habitually all]
    - only send|nudges|may_send waking_range [days habitually nudges send]
    - quiet_hours switch|on [at_night wanted] incomplete=true
    - dont_send|never_send|no_nudges at_night [nudges anything] incomplete=true
    - dont_send|never_send|no_nudges|hush|nothing|peace at_night hours_range|starts|ends [nudges anything days habitually]
    - quiet_hours starts|ends|hours_range move|wanted [switch days habitually ends instead]
    - hours_edge [switch move days habitually] cost=-1
    - i_sleep hours_range dont_send|never_send|no_nudges|hush [at_that_time and nudges days habitually]
    - sleep_hours dont_send|never_send|no_nudges|hush [at_that_time and nudges days habitually]
    - never_wake ends [days habitually]
    - hours_range|starts|ends off_limits [days habitually]
    - sleep_hours quiet_hours [switch and so_make_them from_now_on]
    - i_sleep hours_range quiet_hours [switch and so_make_them from_now_on]
    - i_sleep hours_range nothing [at_that_time and]
    - starts|ends never_word [days]
    - block_out hours_range [no_nudges dont_send hush days habitually]
    - dont_send|never_send|no_nudges days [nudges anything] incomplete=true
    - unwanted anything|send hours_range|starts|ends [nudges anything days habitually]
    - hours_range kept_clear [switch days habitually]
    - never_wake till_clock days|habitually [days habitually] cost=-1
  alone:
    - not ends|starts [days habitually]
  aside:
    - i_sleep_myself hours_range [days habitually]

quiet_hours_off:
  sure:
    - off|state_off|none|unwanted|remove quiet_hours [switch anymore days all forever at_all]
    - may_send|send any_hour [nudges too days is_fine any_hour now from_now_on]
    - may_send at_night [nudges too days now from_now_on]
    - send at_night too [nudges]
    - nudges any_hour|at_night is_fine [too]
    - nudges any_hour [may_send wanted send is_fine]
    - wanted nudges|send at_night [too send nudges]
    - at_night too is_fine [nudges send]
    - any_hour no_bother [nudges]
    - at_night nudges may_send|no_bother [too]
    - at_night is_fine now|too|anymore|again [nudges]
    - wake any_hour
    - may_send overnight [nudges too] cost=-2
    - speak_up at_night [anymore] cost=-1
    - send at_night no_bother
  alone:
    - any_hour is_fine

timezone:
  sure:
    - zone_word place [switch now i_am_in from_now_on in]
    - place_time switch|i_am_in|live_by [now zone_word from_now_on switch]
    - switch named_zone [now from_now_on in]
    - i_am_in place now [local_time]
    - moved_to place [now local_time stay]
    - i_am_in place local_time [switch]
    - zone_word switch incomplete=true
    - switch|move place_time [now from_now_on in yourself]
    - zone_word place move|wanted [in switch now]
    - i_am_in|moved_to place stay now|zone_word [switch]
    - local_time incomplete=true
    - i_am_now_in place [stay now local_time]
    - moved_there [now local_time stay]
  alone:
    - i_am_in place [stay now]
    - place_time [now from_now_on]
    - named_zone [now]
  cues: [zone_cue]

voice:
  sure:
    - brief [a_bit may_be nudges from_now_on] style=brief
    - warm [a_bit may_be nudges from_now_on again] style=warm

address:
  sure:
    - address_form [from_now_on again]

trial:
  sure:
    - trial off|state_off|finish|unwanted [switch anymore] on=false
    - trial on|state_on|restore [switch until again] on=true
    - trial until [switch] on=true
  ask:
    - trial [switch] on=true
