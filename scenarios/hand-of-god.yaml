game: cortex
kind: scenario
name: The Hand of God
briefing: |
  The fleet has fuel for two more jumps, and the only tylium within reach lies under a Cylon refinery. A decoy has drawn
  off most of its Raiders. The gunstar Cygnus has until they return to crack it open.

  The refinery’s armor turns most of what Cygnus can throw, so the characters must find its weak points. The game master
  runs the Cylons, and each player takes a crew card.
players: 2 to 4
minutes: 90
teaches: attacking through armor
victory: |
  The Colonials win as soon as the refinery is crippled, with 19 Wounds or more. The Cylons win if it is not crippled
  when the battle ends, or if they cripple Cygnus first.
turns: 4
special_rules:
  - name: The board
    text: The refinery is the focus, and never moves. After each round, Cygnus may move one band. Fighters and the Raptor may move two.
  - name: The screen
    text: Raiders that touch a Viper squadron must attack it. Each squadron holds back one unit in this way.
  - name: One jammer
    text: The Raptor makes one jamming attempt a round, unless the ECO plays a scene in that round.
scenes:
  - name: Sell the decoy
    text: Three empty freighters must pass for the whole fleet. Run their wireless traffic, and make the panic sound real.
    who: Commander
    attribute: willpower
    skill: tactics
    difficulty: hard
    success: {who: Main Swarm, attack: -2, lasts: battle, text: The Raiders chase it until their tanks are low.}
    failure: Main Swarm arrives in round 2 instead. On live sheets, mark it as arrived then.
  - name: Map the tanks
    text: Drift the Raptor over the plant with everything switched off, and find where the unrefined fuel is stored.
    who: ECO
    attribute: intelligence
    skill: perception
    difficulty: average
    success: {who: Cygnus, attack: +1, lasts: battle}
    failure: {who: Tylium Refinery, attack: +2, lasts: battle, text: The Raptor is seen and the gunners are ready.}
  - name: Down the ore chute
    text: A conveyor tunnel runs under the flak, with a wingspan to spare. Fly it, and drop a beacon on the tanks for the guns.
    round: 2
    who: CAG
    attribute: agility
    skill: pilot
    difficulty: hard
    success: {who: Cygnus, attack: +3, lasts: battle}
    failure: {who: [Gold Squadron, Green Squadron], defense: -2, text: The Vipers scatter to cover the CAG’s escape.}
  - name: Overload the rails
    text: The railguns can take one salvo at twice their rated charge, if someone holds the breakers shut by hand.
    round: 3
    attribute: intelligence
    skill: mechanical engineering
    difficulty: average
    success: {who: Cygnus, attack: +2}
    failure: The breakers blow. Cygnus cannot fire its railguns for the rest of the round.
forces:
  - {ship: cygnus, zone: short DRADIS}
  - {ship: viper-squadron, name: Gold Squadron, zone: capital}
  - {ship: viper-squadron, name: Green Squadron, zone: short DRADIS}
  - {ship: raptor, zone: capital}
  - {ship: commander}
  - {ship: cag}
  - {ship: eco}
  - {ship: tylium-refinery}
  - {ship: cylon-commander}
  - {ship: raider-squadron, name: Home Guard, count: 2, zone: skirmish}
  - {ship: raider-group, name: Main Swarm, zone: short DRADIS, arrives: 3}
source: Unofficial scenario
