# What the bot speaks about.
mute:
  sure:
    - off|pause_verb|state_off|remove|opt_out topics [switch until for_now send about all anymore forever once_more nudges]
    - dont_send|never_send|unwanted topics [until for_now send about all anymore forever again nudges anything at_all from_now_on]
    - no_topics [until for_now anymore forever again send from_now_on]
    - no_nudges|nothing about topics [until for_now anymore forever]
    - hush about topics [until for_now]
    - postpone topics until
    - dont_send|never_send these [about anymore forever again until for_now all send nudges]
    - off|pause_verb|unwanted|opt_out|none these [about anymore forever again until for_now all send nudges switch]
    - state_off this|these switch [until for_now forever]
    - dont_send|never_send|unwanted this anymore|again|forever [about send anymore again]
    - never_send this [about]
    - dont_send about this [until for_now]
    - mute_verb|disable_verb this [until for_now forever]
    - off|state_off|remove this [switch forever until for_now anymore] vague=true cost=1.5
    - off|pause_verb|keep_back|unwanted|dont_send topics send [until for_now about all anymore forever]
    - topics no_thanks [anymore]
    - pause_verb this [switch until for_now] vague=true cost=4
    - unwanted this [anymore] vague=true cost=4
    - stop_it [for_now forever] vague=true
    - mute_verb|disable_verb|pause_verb|state_off|opt_out|dont_send|never_send any_topics [switch until for_now about all anymore forever once_more send]
    - off|unwanted|hush|no_nudges|nothing|fed_up|none about_topics [send nudges until for_now anymore forever anything]
    - off|unwanted|fed_up send any_topics [about until for_now anymore forever anything]
    - off|unwanted any_topics these|nudges [about anymore until for_now]
    - stop_sending [anymore] vague=true cost=-2
    - dont_send this [about] vague=true cost=-1
    - stop_checking [until for_now anymore]
    - disable_verb|remove [anymore forever] topic=this vague=true cost=4
    - off|pause_verb a_topic incomplete=true
    - out_of_my_sight [until for_now]
    - take_away any_topics [until for_now forever anymore] cost=1
    - wanted any_topics made_off [until for_now forever]
  ask:
    - new_topic_muted [until for_now]
    - off|pause_verb|unwanted|none|dont_send new_topic_nudges [until for_now anymore send forever]
    - dont_send|never_send about_new_topic [until for_now anymore again]
    - none any_topics anymore|forever

unmute:
  sure:
    - on|restore|state_on|opt_in topics [switch again send about all nudges go_back]
    - send|may_send|wanted|switch|give|remind_verb topics again [about send nudges switch]
    - may_send topics [about now]
    - restore this|these [again switch send about]
    - on|state_on|send|may_send|wanted this|these again [switch send about]
    - i_miss topics
    - wanted|send|give topics restore|again [about nudges send switch]
    - start send topics [about again]
    - topics again arrive
    - subscribe_to [from_now_on again] cost=-1
    - turn_on|opt_in any_topics [again send about all]
    - restore any_topics [again send about all switch]
    - send|may_send|remind_verb|on any_topics again [about send nudges switch wanted]
    - may_send|on about_topics [now send nudges]
    - switch any_topics again state_on
    - restore [again] topic=this vague=true cost=2
    - restore a_topic incomplete=true
    - on|state_on this|these [switch] vague=true cost=2
    - turn_on [again] topic=this vague=true cost=4
    - wanted any_topics made_on [again]
    - closing_on any_topics [again switch]
    - topics back_please cost=-2
    - wanted any_topics bare_on [again]
  alone:
    - topics again
    - wanted topics [send about]
    - resume topics
    - keep_sending topics
  cues: [regret]

always:
  sure:
    - always send|may_send any_topics|this|these [about nudges]
    - always topics|these let_through
    - never_hold any_topics|this|these
    - not_always any_topics|this|these [send about nudges anymore] on=false
  ask:
    - always send about_new_topic|new_topic_nudges

emergency:
  sure:
    - any_topics|these no_emergency [anymore] allowed=false
    - never_wake any_topics|these|this [about] allowed=false
    - topics|these is_emergency [again] allowed=true
    - wake any_topics|these|this [about again] allowed=true
  ask:
    - new_topic_no_emergency allowed=false
    - never_wake about_new_topic allowed=false
    - new_topic_is_emergency allowed=true

reschedule:
  sure:
    - topics new_time [switch move send may_send wanted habitually instead from_now_on about earlier_later arrive postpone a_bit is_fine time_word]
    - this|these new_time send|arrive habitually|from_now_on [instead]
    - move|postpone topics [earlier_later a_bit] incomplete=true
    - topics earlier_later [send switch a_bit arrive wanted] incomplete=true
    - topics switch time_word incomplete=true
    - this new_time move|switch|send|arrive [instead habitually from_now_on switch] vague=true cost=3
    - switch|move new_time [instead from_now_on] topic=this vague=true cost=3
    - make_it new_time [instead from_now_on] topic=this vague=true cost=3
    - topics badly_timed incomplete=true cost=-1
    - topics badly_timed new_time [switch move make_it instead from_now_on and] cost=-1

lead_time:
  sure:
    - any_topics lead remind_verb|send|switch|move|topic_noun [switch move send about remind_verb wanted arrive instead from_now_on] cost=-2
    - topics lead [switch move send about wanted arrive instead from_now_on] cost=-2

interval:
  sure:
    - any_topics every_amount check [switch only instead]
