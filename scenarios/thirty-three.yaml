kind: scenario
name: Thirty-Three
players: 2 to 3
minutes: 120
teaches: jumps, and splitting your fire
map: Two Waypoints
briefing: |
  For five days the Cylons have found the fleet 33 minutes after every jump, and here they are again. The drives need two more
  turns, and the next jump will not be far enough.

  One liner, the Olympic Carrier, went missing at the last waypoint. When it turns up again, it ignores every hail and makes
  straight for the fleet with a nuclear weapon aboard.
objectives:
  - {side: colonial, escape: freighter, turn: 8, points: 2}
  - {side: colonial, escape: galactica, turn: 8, points: 4}
  - {side: colonial, wreck: basestar, points: 2}
events:
  - {name: Jump 237, turn: 3, jump: colonial, to: Second Waypoint}
  - {name: Right on time, turn: 5, jump: Pursuer, to: Pursuit}
  - {name: Radiological alarm, entered: Second Waypoint, by: Olympic Carrier, side: cylon, points: 4}
starting_points: {Cylon: 7}
turns: 8
missile_life: 3
forces:
  - {ship: galactica, at: 0912, facing: 1, launched: {Viper: 2}}
  - {ship: freighter, name: Gideon, at: 0514, facing: 3}
  - {ship: freighter, name: Inchon Velle, at: 0716, facing: 3}
  - {ship: freighter, name: Zephyr, at: 0917, facing: 3}
  - {ship: basestar, name: Pursuer, at: 1402, facing: 7, condition: {squadrons_lost: {Heavy Raider: 1}}}
  - {ship: Olympic Carrier, at: 1720, facing: 3, arrives: 4}
  - {ship: basestar, name: Follower, zone: Pursuit, arrives: 6, condition: {squadrons_lost: {Heavy Raider: 2}}}
source: Unofficial scenario
---
kind: map
name: Two Waypoints
columns: 35
rows: 21
hex: 1in
features:
  - {type: zone, at: 0715, radius: 3, label: First Waypoint}
  - {type: zone, at: 3015, radius: 3, label: Second Waypoint}
  - {type: zone, from: 2701, to: 3303, label: Pursuit}
source: Unofficial map by battlesheets
---
name: Olympic Carrier
extends: freighter
class: Hijacked Liner
side: cylon
