{% include "starter-head.yaml" %}
kind: missile
name: My Missile        # a weapon in this folder can now have `launches: My Missile`
side: cylon
defense: 9              # one die of this or more shoots it down
damage: 3d12
# rules: [re-roll damage]       # or nuclear detonation, with no damage line
source: My own design
