# Tasks, skills and memory. Their wordings are close to ordinary chat, so each is explicit or names something known.
tasks:
  sure:
    - task_list [show question have all current]
    - todo_list [show question have all current asks_agenda todo_filler agenda_lead agenda_time]
    - asks_todo todo_list [todo_filler agenda_lead]
    - other_list show|question [show question have all todo_filler] incomplete=true
  alone:
    - asks_todo [todo_filler agenda_lead]
    - other_list incomplete=true

change_task:
  sure:
    - task_done change=done
    - task_dropped change=drop
    - task_kept change=keep
    - task_put_off [until] change=snooze
  alone:
    - triaged

find:
  sure:
    - search_for

calendar:
  sure:
    - agenda_question
    - asks_agenda agenda_time [agenda_word agenda_filler agenda_lead agenda_hour]
    - agenda_word asks_agenda|hints_at_agenda|shows_agenda agenda_time [agenda_word agenda_filler agenda_lead agenda_hour]
    - own_agenda asks_agenda|hints_at_agenda|shows_agenda [agenda_filler agenda_lead]
    - asks_about_plan named_plan [plan_filler plan_noun agenda_lead agenda_time] cost=1
    - asks_if_free [agenda_filler agenda_lead]
    - own_plan_question [plan_filler agenda_lead agenda_time]
    - asks_whats_next [agenda_word agenda_filler agenda_lead agenda_time] next_only=true
  aside:
    - hints_at_agenda agenda_time [agenda_filler agenda_lead agenda_hour]
    - agenda_word agenda_time
    - own_agenda

mail:
  sure:
    - mail_question

habits:
  sure:
    - habit_list [show question have all current]

track_habit:
  sure:
    - new_habit

did_habit:
  alone:
    - habit_done

drop_habit:
  sure:
    - habit_dropped

mood:
  sure:
    - mood_score

moods:
  sure:
    - mood_history [show time_past]

workflows:
  sure:
    - off|state_off|pause_verb the_workflows [all switch] on=false
    - on|state_on|restore the_workflows [all switch again] on=true

forget:
  sure:
    - forget_fact

about_me:
  sure:
    - known_of_me [show]

recent_edits:
  sure:
    - memory_edits [show question]

export:
  sure:
    - export_data

forget_me:
  sure:
    - erase_me

wind_down:
  sure:
    - winding_down hours_range|wind_down_start [switch habitually]
