game: sfb
name: Patrol Baseship
extends: baseship
craft: [4 Raiders]
source: Unofficial design
