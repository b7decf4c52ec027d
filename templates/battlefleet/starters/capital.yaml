{% include "starter-head.yaml" %}
name: My Battlestar
class: Battlestar Cruiser
side: colonial          # colonial, cylon, or a side of your own
hexes: 2                # battlestars cover 2 hexes, other ships 1
hull: 45                # how many boxes the damage track has
armor: 8                # a damage die must roll this or more to do damage
speed: 2                # how much velocity can change in a turn; a lumbering ship has a top speed, like "Max 4"
turn: 1                 # how many clicks it may turn each turn; for a lumbering ship, write "lumbering"
troops: marines         # marines or centurions

weapons:
  # A gun hits if its to_hit dice add up to the range or more. The dice are d6, d8, d9, d10 and d12.
  - name: Heavy Rail Gun
    count: 2
    arcs: F             # any of F (forward), P (port), S (starboard) and A (aft), or turret for all four
    to_hit: 2d12
    damage: 3d12
    rules: [re-roll to hit]     # a gun can also have re-roll damage
  - name: Rail Gun
    count: 4
    arcs: [P, S]
    to_hit: 2d10
    damage: 4d9
    flak: 2d10          # it may fire these dice in flak mode instead
  - name: Flak Batteries
    damage: 3d10
    rules: [reactive fire]      # or write ciws; weapons with either rule need no to_hit dice
  - name: Torpedo Tube
    launches: nuclear-torpedo   # a missile or torpedo from `sheets list`, or one of yours in this folder

specials:               # the others are networked computer systems, ccia and dogfight
  - tactical net
  - nuclear payload (2)
  # - {name: Jump Drive, text: "A house rule of yours, printed as it is."}

hangar:
  - craft: viper        # `sheets list` shows the bundled craft
    squadrons: 4        # for craft that respawn, write `command: 4` instead

# points: 300            # in place of our formula's
# notes: Anything that you want on the sheet.
# picture: my-battlestar.png
source: My own design
