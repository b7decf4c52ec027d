game: cortex
kind: unit
name: Raider Squadron
side: cylon
craft: 30
attribute: d8
skill: d4
source: Unofficial design, with the attack dice of the author’s Raider
