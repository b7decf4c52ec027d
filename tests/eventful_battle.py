"""A battle with every sort of event and of moving terrain."""

EVENTFUL = """
kind: scenario
name: The Narrows
map: Narrows
players: 3 to 5
minutes: 150
teaches: escorts and escapes
turns: 6
objectives:
  - {wreck: enemy, points: 5}
  - {escape: Scout, by: Gate, points: 4}
  - {wreck: Vigil, special: Drive, points: 3}
events:
  - {name: The long jump, turn: 2, jump: Vigil, to: Landing, needs: Drive}
  - {entered: Beacon, by: Tender, arrive: Relief, side: colonial, points: 2}
  - {damaged: Fang, count: 4, arrive: Lurker}
  - {wrecked: Vigil, special: Drive, jump: Tender}
  - {captured: Tender, side: cylon, points: 6}
forces:
  - {ship: Jumper, name: Vigil, side: colonial, at: 0310, facing: 3, velocity: 1}
  - {ship: destroyer, name: Tender, at: 0505, facing: 4, velocity: 1}
  - {ship: destroyer, name: Relief, edge: west}
  - {ship: viper, name: Scout, at: 0703}
  - {ship: cylon-escort, name: Fang, at: 2008, facing: 9}
  - {ship: cylon-escort, name: Lurker, at: 2112, facing: 9, hidden: true}
---
{name: Jumper, extends: destroyer, specials: [{name: Drive, text: It jumps.}]}
---
kind: map
name: Narrows
columns: 22
rows: 14
features:
  - {type: zone, label: Gate, from: 0101, to: 0302}
  - {type: zone, label: Beacon, at: 0605}
  - {type: zone, label: Landing, from: 1411, to: 1613}
  - {type: asteroids, label: Shoal, at: [0604, 0803, 0903], damage: 2d10, destroys: [squadrons, missiles], drifts: 6}
  - {type: asteroids, label: Stray, at: 1602, drifts: 12}
  - {type: planet, label: Maw, at: 0808, destroys: ships, pulls: 2}
"""
