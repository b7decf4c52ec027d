kind: scenario
name: The Prize
players: 2
minutes: 90
teaches: boarding
map: asteroid-belt
briefing: |
  A crippled monitor lies near a tylium mine with the fleet’s jump codes in her computers. The Cylons want those codes, and
  have sent centurions in the basestar that she has already mauled. Her heavy guns are gone, and the battlestar Valkyrie is
  still some way off.

  The less hull Bulwark has left, the fewer casualties capture her, so it pays the Cylons to fire on her.
objectives:
  - {side: cylon, capture: Bulwark, result: win}
  - {side: colonial, wreck: old-basestar, result: win}
  - {side: colonial, survive: Bulwark, result: win}
  - {wreck: Bulwark, result: draw}
turns: 10
missile_life: 3
forces:
  - {ship: monitor, name: Bulwark, at: 0711, facing: 11, damage: 6, immobile: true, condition: {weapons_destroyed: [1, 2]}}
  - {ship: valkyrie, at: 0606, facing: 3, velocity: 4, arrives: 3}
  - {ship: old-basestar, at: 2707, damage: 27, facing: 9, launched: {Raider: 2, Heavy Raider: 1}, respawn: Heavy Raider}
source: Unofficial scenario
