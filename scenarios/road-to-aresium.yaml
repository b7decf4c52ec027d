game: cortex
kind: scenario
name: Road to Aresium
map: kobol-for-battles
briefing: |
  A survey party has dug a star chart out of the archive at Athenaeum, and the Cylons have burned its Raptors on the
  ground. The only other landing site is Aresium, across the desert. Two platoons of Marines must get the party there.

  The game master runs the Cylons. Each player takes a crew card, and with it a platoon or the Survey Party.
players: 2 to 4
minutes: 120
teaches: ground units and rearguards
victory: |
  The Colonials win if the Survey Party is in Aresium (0612) when the battle ends, and is not out of the fight. Otherwise
  the Cylons win.
turns: 6
special_rules:
  - name: Marching
    text: In each round, the Survey Party may move one hex and every other unit two. Nobody may enter mountains or sea. Any units may share a hex, so nobody can block the road.
  - name: Firefights
    text: A round is a march and then one exchange of fire. In Attacks, each unit may attack one enemy that is near it, which means in its own hex or the next.
  - name: Rearguard
    text: After the moves, each Marine platoon may pin one enemy near it. That enemy can attack only this platoon, and cannot move while the platoon stays near and keeps pinning it.
  - name: The ambush
    for: cylon
    text: The Buried Platoon lies still until the Survey Party is near it. Reveal it then, and play it like any other unit.
scenes:
  - name: Find the old road
    text: The archive shows a sunken highway under the dunes. Match a map that is two thousand years old to the ground ahead.
    who: Scholar
    attribute: intelligence
    skill: knowledge
    difficulty: hard
    success: {who: Survey Party, defense: +1, lasts: battle}
    failure: {who: Coast Patrol, attack: +1, lasts: battle, text: The party leaves tracks across open sand.}
  - name: Mine the ravine
    text: The Centurions must come down one dry river bed. Stay behind with the last of the charges, and wait until they are close.
    round: 2
    who: Gunnery Sergeant
    attribute: alertness
    skill: demolitions
    difficulty: hard
    success: {who: Pursuit Company, attack: -1, defense: -1, lasts: battle}
    failure: Pursuit Company makes one free attack on the nearest Marine platoon at once, whatever the range.
  - name: Nobody is left behind
    text: The water is gone, and the Marines are carrying their wounded. Walk the line, and give them a reason to turn and fight.
    round: 4
    who: Lieutenant
    attribute: willpower
    skill: leadership
    difficulty: hard
    success: {who: [First Platoon, Second Platoon], attack: +1, defense: +1, lasts: battle}
    failure: {who: [First Platoon, Second Platoon], attack: -1}
  - name: Metal in the sand
    text: Play this as the ambush is sprung. Something glints beside the road, and there is one second in which to shout.
    round: 3
    attribute: alertness
    skill: perception
    difficulty: average
    success: {who: Buried Platoon, attack: -2}
    failure: {who: Buried Platoon, attack: +2}
forces:
  - {ship: survey-party, at: 0208}
  - {ship: marine-platoon, name: First Platoon, at: 0308}
  - {ship: marine-platoon, name: Second Platoon, at: 0309}
  - {ship: lieutenant}
  - {ship: gunnery-sergeant}
  - {ship: scholar}
  - {ship: centurion-company, name: Pursuit Company, at: 0305}
  - {ship: centurion-platoon, name: Coast Patrol, at: 1006}
  - {ship: centurion-platoon, name: Buried Platoon, at: 0512, hidden: true}
  - {ship: cylon-commander}
source: Unofficial scenario
