# Weapon rules. `note` stands under a weapon's name, and `craft` in the hangar of a carrier.
ciws:
  name: CIWS
  note: "CIWS: range {{ CIWS_RANGE }}, no roll to hit"
  reach: Range {{ CIWS_RANGE }}, no roll to hit.
  brief: >-
    Against Armor, {{ CIWS_MOST_DAMAGE }} damage at most; if it penetrates, name a critical
    from 1 to {{ CRITICAL_DIE.sides - 1 }} and score it by rolling that on a {{ CRITICAL_DIE }}. Pairs count too.
flak-mode:
  name: Flak Mode
  note: "Or flak: {{ dice }}, to range {{ reach }}"
  brief: >-
    No roll to hit. All of this ship’s flak goes to one hex in arc, and strikes any Defense target there.
nuclear-detonation:
  name: Nuclear Detonation
  brief: >-
    {{ NUCLEAR_BLAST[0] }} on the target, {{ NUCLEAR_BLAST[1] }} on all next to it and
    {{ NUCLEAR_BLAST[2] }} on all 2 hexes away, small craft too.
reactive-fire:
  name: Reactive Fire
  note: Reactive fire
  brief: Fires only at each attacker, before a missile or torpedo strikes, and at the same time as a fighter.
re-roll-damage:
  name: Re-Roll Damage
  note: Re-roll failed damage dice once
  brief: Re-roll once each damage die that fails to reach the Armor.
re-roll-to-hit:
  name: Re-Roll To Hit
  note: Re-roll a miss once

# Special rules of ships and fighters.
boarding-party:
  name: Boarding Party
  brief: Enter an enemy ship’s hex and leave the map. {{ BOARDING_DICE }} troop dice then fight aboard in each game effects phase.
ccia:
  name: CCIA
  brief: >-
    In place of fighter fire and dogfights, roll {{ INFILTRATION_DICE }}, +{{ INFILTRATION_BONUS }} for each other CCIA within
    {{ INFILTRATION_RANGE }} hexes of the target. A networked ship within {{ INFILTRATION_RANGE }} shuts down
    if that beats its {{ FIREWALL_DICE }}.
dogfight:
  name: Dogfight
  brief: Once a turn, fire back at an attacking fighter, at the same time.
networked-computer-systems:
  name: Networked Computer Systems
  brief: >-
    +{{ NETWORK_BONUS }} on each reactive die for each other networked ship within {{ NETWORK_RANGE }} hexes.
    Shut down if a CCIA roll beats its {{ FIREWALL_DICE }}: it drifts and does nothing until next turn ends.
nuclear-payload:
  name: Nuclear Payload
  brief: One a turn from each working torpedo launcher.
  craft: Launch any number at once, instead of shooting.
  standard: Each is a torpedo of Defense {{ STANDARD_NUKE_DEFENSE }}.
respawn:
  name: Respawn
  brief: A lost squadron returns to its carrier, ready to launch. At most the command rating may be in play.
tactical-net:
  name: Tactical Net
  brief: >-
    Allied squadrons within {{ TACTICAL_NET_RANGE }} hexes add {{ TACTICAL_NET_BONUS }} to each die
    of their return fire.
