kind: campaign
name: The Long Retreat
briefing: |
  The Colonies are gone. Two battlestars and their escorts have gathered what ships they could, and are running for the edge
  of the charts. There are no shipyards out there, and the Cylons who follow them are almost as far from their own.

  The last battle decides the campaign. The earlier ones decide what each side has left for it, and whether the Colonials
  get their chances to strike first, or run into an ambush.
fleets:
  - side: colonial
    ships: [Galactica, Valkyrie, Vigilant, Sentinel, Long Haul, Pilgrim]
    budget: 65
  - side: cylon
    ships: [Hunter, Elder, Judgment, Stalker, Harrier]
    budget: 95
battles:
  - {scenario: The Stragglers, win: Dead in the Water, draw: Dead in the Water, loss: Ghosts in the Wires}
  - {scenario: Dead in the Water, win: Tylium Raid, draw: Tylium Raid, loss: Ghosts in the Wires}
  - {scenario: Ghosts in the Wires, win: Tylium Raid, draw: Tylium Raid, loss: The Red Line}
  - {scenario: Tylium Raid}
  - {scenario: The Red Line, win: victory, draw: stalemate, loss: defeat}
source: Unofficial campaign
---
kind: scenario
name: The Stragglers
map: kitchen-table
briefing: |
  Two freighters missed the last jump, and two destroyers have gone back for them. So have the Cylon pickets.

  The freighters need four turns to spin up their drives. This is a short battle of escorts, in which both sides should
  remember that they will need these ships again.
objectives:
  - {side: colonial, survive: freighter, points: 5}
  - {damage: enemy, points: 1}
starting_points: {Cylon: 26}
turns: 4
missile_life: 3
forces:
  - {ship: destroyer, name: Vigilant, at: 0406, facing: 3, velocity: 2}
  - {ship: destroyer, name: Sentinel, at: 0409, facing: 3, velocity: 2}
  - {ship: freighter, name: Long Haul, at: 0205, facing: 12, velocity: 1}
  - {ship: freighter, name: Pilgrim, at: 0210, facing: 6, velocity: 1}
  - {ship: cylon-escort, name: Stalker, at: 2303, facing: 9, velocity: 2}
  - {ship: cylon-escort, name: Harrier, at: 2312, facing: 9, velocity: 2}
  - {ship: raider, at: 2207}
  - {ship: raider, at: 2208}
source: Unofficial scenario
---
kind: scenario
name: Dead in the Water
map: asteroid-belt
briefing: |
  The battleship Judgment struck a mine, and is drifting with her drives out. The fleet needs a warship
  more than it needs a wreck, so Valkyrie has brought every marine that it has.

  The less hull Judgment has left, the fewer casualties capture her. If she is taken, she fights for the Colonials from then on.
objectives:
  - {side: colonial, capture: Judgment, result: win}
  - {side: cylon, wreck: Valkyrie, result: win}
  - {side: cylon, survive: Judgment, result: win}
  - {wreck: Judgment, result: draw}
turns: 6
missile_life: 3
forces:
  - {ship: valkyrie, at: 0405, facing: 3}
  - {ship: raptor, at: 0607}
  - {ship: raptor, at: 0608}
  - {ship: raptor, at: 0508}
  - {ship: cylon-battleship, name: Judgment, at: 2208, facing: 1, immobile: true, damage: 16, condition: {weapons_destroyed: [1, 2]}}
  - {ship: cylon-escort, name: Harrier, at: 2712, facing: 10}
source: Unofficial scenario
---
kind: scenario
name: Ghosts in the Wires
map: kitchen-table
briefing: |
  The rearguard is made of new ships, whose computers talk to one another. The Cylons have waited for just that. Their Raiders
  carry a signal that can shut a networked ship down, guns, flak and all.

  The Colonials must last for four turns, until the rest of the fleet is away. Keep the Raiders at a distance.
objectives:
  - {damage: enemy, points: 1}
starting_points: {Colonial: 26}
turns: 4
missile_life: 3
forces:
  - {ship: valkyrie, at: 0407, facing: 3, launched: {Viper Mk VII: 2}}
  - {ship: destroyer, name: Vigilant, at: 0310, facing: 3}
  - {ship: destroyer, name: Sentinel, at: 0304, facing: 3}
  - {ship: basestar, name: Hunter, at: 2207, facing: 9, launched: {Raider: 3}}
source: Unofficial scenario
---
kind: scenario
name: Tylium Raid
map: asteroid-belt
briefing: |
  The fleet is nearly out of fuel, and the only mine in reach has an old basestar moored to it. Galactica has whatever
  nuclear torpedoes are left, and four turns before the Cylon fleet answers the alarm.
objectives:
  - {side: colonial, damage: Elder, points: 1}
  - {side: cylon, damage: enemy, points: 1}
starting_points: {Cylon: 23}
turns: 4
missile_life: 3
forces:
  - {ship: galactica, at: 2802, facing: 8, velocity: 3, launched: {Viper: 2}}
  - {ship: old-basestar, name: Elder, at: 0811, facing: 2, immobile: true, launched: {Raider: 4}}
  - {ship: cylon-escort, name: Stalker, at: 0505, facing: 3}
source: Unofficial scenario
---
kind: scenario
name: The Red Line
map: open-space
briefing: |
  Beyond this point no chart is any good, and no Cylon can follow. Everything that either side has left is here.

  The freighters carry what remains of the Colonies, and must last until the jump is plotted.
objectives:
  - {side: colonial, survive: freighter, points: 15}
  - {wreck: enemy, points: hull}
  - {capture: enemy, points: hull}
turns: 7
missile_life: 4
forces:
  - {ship: galactica, at: 0809, facing: 3}
  - {ship: valkyrie, at: 0813, facing: 3}
  - {ship: destroyer, name: Vigilant, at: 0706, facing: 3}
  - {ship: destroyer, name: Sentinel, at: 0716, facing: 3}
  - {ship: freighter, name: Long Haul, at: 0310, facing: 12}
  - {ship: freighter, name: Pilgrim, at: 0312, facing: 6}
  - {ship: basestar, name: Hunter, at: 3309, facing: 9}
  - {ship: old-basestar, name: Elder, at: 3313, facing: 9}
  - {ship: cylon-battleship, name: Judgment, at: 3111, facing: 9}
  - {ship: cylon-escort, name: Stalker, at: 3106, facing: 9}
  - {ship: cylon-escort, name: Harrier, at: 3116, facing: 9}
source: Unofficial scenario
