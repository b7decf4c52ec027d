hangar:
  name: Hangar
  brief: "Launch {{ launches }} a turn. Mark / out, × lost."
  text: >-
    A carrier may put one squadron into each empty launch hex (L in the printed diagrams). A battlestar has two, amidships on each side. A one-hex ship has all six around it. One counter is one squadron.
  ours: >-
    That holds for any one-hex ship, and on point facings. A squadron that ends its move in a launch hex may dock.
  more: >-
    A launch hex that holds anything is blocked.
  also: launch fighters, fighter deployment zone, launch hex, dock, recover, land
  see: respawn flight-operations two-hex-ships
  try: sheets plot ship --at 1010 --facing 12 --hexes 2
fighter:
  name: Fighters
  brief: Moves in any direction.
  text: >-
    They have no facing, and move up to their speed by any path.
  more: >-
    They carry no velocity over, and need not move at all. A squadron has no hull: one die that reaches its Defense
    destroys it.
  also: squadron, viper, raider
  see: fighter-fire hangar defense
fighter-fire:
  name: Fighter fire
  text: >-
    First any infiltration roll. Then squadrons may launch torpedoes, which move in the next missile phase. Then each
    may shoot at an adjacent target, and meets its reactive fire or dogfight.
  ours: >-
    Fighters’ guns are CIWS.
  also: strafe, fighter range, fighter attack, attack run
  see: ciws dogfight reactive-fire
  try: sheets roll strafe --fighters 3 --from raider --at galactica
