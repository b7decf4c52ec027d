game: cortex
kind: unit
name: Survey Party
side: colonial
echelon: platoon
attribute: d6
skill: d4
life: 10
damage: d2W
source: Unofficial design
