ATTRIBUTES = {
    "agility": "d6",
    "strength": "d8",
    "vitality": "d10",
    "alertness": "d12",
    "intelligence": "d4",
    "willpower": "d2",
}
SHIP = {"game": "cortex", "name": "Argo", "attributes": ATTRIBUTES}
UNIT = {"game": "cortex", "kind": "unit", "name": "Blue", "craft": 40, "attribute": "d10", "skill": "d8"}
CREW = {"game": "cortex", "kind": "crew", "name": "Jumbo", "attributes": {"alertness": "d10"}}
GUN = {"name": "Gun", "damage": "d8W", "range": "capital"}
