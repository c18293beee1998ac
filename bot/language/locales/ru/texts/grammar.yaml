plural: "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
and: "{first} и {last}"
minutes: "{n} мин"
hours: "{n} ч"
days: "{n} {n:день|дня|дней}"
months: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
at:
  weekdays: &weekdays [в понедельник, во вторник, в среду, в четверг, в пятницу, в субботу, в воскресенье]
  yesterday: вчера в {clock}
  today: сегодня в {clock}
  tomorrow: завтра в {clock}
  weekday: "{weekday} в {clock}"
  date: "{day} {month} в {clock}"
  year: "{day} {month} {year} года в {clock}"
until: &until
  weekdays: &genitive [понедельника, вторника, среды, четверга, пятницы, субботы, воскресенья]
  yesterday: до {clock} вчера
  today: до {clock}
  tomorrow: до завтра, {clock}
  weekday: до {weekday}, {clock}
  date: до {day} {month}, {clock}
  year: до {day} {month} {year} года, {clock}
by: *until
from:
  weekdays: *genitive
  yesterday: "{clock} вчера"
  today: "{clock}"
  tomorrow: "{clock} завтра"
  weekday: "{clock} {weekday}"
  date: "{clock} {day} {month}"
  year: "{clock} {day} {month} {year} года"
from_day:
  weekdays: *genitive
  yesterday: вчерашнего дня
  today: сегодняшнего дня
  tomorrow: завтрашнего дня
  weekday: "{weekday}"
  date: "{day} {month}"
  year: "{day} {month} {year} года"
since_day:
  weekdays: [с понедельника, со вторника, со среды, с четверга, с пятницы, с субботы, с воскресенья]
  yesterday: со вчерашнего дня
  today: с сегодняшнего дня
  tomorrow: с завтрашнего дня
  weekday: "{weekday}"
  date: с {day} {month}
  year: с {day} {month} {year} года
# For what has happened, where "today" goes without saying.
lately: в {clock}
day:
  weekdays: *weekdays
  yesterday: вчера
  today: сегодня
  tomorrow: завтра
  weekday: "{weekday}"
  date: "{day} {month}"
  year: "{day} {month} {year} года"
zone: «{city}»
cities: {Moscow: Москва, Kaliningrad: Калининград, Samara: Самара, Yekaterinburg: Екатеринбург, Omsk: Омск,
         Novosibirsk: Новосибирск, Krasnoyarsk: Красноярск, Irkutsk: Иркутск, Yakutsk: Якутск, Vladivostok: Владивосток,
         Kyiv: Киев, Kiev: Киев, Minsk: Минск, Riga: Рига, Vilnius: Вильнюс, Tallinn: Таллин, Chisinau: Кишинёв,
         Tbilisi: Тбилиси, Yerevan: Ереван, Baku: Баку, Almaty: Алматы, Tashkent: Ташкент, Bishkek: Бишкек,
         Berlin: Берлин, London: Лондон, Paris: Париж, Rome: Рим, Madrid: Мадрид, Lisbon: Лиссабон, Prague: Прага,
         Warsaw: Варшава, Vienna: Вена, Amsterdam: Амстердам, Helsinki: Хельсинки, Belgrade: Белград, Athens: Афины,
         Istanbul: Стамбул, Jerusalem: Иерусалим, Cairo: Каир, Dubai: Дубай, Bangkok: Бангкок, Singapore: Сингапур,
         Shanghai: Шанхай, Seoul: Сеул, Tokyo: Токио, Sydney: Сидней, New York: Нью-Йорк, Chicago: Чикаго,
         Los Angeles: Лос-Анджелес, Toronto: Торонто}
topic: «{name}»
object: сообщения по теме {topic}
# In the accusative, as after "присылать".
objects:
  morning_calendar: утреннюю сводку
  email_urgency: срочные письма
  event_reminders: напоминания о встречах
  evening_prep: план на завтра
  travel_support: подсказки к поездкам
  cancellation_protector: сообщения об отменах и переносах
  streak_saver: напоминания о привычках
  weekly_recap: итоги недели
  birthday_reminder: напоминания о днях рождения
  deadline_countdown: напоминания о сроках
  mood_pattern: сообщения о настроении
  superpower_insight: мои наблюдения
  monday_briefing: сводку на неделю
  unreadable_source: сообщения о недоступных календарях и почте
  flapping: недельную строку о беспокойных тревогах
  unanswered: чужие напоминания без ответа
  silent_source: сообщения о замолчавших источниках
  reflection: то, что я о <<тебе|вас>> узнаю
  digest: дайджест
  reminders: <<твои|ваши>> напоминания
  tasks: напоминания о задачах
# In quotes, so that a sentence can say "тема …" and need no case ending.
topics:
  morning_calendar: «утренняя сводка»
  email_urgency: «срочная почта»
  event_reminders: «напоминания о встречах»
  evening_prep: «план на завтра»
  travel_support: «поездки»
  cancellation_protector: «отмены и переносы»
  streak_saver: «серии»
  weekly_recap: «итоги недели»
  birthday_reminder: «дни рождения»
  deadline_countdown: «сроки»
  mood_pattern: «настроение»
  superpower_insight: «наблюдения»
  monday_briefing: «сводка на неделю»
  unreadable_source: «недоступные календари и почта»
  flapping: «беспокойные тревоги»
  unanswered: «чужие напоминания без ответа»
  silent_source: «замолчавшие источники»
  reflection: «что я о <<тебе|вас>> узнаю»
  digest: «дайджест»
  reminders: «напоминания»
  tasks: «задачи»
