tier_0: "{source} не может сделать это за <<тебя|вас>>: {summary}"
tier_1: "{source} предлагает: {summary}"
tier_2: "{source} просит <<твоего|вашего>> согласия: {summary}"
tier_3: "{source} взялся за дело, но о результате не сообщил: {summary}"
tier_4: "{source} взялся за дело: {summary}"
risk: <<Учти|Учтите>>, что {risks}.
how: <<Поставь|Поставьте>> ✅, чтобы разрешить, или ❌, чтобы отказать. Если не <<ответишь|ответите>> {at:until}, сочту это отказом.
how_numbered: <<Ответь|Ответьте>> «да {n}» или «нет {n}». Если не <<ответишь|ответите>> {at:until}, сочту это отказом.
review: Всё правильно? 👍 или 👎
done: "{source} выполнил: {summary} — {result}"
failed: "{source} не справился: {summary} — {result}"
was_approved: "✅ {source} получил <<твоё|ваше>> согласие {at:lately}: {summary}"
was_rejected: "❌ {source} получил отказ {at:lately}: {summary}"
was_expired: "⌛ Запрос закрыт, и {source} этого не сделает: {summary}"

risk_money: это стоит {amount}
risk_privacy_internal: это раскроет личные сведения
risk_privacy_public: это увидят все
risk_accuracy_consequential: у ошибки будут последствия
risk_accuracy_critical: ошибка обойдётся дорого
risk_compute_expensive: нужно много вычислений
risk_reversibility_trivial: это легко отменить
risk_reversibility_moderate: отменить это непросто
risk_reversibility_irreversible: отменить это нельзя
risk_regret_potential_medium: об этом можно пожалеть
risk_regret_potential_high: об этом можно сильно пожалеть
risk_inference_uncertainty_medium: это идея самого агента
risk_inference_uncertainty_high: агент не уверен, что <<тебе|вам>> это нужно

approved: "Разрешено, на один раз. {source} может действовать: {summary}"
rejected: "Отказано. {source} этого не сделает: {summary}"
already_approved: Согласие уже дано, и агент о нём знает. Отозвать его я не могу.
already_rejected: Отказ я уже передал. Если <<решишь|решите>> иначе, пусть агент спросит заново.
already_expired: Этот запрос уже закрыт и считается отказом. Агенту нужно спросить заново.
already_over: Все эти запросы уже закрыты.
waiting: "Ждёт <<твоего|вашего>> ответа:"
more_waiting: "…и ещё {n}. Покажу, когда <<разберёшься|разберётесь>> с этими."
nothing_waiting: <<Твоего|Вашего>> ответа ничего не ждёт.

confirm_looser: "Это даст агентам больше свободы. Будет так: {result} Сделать?"
no_such_tolerance: Такого я установить не могу, поэтому ничего не изменил.
tolerated_spending: Без спроса агенты могут тратить до {each} за раз и до {daily} в день.
tolerated_no_spending: Агенты должны спрашивать перед любой тратой.
tolerated_privacy_none: Агенты должны спрашивать, прежде чем чем-то делиться.
tolerated_privacy_internal: Агенты могут делиться сведениями в частном порядке, но перед публикацией должны спросить.
tolerated_privacy_public: Агенты могут публиковать без спроса.
tolerated_accuracy_low_stakes: <<Ты проверяешь|Вы проверяете>> всё, где у ошибки есть последствия.
tolerated_accuracy_consequential: <<Ты проверяешь|Вы проверяете>> то, где ошибка обойдётся дорого.
tolerated_accuracy_critical: Цена ошибки сама по себе не повод для проверки.
tolerated_compute_instant: Агенты должны спрашивать перед любой долгой задачей.
tolerated_compute_background: Агенты должны спрашивать перед дорогими вычислениями.
tolerated_compute_expensive: Агенты могут запускать дорогие вычисления без спроса.

allow_which: Какой именно запрос? <<Напиши|Напишите>> это в ответ на сообщение, где только он.
never_always: Это нельзя отменить или об этом можно сильно пожалеть, поэтому я буду спрашивать каждый раз.
agent_wants_to_ask: "{source} сам хочет каждый раз получать <<твоё|ваше>> согласие, так что постоянное разрешение ничего не изменит."
confirm_always: "Теперь {what}, без спроса, не больше {n} {n:раза|раз|раз} в день. Результат <<ты|вы>> по-прежнему <<увидишь|увидите>>. Сделать так?"
permission: "{source} может делать именно это: «{summary}»"
permission_up_to: "{source} может делать именно это: «{summary}», на сумму до {amount}"
allowed: "Теперь {what}.[[ Чтобы посмотреть или отозвать, <<скажи|скажите>> «мои разрешения».]]"
permissions: "Постоянные разрешения[[ (чтобы убрать, <<скажи|скажите>> «отозвать 1»)]]:"
no_permissions: Постоянных разрешений нет.
permissions_remain: Постоянные разрешения остаются в силе. Чтобы их посмотреть, <<скажи|скажите>> «мои разрешения».
revoked: "{source} снова будет спрашивать разрешения: {summary}"
revoked_already: Этого разрешения уже нет.
