clash:
  name: Option 1, the leaders’ clash
  text: >-
    The leader contests Agility + Pilot with one raider, and the margin is the number of raiders damaged or downed. Then
    the raiders do the same. It ignores numbers, so it suits small, even fights.
  ours: >-
    Plot points count in the first exchange only.
  more: >-
    The same rolls tell how well the leader’s own craft is doing.
  also: clash, cag, massed fighters, option 1
  see: massed-units
  try: sheets roll clash --from viper --crew cag --at early-raider
massed-units:
  name: Option 2, massed units
  text: >-
    Fighters fight as units of spacecraft scale, in the capital ships’ rounds. A flight does d2W. Each craft is
    {{ LIFE_PER_CRAFT.gritty }} Life Point if play is gritty, or {{ LIFE_PER_CRAFT.cinematic }} if cinematic. Roll for the
    leader, or for a player’s character.
  ours: >-
    The sizes and the larger dice are ours. A character leads one unit, and lends it their skill.
  more: >-
    A unit may break into smaller ones with different tasks.
  more-ours: >-
    The author’s table is lost. In ours, {% for name, size in FORMATIONS.items() %}a {{ name }} of {{ size.least }} or more does d{{ 2 * size.step }}W{{ "." if loop.last else ", " }}{% endfor %}
  also: unit, flight, wing, air group, gritty, cinematic, option 2, massed fighters
  see: half-strength point-defense clash
half-strength:
  name: Half strength
  brief: >-
    From half its Life Points lost, its damage drops {{ HALF_STRENGTH_STEPS }} steps; a d0W hit is 1 Wound. With none left, it is out.
    Dice above a flight’s d2W are from our own table.
  text: >-
    When a unit has lost half its Life Points, its damage die drops {{ HALF_STRENGTH_STEPS }} steps. At d0W a hit does
    just 1 Wound. With no Life Points left, it is ineffective or destroyed.
  more-ours: >-
    Half is rounded up. The 1 Wound holds at any scale, and armor is taken off it.
  also: d0w, ineffective, unit losses
  see: massed-units echelons
echelons:
  name: Echelons
  text: >-
    The units engaged set a ground battle’s scale; zoom in for the characters. Massed artillery is always spacecraft
    scale. Large battles also pause to regroup.
  ours: >-
    The sizes are ours.
  more: >-
    The characters and half a dozen others fight at personal scale. Low echelons take rounds of a minute, and high ones
    of 10 minutes.
  more-ours: >-
    A team or squad of up to a dozen is personal scale, a platoon or company vehicle scale, and anything larger
    spacecraft scale.
  also: ground combat, platoon, company, battalion, artillery, surface
  see: infantry scales
infantry:
  name: Infantry against vehicles
  text: >-
    People are personal scale, but shoulder missiles, satchel charges, roadside bombs and anti-materiel rifles are vehicle scale.
  also: tank, ied, satchel charge, infantry vs armor
  see: echelons
