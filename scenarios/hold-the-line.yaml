game: cortex
kind: scenario
name: Hold the Line
briefing: |
  A convoy’s jump drives are spooling up when an old basestar drops in on top of the picket, with another close behind. The
  battlestar Resolute and one gunstar must keep them busy until the last civilian is away.

  The game master runs the Cylons. Each player takes a crew card, and with it the two warships, the Vipers or the Raptor.
players: 3 to 5
minutes: 120
teaches: scenes and jamming
victory: |
  The Colonials win if Resolute is not yet crippled when the battle ends, or if they cripple both basestars first.
turns: 4
special_rules:
  - name: The board
    text: Resolute starts in the middle, as the focus. After each round, each basestar closes one band until it is at capital range. Fighters and the Raptor may move two.
  - name: Short of everything
    text: No other craft can launch. Each basestar has one nuclear salvo, with a box on its sheet to cross off.
  - name: One jammer
    text: The Raptor makes one jamming attempt a round. The scene “Blind their missiles” counts as one.
  - name: The screen
    text: Raiders that touch a Viper squadron must attack it. Each squadron holds back one unit in this way.
scenes:
  - name: Read the attack
    text: The first contacts are still a smear on DRADIS. In CIC, work out which are the feint, and convince a doubtful crew.
    who: Commander
    attribute: intelligence
    skill: tactics
    difficulty: hard
    success:
      - {who: Commander, test: +2, lasts: battle}
      - {who: Resolute, attack: +1, lasts: battle}
    failure: {who: Cylon Commander, test: +1, lasts: battle}
  - name: Break the first wave
    text: One Raider is calling the turns for a hundred others. Find it in the swarm, get on its tail and stay there.
    who: CAG
    attribute: agility
    skill: pilot
    difficulty: hard
    success: {who: Raider Group, attack: -2, defense: -1, lasts: battle}
    failure: The screen is flanked. Raider Group makes one free attack on Resolute at once, whatever the range.
  - name: Blind their missiles
    text: Take the Raptor out past the flak, and give every warhead and ranging DRADIS a false Resolute to chase.
    round: 2
    who: ECO
    attribute: d12
    skill: ECM
    difficulty: average
    success: {who: Resolute, defense: total}
    failure: {who: Raptor, defense: -2, text: The Cylons trace the signal.}
  - name: Fire in the magazine
    text: A hit has set the forward shell hoist alight. Go in with a damage control party, before someone vents the deck.
    round: 3
    attribute: vitality
    skill: mechanical engineering
    difficulty: average
    success: {who: Resolute, attack: +2}
    failure: {who: Resolute, attack: -1, lasts: battle}
forces:
  - {ship: battlestar}
  - {ship: cygnus, zone: capital}
  - {ship: viper-squadron, name: Blue Squadron, zone: skirmish}
  - {ship: viper-squadron, name: Red Squadron, zone: capital}
  - {ship: raptor, zone: capital}
  - {ship: commander}
  - {ship: cag}
  - {ship: eco}
  - {ship: mk1-basestar, zone: long DRADIS, condition: {shots_left: {Nuclear Missile System: 1}}}
  - {ship: mk1-basestar, name: Latecomer, zone: long DRADIS, arrives: 2, condition: {shots_left: {Nuclear Missile System: 1}}}
  - {ship: cylon-commander}
  - {ship: raider-group, zone: short DRADIS}
  - {ship: raider-squadron, zone: short DRADIS, arrives: 2}
source: Unofficial scenario
