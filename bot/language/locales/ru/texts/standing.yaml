rules: "Я настроен так: {rules}."
no_rule: Для темы {topic:topic} правил нет, она не отключена.
hold_on: Тихий режим включён.
hold_off: Тихий режим не включён.
urgent_only_on: Режим «только срочное» включён.
urgent_only_off: Режим «только срочное» не включён.
muted: "Вот что я не присылаю или придерживаю:"
nothing_muted: Отключённых тем нет.
digest: Дайджест приходит в {clock}, если за день что-то накопилось.
daily: Я присылаю {topic:object} в {clock}.
weekly: Я присылаю {topic:object} {days} в {clock}.
ahead: Я присылаю {topic:object} за {lead}.
as_needed: Я присылаю {topic:object}, когда есть повод.
not_sent: Сейчас я не присылаю {topic:object}.
was_not_quiet: Тихий режим и не был включён, так что ничего не изменилось.
waiting_one: «{text}» пока ждёт
waiting_many: «{text}» и ещё {n} пока ждут
waits: "{what}, потому что {because}."
waits_until: "{what}, как минимум {until:until}, потому что {because}."
more_wait: Остальное покажу, если <<спросишь|спросите>> «что пропущено?».
