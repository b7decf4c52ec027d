game: sfb
name: Old Baseship
class: Baseship
side: cylon
armor: 70
systems:
  {bridge: 4, auxiliary control: 2, hull: 24, tractor: 2, missile: 4, battery: 6, reactor: 6, hangar: 24,
   excess damage: 8, impulse: 4, warp: 36}
weapons:
  - {name: Phaser-2, count: 4, arcs: 360}
  - {name: Phaser-3, count: 6, arcs: LS}
  - {name: Phaser-3, count: 6, arcs: RS}
tunnel: corridor
x_ship: true
move_cost: 1.5
turn_mode: F
crew: 40
boarding_parties: 20
craft: [24 Raiders]
tracks:
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 0]
source: Unofficial design
