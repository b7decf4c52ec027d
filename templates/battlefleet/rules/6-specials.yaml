# Weapon rules. `note` stands under a weapon's name, and `craft` in the hangar of a carrier.
ciws:
  name: CIWS
  note: "CIWS: range {{ CIWS_RANGE }}, no roll to hit"
  reach: Range {{ CIWS_RANGE }}, no roll to hit.
  brief: >-
    Against Armor, {{ CIWS_MOST_DAMAGE }} damage at most; if it penetrates, name a critical
    from 1 to {{ CRITICAL_DIE.sides - 1 }} and score it by rolling that on a {{ CRITICAL_DIE }}. Doubles count too.
  text: >-
    Range {{ CIWS_RANGE }}, with no roll to hit, and it can destroy Defense targets. Against Armor it deals
    {{ CIWS_MOST_DAMAGE }} damage at most. If a die penetrates, name a critical from 1 to
    {{ CRITICAL_DIE.sides - 1 }}: rolling that number on a {{ CRITICAL_DIE }} scores it. Doubles score criticals as
    usual.
  ours: >-
    One such roll for each attack. A ship’s CIWS fires with its other guns, never at a missile as it strikes.
  example: >-
    Dice of 9, 9 and 2 against Armor 8 deal 1 damage and one critical. The attacker names 4, the bridge, and scores
    that too on a 4.
  more: >-
    CIWS stands for close-in weapons system: the small, fast guns of fighters and point defense. It can never name the
    reactor.
  also: point defense, close-in weapons system, special critical
  see: criticals fighter-fire
  try: sheets roll ciws --damage 3d10 --armor 8
flak-mode:
  name: Flak Mode
  note: "Or flak: {{ dice }}, to range {{ reach }}"
  brief: >-
    No roll to hit. All guns in this mode fire at one hex in arc, at Defense targets, friend or foe.
  text: >-
    In place of its shot, the gun rolls its flak dice against any Defense target in one hex, with no roll to hit.
    Declare all such fire at once, at the same hex.
  ours: >-
    That is one hex a ship, in arc and within the gun’s highest to-hit total. It strikes friends too.
  more: >-
    It cannot hurt a capital ship, and leaves nothing behind in the hex.
  more-ours: >-
    Each gun rolls once against everything in the hex, so one roll can destroy a whole salvo.
  also: flak, barrage
  see: reactive-fire defense
  try: sheets roll flak --flak 2d10 --defense 7
nuclear-detonation:
  name: Nuclear Detonation
  brief: >-
    {{ NUCLEAR_BLAST[0] }} on the target, {{ NUCLEAR_BLAST[1] }} on all next to it and
    {{ NUCLEAR_BLAST[2] }} on all 2 hexes away, small craft too.
  text: >-
    A {{ NUCLEAR_BLAST[0] }} hit on the target, {{ NUCLEAR_BLAST[1] }} on all next to it and {{ NUCLEAR_BLAST[2] }} on
    all 2 hexes away, Defense targets too. Each is hit once.
  ours: >-
    One that is shot down does nothing.
  more-ours: >-
    A blast’s dice are one damage roll, so doubles score criticals. Count the distance from the nearest hex of the ship
    that was hit.
  more: >-
    The blast strikes friends too.
  also: nuke, blast, nuclear, area attack
  see: nuclear-payload armor
  try: sheets roll blast --distance 1 --armor 8
reactive-fire:
  name: Reactive Fire
  note: Reactive fire
  brief: Rolls against every attacker, before a missile or torpedo strikes or as a fighter fires.
  text: >-
    It fires only when the ship is attacked, and rolls against the Defense of each attacker. A missile or torpedo that it destroys does no damage; a squadron fires even if it dies.
  example: >-
    Four missiles reach a ship with 3d10 flak. It rolls 3d10 four times, and each missile that survives rolls its
    damage.
  more-ours: >-
    Every working reactive weapon rolls against each attacker.
  more: >-
    There is no limit to how often it fires in a turn. It protects only its own ship, and cannot stop a gun’s shot.
  also: flak batteries, flak battery
  see: flak-mode networked-computer-systems impact
  try: sheets roll flak --flak 3d10 --defense 9
re-roll-damage:
  name: Re-Roll Damage
  note: Re-roll failed damage dice once
  brief: Re-roll once each damage die that fails to reach the Armor.
  text: >-
    Each damage die that fails to reach the Armor may be rolled once more.
  ours: >-
    The new face can pair.
  example: >-
    Against Armor 7, of 3 and 7 only the 3 is rolled again. If it comes up 7, that is a double.
  see: armor criticals
re-roll-to-hit:
  name: Re-Roll To Hit
  note: Re-roll a miss once
  text: >-
    After a miss, the to-hit dice may be rolled once more.
  more-ours: >-
    All the dice are rolled again.
  see: to-hit

