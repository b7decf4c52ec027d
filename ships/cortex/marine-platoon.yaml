game: cortex
kind: unit
name: Marine Platoon
side: colonial
echelon: platoon
attribute: d8
skill: d6
life: 16
damage: d6W
source: Unofficial design
