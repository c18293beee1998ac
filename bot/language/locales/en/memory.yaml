# Regular expressions. Those in lists match from the start of a text.
fillers: [the]

# Narrow on purpose: any other message of ordinary chat is not kept at all.
statements:
  - (?i)(btw,? |by the way,? )?my (wife|husband|partner|son|daughter|sister|brother|mum|mom|mother|dad|father|dog|cat|doctor|dentist|boss|landlord)('s name is| is called| is named) \w
  - (?i:(btw,? |by the way,? )?my (wife|husband|partner|son|daughter|sister|brother|doctor|dentist|boss|landlord) is) (Dr\.? )?[A-Z][a-z]+( [A-Z][a-z]+)?\.?$
  - (?i)(btw,? |by the way,? )?my (blood type|shoe size|address|favou?rite \w+) is \w
  - (?i)(btw,? |by the way,? )?i('m| am) (allergic to (?!mondays?\b)\w|(a )?(vegan|vegetarian|diabetic|left-handed)\b)
  - (?i)(btw,? |by the way,? )?i (live|work) (in|at) \w
  - (?i)\w+( \w+)?'s birthday is .*\d

about_someone:
  - (?P<name>[A-Z][a-z]+( [A-Z][a-z]+)?)('s | (is|has|likes|loves|hates|lives|works|prefers) )
nobody:
  - (?i)(it|that|this|there|he|she|what|my|our|the|today|tomorrow|\w+day|everyone|nobody)\b

# The first that matches is the tag. Every language has the same ones.
tags:
  birthday: birthdays?|born
  health: allerg\w+|doctor|dentist|blood|medicine|medication|pills?|diabetic|vaccin\w+
  code: code|pin|password|combination|wi-?fi
  contact: phone|e-?mail|mobile
  family: wife|husband|partner|son|daughter|sister|brother|mum|mom|mother|dad|father|kids?
  work: works?|boss|office|colleague|job
  place: address|lives?|parked|street|drawer|shelf
  taste: likes?|loves?|hates?|prefers?|favou?rite|vegan|vegetarian
