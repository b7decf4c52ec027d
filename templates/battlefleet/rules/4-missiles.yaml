launching:
  name: Launching
  brief: Starts next to its ship, with any facing that does not run into it.
  text: >-
    In the ships’ fire phase, a ship may put missiles or torpedoes in hexes next to it, with any facing that will not run into the ship.
  ours: >-
    Each launcher fires one a turn, and never runs out.
  more-ours: >-
    The hex must hold no capital ship. A launcher with arcs launches only into hexes in them. Only nuclear torpedoes and a fighter’s are counted.
  also: launch missiles, deploy missiles, launcher, ammunition, reload
  try: sheets plot launch --at 1407 --facing 3 --target 2005
  see: missile torpedo nuclear-payload
missile:
  name: Missile
  brief: Each turn it may turn {{ MISSILE_CLICKS }} click, then flies {{ MISSILE_MOVE }} hexes straight on.
  text: >-
    Each turn it may turn {{ MISSILE_CLICKS }} click, and then flies {{ MISSILE_MOVE }} hexes straight on.
  ours: >-
    Missiles may share a hex, and fly until they hit, leave the map or run out of a scenario’s fuel. On a line, the mover picks either hex.
  more: >-
    Its owner chooses the turn, and it cannot slow down or stop.
  see: impact torpedo reactive-fire
  also: missiles move
  try: sheets plot missile --at 1010 --facing 2
torpedo:
  name: Torpedo
  brief: It may turn {{ MISSILE_CLICKS }} click on its first move only, and flies {{ MISSILE_MOVE }} hexes a turn.
  text: >-
    It also flies {{ MISSILE_MOVE }} hexes a turn, but may turn only on its first move.
  ours: >-
    That turn is {{ MISSILE_CLICKS }} click.
  more: >-
    Remove it once it leaves the map or can no longer matter. That is the only way in which a torpedo differs from a
    missile.
  see: missile impact nuclear-payload
impact:
  name: Impact
  brief: Strikes any capital ship that it meets, friend or foe, if it survives reactive fire.
  text: >-
    It strikes any capital ship, friend or foe, whose hex it enters or that moves into its hex. Reactive fire comes
    first; if it survives, roll its damage. There is no roll to hit. It flies through fighters.
  also: missile hits, salvo, friendly fire, run over
  see: reactive-fire armor missiles-in-the-way
  try: sheets roll salvo --missiles 5 --from basestar --at galactica
