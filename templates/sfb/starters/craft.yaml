{% include "starter-head.yaml" %}
game: sfb
kind: craft
name: My Fighter        # a ship in this folder can now carry `craft: [6 My Fighter]`
side: colonial
speed: 18
# turbo: 28             # its speed with turbos
weapons: Special        # printed as it is
damage: 4               # boxes
points: 3               # its BPV
dfr: 3
notes: Any special rule goes here.
source: My own design
