to: "You're off to {place} {when:day}:"
off: "You're travelling {when:day}:"
weather: It'll be {weather} there (Open-Meteo).
airport: Aim to be at the airport by {at}.
station: Aim to be there by {at}.
way: That's usually about {way} from home, so leave by {at}.
offer: Want a nudge then?
offer_blind: Want a nudge at {at} to get going?
leave: "Time to set off: {title} is at {at}"
watching: I'll tell you if your calendar or mail shows a change.
