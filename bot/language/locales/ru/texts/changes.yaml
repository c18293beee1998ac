cancelled: У тебя отменилось событие «{title}» {was:at}.
cancelled_day: У тебя отменилось событие «{title}» {was:day}.
gone: Из твоего календаря пропало событие «{title}» {was:at}.
gone_day: Из твоего календаря пропало событие «{title}» {was:day}.
shifted: «{title}» {was:day} у тебя теперь в {new}, а не в {old}.
moved: «{title}» у тебя теперь {now:at}, а не {was:at}.
moved_day: «{title}» у тебя теперь {now:day}, а не {was:day}.
and_later: "Следующие даты тоже изменились: {n}."
check_booking: Если это не твоих рук дело, проверь бронь поскорее.
freed: Освободилось {span}.
now_clashes: В это же время у тебя «{title}», так что придётся выбирать.
reminder_follows: Напомню уже к новому времени.
mail_cancelled: "{sender} пишет тебе об отмене: «{subject}». Лучше открыть сейчас, вдруг придётся менять планы."
mail_moved: "{sender} пишет тебе о переносе: «{subject}». Лучше открыть сейчас и проверить, подходит ли новое время."
free_ends: Бесплатная отмена для «{subject}» ({sender}) заканчивается {when}.
decide: "Оставить или отменить: {subject} ({sender})"
