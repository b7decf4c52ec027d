kind: map
name: The Shallows
extends: sfb-standard
features:
  - {type: planet, label: Gas giant, at: 0907, radius: 2, text: "It blocks line of sight, and nothing may enter it."}
  - type: asteroids
    at: [1524, 1717, 2017, 2113, 2320, 2515, 2618, 2811, 3014, 3311, 3415]
    text: Each is one large rock. It blocks line of sight, and nothing may enter its hex.
  - {type: zone, label: Deep Space, from: 3606, to: 4016}
source: Unofficial map by battlesheets
