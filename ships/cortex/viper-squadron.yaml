game: cortex
kind: unit
name: Viper Squadron
side: colonial
craft: 20
style: cinematic
attribute: d6
skill: d6
source: Unofficial design
