kind: scenario
name: Line of Battle
players: 2 to 6
minutes: 300
teaches: commanding a fleet
map: open-space
briefing: |
  Two battlestars have caught the Cylon fleet with its drives cold. Galactica is still mending her last fight’s damage, but nobody
  will be jumping away.

  This is a long evening for two players, or a good one for four to six with a ship each.
set_up_first: cylon
objectives:
  - {wreck: enemy, points: hull}
  - {capture: enemy, points: hull}
turns: 12
missile_life: 4
forces:
  - {ship: pegasus, zone: West, facing: 3}
  - {ship: galactica, damage: 10, zone: West, facing: 3}
  - {ship: destroyer, name: Picket, zone: West, facing: 3}
  - {ship: command-basestar, zone: East, facing: 9}
  - {ship: cylon-battleship, damage: 8, zone: East, facing: 9}
  - {ship: cylon-escort, zone: East, facing: 9}
source: Unofficial scenario
