game: cortex
kind: unit
name: Raider Wing
side: cylon
craft: 320
attribute: d8
skill: d4
source: Unofficial design, with the attack dice of the author’s Raider
