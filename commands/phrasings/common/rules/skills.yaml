# Tasks, skills and memory. Their wordings are close to ordinary chat, so each is explicit or names something known.
# The examples know the habits "run" and "зарядка", two tasks about a passport, and when Sam's birthday is.
add_task:
  examples:
    "add task: renew passport by 20 March": {text: renew passport, due_at: "2027-03-20T18:00"}
    "todo: buy milk, eggs and bread": {text: "buy milk, eggs and bread", due_at: null}
    add call the plumber to my tasks: {text: call the plumber}
    "добавь задачу: продлить паспорт до 20 марта": {text: продлить паспорт, due_at: "2027-03-20T18:00"}
  not: [add task, the task was hard, задача не из лёгких]

tasks:
  sure:
    - task_list [show question have all current]
  examples:
    my tasks: {}
    какие у меня задачи?: {}
  not: [what tasks do bees perform]

change_task:
  sure:
    - task_done change=done
    - task_dropped change=drop
    - task_kept change=keep
    - task_put_off [until] change=snooze
  alone:
    - triaged
  examples:
    done with the passport task: {change: done, text: passport}
    passport is done: {change: done, text: passport}
    drop 2: {change: drop, items: [2]}
    keep 1 and 3: {change: keep, items: [1, 3]}
    snooze the passport task till Monday: {change: snooze, text: passport, until: "2027-03-15T07:00"}
    задача про паспорт выполнена: {change: done, text: паспорт}
  not: [dinner is done, do 20 push-ups]

find:
  sure:
    - search_for
  examples:
    find passport: {text: passport}
    what do you know about Sam?: {text: Sam}
    search my tasks for visa: {text: visa}
    найди паспорт: {text: паспорт}
  not: [find my phone, what do you know about whales, найди рецепт борща]

calendar:
  sure:
    - agenda_question
  examples:
    how's my week?: {first_day: 2027-03-10, days: 7}
    what's on tomorrow?: {first_day: 2027-03-11, days: 1}
    how does next week look: {first_day: 2027-03-15, days: 7}
    что у меня в пятницу?: {first_day: 2027-03-12, days: 1}
  not: [what's on TV tomorrow, how's your day]

mail:
  sure:
    - mail_question
  examples:
    anything urgent in my mail?: {}
    есть что-то срочное в почте?: {}
  not: [send an urgent email to Bill]

habits:
  sure:
    - habit_list [show question have all current]
  examples:
    my habits: {}
    мои привычки: {}
  not: [old habits die hard]

track_habit:
  sure:
    - new_habit
  examples:
    "track habit: run": {text: run}
    "новая привычка: зарядка": {text: зарядка}
  not: [track my package]

did_habit:
  alone:
    - habit_done
  examples:
    did my run: {text: run}
    сделал зарядку: {text: зарядка}
  not: [did my taxes, "didn't do my run", не сделал зарядку]

drop_habit:
  sure:
    - habit_dropped
  examples:
    stop tracking run: {text: run}
    удали привычку зарядка: {text: зарядка}
  not: [stop tracking my location]

mood:
  sure:
    - mood_score
  examples:
    mood 2/5: {score: 2, out_of: 5}
    my mood today is 7 out of 10: {score: 7, out_of: 10}
    настроение 4: {score: 4}
  not: [I'm in a bad mood]

moods:
  sure:
    - mood_history [show time_past]
  examples:
    how has my mood been?: {}
    покажи моё настроение: {}
  not: [how is your mood]

workflows:
  sure:
    - off|state_off|pause_verb the_workflows [all switch] on=false
    - on|state_on|restore the_workflows [all switch again] on=true
  examples:
    turn off all workflows: {"on": false}
    включи все сценарии: {"on": true}
  not: [our workflows are a mess]

remember:
  examples:
    remember that Sam's birthday is on 3 May: {birthday: {person: Sam, month: 5, day: 3}}
    "remember: the gate code is 4711": {text: the gate code is 4711, birthday: null}
    запомни, что у Саши день рождения 3 мая: {birthday: {person: Саши, month: 5, day: 3}}
  not: [remember to call Sam, do you remember that song, "remember that time in Rome?", remember me]

forget:
  sure:
    - forget_fact
  examples:
    forget Sam's birthday: {text: Sam's birthday}
    forget that I like tea: {text: I like tea}
    forget 2: {items: [2]}
    забудь, что я люблю чай: {text: я люблю чай}
  not: [forget it, forget the weather, don't forget Sam's birthday]

about_me:
  sure:
    - known_of_me [show]
  examples:
    what do you know about me?: {}
    что ты обо мне знаешь?: {}
  not: [what do they know about me]

recent_edits:
  sure:
    - memory_edits [show question]
  examples:
    recent edits: {}
    недавние правки: {}
  not: [recent edits to the article were bad]

export:
  sure:
    - export_data
  examples:
    export my data: {}
    выгрузи мои данные: {}
  not: [what does Brazil export]

forget_me:
  sure:
    - erase_me
  examples:
    forget me: {}
    forget everything please: {}
    удали все мои данные: {}
  not: [don't forget me, не забудь меня]

wind_down:
  sure:
    - winding_down hours_range|wind_down_start [switch habitually]
  examples:
    I wind down from 23:00 to 1: {start: "23:00", end: "01:00"}
    I usually wind down at 10: {start: "22:00", end: null}
    я готовлюсь ко сну с 23 до 1: {start: "23:00", end: "01:00"}
  not: [wind down the window]
