{% include "starter-head.yaml" %}
kind: map
name: My Map
columns: 23
rows: 14
hex: 1in                # the width of a hex from side to side, like 1in, 25mm or 3cm

# A hex is its column and then its row: 0810 is column 8, row 10, and 0101 is top left.
# A feature is scenery unless you give it a rule: destroys, damage, blocks_fire, shelters or bars.
# You can write any other rule as `text`, which is printed but which the computer cannot play.
features:
  - {type: planet, at: 1204, radius: 1, label: Tauron, destroys: all}
  - {type: station, at: 1508, label: Shipyard}
  - {type: nebula, at: 0911, radius: 2}
  - {type: asteroids, at: [1511, 1612, 1712], damage: 2d10, blocks_fire: true}
  - {type: zone, from: 0104, to: 0414, label: West}     # a scenario's ships can start in a zone
  - {type: zone, from: 2001, to: 2314, label: East}
  # - {type: label, at: 1201, label: To Caprica}
