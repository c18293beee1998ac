at: в {at}
on: "{at:at}"
starts: У тебя «{title}» {when}.
placed: У тебя «{title}» {when} ({place}).
prepare: "В заметках: «{note}»."
prepare_later: («{note}»)
then: "Дальше без перерыва до {until}:"
offer: Напомнить ещё раз в {at}, чтобы подключиться?
join: "Подключиться: {title} {link}"
