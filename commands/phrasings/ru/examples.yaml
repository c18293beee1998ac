# For each intent, messages with the fields that they give, and near misses.
# tests/commands/reading.py says for whom they are read, and when.
feedback:
  examples:
    уже неактуально: {outcome: irrelevant}

snooze:
  examples:
    отложи на час: {until: "2027-03-10T11:15"}

remind:
  examples:
    напомни Бобу завтра в 7 вечера купить хлеб: {at: "2027-03-11T19:00", text: купить хлеб, person: bob}
    по будням в 18:00 напоминай закрыть задачи: {repeat: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"}

reminders:
  examples:
    мои напоминания: {text: null}

cancel:
  examples:
    удали напоминание про аптеку: {text: аптеку}
  not: [не удаляй напоминание про аптеку]

move_reminder:
  examples:
    перенеси напоминание про аптеку на завтра в 10: {text: аптеку, at: "2027-03-11T10:00", keep: null}

allow_reminders:
  examples:
    разреши Бобу присылать мне напоминания: {person: bob, allowed: true}

quiet:
  examples:
    помолчи часик: {until: "2027-03-10T11:15"}
    не беспокой до завтрашнего вечера: {until: "2027-03-11T18:00"}
  not: [у стиралки есть тихий режим]

resume:
  examples:
    хватит молчать: {}

enable:
  examples:
    можешь писать мне первым: {}
  not: [включи свет]

disable:
  examples:
    отключи все уведомления насовсем: {}

urgent_only:
  examples:
    до пятницы только самое важное: {until: "2027-03-12T07:00"}
  not: [начальник пишет только по срочным делам]

normal:
  examples:
    обычный режим: {}

more:
  examples:
    пиши почаще: {}

less:
  examples:
    ты задолбал спамить, давай реже: {}

daily_limit:
  examples:
    не больше трёх сообщений в день: {count: 3}

min_gap:
  examples:
    между сообщениями минимум час: {minutes: 60}

quiet_hours:
  examples:
    никогда не пиши раньше 9 утра: {start: null, end: "09:00"}
  not: [у ребенка тихий час с 13 до 15]

quiet_hours_off:
  examples:
    можешь писать и ночью: {}

timezone:
  examples:
    переехал в Тбилиси, поменяй время: {zone: Asia/Tbilisi}
  not: [я не в Токио]

voice:
  examples:
    пиши теплее: {style: warm}

address:
  examples:
    давай на ты: {form: familiar}
    можно на «ты»: {form: familiar}
    давайте перейдём на ты: {form: familiar}
    не надо ко мне на вы: {form: familiar}
    обращайтесь на вы: {form: polite}
    Обращайтесь ко мне на «вы», пожалуйста: {form: polite}
    не надо на ты: {form: polite}
  not: [мы с начальником на ты, я с техникой на вы]

trial:
  examples:
    включи пробный режим на 2 дня: {"on": true, until: "2027-03-12T10:15"}

waiting:
  examples:
    что ждёт моего ответа?: {}

always_allow:
  examples:
    всегда разрешай это: {}

permissions:
  examples:
    мои разрешения: {}

revoke:
  examples:
    отзови 2: {items: [2]}

spending:
  examples:
    спрашивай перед любыми тратами: {cents: 0}
    до 5 долларов можно без спроса: {cents: 500}

tolerance:
  examples:
    спрашивай перед публикацией: {dimension: privacy, level: internal}

why:
  examples:
    зачем ты мне это пишешь: {about: sent}

missed:
  examples:
    я что-нибудь пропустила: {}

settings:
  examples:
    а дайджест отключен?: {}

stats:
  examples:
    покажи стату: {}

undo:
  examples:
    верни как было: {}

help:
  examples:
    помощь: {}

reflect:
  examples:
    проведи рефлексию: {}

next_page:
  examples:
    ещё: {}

add_task:
  examples:
    "добавь задачу: продлить паспорт до 20 марта": {text: продлить паспорт, due_at: "2027-03-20T18:00"}
  not: [задача не из лёгких]

tasks:
  examples:
    какие у меня задачи?: {}

change_task:
  examples:
    задача про паспорт выполнена: {change: done, text: паспорт}

find:
  examples:
    найди паспорт: {text: паспорт}
  not: [найди рецепт борща]

calendar:
  examples:
    что у меня в пятницу?: {first_day: 2027-03-12, days: 1}

mail:
  examples:
    есть что-то срочное в почте?: {}

habits:
  examples:
    мои привычки: {}

track_habit:
  examples:
    "новая привычка: зарядка": {text: зарядка}

did_habit:
  examples:
    сделал зарядку: {text: зарядка}
  not: [не сделал зарядку]

drop_habit:
  examples:
    удали привычку зарядка: {text: зарядка}

mood:
  examples:
    настроение 4: {score: 4}

moods:
  examples:
    покажи моё настроение: {}

workflows:
  examples:
    включи все сценарии: {"on": true}

remember:
  examples:
    запомни, что у Саши день рождения 3 мая: {birthday: {person: Саши, month: 5, day: 3}}

forget:
  examples:
    забудь, что я люблю чай: {text: я люблю чай}

about_me:
  examples:
    что ты обо мне знаешь?: {}

recent_edits:
  examples:
    недавние правки: {}

export:
  examples:
    выгрузи мои данные: {}

forget_me:
  examples:
    удали все мои данные: {}
  not: [не забудь меня]

wind_down:
  examples:
    я готовлюсь ко сну с 23 до 1: {start: "23:00", end: "01:00"}

mute:
  examples:
    не присылай итоги недели: {topic: weekly_recap}
  not: [не отключай дайджест]

unmute:
  examples:
    включи уведомления о почте: {topic: email_urgency}

always:
  examples:
    всегда сообщай про бэкапы: {topic: backup_failed}

emergency:
  examples:
    не буди меня из-за бэкапов: {topic: backup_failed, allowed: false}

reschedule:
  examples:
    дайджест присылай в 19:00: {topic: digest, time: "19:00"}

lead_time:
  examples:
    напоминай о встречах за час: {topic: event_reminders, minutes: 60}

interval:
  examples:
    проверяй почту раз в час: {topic: email_urgency, minutes: 60}

rule:
  examples:
    не пиши про бэкапы по выходным: {how: hold, what: [{name: бэкапы}], when: [{days: [sat, sun]}]}
    отключи бэкапы, кроме ошибок: {how: never, what: [{name: бэкапы}], unless: [{news: bad}]}
    тишина завтра с 14 до 16: {how: hold, what: [], since: "2027-03-11T14:00", until: "2027-03-11T16:00"}
    если я не отвечу на тревогу за 10 минут, сообщи Бобу: {how: escalate, what: [], to: [bob], after_minutes: 10}
    сообщай про wiki, только если это длится 30 минут: {how: wait, what: [{name: wiki}], after_minutes: 30}
    скажи, когда nas поднимется: {how: all_clear, what: [{name: nas}], once: true}
  not: ["скажи, когда Боб вернётся", по выходным в офисе тихо, выключи свет в 10, придержи дверь]

change_rule:
  examples:
    правило 2 с 19 до 21: {items: [2], starts: ["19:00"], ends: ["21:00"]}
    до пятницы вместо четверга: {items: [], until: "2027-03-12T07:00"}
  not: [куплю чай вместо кофе, встретимся в пятницу вместо четверга]

drop_rule:
  examples:
    удали правило 2: {items: [2]}
    удали правила 1 и 3: {items: [1, 3]}
    отмени все правила: {all: true}
  not: [в школе отменили правило, не удаляй правило 2]

show_rules:
  examples:
    какие у меня фильтры: {}
    о чём я тебя просил?: {}
  not: [правила есть правила, 'как правило, я встаю рано']
show_emergency_advice:
  examples:
    Мне плохо, позвони Ане: {}
  not: [мне плохо слышно, сервер упал]
tell:
  examples:
    передай Бобу, что я задержусь: {person: bob}
  not: [напомни в 6 сказать Ане]


teach_phrase:
  examples:
    когда я говорю „уложила“, помолчи два часа: {phrase: уложила, meaning: помолчи два часа}
    когда я говорю уложила помолчи два часа: {phrase: уложила, meaning: помолчи два часа}
    если я напишу «зал», это значит только срочное на 90 минут: {phrase: зал, meaning: только срочное на 90 минут}
    «споки» значит не пиши до 7: {phrase: споки, meaning: не пиши до 7}
    "запомни: если скажу за рулём, то не пиши час": {phrase: за рулём, meaning: не пиши час}
    помолчите два часа, когда я скажу "уложила": {phrase: уложила, meaning: помолчите два часа}
  not:
    - когда я говорю по телефону, не пиши мне
    - я на встрече, значит помолчи час
    - если я говорю нет значит нет

forget_phrase:
  examples:
    забудь фразу «уложила»: {text: уложила}
    забудь фразу споки: {text: споки}
    удали все мои фразы: {all: true}

show_phrases:
  examples:
    мои фразы: {}
    какие у меня фразы?: {}
  not: [это всё пустые фразы]
