kind: scenario
name: First Contact
players: 2
minutes: 30
teaches: moving, guns and missiles
map: kitchen-table
briefing: |
  Forty years of silence end when a destroyer on the armistice line meets a ship that is on no chart. The stranger has
  fired first, so Vigilant starts the battle damaged.

  This battle teaches the game: one ship a side, with guns, flak and a few missiles, and no fighters. On paper, keep
  the rules reference beside you and follow the phases on the battle track.
objectives:
  - {wreck: enemy, result: win}
  - {damage: enemy, points: 1}
turns: 10
missile_life: 3
example_of_play: true
forces:
  - {ship: destroyer, name: Vigilant, at: 0310, facing: 2, damage: 12}
  - {ship: cylon-escort, name: Stranger, at: 2105, facing: 8}
source: Unofficial scenario
