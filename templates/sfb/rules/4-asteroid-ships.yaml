asteroid-ships:
  name: Asteroid ships
  text: >-
    They are normal ships under deep armor. Of the Jindarian rules (R16.1C), only concealment (C3), bases (C5) and hidden
    deployment (C6) apply. No base can be built on one.
  more: >-
    The Cylons have used them since about 6400, and attack any builders who come near. Rules C1, C2 and C4 do not apply.
  also: jindarian, concealment, bases
  see: armor-banks hidden-deployment asteroid-boarding
  try: sheets print asteroid-ship
armor-banks:
  name: Armor banks
  brief: >-
    They take damage like shields, but cannot be reinforced, dropped or modified.
  text: >-
    The armor (D25.0) takes damage like shields, but cannot be reinforced, dropped or modified.
  ours: >-
    Bank 1 is the bow, and the rest follow clockwise. Fire strikes the bank that the line between the hexes’ centres
    crosses; on a corner, settle it as for shields.
  corner: >-
    Settle it as the base game does for shields.
  also: bank, asteroid armor
  see: armor-repair
  try: sheets plot bank --at 1010 --facing A --from 1310
armor-repair:
  name: Repairing armor
  brief: >-
    As for shields, at † {{ REPAIR_ENERGY }} energy a box, but only {{ ARMOR_REPAIRS }} boxes in the whole scenario.
  text: >-
    Damage control repairs it as it would shields, but only {{ ARMOR_REPAIRS }} boxes in a scenario, over all the banks.
  ours: >-
    A box costs {{ REPAIR_ENERGY }} energy.
  see: armor-banks
asteroid-boarding:
  name: Boarding an asteroid ship
  brief: >-
    As for a baseship, hit-and-run raids too.
  text: >-
    Boarding and hit-and-run raids go as against a baseship, not a Jindarian (D26.0).
  also: hit and run
  see: asteroid-ships
hidden-deployment:
  name: Hidden deployment
  brief: >-
    Unseen until it moves, fires or is found by a scan.
  text: >-
    An asteroid ship passes for a rock until it does something, such as move or fire, or a scan finds it.
  ours: >-
    Its counter looks like the other asteroids until it is turned over.
  also: hidden ship, hide
  see: scanning referee
scanning:
  name: Scanning
  text: >-
    A ship with reason to suspect one may roll once a turn. It finds a quiet ship with {{ QUIET_TOTALS | listed }} on
    {{ QUIET_DICE }}, and one that has fought lately with {{ RECENT_TOTALS | listed }} on {{ RECENT_DICE }}. The hidden ship
    learns of it only when fired on. A search needs a working scanner above {{ BLIND_SENSOR }}.
  ours: >-
    Read that as the sensor track.
  more: >-
    A fight leaves di-ethene fumes that give it away.
  more-ours: >-
    The scanner track starts at 0 and rises with damage, so it cannot be meant.
  referee: >-
    This is the referee's roll. Keep it from the players.
  found: >-
    Detected. Tell the searcher where it is. Do not tell its owner, who finds out by being fired on.
  not-found: >-
    Nothing is found.
  also: scan, detect, sensor, search
  see: hidden-deployment referee
  try: sheets roll scan --sensor 6 --recent-combat
referee:
  name: The referee
  text: >-
    The author suggests a referee, who knows where the ship is and makes all the rolls.
  also: umpire
  see: scanning
  try: sheets tables --game sfb
