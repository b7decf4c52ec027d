scales:
  name: Scales
  text: >-
    Each scale is {{ SCALE_FACTOR }} times the one below, in damage and in time. A rifle must do {{ SCALE_FACTOR }} to
    take 1 off a raider.
  ours: >-
    Round down.
  more: >-
    They are personal; vehicle, also called large or planetcraft; and spacecraft, or massive. A round lasts about
    {{ ROUND_LENGTHS.values() | listed }}.
  also: scale, personal, vehicle, spacecraft, planetcraft, massive, round length
  see: nested-rounds attack
nested-rounds:
  name: Rounds within rounds
  text: >-
    About {{ SCALE_FACTOR }} rounds of one scale fit in a round of the next. The author gives fighters just
    {{ FIGHTER_ROUNDS }} to each of the capital ships’.
  also: nested rounds, fighter rounds, time
  see: scales zoom
command-initiative:
  name: Commanders’ initiative
  brief: >-
    Alertness or Intelligence + Perception/Tactics. The winner lends {{ LENT_STEPS }} step.
  text: >-
    The commanders contest Alertness or Intelligence + Perception/Tactics. The winner has the initiative.
  ours: >-
    Roll each capital round. The winner’s side moves and attacks first, and damage counts at once.
  more-ours: >-
    Roll again on a tie. A round is initiative and moves, the lent step, fighters, and then attacks, with jamming as they are
    declared and a damage report after each hit.
  also: who fires first, order of a round, tactics, gaining initiative, commander, initiative
  see: lent-step jam-comms
  try: sheets roll contest --from commander --at mk1-basestar
lent-step:
  name: The lent step
  text: >-
    The winner may lend {{ LENT_STEPS }} step up to one test of a subordinate: a ship’s guns, a squadron, a battery, a
    platoon or one character.
  ours: >-
    It raises the attribute, in that round.
  also: lend, lent steps, bonus shift
  see: command-initiative steps
easy-way:
  name: The easy way
  text: >-
    Name a goal, such as taking a hill. The two commanders contest Alertness or Intelligence + Perception/Tactics for it,
    and the game master makes up the losses.
  also: quick battle, mass combat, one roll
  see: zoom contest
zoom:
  name: Zoom in, zoom out
  text: >-
    Roll the commanders’ initiative. Then play one task that matters, such as a dogfight or a jamming run. Give its
    outcome a consequence, and zoom out: success or failure becomes steps on the leaders’ next tests.
  example: >-
    Jamming that works becomes the battlestar’s defense roll. Vipers that are flanked let raiders through to attack her.
  also: zooming, mission
  see: nested-rounds easy-way scenes
scenes:
  name: Scenes
  text: >-
    A scene is a mission for the players’ characters. Success or failure in it shifts the tests of the large battle.
  ours: >-
    Play each scene once, at any moment of a round, and end it with the test on its card. Its steps raise or lower the
    attribute from then on, and they add to all other steps.
  more-ours: >-
    A defense roll is a dodge or point defense. In a clash, steps on attacks count when a side attacks, and steps on
    defense when it evades. Jamming is a test. A character’s steps also count for a unit that they lead. Where a scene’s
    total is a ship’s defense, it replaces any lower difficulty to hit that ship.
  also: scene, scene card
  see: zoom steps lent-step
range-bands:
  name: Range bands
  text: >-
    Skirmish, capital, short DRADIS and long DRADIS are names, not distances.
  ours: >-
    A weapon reaches its own band and all that are nearer. Massed fighters attack at skirmish range.
  board: >-
    Put the ship that the fight is about in the middle, and every other counter in its band from that ship.
  apart: >-
    Counters that touch are at skirmish range. Otherwise use the band of the one farther out, and at least capital.
  moving: >-
    The game master moves them as the story and their Speed suggest: about one band in a capital round.
  more-ours: >-
    Our board shows each counter’s band from the ship that the fight is about. Counters that touch are at skirmish range.
    Otherwise use the band of the one farther out, and at least capital.
  also: dradis, skirmish range, capital range, board
  see: attack
attack:
  name: Attacks
  brief: >-
    Half the margin, rounded down, is Wounds and the rest is Stun. Add the weapon’s dice. † Then × or ÷ {{ SCALE_FACTOR }}
    for each step of scale, and last take off armor.
  text: >-
    Meet the difficulty, or the defender’s total. The margin is Basic damage: half, rounded down, is Wounds and the rest
    Stun. The weapon’s dice add Wounds (W), Stun (S) or Basic (B).
  ours: >-
    Then apply the scale, and last take off armor: W from Wounds, S from Stun.
  more-ours: >-
    This is our reading of the core rules. A weapon’s Basic dice are split by themselves.
  also: basic damage, wounds, armor w s
  see: gunnery scales damage-report
  try: sheets roll attack --from cygnus --weapon railgun --at mk1-basestar
gunnery:
  name: Gunnery
  brief: >-
    Easy ({{ EASY }}) against a capital ship. † Roll once for each line; a craft dodges with Agility + Pilot.
  text: >-
    A ship rolls Alertness + Heavy Weapons. Capital ships cannot dodge, so they are Easy to hit.
  ours: >-
    Roll once for each line of weapons. A craft dodges with Agility + Pilot.
  also: heavy weapons, dodge, railgun
  see: attack jam-fire
point-defense:
  name: Point defense
  brief: >-
    Against a massed unit, roll no weapon die: the whole margin is Wounds at spacecraft scale. Or use the roll as the
    defense against its attack.
  text: >-
    It may be the defense roll against massed fighters. Or it may attack them: roll no damage die, but the whole margin
    is Wounds at spacecraft scale.
  ours: >-
    Against one craft it is an ordinary weapon. It defends against every unit, or attacks one.
  also: pds, point defense system
  see: massed-units layered-defense
  try: sheets roll attack --from cortex/battlestar --at raider-wing --point-defense
