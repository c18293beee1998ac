# How far an agent may go without asking.
waiting:
  sure:
    - whats_waiting [show now] cost=-1

always_allow:
  sure:
    - allow_always
  alone:
    - always_word

permissions:
  sure:
    - permission_list [show question have current all]

revoke:
  sure:
    - take_back

spending:
  sure:
    - ask_first spend_anything [from_now_on always] cents=0
    - spend_nothing [from_now_on]
    - spend_freely [from_now_on]
    - ask_first spend_over [from_now_on always]

tolerance:
  sure:
    - ask_first risky_step [from_now_on always]
    - no_need_to_ask allowed_step [from_now_on]
