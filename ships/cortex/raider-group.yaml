game: cortex
kind: unit
name: Raider Group
side: cylon
craft: 100
attribute: d8
skill: d4
source: Unofficial design, with the attack dice of the author’s Raider
