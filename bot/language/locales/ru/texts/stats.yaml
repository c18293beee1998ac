nothing: За последние {days} {days:день|дня|дней} мне ничего не предлагали.
offered: За последние {days} {days:день|дня|дней} мне предложили {offered} {offered:сообщение|сообщения|сообщений}, и я {fates}.
nudged: сразу отправил {n}
digested: оставил для дайджеста {n}
held: придержал {n}
opinions: Тебе {opinions}.
liked: понравилось {n}
disliked: не пригодилось {n}
unanswered: Без ответа осталось {n}.
favourite: Больше всего тебе нравится тема {favourite:topic}.
least: Меньше всего нужна тема {least:topic}.
wrongly_held: Зря придержал {wrongly_held} и сделал выводы.
ask_for_numbers: "[[Напиши «покажи цифры», и я разложу по темам.]]"
topic: "• {topic:topic}: отправлено {nudged}, в дайджестах {digested}, придержано {held}, понравилось {liked}, не пригодилось {disliked}"
