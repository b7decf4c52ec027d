kind: scenario
name: Ragnar Anchorage
players: 2 to 3
minutes: 150
teaches: fighters, and escorting a convoy
map: ragnar
briefing: |
  The Colonies have fallen. Galactica has rearmed at the old depot inside Ragnar’s storm, where Cylon machinery fails, and
  the surviving civilian ships have gathered around her. Two basestars wait outside.

  The civilians cannot jump from inside the storm. Galactica must go out first, and hold the enemy off while they run for
  the jump point.
objectives:
  - {side: colonial, escape: freighter, by: Jump Point, points: 2}
  - {side: colonial, escape: galactica, by: Jump Point, after: freighter, points: 4}
  - {side: colonial, wreck: basestar, points: 2}
starting_points: {Cylon: 5}
turns: 10
missile_life: 4
forces:
  - {ship: galactica, at: 1008, facing: 3, launched: {Viper: 2}}
  - {ship: freighter, name: Long Haul, at: 0807, facing: 2}
  - {ship: freighter, name: Pilgrim, at: 0706, facing: 2}
  - {ship: freighter, name: Last Light, at: 0605, facing: 2}
  - {ship: basestar, name: Hunter, at: 3310, facing: 9}
  - {ship: basestar, name: Warden, at: 3315, facing: 10, arrives: 3}
source: Unofficial scenario
