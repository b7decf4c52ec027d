{% include "starter-head.yaml" %}
kind: torpedo
name: My Torpedo        # a weapon in this folder can now have `launches: My Torpedo`
side: colonial
defense: 9              # any die that rolls this or more shoots it down
damage: 3d12
# rules: [re-roll damage]       # for a nuke, write [nuclear detonation] and remove the damage line
source: My own design
