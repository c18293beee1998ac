# Places and zones, in every case that they are said in.
named_zone: >
  (мск | msk) zone=Europe/Moscow | (cet | cest) zone=Europe/Berlin | гринвич* zone=UTC
  | мск + (1 zone=Europe/Samara | 2 zone=Asia/Yekaterinburg | 3 zone=Asia/Omsk | 4 zone=Asia/Krasnoyarsk
  | 5 zone=Asia/Irkutsk | 6 zone=Asia/Yakutsk | 7 zone=Asia/Vladivostok | 8 zone=Asia/Magadan | 9 zone=Asia/Kamchatka)
  | мск - 1 zone=Europe/Kaliningrad
zone_adjective: >
  московск* zone=Europe/Moscow | киевск* zone=Europe/Kyiv | минск{ое,ому,ий} zone=Europe/Minsk
  | (берлинск* | центральноевропейск*) zone=Europe/Berlin | лондонск* zone=Europe/London | парижск* zone=Europe/Paris
  | калининградск* zone=Europe/Kaliningrad | самарск* zone=Europe/Samara
  | (екатеринбургск* | уральск*) zone=Asia/Yekaterinburg | омск{ое,ому,ий} zone=Asia/Omsk
  | новосибирск{ое,ому,ий} zone=Asia/Novosibirsk | красноярск{ое,ому,ий} zone=Asia/Krasnoyarsk
  | иркутск{ое,ому,ий} zone=Asia/Irkutsk | владивостокск* zone=Asia/Vladivostok | камчатск* zone=Asia/Kamchatka
  | (токийск* | японск*) zone=Asia/Tokyo | нью йоркск* zone=America/New_York | тихоокеанск* zone=America/Los_Angeles
  | пекинск* zone=Asia/Shanghai | тбилисск* zone=Asia/Tbilisi | ереванск* zone=Asia/Yerevan
  | алматинск* zone=Asia/Almaty
