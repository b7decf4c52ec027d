game: cortex
kind: unit
name: Viper Group
side: colonial
craft: 40
style: cinematic
attribute: d6
skill: d6
source: Unofficial design
