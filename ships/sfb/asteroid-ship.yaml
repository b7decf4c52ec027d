game: sfb
name: Lurker
class: Asteroid Ship
side: cylon
armor: [50, 40, 40, 30, 40, 40]
systems: {bridge: 2, hull: 12, missile: 4, battery: 4, reactor: 4, hangar: 12, excess damage: 4, impulse: 4, warp: 20}
weapons:
  - {name: Phaser-1, count: 2, arcs: FA}
  - {name: Phaser-3, count: 3, arcs: LS}
  - {name: Phaser-3, count: 3, arcs: RS}
move_cost: 1
turn_mode: E
crew: 20
boarding_parties: 10
craft: [12 Raiders]
tracks:
  sensor: [6, 5, 3, 1, 0]
  scanner: [0, 1, 3, 5, 9]
  damage control: [4, 2, 2, 0]
source: Unofficial design
