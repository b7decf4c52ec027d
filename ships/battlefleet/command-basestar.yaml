name: Command Basestar
class: Fleet Base Carrier
extends: basestar
refit:
  add:
    hull: 10
    missile launcher: 1
    raider: 2
    weapons:
      - {name: Torpedo Tube, launches: nuclear-torpedo}
    specials: [tactical net, nuclear payload (2)]
    hangar:
      - {craft: strike-raider, squadrons: 2}
source: battlesheets design, with the rulebook’s numbers
