kind: scenario
name: Scar
players: 2
minutes: 45
teaches: dogfights, and hidden forces
map: The Mining Field
briefing: |
  The fleet needs metal, and the mining ship Majahual needs six more turns to dig it out. Four Viper squadrons guard her among
  the drifting rocks, where DRADIS is nearly blind.

  One Raider has killed more pilots here than all the others together. They call it Scar, and it never hunts alone.
objectives:
  - {side: colonial, survive: Majahual, points: 6}
  - {side: colonial, wreck: Scar, points: 4}
  - {side: cylon, damage: Majahual, points: 1}
starting_points: {Colonial: 1}
turns: 6
missile_life: 3
forces:
  - {ship: Mining Ship, name: Majahual, at: 0508, facing: 3, immobile: true}
  - {ship: viper, count: 4, zone: Patrol}
  - {ship: Raider Tender, at: 2207, facing: 9}
  - {ship: Scar, name: Scar, at: 2003}
  - {ship: raider, count: 2, zone: Far Side, hidden: true}
source: Unofficial scenario
---
kind: map
name: The Mining Field
columns: 23
rows: 14
hex: 1in
features:
  - {type: asteroids, at: [0902, 1001, 1104, 1301, 1403, 0807], label: Falling Rocks, destroys: [squadrons, missiles], damage: 2d10, drifts: 6}
  - {type: asteroids, at: [1213, 1314, 1511, 1613, 1714], label: Rising Rocks, destroys: [squadrons, missiles], damage: 2d10, drifts: 10}
  - {type: zone, at: 0508, radius: 2, label: Patrol}
  - {type: zone, from: 1801, to: 2314, label: Far Side}
source: Unofficial map by battlesheets
---
name: Mining Ship
class: Civilian Ore Carrier
side: colonial
hull: 20
armor: 7
speed: Max 2
turn: lumbering
weapons:
  - {name: Point Defense, damage: 2d8, rules: [ciws]}
source: Unofficial design by battlesheets
---
name: Raider Tender
class: Light Carrier
side: cylon
hull: 20
armor: 8
speed: Max 3
turn: lumbering
weapons:
  - {name: Flak Screen, damage: 2d10, rules: [reactive fire]}
hangar:
  - {craft: raider, command: 2}
source: Unofficial design by battlesheets
---
kind: fighter
name: Scar
class: Veteran Raider
side: cylon
defense: 10
speed: 9
weapons:
  - {name: Cannons, count: 2, damage: 2d10, rules: [ciws]}
specials: [dogfight]
source: Unofficial design by battlesheets
