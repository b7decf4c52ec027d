calendar:
  name: Colonial calendar
  text: >-
    Hours, days and weeks are like ours, and a year has 365 days. Years count from the landing in the Colonies, some 2,000
    years before the Fall. A date is stamped year:month:day. The months are {{ MONTHS | listed("and") }}. The days have
    English names, or from Monday on, {{ GREEK_WEEKDAYS | listed("and") }}.
  ours: >-
    Months have our lengths, with no leap day, and year 1 began on a Monday. A stamp shows the year’s last two digits.
  also: date, months, weekdays, year
  try: sheets calendar 2000
kobol:
  name: Kobol
  text: >-
    In the author’s campaign, Kobol was as advanced as the Colonies, and had at least thirteen great cities, one for each Lord. War
    and 2,000 years have left ruins everywhere, and those in dry lands have lasted best. Look for girders, stone walls,
    roads, ceramics and plastics. What is found may be copied but seldom used. Six cities are named: Olympus, Heraion,
    Corinth, Aresium, Etna and Athenaeum.
  ours: >-
    The text gives no map, so their places on ours are our own.
  also: olympus, heraion, corinth, aresium, etna, vulcanium, athenaeum, lords of kobol, exploration
  try: sheets mat kobol
old-cylons:
  name: The old Cylon craft
  text: >-
    The Mk I basestar and the early raider began as Colonial designs. Humans can probably work their controls, and much of
    their weaponry could be fitted to a battlestar. Some may have gained later biomechanical parts.
  also: salvage, retrofit, mk1 basestar, early raider
  try: sheets print mk1-basestar early-raider
