kind: scenario
name: The Hub
players: 2 to 3
minutes: 120
teaches: escorting one small craft
map: The Hub’s Hiding Place
briefing: |
  Rebel Cylons have led a Colonial air wing to the Hub, which makes all resurrection work. Before it is destroyed, a boarding
  party must fly in and bring out D’Anna, the one Cylon who has seen the faces of the Final Five.

  The rebels’ basestar is half wrecked already. The battle will be decided by the fighters around one unarmed Raptor.
objectives:
  - {side: colonial, escape: D’Anna’s Raptor, by: Pickup, points: 4}
  - {side: colonial, wreck: The Hub, points: 2}
  - {side: cylon, wreck: Rebel Basestar, points: 2}
events:
  - {name: Aboard the Hub, entered: Dock, by: Boarding Team, jump: Boarding Team, arrive: D’Anna’s Raptor, side: colonial, points: 2}
starting_points: {Cylon: 5}
turns: 8
missile_life: 3
forces:
  - {ship: Rebel Basestar, side: colonial, at: 0407, facing: 3, damage: 25}
  - {ship: Armored Raptor, name: Boarding Team, zone: Pickup}
  - {ship: Armored Raptor, name: D’Anna’s Raptor, zone: Dock}
  - {ship: viper, count: 6, zone: Pickup}
  - {ship: strike-raptor, count: 2, zone: Pickup}
  - {ship: The Hub, at: 2007, facing: 9, immobile: true}
  - {ship: cylon-escort, name: Watchman, at: 1811, facing: 9}
source: Unofficial scenario
---
kind: map
name: The Hub’s Hiding Place
columns: 23
rows: 14
hex: 1in
features:
  - {type: zone, at: 2007, radius: 1, label: Dock}
  - {type: zone, at: 0407, radius: 2, label: Pickup}
source: Unofficial map by battlesheets
---
name: Rebel Basestar
class: Base Carrier
side: cylon
hull: 60
armor: 8
speed: 2
turn: 2
weapons:
  - {name: Missile Launcher, count: 3, launches: cylon-missile}
  - {name: Point Defense, count: 2, damage: 2d10, rules: [ciws]}
source: Unofficial design by battlesheets
---
name: The Hub
class: Resurrection Hub
side: cylon
hull: 30
armor: 8
speed: Max 1
turn: lumbering
weapons:
  - {name: Flak Screen, damage: 2d10, rules: [reactive fire]}
hangar:
  - {craft: raider, command: 4}
source: Unofficial design by battlesheets
---
kind: fighter
name: Armored Raptor
class: Assault Transport
side: colonial
defense: 9
speed: 7
source: Unofficial design by battlesheets
