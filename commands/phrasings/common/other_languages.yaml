# Everyday words of languages that share a script with ours, by which a message is known to be in one of them. None may be
# a word, or a likely slip, in a language that the bot has. A language that is added is no longer looked for here.
de: >
  ich du wir ihr mich mir dich dir ist bist sind nicht kein keine und oder aber der das dem ein eine einen mein meine mit von zu
  zum zur auf um im wie wer wo wann warum kannst kann hast habe geht gehts bitte danke hallo guten gute morgen heute abend nacht
  uhr erinnere erinnern erinnerung nachrichten hilfe ruhe nein ja mal noch schon jetzt machst sprichst deutsch
  die den nach bis wieder benachrichtigungen alles nichts
es: >
  el los las una que por para con del pero muy es estoy estas esto eres puedes puede quiero necesito tengo tienes mi tu como cuando
  donde hola gracias buenos buenas dias noches favor hoy manana recuerdame ayuda ayudarme hablas mensajes llamar de la en
  hasta las tres ahora nada todo noche avisame
fr: >
  je tu il nous vous moi toi le la les une des du de et est suis pas ne que qui quoi pour avec dans sur mon mes ce cest peux peut veux
  bonjour bonsoir salut merci oui demain aujourdhui rappelle rappeler aide parles plait heures comment pourquoi ca va
it: >
  il lo gli di che non sono sei una per della mi ti ciao grazie buongiorno buonasera domani oggi ricordami puoi cosa stai aiuto alle
  parli favore
pt: eu voce nao sim uma os com para por de que ola obrigado obrigada bom boa dia tudo bem amanha hoje lembre lembra pode ajuda
nl: ik jij je mij het een niet van voor dat wat hoe kun kan graag dank bedankt hallo goedemorgen morgen vandaag herinner aan om
pl: nie tak jest sie mi mnie czy jak co na dla jutro dzisiaj przypomnij prosze dziekuje czesc dzien dobry pomoc
sv: jag du inte och att det som mig kan hej tack imorgon idag
fi: ei ja olen voitko minua minulle kiitos hei moi huomenna muistuta
tr: bir ve bana beni sen ne merhaba selam misin nasilsin yarin lutfen saat
id: saya aku kamu tidak apa yang untuk besok tolong ingatkan terima kasih selamat
uk: >
  що це як чи або але дуже ти ви мене тебе був була буде треба можеш можете будь ласка дякую нагадай нагадати нагадування
  допоможи допомога чому коли зараз вранці ранку добрий доброго справи хвилин годину купити зробити вимкни
be: што гэта дзякуй калі мяне цябе сёння заўтра нагадай
bg: аз съм си ще това какво защо благодаря моля здравей утре днес можеш
