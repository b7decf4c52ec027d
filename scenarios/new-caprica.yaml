kind: scenario
name: New Caprica
players: 2 to 4
minutes: 180
teaches: gravity, and when to call the reserve
map: New Caprica Orbit
briefing: |
  The settlers’ ships sit on the ground under Cylon guard, and cannot lift off until Galactica drops into the sky above them.
  She must dive into the planet’s pull, climb out again, and hold off the basestars while the ships run.

  Pegasus has orders to stay away. Her commander will disobey them if Galactica is badly hurt, so the Cylons must choose
  between the battlestar and the ships that she came for.
objectives:
  - {side: colonial, escape: freighter, by: Open Sky, points: 5}
  - {side: colonial, wreck: enemy, points: 2}
  - {side: colonial, capture: enemy, points: 2}
  - {side: cylon, wreck: [galactica, pegasus], points: 4}
events:
  - {name: The drop, entered: The Settlement, by: galactica, arrive: freighter}
  - {name: Against orders, damaged: galactica, count: 10, arrive: pegasus}
starting_points: {Cylon: 9}
turns: 9
missile_life: 4
forces:
  - {ship: galactica, at: 0204, facing: 5, velocity: 4}
  - {ship: freighter, name: Colonial One, zone: The Settlement}
  - {ship: freighter, name: Astral Queen, zone: The Settlement}
  - {ship: freighter, name: Cloud Runner, zone: The Settlement}
  - {ship: pegasus, edge: north, damage: 30, condition: {squadrons_lost: {Viper Mk VII: 6, Raptor: 2}}}
  - {ship: basestar, name: Overseer, at: 3420, facing: 10, condition: {squadrons_lost: {Heavy Raider: 2}}}
  - {ship: basestar, name: Jailer, at: 3306, facing: 9, arrives: 5, condition: {squadrons_lost: {Heavy Raider: 2}}}
source: Unofficial scenario
---
kind: map
name: New Caprica Orbit
columns: 35
rows: 21
hex: 1in
features:
  - {type: planet, at: 0718, radius: 3, label: New Caprica, destroys: all, blocks_fire: true, pulls: 4}
  - {type: zone, from: 0711, to: 1012, label: The Settlement}
  - {type: zone, from: 0301, to: 0803, label: Open Sky}
source: Unofficial map by battlesheets
