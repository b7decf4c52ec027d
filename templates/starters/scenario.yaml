{% include "starter-head.yaml" %}
kind: scenario
name: My Battle
# game: battlefleet     # the game that the battle is for: battlefleet, cortex or sfb
map: kitchen-table      # a map from `sheets list`, or a file of yours; leave it out to use any mat
briefing: |
  A patrol has found the enemy.

  An empty line starts a new paragraph.

# `sheets balance` plays the objectives. Without any, the last side with a capital ship wins.
objectives:
  - {wreck: enemy, points: hull}
  - {capture: enemy, points: hull}
  # - {side: colonial, escape: galactica, by: east edge, result: win}
# victory: Any other terms, in your own words. They are printed, but the computer cannot play them.
turns: 12               # how many turns the battle lasts; leave it out to play to the end
missile_life: 3         # how many turns a missile flies before it burns out; leave it out for no limit
# example_of_play: true # for a duel of two ships with no fighters or secrets, the kit walks through a turn
special_rules:          # these are printed too, and `sheets balance` leaves them out
  - {name: Surprise, text: The Cylons have the initiative on turn 1.}
  # - {name: Trap, text: Only they may read this., for: cylon}

# A hex is its column and then its row. A facing is an hour of the clock: 12 is up and 3 is right.
forces:
  - {ship: galactica, at: 0307, facing: 3, damage: 5, launched: {Viper: 2}}
  - {ship: destroyer, name: Vigilant, at: 0310, facing: 3}
  - {ship: basestar, at: 2107, facing: 9}
  - {ship: cylon-escort, at: 2312, facing: 10, arrives: 3, hidden: true}    # only its own side and the referee see it
  # - {ship: freighter, count: 2, zone: West}     # the player picks hexes in one of the map's zones
  # - {ship: monitor, at: 0204, facing: 3, player: Ann}     # the kit gives each player their own pages

  # A ship can start as the last battle left it. `damage` is the hull that it has lost, and `condition` is the rest.
  # - ship: pegasus
  #   at: 0304
  #   facing: 3
  #   damage: 12
  #   condition: {weapons_destroyed: [3, 4], damaged: bridge, fires: 1, squadrons_lost: {Viper Mk VII: 2}}