# Special rules of ships and fighters.
boarding-party:
  name: Boarding Party
  brief: Enter an enemy ship’s hex and leave the map. {{ BOARDING_DICE }} troop dice then fight aboard in each game effects phase.
  text: >-
    The squadron moves into an enemy ship’s hex and leaves the map. In each game effects phase its {{ BOARDING_DICE }}
    dice each meet one of the defender’s.
    Centurions roll {{ TROOP_DIE.centurions }} and marines {{ TROOP_DIE.marines }}. A higher boarder causes the difference in
    casualties, a lower one is gone for good, and a tie does nothing. Once casualties
    exceed the hull that is left, the ship is captured.
  ours: >-
    Dice meet in the order rolled. Boarding draws no reactive fire.
  example: >-
    Boarders roll 9, 4, 2 and defenders 5, 4, 6. That is 4 casualties, and the third boarder is lost.
  more-ours: >-
    Each party has its own three dice. A captured ship changes side at once, with all its damage. Its squadrons in space
    stay with their old side, and those aboard are lost. The boarders become its crew, with no casualties.
  more: >-
    Casualties are counted beside the hull, and are not hull damage.
  also: boarding, board, marines, centurions, casualties, capture, crew, troops
  see: game-effects
  try: sheets roll boarding --from heavy-raider --at galactica
ccia:
  name: CCIA
  brief: >-
    One roll a turn for the side, before fighters fire: {{ INFILTRATION_DICE }}, +{{ INFILTRATION_BONUS }} for each other
    CCIA within {{ INFILTRATION_RANGE }} hexes of the target. It shuts down a networked ship within
    {{ INFILTRATION_RANGE }} by beating its {{ FIREWALL_DICE }}. Those taking part cannot fire or dogfight in that phase.
  text: >-
    Cylon computer infiltration. Once a turn, before fighters shoot, roll {{ INFILTRATION_DICE }},
    +{{ INFILTRATION_BONUS }} for each other CCIA ship within {{ INFILTRATION_RANGE }} hexes of the target. Each
    networked ship within {{ INFILTRATION_RANGE }} hexes rolls {{ FIREWALL_DICE }}. If beaten, it holds its heading and velocity and does nothing, not even reactive fire, until the end of next turn; then it is immune. Those taking part do nothing
    else in the phase, not even dogfight.
  more: >-
    A tie holds, and after a failure the Cylons may try again next turn. A ship that is not networked cannot be attacked
    in this way.
  more-ours: >-
    One Cylon roll serves against all targets. Where the bonus differs from target to target, resolve them one by one
    with the same dice. Only those that take part add to the bonus. A shutdown starts at once, and stops the ship’s
    specials too, but its Game Effects dice are still rolled.
  also: cylon computer infiltration attack, infiltration, virus, hack, shut down, firewall, switch off
  see: networked-computer-systems
  try: sheets odds infiltration --others 3
dogfight:
  name: Dogfight
  brief: Once a turn, fire back at an attacking fighter, at the same time.
  text: >-
    Once a turn, when a fighter attacks it, it fires back. Both attacks count.
  more: >-
    Only a craft with this special fires back. It still makes its own attack that turn, if it survives.
  also: return fire
  see: tactical-net fighter-fire
  try: sheets roll dogfight --from raider --at viper
networked-computer-systems:
  name: Networked Computer Systems
  brief: >-
    +{{ NETWORK_BONUS }} on each reactive die for each other networked ship within {{ NETWORK_RANGE }} hexes.
    Shut down if a CCIA roll beats its {{ FIREWALL_DICE }}: it holds course and cannot act or react until next turn ends.
  text: >-
    +{{ NETWORK_BONUS }} to its reactive fire for each other networked ship within {{ NETWORK_RANGE }} hexes. CCIA can
    shut it down.
  ours: >-
    The bonus is to each die.
  example: >-
    With two other networked ships nearby, a flak die of 7 destroys a missile of Defense 9.
  also: network, networked
  see: ccia reactive-fire
nuclear-payload:
  name: Nuclear Payload
  brief: One a turn from each working torpedo launcher.
  craft: Launch any number at once, instead of shooting.
  standard: Each is a torpedo of Defense {{ STANDARD_NUKE_DEFENSE }}.
  text: >-
    It carries that many nuclear torpedoes. A capital ship launches one a turn from each torpedo launcher. A squadron
    launches any number at once, and does not shoot that turn.
  also: nuclear torpedoes
  see: nuclear-detonation torpedo
respawn:
  name: Respawn
  brief: A lost squadron may launch again. No more than the command rating may be out.
  text: >-
    A destroyed squadron returns to its carrier and may launch again. The carrier’s command rating is the most that
    can be in play.
  ours: >-
    This ends with the carrier.
  more: >-
    Only craft with this special come back, and there is no limit to how often.
  also: command and control, command rating, resurrection
  see: hangar
tactical-net:
  name: Tactical Net
  brief: >-
    Allied squadrons within {{ TACTICAL_NET_RANGE }} hexes add {{ TACTICAL_NET_BONUS }} to each die
    of their return fire.
  text: >-
    Allied squadrons within {{ TACTICAL_NET_RANGE }} hexes get +{{ TACTICAL_NET_BONUS }} when they fire back in a
    dogfight.
  ours: >-
    The bonus is to each die, and nets do not add up.
  more: >-
    It does not help their own attacks.
  also: net
  see: dogfight
