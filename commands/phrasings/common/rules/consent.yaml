# How far an agent may go without asking.
waiting:
  sure:
    - whats_waiting [show now] cost=-1
  examples:
    what's waiting for me?: {}
    does anything need my approval: {}
    что ждёт моего ответа?: {}
  not: [the taxi is waiting for me]

always_allow:
  sure:
    - allow_always
  alone:
    - always_word
  examples:
    always allow this: {}
    yes, and don't ask again: {}
    всегда разрешай это: {}
  not: [never allow this, they always allow dogs]

permissions:
  sure:
    - permission_list [show question have current all]
  examples:
    permissions: {}
    what have I allowed?: {}
    мои разрешения: {}
  not: [fix the file permissions]

revoke:
  sure:
    - take_back
  examples:
    revoke 2: {items: [2]}
    revoke all permissions: {all: true}
    revoke the permission for deploys: {text: deploys}
    отзови 2: {items: [2]}
  not: [they revoked my licence, revoke my credit card]

spending:
  sure:
    - ask_first spend_anything [from_now_on always] cents=0
    - spend_nothing [from_now_on]
    - spend_freely [from_now_on]
    - ask_first spend_over [from_now_on always]
  examples:
    ask me before spending anything: {cents: 0}
    anything under 5 dollars is fine: {cents: 500}
    you can spend up to $2.50 a day without asking: {cents: 250, daily: true}
    спрашивай перед любыми тратами: {cents: 0}
    до 5 долларов можно без спроса: {cents: 500}
  not: [how much did I spend on food, what is my spending limit, find a hotel under 50 dollars]

tolerance:
  sure:
    - ask_first risky_step [from_now_on always]
    - no_need_to_ask allowed_step [from_now_on]
  examples:
    ask me before posting anything public: {dimension: privacy, level: internal}
    ask me before sharing anything: {dimension: privacy, level: none}
    no need to ask before expensive jobs: {dimension: compute, level: expensive}
    спрашивай перед публикацией: {dimension: privacy, level: internal}
  not: [ask me before dinner]
