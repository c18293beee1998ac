today: сегодня
days: за {days} {days:день|дня|дней}
nothing: Для <<тебя|вас>> {period} ничего не приходило.
offered: Всего {period} для <<тебя|вас>> набралось {offered} {offered:сообщение|сообщения|сообщений}.
fates: Я {fates}.
rang: отвлёк {rings} {rings:раз|раза|раз}
rang_with: отвлёк {rings} {rings:раз|раза|раз}, чтобы передать {nudged} из них
digested: оставил для дайджеста {digested}
held: придержал {held}
reminders: "<<Твои|Ваши>> напоминания прозвенели {reminders} {reminders:раз|раза|раз}."
opinions: "<<Тебе|Вам>> {opinions}."
liked: пригодилось {liked}
disliked: не пригодилось {disliked}
unanswered: Без ответа я остался {unanswered} {unanswered:раз|раза|раз}.
favourite: Полезнее всего тема {favourite:topic}.
least: Меньше всего нужна тема {least:topic}.
wrongly_held: Зря придержал {wrongly_held} и учту это.
ask_for_numbers: "[[<<Скажи|Скажите>> «<<покажи|покажите>> цифры», и я разложу по темам.]]"
by_topic: "По темам {period}:"
topic: "• {topic:topic}: {counts}"
count_nudged: отправил {n}
count_digested: в дайджесте {n}
count_held: придержал {n}
count_liked: пригодилось {n}
count_disliked: не пригодилось {n}
more_topics: И ещё {n} {n:тема|темы|тем}.
