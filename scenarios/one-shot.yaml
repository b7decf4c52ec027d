game: sfb
kind: scenario
name: One Shot
map: tylium-field
players: 2 to 3
minutes: 180
teaches: cannon power and lines of fire
briefing: |
  The fleet’s tanks are nearly dry, and the only tylium within reach lies in this field. Cain has brought Pegasus to claim it.
  Two baseships of a Cylon patrol are coming from the far side.

  The Pegasus Cannon can destroy a baseship outright: that takes 52 energy at range 2 to 10, or 35 at range 1. But Pegasus has
  only 62, and every hex that she moves is paid for from the same store. Two Cylon cannon together hit almost as hard, and she can aim at only one of them.
victory: |
  The Colonials win as soon as both baseships are destroyed, and the Cylons as soon as Pegasus is. If both happen on one impulse, it is a draw.
  Otherwise the higher score wins at the end, and equal scores draw.

  - At the end of each turn but the first, a side scores 1 point if it has a ship in the Lode and the enemy has none. Small craft do not count.
  - The Colonials score 2 points for a destroyed baseship.
turns: 6
special_rules:
  - name: Cleared for action
    text: Every ship starts with its phasers charged and its batteries full. A battery holds 1 point of energy.
  - name: Tylium dust
    text: No ship can open a tunnel here. Whatever leaves the map counts as destroyed.
forces:
  - ship: pegasus
    at: "0815"
    facing: C
    velocity: 10
    condition: {craft_lost: {Upgraded Viper: 8}}
  - {ship: patrol-baseship, name: Hammer, at: 3406, facing: E, velocity: 10}
  - {ship: patrol-baseship, name: Anvil, at: 3424, facing: F, velocity: 10}
source: Unofficial scenario
