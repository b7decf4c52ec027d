SHIP = {"game": "sfb", "name": "Argo", "armor": 20, "systems": {"hull": 10, "warp": 21, "battery": 2}}
PHASER = {"name": "Phaser-2", "count": 2, "arcs": "FA"}
CRAFT = {"game": "sfb", "kind": "craft", "name": "Wasp", "speed": 10, "damage": 3}
