# The words of the paper opponent's cards. They must say exactly what captains/cards does.
Running it:
  Each phase: >-
    Take the ships in the order of their numbers. Take the squadrons by their letters, and then by number.
    Finish one before you start the next.
  Nearest: >-
    Of two enemies as near, pick the one with less hull left, and then the first number or label.
    Of two hexes that are as good, pick the lower hex number.
    Guns, launchers and squadrons pass over an enemy that is in shelter.
  Bearing: >-
    This is the facing that points most nearly at a hex. To be sure, count the way there as two straight legs. If one
    is at least {{ LONG_LEG }} times the other, the bearing is that leg’s hex side. If not, it is the point between them.
    The picture gives the bearing of each hex from the middle one.
  Easier: Whenever a card asks for a die, roll twice and use the lower.
  Harder: Roll twice, and use the higher.
Other choices:
  Roles: >-
    A ship that must escape or hold a zone is a runner. Any other is a gunship if it has guns that roll to hit, at least as
    many as its launchers and kinds of squadron together. If not, it is a carrier.
  Placing: >-
    Where it may choose, a ship or squadron starts in the free hex nearest to {{ middle }}.
    A ship that has no set facing faces the bearing of that hex.
  Initiative: It rolls as you do, and leaves Game Effects in their usual order.
  Escaping: A ship jumps away as soon as it may.
  Criticals: >-
    It destroys the first weapon, or the first special, that still works on the sheet.
    With CIWS it names critical 3.
  Pushing aside: It puts a squadron in the lowest hex number that the rules allow.
  No enemy: With no enemy ship on the map, {{ middle }} takes the place of the target.
  Never: It never uses flak mode, fires CIWS at missiles, splits a salvo or docks a squadron.
Fighting role:
  Target: >-
    The nearest enemy ship. Count the range as for a gun, and take the bearing from bow to bow.
    Toward is that bearing, and away is its opposite. Broadside is 3 clicks from it, whichever way is less of a turn,
    or else clockwise.
Runner:
  Goal: >-
    The nearest hex of the zone that it must hold or escape by. Toward is its bearing from the bow. To leave by an edge,
    it faces straight at that edge and uses the table’s longest range. If it can no longer escape or hold, it takes the role that the first card gives in brackets.
Moving:
  1 Stop to turn: >-
    If its Turn would leave it {{ PIVOT_FROM }} or more clicks from the row’s facing, it wants velocity 0.
  2 Steer: >-
    It comes as near to that velocity as it can, and then to the facing. If that lies dead astern, it turns clockwise.
  3 Keep room: >-
    Count the steps ahead of its bow before the edge, or terrain that would destroy it; ignore any other. It needs {{ room }}. If it has less, try up to
    {{ MOST_SWERVE }} clicks to either side that it can reach: nearest first, clockwise first. If none will do, go 1 slower and
    steer again. If it cannot, take the facing with most room, and then the lowest hour.
  4 Move: On a line, it ends in the safe hex nearer to the {{ aim }}.
Firing:
  Guns: >-
    Each gun fires at the nearest enemy ship that is in its arc, and within the most that its to-hit dice can roll.
    It fires even at long odds.
  CIWS: Each fires at an enemy ship next to it, or else at an enemy squadron next to it.
  Launchers: >-
    All of one kind launch together, at the nearest enemy ship. Missiles launch at range
    {{ MISSILE_RANGE }} or less. Torpedoes launch at range {{ TORPEDO_RANGE }} or less, one kind in a turn, nuclear ones first.
  Where: >-
    Try the hexes next to the ship, starting with the nearest to the target’s bow. Pass over any that is off the map, holds
    a ship, destroys missiles or is out of the launchers’ arc.
  Which way: >-
    Use the first hex from which a straight path of {{ move }} hexes strikes the target, at the lowest such hour. If there is none,
    use the first hex from which the target’s bearing strikes no friend, and face that bearing.
    If there is none of those either, it does not launch.
Missiles:
  Paths: >-
    Look at each salvo’s paths in this order: straight on, clockwise, anticlockwise.
    After its first move, a torpedo has only the first. A path is clear if it meets no ship, no edge and no terrain that destroys missiles.
  1 Strike: It takes the first path that strikes an enemy ship.
  2 Close in: >-
    If none does, it takes the clear path that ends nearest to the bow of the enemy ship that is now nearest to it.
    Of two as good, it takes the first.
  3 Spare friends: >-
    If no path is clear, it takes the first that leaves the map or is lost to terrain. Only then will it strike a friend.
  On a line: It takes the hex that holds an enemy ship, or else a clear one.
Squadrons:
  Launching: >-
    A carrier fills every free launch hex, in the order of its sheet. Each squadron takes the free one that is nearest
    to the bow of the carrier’s target.
  Moving: >-
    Roll one die for all its fighters. Boarders, and bombers with torpedoes left, always go for the nearest enemy ship.
Squadrons, after the table:
  Where to: >-
    Boarders board if they can reach. Any other takes the hex, its own or a free one in reach, whose range to its target is nearest to 1, or for a
    bomber to {{ BOMBER_RANGE }}. Of several, it takes the shortest flight, and then the lower number.
  Fighting: >-
    All that can infiltrate do. A bomber launches as a ship does, at range {{ BOMBER_RANGE }} or less. Then each attacks an
    enemy squadron next to it, or else a ship next to it, with ties as on the first card. It always fires back.
