to-hit:
  name: To hit
  brief: The total must reach the range. Such fire cannot hurt a Defense target.
  text: >-
    The target must be in one of the gun’s arcs. Add up the to-hit dice: they hit if the total reaches the range. Then roll the damage dice. Such fire cannot hurt fighters or missiles.
  ours: Nothing blocks fire.
  example: >-
    At range 11, a 2d12 of 4 and 7 hits, and one of 4 and 6 misses.
  more: >-
    A gun’s longest range is the highest total that its dice can roll. Nothing is added to the roll or taken from it.
  also: range, direct fire, rail gun, beam cannon, guns, line of sight, miss
  see: armor re-roll-to-hit arcs
  try: sheets odds shot --to-hit 2d12 --damage 4d9 --armor 8 --sweep
armor:
  name: Damage
  brief: A die at Armor deals 1, +1 a point over. Each double among those is a critical.
  text: >-
    Compare each damage die with the target’s Armor. A die that equals it deals 1 damage, and each point over deals 1
    more. Cross off that many hull boxes.
  ours: >-
    With none left, the ship is destroyed.
  example: >-
    Against Armor 8, dice of 7, 8 and 11 deal 0, 1 and 4.
  more: >-
    The dice are not added together, and one below the Armor does nothing. Armor is the same from every side, and never
    wears down. Lost hull cannot be repaired, but it does not weaken the ship’s guns or engines.
  more-ours: >-
    A wreck leaves the map when the phase ends, and does not explode.
  also: armor, hull, penetrate, damage resolution, destroyed, hull points
  see: criticals defense re-roll-damage
  try: sheets roll shot --damage 4d9 --armor 8
defense:
  name: Defense
  brief: Any one die that reaches it destroys the craft.
  text: >-
    Fighters, missiles and torpedoes have Defense in place of Armor and hull. One die that reaches it destroys them,
    but only CIWS, flak mode, reactive fire and blasts can touch them.
  more: >-
    Other weapons cannot hurt them at all.
  also: defense rating, small craft, shoot missiles, shoot fighters, immune
  see: ciws flak-mode reactive-fire
hull:
  name: Hull
  brief: Cross off from the top left. The number is what is left; 0 is a wreck.
waiting-damage:
  name: Pending
  brief: Ships’ fire takes effect when its phase ends.
d9:
  name: d9
  brief: "d9: a d10 with 10 as 0"
  text: >-
    Roll a d10, and count its 10 as 0.
  more: >-
    So it runs from 0 to 9.
  also: nine sided die
  see: equipment
criticals:
  name: Critical Damage
  brief: "{{ CRITICAL_DIE }} for each. If it cannot apply, take the next."
  text: >-
    In one weapon’s damage roll, each two dice that match and reach the Armor are a critical: roll a
    {{ CRITICAL_DIE }} on the critical table. If the result cannot apply, take the next higher. So 3, 3, 8, 8 against Armor 7 is 4 damage and one critical.
  ours: >-
    Three of a kind is one critical. Each gun rolls, and is lost, by itself. With no hangar, a 1 cannot apply.
  table: For each double that reaches the Armor, roll a {{ CRITICAL_DIE }}. If the result cannot apply, take the next higher.
  more: >-
    The table is 1 flight operations, 2 special system, 3 weapon system, 4 bridge, 5 fire and 6 reactor. Doubles on the
    to-hit dice count for nothing. A critical comes on top of the hull damage.
  example: >-
    Against Armor 8, dice of 10, 10, 10, 10 are two criticals, and 7, 7 are none.
  more-ours: >-
    Dice from different guns, missiles or squadrons never pair.
  also: doubles, pairs, crit, critical, critical hit, critical table
  see: flight-operations special-system weapon-system bridge fire reactor
  try: sheets roll critical
