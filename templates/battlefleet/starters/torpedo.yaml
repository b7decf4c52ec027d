{% include "starter-head.yaml" %}
kind: torpedo
name: My Torpedo        # a weapon in this folder can now have `launches: My Torpedo`
side: colonial
defense: 9              # one die of this or more shoots it down
damage: 3d12
# rules: [re-roll damage]       # or nuclear detonation, with no damage line
source: My own design
