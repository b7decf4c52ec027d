{% include "starter-head.yaml" %}
game: sfb
name: My Battlestar
class: Battlestar       # battlestars and baseships are X-ships, and open tunnels
side: colonial
armor: 50               # one pool; an asteroid ship has six banks, like [50, 40, 40, 30, 40, 40]

systems:                # boxes; also flag, lab, cargo, tractor, excess damage, or names of your own
  bridge: 4
  hull: 20
  missile: 4
  battery: 4
  reactor: 4
  hangar: 12
  impulse: 4
  warp: 30

weapons:                # arcs as in Star Fleet Battles: FA, FX, LS, RS, RA, RF+R, 360 and so on
  - {name: Phaser-2, count: 4, arcs: FX}
  - {name: Phaser-3, count: 4, arcs: LS}
  - {name: Phaser-3, count: 4, arcs: RS}
# cannon: pegasus       # or baseship

move_cost: 1.5
turn_mode: E
crew: 30                # crew units
boarding_parties: 10
craft: [10 Vipers, 2 shuttles]    # bundled, or files of yours (`sheets new craft`)
tracks:
  sensor: [6, 6, 5, 3, 1, 0]
  scanner: [0, 0, 1, 3, 5, 9]
  damage control: [4, 4, 2, 2, 0]
source: My own design
