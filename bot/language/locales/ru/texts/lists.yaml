name_shopping: список покупок
name_packing: список вещей
name_reading: список книг
name_gifts: список подарков
name_wishes: список желаний
name_films: список фильмов
name_pharmacy: список лекарств
named: список «{name}»
own: <<твой|ваш>> личный {list}
shared: общий {list}
theirs: общий {list} (ведёт {name})
everyone: все домашние

all: "<<Твои|Ваши>> списки:"
line: "• {list}: {n} {n:пункт|пункта|пунктов}"
line_shared: "• {list}: {n} {n:пункт|пункта|пунктов}; кто ещё видит: {names}"
none: Списков пока нет. <<Скажи|Скажите>>, например, «<<добавь|добавьте>> молоко в список покупок».
none_such: Не нахожу {list}. <<Добавь|Добавьте>> в него что-нибудь, и я его заведу.
not_shared_with_you: Среди списков, которые <<тебе|вам>> открыты, не нахожу {list} (ведёт {name}).
heading: "Вот {list}:"
empty: Сейчас {list} пуст.
namesakes: Есть ещё {lists}.

begun: Завёл {list}. Что в него записать?
begun_with: "Завёл {list}: {entries}."
added: "Добавил в {list}: {entries}."
add_what: Что добавить в {list}?
already: "Уже записано в {list}: {entries}."
already_too: "Уже было: {entries}."
tick: "Вычеркнул: {entries}. Это {list}."
remove: "Убрал: {entries}. Это {list}."
clear: "Очистил {list}. В нём было: {entries}."
left: "Осталось: {entries}."
all_off: Больше в нём ничего нет.
nothing_else: Проверил {list}, больше в нём ничего нет.
not_there: "Проверил {list} и не нашёл: {entries}."
no_exception: "Ничего не менял: проверил {list} и не нашёл там вот что: {entries}."
which_entry: "Под «{text}» подходит несколько пунктов, их я не трогал: {entries}. <<Повтори|Повторите>> с полным названием."
back: "Вернул в {list}: {entries}."
out_of_reach: В <<твоих|ваших>> списках этого больше нет, поэтому ничего не изменилось.
deleted: Удалил {list}, а с ним {n} {n:пункт|пункта|пунктов}.[[ Чтобы вернуть, <<скажи|скажите>> «<<отмени|отмените>>».]]
deleted_empty: Удалил {list}.
gone: Сам {list} тоже убрал.
too_many: Списков уже {most}, больше я не храню. Сначала <<удали|удалите>> какой-нибудь.
too_many_entries: В списке помещается до {most} пунктов, а в этом уже {n}, поэтому я ничего не добавил. Сначала <<вычеркни|вычеркните>> что-нибудь.
too_long: В пункте помещается до {most} знаков, поэтому я ничего не добавил. <<Раздели|Разделите>> пункты запятыми.

now_shared: "<<Твой|Ваш>> {list} общий. Кто ещё его видит: {names}.[[ Читать, добавлять и вычёркивать может каждый из вас.]]"
now_shared_only: "Кто теперь видит <<твой|ваш>> {list}, кроме <<тебя|вас>>: {names}."
now_private: <<Твой|Ваш>> {list} личный, его <<видишь только ты|видите только вы>>.
shared_with: "Кто ещё его видит: {names}."
household: "Он семейный. Кто ещё его видит: {names}."
shared_with_nobody: Он задуман как общий, но открыть его пока больше никто не может. Сначала им нужно разрешить напоминания от <<тебя|вас>>.
no_leave: "Не открыл доступ: {names}. Сначала им нужно сказать мне: «{me} может присылать мне напоминания»."
nobody: Делиться здесь не с кем.
stranger: Не знаю, кто это — «{name}», поэтому ничего не менял.
not_yours: Этот список ведёт {name}. Удалить его или изменить доступ может только владелец.

guess_add: завести {list}
guess_add_named: добавить в {list} — {entries}
guess_tick_named: вычеркнуть {entries} ({list})
guess_tick_all: вычеркнуть всё ({list})
guess_tick_all_named: вычеркнуть всё, но оставить {entries} ({list})
guess_remove_named: убрать {entries} ({list})
guess_remove_all: очистить {list}
guess_remove_all_named: очистить {list}, но оставить {entries}
guess_clear: очистить {list}
guess_delete: удалить {list}
guess_share_named: открыть {list} (его увидят {names})
guess_unshare: сделать {list} только <<твоим|вашим>>
guess_unshare_named: закрыть {list} (доступ потеряет {names})
