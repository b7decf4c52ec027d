velocity:
  name: Velocity and Turning
  brief: >-
    Change velocity by up to {{ speed }} and turn up to {{ clicks }} (30° each), then move straight.
    At velocity 0, take any facing.
  text: >-
    Each ship starts at velocity {{ START_VELOCITY }}. Each turn, change it by up to the ship’s Speed, never below 0.
    Turn by up to its Turn in clicks, then go straight ahead as many hexes as its velocity. At velocity 0, take
    any facing.
lumbering:
  name: Lumbering
  brief: Take any facing, then move straight, up to {{ hexes | counted("hex", "hexes") }}. Nothing carries over.
  text: >-
    A ship with a Max speed moves up to that far in one straight line, and carries no velocity over.
  ours: >-
    It takes any facing, and may stay still.
missile:
  name: Missile
  brief: Each turn it may turn {{ MISSILE_CLICKS }} click, then flies {{ MISSILE_MOVE }} hexes straight on.
  text: >-
    Each turn it may turn {{ MISSILE_CLICKS }} click, and then flies {{ MISSILE_MOVE }} hexes straight on.
  ours: >-
    Missiles may share a hex, and fly until they hit, leave the map or run out of a scenario’s fuel. On a line, the mover picks either hex.
torpedo:
  name: Torpedo
  brief: It may turn {{ MISSILE_CLICKS }} click on its first move only, and flies {{ MISSILE_MOVE }} hexes a turn.
  text: >-
    It also flies {{ MISSILE_MOVE }} hexes a turn, but may turn only on its first move.
  ours: >-
    That turn is {{ MISSILE_CLICKS }} click.
launching:
  name: Launching
  brief: Starts next to its ship, with any facing that does not run into it.
  text: >-
    In the ships’ fire phase, a launcher puts one missile or torpedo in a hex next to its ship, with any facing that
    will not run into that ship.
impact:
  name: Impact
  brief: Strikes any capital ship that it meets, friend or foe, if it survives reactive fire.
  text: >-
    It strikes any capital ship, friend or foe, whose hex it enters or that moves into its hex. Reactive fire comes
    first; if it survives, roll its damage. There is no roll to hit. It flies through fighters.
fighter:
  name: Fighters
  brief: Moves in any direction.
  text: >-
    They have no facing, and move up to their speed by any path.
hangar:
  name: Hangar
  brief: "Launch {{ launches }} a turn. Mark / out, × lost."
  text: >-
    A carrier may put one squadron into each empty launch hex (L in the arc diagrams): two a turn for a battlestar,
    six for a one-hex ship. One counter is one squadron.
  ours: >-
    That holds for any one-hex ship, and on point facings. A squadron that ends its move in a launch hex may dock.
facing:
  name: Facing
  text: >-
    A ship faces a hex side or a hex point; a click turns it from one to the next. Through a point, each line and each
    hex is one step. If you end on a line, pick either hex beside it.
  ours: >-
    We name facings as hours of the clock.
sharing-hexes:
  name: Sharing hexes
  text: >-
    Ships and fighters pass through each other, but may not end in the same hex: stop short, and lower the velocity to
    match. A capital ship instead pushes a small craft one hex aside; the opponent picks where.
  ours: >-
    What leaves the map has left the battle.
arcs:
  name: Arcs
  text: >-
    Forward and aft are the shaded cones. All else is port, on the left, or starboard. A turret fires all round.
  ours: >-
    The cones are 30° each way. Range is the fewest hexes between the two ships.
two-hex-ships:
  name: Battlestars
  text: >-
    They cover two hexes, or three when facing a point, and turn about the bow: the stern swings.
fighter-fire:
  name: Fighter fire
  text: >-
    First any infiltration roll. Then squadrons may launch torpedoes, which move in the next missile phase. Then each
    may shoot at an adjacent target, and meets its reactive fire or dogfight.
  ours: >-
    Fighters’ guns are CIWS.