flight-operations:
  name: Flight Operations
  brief: No launch or recovery.
  effects: Repaired on a {{ REPAIRED_ON }}.
  absent: "No hangar: take the next."
  title: >-
    Flight Operations Disrupted
  text: >-
    The ship cannot launch or recover fighters.
  each-turn: >-
    roll a {{ CRITICAL_DIE }}. A {{ REPAIRED_ON }} repairs it.
  more-ours: >-
    A ship with no hangar takes the next result.
  more: >-
    Squadrons that are already in space fight on.
  also: flight ops
  see: criticals hangar
special-system:
  name: Special System
  brief: The attacker ticks one special.
  effects: Lost for the game.
  absent: "No specials: take the next."
  title: >-
    Special System Damaged
  text: >-
    The attacker picks one of the ship’s specials. It is lost for good.
  also: special damaged
  see: criticals
weapon-system:
  name: Weapon System
  brief: The attacker ticks one weapon.
  effects: Lost for the game.
  absent: "No weapons: take the next."
  title: >-
    Weapon System Destroyed
  text: >-
    The attacker picks one of the ship’s weapons. It is lost for good.
  more-ours: >-
    One weapon is one gun, with one box on the sheet.
  also: weapon destroyed
  see: criticals
bridge:
  name: Bridge
  brief: Heading and velocity are locked.
  lumbering: The ship cannot move.
  effects: Repaired on a {{ REPAIRED_ON }}.
  title: >-
    Bridge Damaged
  text: >-
    The ship cannot change its heading or velocity, even at velocity 0. A lumbering ship stays where it is.
  each-turn: >-
    roll a {{ CRITICAL_DIE }}. A {{ REPAIRED_ON }} repairs it.
  more: >-
    It can still fire and launch.
  also: helm, damaged bridge
  see: criticals velocity
fire:
  name: Fire in Space!
  brief: Add a fire.
  effects: >-
    One die for each: {{ FIRE_OUT_FROM }}–{{ CRITICAL_DIE.sides }} puts it out;
    {{ FIRE_SPREADS_ON }} adds a fire and a critical.
  title: >-
    Fire in Space!
  text: >-
    Add one fire. A ship can have many.
  each-turn: >-
    roll a {{ CRITICAL_DIE }} for each fire. A {{ FIRE_OUT_FROM }} or {{ CRITICAL_DIE.sides }} puts it out. A
    {{ FIRE_SPREADS_ON }} adds a fire and a roll on the critical table.
  example: >-
    Three fires roll 1, 4 and 6. One spreads and one goes out, so three still burn, and there is one critical to roll.
  more-ours: >-
    Roll for every fire first, then change the count, then roll the criticals.
  more: >-
    A fire costs no hull by itself.
  also: fire, fires, burning, put out a fire
  see: criticals game-effects
  try: sheets roll effects --fires 3
reactor:
  name: Reactor Core
  brief: >-
    Rolled again, the ship explodes:
    {{ REACTOR_BLAST }} on all within {{ REACTOR_BLAST_RANGE }} hexes.
  effects: Repaired on a {{ REPAIRED_ON }}. Explodes on
  track: Tick the next box after each roll.
  title: >-
    Reactor Core Damaged
  text: >-
    Mark the reactor. If it was marked already, the ship explodes: {{ REACTOR_BLAST }} on everything within
    {{ REACTOR_BLAST_RANGE }} hexes.
  each-turn: >-
    roll a {{ CRITICAL_DIE }}. A {{ REPAIRED_ON }} repairs it. Otherwise take off 1 for each earlier roll: at
    {{ REACTOR_EXPLODES_TO }} or less, the ship explodes.
  ours: >-
    A repair clears the count.
  example: >-
    The first roll explodes it on a 1, the second on 1 or 2, and so on. Left alone, it explodes in the end 209 times
    in 324.
  more-ours: >-
    The explosion also strikes fighters.
  also: reactor, explosion, explode, core, meltdown
  see: criticals game-effects
  try: sheets odds effects --damaged reactor
casualties:
  name: Boarding
  brief: Captured when casualties exceed the hull that is left.
boarders:
  name: Enemy boarders
  brief: >-
    In game effects, roll a {{ die }} against each of their dice.
    Theirs higher: mark the difference. Lower: their die is lost.
