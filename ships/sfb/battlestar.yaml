game: sfb
name: Battlestar
class: Battlestar
side: colonial
armor: 60
systems:
  {bridge: 4, flag: 2, auxiliary control: 2, hull: 24, lab: 4, tractor: 2, missile: 6, battery: 6, reactor: 6,
   hangar: 18, excess damage: 8, impulse: 6, warp: 40}
weapons:
  - {name: Phaser-1, arcs: FA}
  - {name: Phaser-2, count: 4, arcs: FX}
  - {name: Phaser-3, count: 6, arcs: LS}
  - {name: Phaser-3, count: 6, arcs: RS}
tunnel: overdrive
x_ship: true
move_cost: 1.5
turn_mode: E
crew: 40
boarding_parties: 10
craft: [16 Vipers, 2 shuttles]
tracks:
  sensor: [6, 6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [6, 4, 4, 2, 2, 0]
source: Unofficial design
