kind: scenario
name: Resurrection Ship
players: 5
minutes: 240
teaches: rival admirals, and aimed criticals
map: Cylon Convoy
briefing: |
  Every Cylon who dies this far from home wakes again aboard one ship. Two battlestars have jumped in to destroy it, but it
  will be gone in a few turns unless its drive is knocked out first. That is a job for the Blackbird, a home-built fighter that
  DRADIS can barely see.

  The two Colonial commanders do not trust each other, and the Cylons have their own disagreements. Each player has orders
  of their own.
objectives:
  - {side: colonial, wreck: Resurrection Ship, points: 4}
  - {side: colonial, wreck: Resurrection Ship, special: FTL Drive, points: 2}
  - {side: cylon, escape: Resurrection Ship, points: 4}
  - {wreck: [basestar, galactica, pegasus], points: 2}
  - {capture: [basestar, galactica, pegasus], points: 2}
  - {player: Apollo, wreck: Resurrection Ship, special: FTL Drive, points: 3}
  - {player: Apollo, survive: Blackbird, points: 2}
  - {player: Adama, survive: galactica, points: 3, hidden: true}
  - {player: Adama, survive: Blackbird, points: 2, hidden: true}
  - {player: Cain, wreck: enemy, points: 2, hidden: true}
  - {player: Cavil, wreck: galactica, points: 3, hidden: true}
  - {player: Cavil, survive: Shepherd, points: 2, hidden: true}
  - {player: Six, escape: Resurrection Ship, points: 2, hidden: true}
  - {player: Six, wreck: pegasus, points: 3, hidden: true}
events:
  - {name: Drives spun up, turn: 5, jump: Resurrection Ship, needs: FTL Drive}
starting_points: {Cylon: 3}
turns: 8
missile_life: 4
forces:
  - {ship: galactica, player: Adama, at: 1007, facing: 3, launched: {Viper: 2}}
  - {ship: pegasus, player: Cain, at: 1015, facing: 3}
  - {ship: Blackbird, name: Blackbird, player: Apollo, at: 1311}
  - {ship: viper-mk-vii, player: Apollo, count: 2, zone: Strike Wing}
  - {ship: basestar, name: Shepherd, player: Cavil, at: 2207, facing: 9, condition: {squadrons_lost: {Heavy Raider: 1}}}
  - {ship: basestar, name: Keeper, player: Six, at: 2215, facing: 9, condition: {squadrons_lost: {Heavy Raider: 1}}}
  - {ship: Resurrection Ship, player: Six, at: 3211, facing: 3, velocity: 0}
source: Unofficial scenario
---
kind: map
name: Cylon Convoy
columns: 35
rows: 21
hex: 1in
features:
  - {type: zone, at: 0811, radius: 1, label: Strike Wing}
source: Unofficial map by battlesheets
---
name: Resurrection Ship
class: Cylon Support Ship
side: cylon
hull: 55
armor: 7
speed: Max 1
turn: lumbering
weapons:
  - {name: Point Defense, count: 2, damage: 2d10, rules: [ciws]}
specials:
  - {name: FTL Drive, text: The ship cannot jump once this is destroyed.}
source: Unofficial design by battlesheets
---
kind: fighter
name: Blackbird
class: Stealth Fighter
side: colonial
defense: 10
speed: 8
weapons:
  - {name: Guided Rockets, count: 3, damage: 1d12, rules: [ciws]}
source: Unofficial design by battlesheets
