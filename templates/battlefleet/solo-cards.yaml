# The words of the paper opponent's cards, which must say what captains/cards does.
# `uses` is a pages/solo_uses.py `Uses`. A card with no entries is not printed.
Paper opponent:
  Ties: If two choices are as good, or no card decides, take the one that is worse for you.
  Target: Each ship goes for the nearest enemy ship{% if uses.shelter %}, but never shoots at one in shelter{% endif %}.
{% if uses.placing %}
  Placing: Where it has a choice, a force that starts, arrives or jumps in is put nearest to the middle of the map, facing the middle.
{% endif %}
{% if uses.jumps_from_a_zone %}
  Escaping: It jumps away as soon as it may.
{% endif %}
{% if uses.table %}
  Easier or harder: Roll two dice for each move. Use the lower for an easier game, or the higher for a harder one.
{% endif %}

Moving:
{% if uses.moves %}
  Safety first: >-
    A ship must leave itself room to brake to a stop before
    the map’s edge{% if uses.leaves_by_an_edge %} (unless that is its goal){% endif %}
    {%- if uses.deadly_terrain %} or deadly terrain{% endif %}.
    If it cannot, it leaves all the room that it can.
{% endif %}
{% if uses.moving_terrain %}
  Moving terrain: No ship ends its move where terrain would destroy it within {{ TERRAIN_TURNS }} turns.
{% endif %}
{% if uses.ship_goals %}
  With a goal: >-
    It ends as near to its goal as it can, by the shortest safe way, at velocity {{ RUNNING_VELOCITY }} or less.
    If that leaves a choice, it faces the way that it must go next. Once there, it stops.
{% endif %}
{% if uses.running_ships %}
  Running: It ends as far from the nearest enemy ship as it can, at velocity {{ RUNNING_VELOCITY }} or less. If it stops, it faces away.
{% endif %}
{% if uses.table %}
  {{ "Any other ship" if uses.ship_goals or uses.running_ships else "Each ship" }}: Roll a {{ CARD_DIE }}, and find the range to its target. The table gives a heading and a velocity.
  1 Turn: >-
    Turn as near to that heading as its Turn and safety allow. Toward is the facing that points most nearly at the target.
    Away is the opposite. Broadside is 3 clicks from either, whichever way is less of a turn.
  2 Move: Come as near to that velocity as its Speed and safety allow. At 0, it takes the heading exactly.
{% endif %}

Firing:
{% if uses.guns %}
  Guns: Each fires at the nearest enemy ship that it could hit, however long the odds{% if uses.flak_mode %}, and never in flak mode{% endif %}.
{% endif %}
{% if uses.ciws %}
  CIWS: Each fires at an enemy ship next to it{% if uses.enemy_squadrons %}, or else a squadron{% endif %}, but never at missiles.
{% endif %}
{% if uses.fires_back %}
  Fire back: A ship or squadron that is attacked fires back if it can.
{% endif %}
{% if uses.infiltration %}
  Infiltrate: All that can infiltrate do.
{% endif %}
{% if uses.attacks %}
  Criticals: >-
    When its critical destroys a weapon or a special, take the first one that still works on your sheet.
    {% if uses.names_criticals %}When it may name a critical, it names Weapon System.{% endif %}
{% endif %}
{% if uses.special_prizes %}
  Against a prize: It names Special System, and destroys the prize.
{% endif %}

Missiles:
{% if uses.missiles or uses.torpedoes %}
  Launch: >-
    A ship launches all {% if uses.missiles %}its missiles if its target is within {{ uses.missile_range }} hexes{% endif %}
    {%- if uses.missiles and uses.torpedoes %}, and all {% endif %}
    {%- if uses.torpedoes %}its torpedoes if {{ "it" if uses.missiles else "its target" }} is within {{ TORPEDO_RANGE }} hexes
    {%- if uses.mixed_torpedoes %} (one kind a turn, nuclear first){% endif %}{% endif %}.
{% endif %}
{% if uses.missiles or uses.torpedoes or uses.bombers %}
  Aim: >-
    Launch them as one stack, into a hex from which they will strike this turn.
    If there is none, use the hex nearest to the target, and face it. Never aim through a friend.
{% endif %}
{% if uses.salvos %}
  Fly: >-
    A stack strikes an enemy ship if it can. If not, it ends as near to the nearest one as it can,
    clear of friends{% if uses.terrain_stops_missiles %}, terrain{% endif %} and the map’s edge.
{% endif %}

Squadrons:
{% if uses.hangars %}
  Launch: Fill every free launch hex, nearest to the enemy first, in the order of the carrier’s sheet.
{% endif %}
{% if uses.squadron_goals %}
  With a goal: It flies as near to its goal as it can.
{% endif %}
{% if uses.running_squadrons %}
  Running: It flies as far from the nearest enemy as it can.
{% endif %}
{% if uses.fighters %}
  Fighters: >-
    Each flies as near as it can to the nearest {% if uses.prizes %}prize or, with none left, the nearest {% endif %}enemy
    ship{% if uses.enemy_squadrons %} or squadron{% endif %}.
{% endif %}
{% if uses.boarders %}
  Boarders: Each boards the nearest enemy ship, or else flies toward it.
{% endif %}
{% if uses.bombers %}
  Bombers: >-
    Each flies to {{ BOMBER_RANGE }} hexes from the nearest enemy ship, and launches at that range or less.
    With no torpedoes left, it is a fighter.
{% endif %}
{% if uses.squadrons_overrun %}
  Moving terrain: None ends its move where terrain would destroy it next turn.
{% endif %}
{% if uses.armed_squadrons %}
  Attack: >-
    Each attacks {% if uses.prizes %}a prize next to it, or else {% endif %}
    {%- if uses.enemy_squadrons %}a squadron next to it, or else {% endif %}a ship next to it.
{% endif %}
