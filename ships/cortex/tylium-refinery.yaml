game: cortex
name: Tylium Refinery
class: Asteroid base
side: cylon
attributes: {agility: d0, strength: d12+d2, vitality: d10, alertness: d8, intelligence: d8, willpower: d8}
speed: 0
armor: 6W, 6S
skills: {heavy weapons: d4, mechanical engineering: d6, perception: d6}
weapons:
  - {name: Point Defense System, damage: d10W, range: skirmish, scale: vehicle}
  - {name: Missile Battery, count: 8, damage: d8W, range: capital}
source: Unofficial design
