{% include "starter-head.yaml" %}
kind: missile
name: My Missile        # a weapon in this folder can now have `launches: My Missile`
side: cylon
defense: 9              # any die that rolls this or more shoots it down
damage: 3d12
# rules: [re-roll damage]       # for a nuke, write [nuclear detonation] and remove the damage line
source: My own design
