nothing: За последние {days} {days:день|дня|дней} мне ничего не предлагали.
offered: >-
  За последние {days} {days:день|дня|дней} мне предложили {offered} {offered:сообщение|сообщения|сообщений}.
  Отправил сразу {nudged}, оставил для дайджеста {digested}, придержал {held}.
answered: Ответ получили {answered} из {nudged}; всего понравилось {liked}, не пригодилось {disliked}.
favourite: Больше всего тебе нравится тема {favourite:topic}.
least: Меньше всего нужна тема {least:topic}.
wrongly_held: Зря придержал {wrongly_held} и сделал выводы.
ask_for_numbers: "[[Напиши «покажи цифры», и я разложу по темам.]]"
topic: "• {topic:topic}: отправлено {nudged}, в дайджестах {digested}, придержано {held}, понравилось {liked}, не пригодилось {disliked}"
