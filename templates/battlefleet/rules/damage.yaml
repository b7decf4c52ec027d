to-hit:
  name: To hit
  brief: The total must reach the range. Such fire cannot hurt a Defense target.
armor:
  name: Damage
  brief: A die at Armor deals 1, +1 a point over. Each double among those is a critical.
defense:
  name: Defense
  brief: Any one die that reaches it destroys the craft.
hull:
  name: Hull
  brief: Cross off from the top left. The number is what is left; 0 is a wreck.
waiting-damage:
  name: Pending
  brief: Ships’ fire takes effect when its phase ends.
d9:
  name: d9
  brief: "d9: a d10 with 10 as 0"
criticals:
  name: Critical Damage
  brief: "{{ CRITICAL_DIE }} for each. If it cannot apply, take the next."
flight-operations:
  name: Flight Operations
  brief: No launch or recovery.
  effects: Repaired on a {{ REPAIRED_ON }}.
  absent: "No hangar: take the next."
special-system:
  name: Special System
  brief: The attacker ticks one special.
  effects: Lost for the game.
  absent: "No specials: take the next."
weapon-system:
  name: Weapon System
  brief: The attacker ticks one weapon.
  effects: Lost for the game.
  absent: "No weapons: take the next."
bridge:
  name: Bridge
  brief: Heading and velocity are locked.
  lumbering: The ship cannot move.
  effects: Repaired on a {{ REPAIRED_ON }}.
fire:
  name: Fire in Space!
  brief: Add a fire.
  effects: >-
    One die for each: {{ FIRE_OUT_FROM }}–{{ CRITICAL_DIE.sides }} puts it out;
    {{ FIRE_SPREADS_ON }} adds a fire and a critical.
reactor:
  name: Reactor Core
  brief: >-
    Rolled again, the ship explodes:
    {{ REACTOR_BLAST }} on all within {{ REACTOR_BLAST_RANGE }} hexes.
  effects: Repaired on a {{ REPAIRED_ON }}. Explodes on
  track: Tick one a roll; erase on repair.
casualties:
  name: Boarding
  brief: Captured when casualties exceed the hull that is left.
boarders:
  name: Enemy boarders
  brief: >-
    In game effects, roll a {{ die }} against each of their dice.
    Theirs higher: mark the difference. Lower: their die is lost.
