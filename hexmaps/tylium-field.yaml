kind: map
name: Tylium Field
extends: sfb-standard
features:
  - {type: zone, label: The Lode, at: 2115, radius: 2}
  - type: asteroids
    at: [1410, 1521, 1907, 2023, 2511, 2520, 2808, 2923, 3015]
    text: Each is one large rock. It blocks line of sight, and nothing may enter its hex.
source: Unofficial map by battlesheets
