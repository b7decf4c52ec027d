game: cortex
kind: unit
name: Centurion Platoon
side: cylon
echelon: platoon
attribute: d8
skill: d4
life: 14
damage: d6W
armor: 1W, 1S
source: Unofficial design
