game: sfb
name: Liner
class: Civilian Ship
side: colonial
armor: 30
systems: {bridge: 2, hull: 12, cargo: 12, battery: 1, reactor: 3, excess damage: 2, warp: 8}
weapons:
  - {name: Phaser-3, count: 2, arcs: 360}
move_cost: 1
turn_mode: C
crew: 10
boarding_parties: 2
tracks:
  sensor: [6, 3, 0]
  scanner: [0, 3, 9]
  damage control: [2, 2, 0]
source: Unofficial design
