# The English file says what these must not claim.
closed: "Отметил: «{text}» (напоминание было {at:at})."
closed_early: "Отметил: «{text}», так что {at:at} напоминать не буду."
noted: "Отметил: «{text}»."
next_one: Следующее — {at:at}.
next: Напоминание «{text}» ещё впереди, {at:at}.
reopened: С «{text}» {at:at} отметка «сделано» снята.
nothing_to_close: Не понял, о каком напоминании речь, так что ничего не отметил. <<Назови|Назовите>> его, например «таблетку выпила».
none: Напоминаний ещё не было, так что записей у меня нет.
not_today: Сегодня отметки ещё не было.
none_then: За это время записей у меня нет.
not_yours: О чужих напоминаниях я рассказываю, только если их <<ставишь ты|ставите вы>>, а такого ({name}) не нахожу.
last_done: В последний раз «сделано» было {at:at}.
count: "«{text}» {since:since_day}: сделано {done} из {n}."
missed: "Пропущено или не отмечено — {n} {n:раз|раза|раз}: {times}."
skips: Ещё {n} {n:раз|раза|раз} я не напоминал, как и договаривались.
done: Да, «{text}» отмечено как сделанное {at:at}.
done_theirs: Да, «{text}» отмечено как сделанное {at:at} ({name}).
rang: Отметки нет. Про «{text}» я напоминал {due:at}, ответа не было.
rang_theirs: Отметки нет. «{text}» я отправил {at:at}, {name} пока не отвечает.
seen: Точно не знаю. На «{text}» был ответ {at:at}, но не «сделано».
seen_theirs: На «{text}» есть ответ {at:at} ({name}), но не «сделано».
snoozed: Пока нет. «{text}» отложено {at:at}.
snoozed_theirs: Пока нет. «{text}» отложено {at:at} ({name}).
skipped: Напоминание «{text}» {due:at} было пропущено.
skipped_theirs: Напоминание «{text}» {due:at} было пропущено.
unsent: Не знаю. Напоминание «{text}» {due:at} не пришло.
unsent_theirs: Не знаю. Напоминание «{text}» {due:at} не дошло ({name}).
waiting: Отметки нет. Напоминание «{text}» {due:at} ещё ждёт.
waiting_theirs: «{text}» ещё не дошло ({name}).
sending: Отметки нет. Напоминание «{text}» {due:at} ещё в пути.
sending_theirs: «{text}» ещё не дошло ({name}).
when: "{weekday} в {clock}"
