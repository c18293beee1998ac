reminders:
  sure:
    - reminder_list [show question all pending have how_many now current bland wanted]
    - reminder_question [pending]
    - show|how_many reminder_list [question all pending have now current] lenient=true
