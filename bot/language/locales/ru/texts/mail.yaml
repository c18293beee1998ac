someone: Кто-то
no_subject: без темы
timed: "{at:at}"
untimed: "{at:day}"
urgent: "{sender} пишет <<тебе|вам>>, и похоже, это срочно: «{subject}»."
urgent_by: "{sender} пишет <<тебе|вам>> по срочному делу, срок — {when}: «{subject}»."
deadline: "{sender} ждёт от <<тебя|вас>> ответа, срок — {when}: «{subject}»."
known_sender: "Пишет {sender}, а эти письма для <<тебя|вас>> обычно важны: «{subject}»."
written: "<<Тебе|Вам>> пишет {sender}: «{subject}»."
later: Если сейчас неудобно, <<скажи|скажите>> «позже».
offer: Напомнить {at:at}?
answer: "Разобраться с письмом: {subject} ({sender})"
