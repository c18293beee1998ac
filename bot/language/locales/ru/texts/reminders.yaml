when: Когда напомнить?
set: "Напомню: {reminder}."
moved: "Перенёс: {reminder}."
cancelled: "Удалил: {reminder}."
restored: "Снова в силе: {reminder}."
in_the_past: Это {at:at}, то есть уже прошло. Когда напомнить?
too_many: У <<тебя|вас>> {n} {n:напоминание|напоминания|напоминаний}, больше я не храню. Сначала <<удали|удалите>> какое-нибудь.
not_allowed: "{name} пока не принимает напоминания от <<тебя|вас>>. Для этого мне нужно сказать: «{me} может ставить мне напоминания»."
heading: "Впереди:"
more: …и ещё {n}. <<Спроси|Спросите>> о нужном по слову из него.
none: Напоминаний нет.
none_about: Напоминания про «{text}» нет.
none_such: Не нашёл такого напоминания. Все они видны по словам «мои напоминания».
no_text: Напоминаю, как договаривались.
described: «{text}» {when}
untitled: напоминание {when}
at: "{at:at}"
repeating: "{pattern}, ближайшее {first}"
until_done: "{when}, пока не будет сделано"
by: "{when}, просит {name}"
every_minutely: каждую минуту
every_hourly: каждый час
every_daily: каждый день
every_weekly: каждую неделю
every_monthly: каждый месяц
every_yearly: каждый год
every_n_minutely: раз в {n} {n:минуту|минуты|минут}
every_n_hourly: раз в {n} {n:час|часа|часов}
every_n_daily: раз в {n} {n:день|дня|дней}
every_n_weekly: раз в {n} {n:неделю|недели|недель}
every_n_monthly: раз в {n} {n:месяц|месяца|месяцев}
every_n_yearly: раз в {n} {n:год|года|лет}
weekdays: по будням
weekends: по выходным
on: по {days}
on_days: [понедельникам, вторникам, средам, четвергам, пятницам, субботам, воскресеньям]
at_hours: "{pattern} в {clocks}"
times: "{pattern}, всего {n} {n:раз|раза|раз}"
changed: "Исправил: {reminder}."
none_then: "На это время напоминаний нет. Ближайшее: {reminder}."
will_say: В напоминании будет «{text}».
from_reminder: "{name} напоминает: {text}"
from_message: "💬 {name} передаёт: {text}"
from_plea: "{name} срочно передаёт: {text}"
for: "{when}; кто получит — {name}"
you: <<ты|вы>>
everyone: все
next: "Ближайшее: {reminder}."
next_times: "Придёт {times}."
last: "{pattern}, последнее {at:at}"
through: "{pattern} (в последний раз {at:day})"
within_hours: "{pattern} {every} с {start} до {end}"
some_dates: всего {n} {n:раз|раза|раз}
in_zone: "{pattern} (время: {zone:zone})"
but_not: "{pattern}, но не буду напоминать {gaps}"
but_at: "{pattern} (в виде исключения — {times})"
and_at: "{pattern} и ещё {times}"
paused: пока на паузе — до <<твоего|вашего>> слова
paused_from: "{since:since_day} на паузе — до <<твоего|вашего>> слова"
gap_day: "{since:day}"
gap_days: "{since:since_day} до {last:from_day} включительно"
gap_until: "{until:until}"
gap_hours: "с {since:from} {until:until}"
nags: "{when} и потом раз в {every}, пока не будет сделано"
nags_some: "{when} и, если не будет сделано, ещё {n} {n:раз|раза|раз} через {every}"
reports: "{when}; сообщу, когда будет сделано"
tied: "{first} ({tie}; если событие сдвинется, сдвину и напоминание)"
tied_every: "каждый раз {tie}, ближайшее {first}"
tied_through: "{pattern}, и так до {at:from_day} включительно"
tie_before: за {span} до события «{title}»
tie_after: через {span} после начала события «{title}»
tie_at: в начале события «{title}»
tie_before_end: за {span} до конца события «{title}»
tie_after_end: через {span} после события «{title}»
tie_at_end: в конце события «{title}»
tie_same_day: в день события «{title}»
tie_days: за {n} {n:день|дня|дней} до события «{title}»
event_moved: «{title}» теперь {start:at}, так что про «{text}» напомню {at:at}.
event_cancelled: События «{title}» больше нет в календаре, так что напоминание «{text}» я убрал.
one_cancelled: События «{title}» {start:day} больше нет в календаре, так что в тот раз про «{text}» не напомню.
gone_by: По новому времени ({zone:zone}) {clock} уже прошло, так что «{text}» один раз пропускаю. Следующее — {at:at}.
gone_by_last: По новому времени ({zone:zone}) {clock} уже прошло, так что «{text}» пропускаю. Это было последнее.
none_left: У напоминания «{text}» не осталось ни одного раза, так что оно закончилось. Вернуть можно словом «<<отмени|отмените>>».
which_time: Это напоминание приходит несколько раз, так что я ничего не менял. <<Уточни|Уточните>>, например «<<перенеси|перенесите>> вечернее на 21:00».
too_often: Выходит больше {n} разных времён, а больше в одном напоминании я не храню. Ничего не изменилось.
not_yours_to_change: Это общее напоминание, и менять его может только {name}. Для себя его можно удалить.
left: Про «{text}» <<тебе|вам>> больше не напомню. Остальным — по-прежнему.
waits_out_quiet: "{name} в это время просит не беспокоить, так что подожду {until:until}."
will_tell: "Передам: {reminder}."
receipt: "{lines}"
receipt_sent: "Отправил ({names}): «{text}»"
receipt_waits_until: "Пока не отправил ({names}): «{text}» ждёт {at:until}. Сообщу, когда уйдёт."
receipt_waits: "Пока не отправил ({names}): «{text}» придётся подождать. Сообщу, когда уйдёт."
receipt_stuck: "Пока не отправил ({names}): «{text}» не проходит. Пробую дальше и сообщу, когда уйдёт."
receipt_refused: "Не отправил ({names}): передать «{text}» не удалось."
will_report: Как только ответят, сразу сообщу.
gone_already: Сообщение уже ушло, и вернуть его я не могу. Можно отправить ещё одно.
done_by: "Сделано ({name}): {text}"
seen_by: "Прочитано ({name}): {text}"
not_done_after_all: "Отметка «сделано» снята ({name}): {text}"
not_by_the_second: Чаще раза в минуту я напоминать не умею, так что ничего не поставил.
one_moved_away: «{title}» теперь {start:at}, так что в тот раз про «{text}» не напомню.
but_paused: "{pattern}, но {pause}"
next_times_and_on: "Ближайшие — {times}."
and_paused: "{pattern}, и {pause}"
