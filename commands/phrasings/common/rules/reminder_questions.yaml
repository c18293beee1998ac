# Most ways to ask have no rule: see `asked_for` in the lexicon.
reminders:
  sure:
    - remaining_reminders
