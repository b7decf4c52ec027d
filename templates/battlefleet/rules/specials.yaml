# Weapon rules. `note` stands under a weapon's name, and `craft` in the hangar of a carrier.
ciws:
  name: CIWS
  note: "CIWS: range {{ CIWS_RANGE }}, no roll to hit"
  reach: Range {{ CIWS_RANGE }}, no roll to hit.
  brief: >-
    Against Armor, {{ CIWS_MOST_DAMAGE }} damage at most; if it penetrates, name a critical
    from 1 to {{ CRITICAL_DIE.sides - 1 }} and score it by rolling that on a {{ CRITICAL_DIE }}. Doubles count too.
flak-mode:
  name: Flak Mode
  note: "Or flak: {{ dice }}, to range {{ reach }}"
  brief: >-
    No roll to hit. All guns in this mode fire at one hex in arc, at Defense targets, friend or foe.
nuclear-detonation:
  name: Nuclear Detonation
  brief: >-
    {{ NUCLEAR_BLAST[0] }} on the target, {{ NUCLEAR_BLAST[1] }} on all next to it and
    {{ NUCLEAR_BLAST[2] }} on all 2 hexes away, small craft too.
reactive-fire:
  name: Reactive Fire
  note: Reactive fire
  brief: Rolls against every attacker, before a missile or torpedo strikes or as a fighter fires.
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
    One roll a turn for the side, before fighters fire: {{ INFILTRATION_DICE }}, +{{ INFILTRATION_BONUS }} for each other
    CCIA within {{ INFILTRATION_RANGE }} hexes of the target. It shuts down a networked ship within
    {{ INFILTRATION_RANGE }} by beating its {{ FIREWALL_DICE }}. Those taking part cannot fire or dogfight in that phase.
dogfight:
  name: Dogfight
  brief: Once a turn, fire back at an attacking fighter, at the same time.
networked-computer-systems:
  name: Networked Computer Systems
  brief: >-
    +{{ NETWORK_BONUS }} on each reactive die for each other networked ship within {{ NETWORK_RANGE }} hexes.
    Shut down if a CCIA roll beats its {{ FIREWALL_DICE }}: it holds course and cannot act or react until next turn ends.
nuclear-payload:
  name: Nuclear Payload
  brief: One a turn from each working torpedo launcher.
  craft: Launch any number at once, instead of shooting.
  standard: Each is a torpedo of Defense {{ STANDARD_NUKE_DEFENSE }}.
respawn:
  name: Respawn
  brief: A lost squadron may launch again. No more than the command rating may be out.
tactical-net:
  name: Tactical Net
  brief: >-
    Allied squadrons within {{ TACTICAL_NET_RANGE }} hexes add {{ TACTICAL_NET_BONUS }} to each die
    of their return fire.
