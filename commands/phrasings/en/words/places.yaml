# Zones by name, and the places that the zone database does not list by itself.
named_zone: >
  (pacific | pst | pdt | pt | us pacific) zone=America/Los_Angeles | (mountain | mst | mdt) zone=America/Denver
  | (central | cst | cdt | us central) zone=America/Chicago
  | (eastern | est | edt | et | us eastern) zone=America/New_York | (cet | cest | central european) zone=Europe/Berlin
  | (eet | eest | eastern european) zone=Europe/Athens | (bst | british [summer]) zone=Europe/London
  | msk zone=Europe/Moscow | (ist | indian) zone=Asia/Kolkata | (just | japanese) zone=Asia/Tokyo | kst zone=Asia/Seoul
  | sgt zone=Asia/Singapore | (aest | aedt) zone=Australia/Sydney | zulu zone=UTC
place: >
  ([the] (uk | united kingdom) | england | scotland | wales | britain | manchester | edinburgh | glasgow | liverpool
  | bristol | leeds | oxford | belfast) zone=Europe/London
  | (germany | munich | hamburg | frankfurt | cologne | stuttgart | dresden | leipzig | dusseldorf) zone=Europe/Berlin
  | (spain | barcelona | valencia | seville | malaga | mallorca) zone=Europe/Madrid
  | (portugal | porto) zone=Europe/Lisbon | (milan | florence | venice | naples | turin) zone=Europe/Rome
  | (lyon | marseille | bordeaux) zone=Europe/Paris | (geneva | basel | bern) zone=Europe/Zurich
  | (the netherlands | holland | rotterdam | the hague) zone=Europe/Amsterdam
  | (krakow | gdansk | wroclaw) zone=Europe/Warsaw | czechia zone=Europe/Prague
  | (ukraine | kiev | lviv | odesa | odessa) zone=Europe/Kyiv
  | ((st | saint) [,] petersburg | kazan | sochi) zone=Europe/Moscow | (ankara | antalya | izmir) zone=Europe/Istanbul
  | (nyc | ny | new york city | boston | washington [,] dc | dc | miami | atlanta | philadelphia | philly | orlando
  | florida | pittsburgh | charlotte | brooklyn | [the] east coast) zone=America/New_York
  | (la | sf | san francisco | seattle | portland | san diego | san jose | [las] vegas | california | oregon
  | [the] (west coast | bay area)) zone=America/Los_Angeles
  | (austin | dallas | houston | texas | minneapolis | nashville | new orleans | st louis | kansas city)
  zone=America/Chicago | (colorado | utah | salt lake city | boulder) zone=America/Denver | arizona zone=America/Phoenix
  | hawaii zone=Pacific/Honolulu | alaska zone=America/Anchorage
  | (montreal | ottawa | quebec | ontario) zone=America/Toronto | calgary zone=America/Edmonton
  | (rio [de janeiro] | são paulo | brasilia) zone=America/Sao_Paulo | argentina zone=America/Argentina/Buenos_Aires
  | chile zone=America/Santiago | medellin zone=America/Bogota
  | ([new] delhi | mumbai | bombay | bangalore | bengaluru | chennai | hyderabad | pune | goa | calcutta)
  zone=Asia/Kolkata | (islamabad | lahore) zone=Asia/Karachi
  | (china | beijing | shenzhen | guangzhou | chengdu) zone=Asia/Shanghai | (osaka | kyoto | sapporo) zone=Asia/Tokyo
  | ([south] korea | busan) zone=Asia/Seoul | (hanoi | saigon | ho chi minh city | the nang) zone=Asia/Ho_Chi_Minh
  | (phuket | chiang mai) zone=Asia/Bangkok | bali zone=Asia/Makassar | malaysia zone=Asia/Kuala_Lumpur
  | the philippines zone=Asia/Manila | (abu dhabi | [the] uae) zone=Asia/Dubai | doha zone=Asia/Qatar
  | tel aviv zone=Asia/Jerusalem | astana zone=Asia/Almaty | cyprus zone=Asia/Nicosia
  | cape town zone=Africa/Johannesburg | marrakech zone=Africa/Casablanca | canberra zone=Australia/Sydney
  | (new zealand | wellington | christchurch) zone=Pacific/Auckland | tenerife zone=Atlantic/Canary
