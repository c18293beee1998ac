# Teaching a phrase fits no rule, and is read by `interpret/lessons.py`.
show_phrases:
  sure:
    - phrase_list [show question have all current]

forget_phrase:
  sure:
    - phrase_dropped
