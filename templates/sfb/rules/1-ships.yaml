base-game:
  name: The base game
  brief: >-
    phaser tables and damage allocation are in that game’s rulebook
  text: >-
    You need Star Fleet Battles itself, for movement, phasers, seeking weapons and damage allocation. The conversion adds
    its ships, cannon, tunnels and small craft.
  ours: >-
    Its rules for missiles and for “special” fighter weapons are lost. Until your group finds better, play a special weapon
    as one Phaser-3 in the FA arc, and a missile box as a drone rack with two Type-I drones of speed 20.
  more-ours: >-
    Asteroid ships are size class {{ ASTEROID_SIZE_CLASS }}, and all other ships {{ SIZE_CLASS }}. Hull boxes serve as forward or aft.
  more: >-
    The base game’s rulebook also says how to set up, what happens in a turn, how ships turn and how to win.
    Module F1, on the Jindarians, helps with asteroid ships but is not needed.
  also: life support, size class, star fleet battles, phaser, damage allocation, dac, module f1
  see: x-ships display
x-ships:
  name: X-ships
  brief: >-
    First-generation X rules, but: no overloaded phasers; rapid pulse only for its Phaser-3s, and never for fighters; no
    shields; no high energy turns or tactical maneuvers.
  text: >-
    Battlestars and baseships follow the rules for first-generation X-ships, with changes. Phasers cannot be overloaded.
    Only Phaser-3s can rapid pulse, and no fighter’s weapon can. There are no shields. Capital ships still make no high
    energy turns or tactical maneuvers.
  also: 1x, overload, rapid pulse, het, high energy turn, tactical maneuvers, shields
  see: refits armor-pool
refits:
  name: The refits
  text: >-
    Galactica is a battlestar without its Phaser-1 and with 10 more boxes of armor. Pegasus loses all its missiles, and gains
    2 flag boxes, 4 batteries and the Pegasus Cannon. The baseship gains an Energy Cannon.
  ours: >-
    The displays that they start from are lost, so ours are our own designs.
  also: galactica, pegasus, baseship, ssd
  see: x-ships energy-cannon
  try: sheets print sfb/galactica sfb/pegasus sfb/baseship
armor-pool:
  name: Armor pool
  brief: >-
    No shields. † Fire from any side takes armor first.
  text: >-
    These ships have armor, and no shields.
  ours: >-
    A battlestar or a baseship has one pool, which takes fire from any side first. No ship has transporters.
  also: transporters, no shields
  see: armor-banks display
display:
  name: Ship display
  brief: >-
    † A box is one point of damage.
  text: >-
    Once the armor is gone, the base game’s damage allocation says which boxes to cross off.
  ours: >-
    A box is one point. Sensor, scanner and damage control are tracks: cross them off from the left, and use the first
    number that is left.
  also: boxes, tracks, sensor track, damage control
  see: energy-form
energy-form:
  name: Energy form
  brief: >-
    At most the total power and the batteries discharged.
  text: >-
    Each turn, share out the power that is left, with any batteries that you discharge. The cannon’s engine power must be
    declared here.
  ours: >-
    The form is ours, and has no lines for shields or transporters.
  also: energy allocation, power, batteries
  see: cannon-power tunnel-upkeep
  try: sheets print --blank --game sfb
impulses:
  name: Impulses
  brief: >-
    A unit moves on the shaded impulses of its speed. The figure counts its hexes so far. The chart is calculated by our own rule.
  text: >-
    A turn has {{ IMPULSES }} impulses, over which each unit’s moves are spread evenly.
  ours: >-
    Speed s moves on impulse i when i × s ÷ {{ IMPULSES }}, rounded down, has grown since the impulse before.
  also: impulse chart, proportional movement
  try: sheets plot impulses --speed 5
small-craft:
  name: Small craft
  brief: >-
    No cannon can target them. They cannot rapid pulse or open tunnels, and must dock before a Colonial one.
  special: >-
    The rule is lost. † Play it as one Phaser-3 in the FA arc.
  mark: >-
    The author’s mark, whose meaning is lost.
  text: >-
    The upgraded Viper and Raider have −1 to all attack rolls into their F arc. Turbos take the Viper to speed 30.
  more: >-
    The Viper has speed 20, damage 4, BPV 4 and DFR 4§; the Raider 18, 4, 3 and 3§; and the unarmed Shuttle 12, 6, 1 and
    1§. All serve after 7350. The text does not say what § means.
  also: upgraded viper, upgraded raider, upgraded shuttle, turbos, dfr, bpv
  see: base-game overdrive
  try: sheets print sfb/viper sfb/raider sfb/shuttle
