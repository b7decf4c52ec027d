velocity:
  name: Velocity and Turning
  brief: >-
    Change velocity by up to {{ speed }} and turn up to {{ clicks }} (30° each), then move straight.
    At velocity 0, take any facing.
  text: >-
    Each ship starts at velocity {{ START_VELOCITY }}. Each turn, change it by up to the ship’s Speed, never below 0.
    Turn by up to its Turn in clicks, then go straight ahead as many hexes as its velocity. At velocity 0, take
    any facing.
  more: >-
    A ship never goes backwards, and never turns once it has begun to move. Its velocity carries over to the next turn.
    Speed is how much the velocity can change, and velocity is how far the ship goes. A ship must move its whole
    velocity, and there is no top velocity.
  example: >-
    A ship of Speed 2 that moved 4 last turn must move 2 to 6 hexes.
  also: speed, movement, move, turn rate, turning, acceleration, reverse, backwards, stop
  see: facing lumbering bridge
  try: sheets plot move --at 1010 --facing 12 --velocity 4 --ship galactica
facing:
  name: Facing
  text: >-
    A ship faces a hex side or a hex point; a click turns it from one to the next. Through a point, each line and each
    hex is one step. If you end on a line, pick either hex beside it.
  ours: >-
    We name facings as hours of the clock.
  example: >-
    From 1010, facing 3, step 1 ends in 1110 or 1111, and step 2 in 1210.
  more: >-
    A click is half a hex side, or 30°, so twelve make a full circle.
  also: click, hex point, hex line, heading, hexside
  see: velocity basestar-front
lumbering:
  name: Lumbering
  brief: Take any facing, then move straight, up to {{ hexes | counted("hex", "hexes") }}. Nothing carries over.
  text: >-
    A ship with a Max speed moves up to that far in one straight line, and carries no velocity over.
  ours: >-
    It takes any facing, and may stay still.
  example: >-
    At Max 4 it may go 3 hexes north this turn and 4 south the next, but not 2 and 2 in one turn.
  also: max speed
  see: velocity bridge
  try: sheets plot move --at 1010 --max 4
sharing-hexes:
  name: Sharing hexes
  text: >-
    Ships and fighters pass through each other, but may not end in the same hex: stop short, and lower the velocity to
    match. A capital ship instead pushes a small craft one hex aside; the opponent picks where.
  ours: >-
    What leaves the map has left the battle.
  more: >-
    With counters you may agree to allow stacking. A missile that enters a hex with several enemy ships then strikes one
    at random. There is no ramming, and ships never collide.
  more-ours: >-
    The opponent is that of the ship that moved. A ship with no room to swing its stern keeps its old facing. It has left
    the map once its bow has.
  also: share a hex, same hex, stacking, collision, ramming, displace, occupy, leave the map, map edge
  see: passing-through two-hex-ships
arcs:
  name: Arcs
  text: >-
    Forward and aft are cones, straight ahead and behind. All else is port, on the left, or starboard. A turret fires all round.
  ours: >-
    The cones are 30° each way. Range is the fewest hexes between the two ships.
  more: >-
    The forward cone starts with the hex in front of the ship, and the aft cone with the hex behind it.
  more-ours: >-
    A hex on a cone’s edge is inside it. Forward is seen from the bow hex, and aft from the middle of the stern. A two-hex
    target is in every arc that holds one of its hexes.
  also: firing arc, port, starboard, forward, aft, turret, broadside, measure range
  see: to-hit two-hex-ships
  try: sheets plot arc --at 1010 --facing 12 --target 1308
two-hex-ships:
  name: Battlestars
  text: >-
    They cover two hexes, or three when facing a point, and turn about the bow: the stern swings.
  more: >-
    A battlestar counts as being wholly in each of those hexes. Cylon ships cover one.
  more-ours: >-
    Its position is its bow hex. On a point facing it also covers both hexes beside the line behind it.
  also: two hexes, footprint, stern, pivot, size
  see: arcs hangar battlestar-classes
  try: sheets plot ship --at 1010 --facing 3 --hexes 2
