# letters: a message that has any of them is tried in this language.
# endings: taken off a word to compare it with the name of a topic or a person.
# latin: how to spell such a name in Latin letters.
# english: what sources, which name their topics in English, call a thing. The keys have no ending.
# last_letters: a word that differs from a known one only by ending in one of these is another word, not a slip.
# written, heard, silent: letters that sound like others, or like nothing, and so are misspelled by ear.
en:
  letters: a-z
  endings: s es ed ing ure ures
  last_letters: acdeghklmnoprstwy
  written: ""
  heard: ""
  silent: ""
ru:
  letters: а-яё
  endings: а я у ю е и ы о й ь ом ем ой ей ов ам ям ах ях ами ями
  latin: {а: a, б: b, в: v, г: g, д: d, е: e, ж: zh, з: z, и: i, й: y, к: k, л: l, м: m, н: n, о: o, п: p, р: r, с: s,
          т: t, у: u, ф: f, х: h, ц: ts, ч: ch, ш: sh, щ: sch, ъ: "", ы: y, ь: "", э: e, ю: yu, я: ya}
  english: {бэкап: backup, бекап: backup, двер: door, звонок: doorbell, звонк: doorbell, сертификат: cert, сборк: build,
            депло: deploy, обновлени: update, апдейт: update, погод: weather, камер: camera, батаре: battery,
            стирк: laundry, посылк: parcel, доставк: delivery, задач: task, движени: motion, температур: temperature}
  last_letters: авдеийклнорстухыьюя
  written: оеяыэщздбгвж
  heard: аиииишстпкфш
  silent: ьъ
