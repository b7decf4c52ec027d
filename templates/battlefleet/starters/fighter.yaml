{% include "starter-head.yaml" %}
kind: fighter
name: My Fighter        # a ship in this folder can now carry `craft: My Fighter`
side: colonial
defense: 8              # any die that rolls this or more destroys the squadron
speed: 8                # how many hexes it moves in a turn, in any direction

weapons:
  - name: Cannons
    damage: 3d10
    rules: [ciws]
  # - name: Rack
  #   count: 2          # how many torpedoes it carries
  #   launches: torpedo

specials: [dogfight]    # the others are boarding party, ccia, respawn and nuclear payload (1)
source: My own design
