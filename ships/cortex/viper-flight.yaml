game: cortex
kind: unit
name: Viper Flight
side: colonial
craft: 4
style: cinematic
attribute: d6
skill: d6
source: Unofficial design
