{% include "starter-head.yaml" %}
kind: fighter
name: My Fighter        # a ship in this folder can now carry `craft: My Fighter`
side: colonial
defense: 8              # one die of this or more destroys the squadron
speed: 8                # hexes a turn, in any direction

weapons:
  - name: Cannons
    damage: 3d10
    rules: [ciws]
  # - name: Rack
  #   count: 2          # torpedoes carried
  #   launches: torpedo

specials: [dogfight]    # also: boarding party, ccia, respawn, nuclear payload (1)
source: My own design
