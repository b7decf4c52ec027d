jamming:
  name: Jamming
  brief: >-
    Roll the Raptor’s Alertness ({{ RAPTOR_ALERTNESS }}) + Technical Engineering/ECM.
  text: >-
    A Raptor’s pilot or ECO rolls the ship’s Alertness, usually {{ RAPTOR_ALERTNESS }}, with their own Technical
    Engineering/ECM.
  more: >-
    They may jam fire, a raider’s guidance or the enemy’s communications. A Raptor also scouts, rescues pilots and carries
    a squad.
  also: raptor, ecm, eco, electronic warfare, jam
  see: jam-fire jam-guidance jam-comms jamming-risk
jam-fire:
  name: Jamming fire
  brief: >-
    Your total becomes the difficulty of one enemy’s missile fire. Not cannon. † A lower total changes nothing.
  text: >-
    The jammer’s total becomes the difficulty of one enemy’s attack. The author allows it against missiles but not cannon,
    though their ranging DRADIS might be jammed.
  ours: >-
    It covers one weapon line. On a botch or a lower total, the old one stands.
  example: >-
    A basestar needs 3. The Raptor rolls 11, so the basestar’s 8 misses.
  also: jam fire, jam missiles
  see: jamming jamming-risk
  try: sheets roll jam-fire --from raptor --crew eco --at mk1-basestar
jam-guidance:
  name: Jamming guidance
  brief: >-
    Contest a raider’s Alertness + Perception. It adds your winning margin to its difficulties, to fire and to dodge.
  text: >-
    Contest a raider’s Alertness + Perception. If the jammer wins, the margin is added to all the raider’s difficulties,
    to fire and to dodge.
  more: >-
    In a contest, add it to the total of whoever opposes the raider.
  more-ours: >-
    It lasts until the jammer’s next turn.
  example: >-
    The Raptor rolls 11 and the raider 8, so the raider’s difficulties rise by 3.
  also: jam guidance, jam tracking
  see: jamming jamming-risk
  try: sheets roll jam-guidance --from raptor --crew eco --at early-raider
jam-comms:
  name: Jamming communications
  brief: >-
    Find the frequencies with your Communications († Average, {{ AVERAGE }}), then jam against Formidable ({{ FORMIDABLE }}).
    The margin comes off their Tactics tests next round. A botch jams friends.
  text: >-
    Find the frequencies with Technical Engineering/Communications, then jam against Formidable ({{ FORMIDABLE }}). The
    margin comes off the enemy’s Tactics tests next round. A botch jams friends.
  ours: >-
    Finding them is Average.
  first: >-
    First find the frequencies: an Average test of Alertness + Technical Engineering/Communications.
  example: >-
    The frequencies are found, and the jamming roll is 17. The Cylons take 2 off their Tactics tests.
  also: jam comms, leakage, frequencies, c3
  see: jamming jamming-risk command-initiative
  try: sheets roll jam-comms --attribute d12 --skill d10
jamming-risk:
  name: The risk of jamming
  brief: >-
    An Easy Alertness + Perception test finds the jammer: expect a missile.
  text: >-
    An Easy Alertness + Perception test finds a jammer, and an anti-radiation missile soon follows. So jam briefly, and
    keep moving.
  also: anti-radiation missile, locate jammer
  see: jamming botch
layered-defense:
  name: Lines of defense
  text: >-
    Vipers intercept fighters and missiles first. Raptors jam what gets past them, and point defense is the last line.
  also: intercept, screen
  see: jamming point-defense