place: >
  <zone_adjective> | (москв* | питер* | [санкт] петербург* | спб | казан{ь,и} | сочи | нижн* новгород* | краснодар*
  | ростов* | воронеж* | мурманск* | ярославл*) zone=Europe/Moscow | калининград* zone=Europe/Kaliningrad
  | (самар{а,е,у,ы} | ижевск* | тольятти) zone=Europe/Samara | саратов* zone=Europe/Saratov
  | волгоград* zone=Europe/Volgograd | астрахан* zone=Europe/Astrakhan | ульяновск* zone=Europe/Ulyanovsk
  | (екатеринбург* | екб | екат{,е} | челябинск* | перм{ь,и} | уф{а,е,у} | тюмен* | оренбург* | сургут*)
  zone=Asia/Yekaterinburg | омск* zone=Asia/Omsk | (новосиб* | нск) zone=Asia/Novosibirsk | томск* zone=Asia/Tomsk
  | барнаул* zone=Asia/Barnaul | (кемеров* | новокузнецк*) zone=Asia/Novokuznetsk | красноярск* zone=Asia/Krasnoyarsk
  | (иркутск* | улан удэ | байкал*) zone=Asia/Irkutsk | чит{а,е,у} zone=Asia/Chita | якутск* zone=Asia/Yakutsk
  | (владивосток* | владик* | хабаровск*) zone=Asia/Vladivostok | магадан* zone=Asia/Magadan
  | [южно] сахалин* zone=Asia/Sakhalin | камчатк* zone=Asia/Kamchatka
  | (киев* | украин* | одесс* | харьков* | львов*) zone=Europe/Kyiv | (минск* | беларус* | белорусси*) zone=Europe/Minsk
  | (кишинев* | молдов*) zone=Europe/Chisinau | (риг{а,е,у,и} | латви*) zone=Europe/Riga
  | (вильнюс* | литв*) zone=Europe/Vilnius | (таллин* | эстони*) zone=Europe/Tallinn
  | (тбилиси | батуми | грузи{я,и,ю}) zone=Asia/Tbilisi | (ереван* | армени*) zone=Asia/Yerevan
  | (баку | азербайджан*) zone=Asia/Baku | (алмат* | алма ат* | астан{а,е,у,ы} | казахстан*) zone=Asia/Almaty
  | (ташкент* | узбекистан*) zone=Asia/Tashkent | (бишкек* | киргизи* | кыргызстан*) zone=Asia/Bishkek
  | душанбе zone=Asia/Dushanbe | (берлин* | германи* | мюнхен* | гамбург* | франкфурт* | кельн*) zone=Europe/Berlin
  | (лондон* | англи{я,и,ю} | великобритани*) zone=Europe/London | (париж* | франци*) zone=Europe/Paris
  | (рим{,е,а} | милан* | итали*) zone=Europe/Rome | (мадрид* | барселон* | валенси* | испани*) zone=Europe/Madrid
  | (лиссабон* | португали* | порту) zone=Europe/Lisbon | (амстердам* | нидерланд* | голланди*) zone=Europe/Amsterdam
  | (праг{а,е,у,и} | чехи*) zone=Europe/Prague | (варшав* | краков* | польш*) zone=Europe/Warsaw
  | (вен{а,е,у} | австри{я,и,ю}) zone=Europe/Vienna | (будапешт* | венгри*) zone=Europe/Budapest
  | (белград* | серби*) zone=Europe/Belgrade | (черногори* | подгориц* | будв*) zone=Europe/Podgorica
  | (болгари* | софи{я,и,ю}) zone=Europe/Sofia | (афин* | греци*) zone=Europe/Athens
  | (хельсинки | финлянди*) zone=Europe/Helsinki | (стокгольм* | швеци*) zone=Europe/Stockholm
  | (осло | норвеги*) zone=Europe/Oslo | копенгаген* zone=Europe/Copenhagen
  | (цюрих* | женев* | швейцари*) zone=Europe/Zurich | брюссел* zone=Europe/Brussels
  | (дублин* | ирланди*) zone=Europe/Dublin | бухарест* zone=Europe/Bucharest
  | (стамбул* | турци* | антал* | анкар*) zone=Europe/Istanbul | (кипр* | лимасол*) zone=Asia/Nicosia
  | (израил* | тель авив* | иерусалим* | хайф*) zone=Asia/Jerusalem
  | (дуба{й,е,и,я} | оаэ | эмират* | абу даби) zone=Asia/Dubai | (каир* | егип* | хургад*) zone=Africa/Cairo
  | (дели | мумба{и,е} | гоа | инди{я,и,ю}) zone=Asia/Kolkata
  | (бангкок* | таиланд* | тайланд* | пхукет* | паттай*) zone=Asia/Bangkok
  | (вьетнам* | хано{й,е} | нячанг* | хошимин* | дананг*) zone=Asia/Ho_Chi_Minh | бали zone=Asia/Makassar
  | джакарт* zone=Asia/Jakarta | сингапур* zone=Asia/Singapore | гонконг* zone=Asia/Hong_Kong
  | (пекин* | шанха* | кита{й,е,я}) zone=Asia/Shanghai | (сеул* | коре{я,е,ю,и}) zone=Asia/Seoul
  | (токио | япони* | осак* | киото) zone=Asia/Tokyo | шри ланк* zone=Asia/Colombo | сидне* zone=Australia/Sydney
  | мельбурн* zone=Australia/Melbourne | окленд* zone=Pacific/Auckland
  | (нью йорк* | бостон* | майами | вашингтон*) zone=America/New_York | чикаго zone=America/Chicago
  | денвер* zone=America/Denver | (лос анджелес* | сан франциско | сиэтл* | калифорни*) zone=America/Los_Angeles
  | (торонто | монреал*) zone=America/Toronto | ванкувер* zone=America/Vancouver | мехико zone=America/Mexico_City
  | (буэнос айрес* | аргентин*) zone=America/Argentina/Buenos_Aires
  | (сан паулу | рио [де жанейро]) zone=America/Sao_Paulo | та{й,е} zone=Asia/Bangkok
