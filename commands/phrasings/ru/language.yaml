# How the language is spelled and inflected. docs/phrasings.md explains the keys.
script: cyrillic
same_letters: {ё: е}
endings: [а, я, у, ю, е, и, ы, о, й, ь, ом, ем, ой, ей, ов, ам, ям, ах, ях, ами, ями, ий, ый, ая, ое, ые]
last_letters: авдеийклнорстухыьюя
sounds_like: {о: а, е: и, я: и, ы: и, э: и, щ: ш, з: с, д: т, б: п, г: к, в: ф, ж: ш, ь: "", ъ: ""}
latin_letters: {а: a, б: b, в: v, г: g, д: d, е: e, ж: zh, з: z, и: i, й: y, к: k, л: l, м: m, н: n, о: o, п: p, р: r,
                с: s, т: t, у: u, ф: f, х: h, ц: ts, ч: ch, ш: sh, щ: sch, ъ: "", ы: y, ь: "", э: e, ю: yu, я: ya}
latin_alike: {x: ks, ph: f, kh: h, ck: k, w: v, j: i, y: i}
latin_vowels: aeiou
topic_words: {бэкап: backup, бекап: backup, двер: door, звонок: doorbell, звонк: doorbell, сертификат: cert,
              сборк: build, депло: deploy, обновлени: update, апдейт: update, погод: weather, камер: camera,
              батаре: battery, стирк: laundry, посылк: parcel, доставк: delivery, задач: task, движени: motion,
              температур: temperature}
