when: Когда напомнить?
set: "Записал: {reminder}."
moved: "Перенёс: {reminder}."
cancelled: "Удалил: {reminder}."
restored: "Снова в силе: {reminder}."
in_the_past: Это {at:at}, то есть уже прошло. Когда напомнить?
too_many: У тебя {n} {n:напоминание|напоминания|напоминаний}, больше я не храню. Сначала удали какое-нибудь.
not_allowed: "{name} пока не принимает напоминания от тебя. Для этого мне нужно сказать: «{me} может ставить мне напоминания»."
heading: "Впереди:"
more: …и ещё {n}. Спроси о нужном по слову из него.
none: Напоминаний нет.
none_about: Напоминания про «{text}» нет.
none_such: Не нашёл такого напоминания. Все они видны по словам «мои напоминания».
no_text: Была просьба напомнить в это время.
from: "{name} напоминает: {text}"
described: «{text}» {when}
untitled: напоминание {when}
at: "{at:at}"
repeating: "{pattern}, ближайшее {first}"
until_done: "{when}, пока не будет сделано"
for: "{when}, кому: {name}"
by: "{when}, от кого: {name}"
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
waits_out_quiet: У адресата в это время тихие часы, так что напоминание дождётся их конца.
none_then: "На это время напоминаний нет. Ближайшее: {reminder}."
series_goes_on: "Заранее отметить один раз из серии я не умею, так что остаётся: {reminder}. Чтобы убрать всю серию, <<скажи|скажите>> «удали это напоминание»."
