kind: scenario
name: Scorpion Shipyards
players: 1 to 3, against the paper opponent
minutes: 120
teaches: fighting together against waves
map: Scorpion Fleet Shipyards
briefing: |
  The attack catches three warships in dock with half their crews on leave. Their drives will be ready for a blind jump at the
  end of turn 7, and the Cylons will keep coming until then.

  Take a Colonial ship each, and let the paper opponent’s cards run the Cylons. Wrecks bring more Cylons, and worse ones,
  so it may be better to cripple a ship than to finish it.
objectives:
  - {side: colonial, escape: colonial, turn: 7, points: hull}
  - {side: colonial, damage: enemy, points: 1}
events:
  - {name: Second wave, wrecked: [First Hunter, Second Hunter], arrive: Third Hunter}
  - {name: Third wave, wrecked: cylon, count: 2, arrive: Executioner}
starting_points: {Cylon: 180}
turns: 7
missile_life: 3
forces:
  - {ship: pegasus, at: 1208, facing: 12, velocity: 0, damage: 10, condition: {squadrons_lost: {Viper Mk VII: 4, Raptor: 2}, nukes_spent: 3}}
  - {ship: monitor, name: Rampart, at: 0909, facing: 11, velocity: 0, damage: 10}
  - {ship: destroyer, name: Lancer, at: 1509, facing: 1, velocity: 0}
  - {ship: basestar, name: Harrower, at: 1201, facing: 6, arrives: 2, condition: {squadrons_lost: {Heavy Raider: 2}}}
  - {ship: cylon-escort, name: First Hunter, at: 0103, facing: 4}
  - {ship: cylon-escort, name: Second Hunter, at: 2303, facing: 8}
  - {ship: cylon-escort, name: Third Hunter, at: 0114, facing: 2}
  - {ship: cylon-battleship, name: Executioner, at: 2314, facing: 10}
notes: To print those cards with the kit, add --solo cylon.
source: Unofficial scenario
---
kind: map
name: Scorpion Fleet Shipyards
columns: 23
rows: 14
hex: 1in
features:
  - {type: station, at: [1011, 1211, 1411], label: The Docks, blocks_fire: true, destroys: missiles}
source: Unofficial map by battlesheets
