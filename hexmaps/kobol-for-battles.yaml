kind: map
name: Kobol for Battles
extends: kobol
hex: 1in        # large enough for counters
notes: The cities are from The Black Campbell blog. Their places are our own, and the map has no scale.
source: Unofficial map by battlesheets
