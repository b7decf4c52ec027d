damage-report:
  name: Damage report
  brief: >-
    After each hit that wounds, apply the band of the last box marked.
  text: >-
    After each hit, apply the band that the ship’s damage has reached. This replaces the core rules’ penalty at half
    Life Points.
  ours: >-
    Count Wounds only, and round each limit up.
  more: >-
    The bands are cosmetic, to a quarter of the Life Points; light, to half; serious, to three quarters; crippled, to
    all; dying; and from double, destroyed. The game master may take or leave any of it.
  more-ours: >-
    The names of the bands are ours.
  also: damage bands, band
  see: cosmetic light serious crippled dying systems stun
  try: sheets roll damage-report --at mk1-basestar --wounds 13
cosmetic:
  name: Cosmetic damage
  reach: to ¼
  brief: >-
    Dents and scorches. No effect.
  text: >-
    Up to a quarter of its Life Points, a ship’s damage has no effect.
  result: >-
    Only dents and scorches: nothing more to mark.
  see: damage-report
light:
  name: Light damage
  reach: to ½
  brief: >-
    Roll 1 system. It loses {{ LIGHT_STEPS }} step unless Endurance makes Easy ({{ EASY }}).
  text: >-
    Up to half its Life Points, each hit strikes one system. Unless Endurance makes Easy ({{ EASY }}), its attribute
    loses {{ LIGHT_STEPS }} step.
  result: >-
    The hit on {{ hit }} does no lasting harm.
  failed: >-
    Log {{ hit }}: it loses {{ LIGHT_STEPS }} step.
  see: damage-report systems
serious:
  name: Serious damage
  reach: to ¾
  brief: >-
    Roll 2 systems. Each loses {{ SERIOUS_STEPS }} steps.
  text: >-
    Up to three quarters of its Life Points, a hit strikes two systems, whose attributes each lose {{ SERIOUS_STEPS }}
    steps.
  result: >-
    Log {{ hit }}: each loses {{ SERIOUS_STEPS }} steps.
  see: damage-report systems
crippled:
  name: Crippled
  reach: to all
  brief: >-
    All attributes lose {{ CRIPPLED_STEPS }} steps. Roll 2† systems: they stop working unless Endurance makes Average ({{ AVERAGE }}).
  text: >-
    Past three quarters of its Life Points, all a ship’s attributes lose {{ CRIPPLED_STEPS }} steps. The systems hit fail
    unless Endurance makes Average ({{ AVERAGE }}). Then their function is lost, be it propulsion or only communications.
  more-ours: >-
    A hit strikes two systems. The steps are lost once, and last while the ship is dying. Endurance keeps its dice.
  result: >-
    Every attribute is {{ CRIPPLED_STEPS }} steps down, but {{ hit }} keep working.
  failed: >-
    Every attribute is {{ CRIPPLED_STEPS }} steps down. Log {{ hit }}: both stop working.
  see: damage-report systems
dying:
  name: Dying
  reach: beyond
  brief: >-
    Still crippled.† Unless Endurance makes Hard ({{ HARD }}), it is dead and cannot act. A small craft’s crew get one chance to eject; a
    capital ship takes {{ BREAKING_UP_WOUNDS }} Wounds a round.
  capital: >-
    Still crippled.† Unless Endurance makes Hard ({{ HARD }}), it is dead, and takes {{ BREAKING_UP_WOUNDS }} Wounds a round.
  craft: >-
    Still crippled.† Unless Endurance makes Hard ({{ HARD }}), it is dead, and its crew get one chance to eject.
  text: >-
    Past its Life Points, a ship must make a Hard ({{ HARD }}) Endurance test, or it goes dead and does nothing more. The
    crew of a fighter or a car get one chance to get out. A capital ship takes {{ BREAKING_UP_WOUNDS }} Wounds a round.
  more-ours: >-
    One that passes fights on, crippled, and tests again at its next Wound.
  result: >-
    It holds together, crippled, until its next Wound.
  failed: >-
    It is breaking up, and does nothing more. If it is a small craft, its crew get one chance to eject; a capital ship takes
    {{ BREAKING_UP_WOUNDS }} Wounds a round until it is destroyed.
  also: punch out, eject, coming apart, abandon ship
  see: damage-report destroyed
destroyed:
  name: Double Life Points
  reach: double
  brief: >-
    It has come apart.
  text: >-
    At double its Life Points in Wounds, a ship has come apart.
  result: >-
    It has come apart.
  see: dying
systems:
  name: Which system is hit
  brief: >-
    † A d6 picks the system; a repeat takes the next.
  text: >-
    Damage to a system lowers its attribute.
  ours: >-
    The author’s tables are lost, so this one is ours. If both dice agree, take the next row too.
  more-ours: >-
    Roll a d6: {% for attribute, system in SYSTEMS.items() %}{{ loop.index }} {{ system }} ({{ attribute.title() }}){{ "." if loop.last else ", " }}{% endfor %}
    After 6 comes 1. Steps lost to several hits add up.
  also: damaged systems, system table
  see: damage-report
stun:
  name: Stun damage
  brief: >-
    Minor faults, which the game master names; for a full track, see the core rules. † A crew that can reach it clears it in {{ STUN_ROUNDS }} rounds, or in 1 with an Average
    Intelligence + Mechanical Engineering test.
  text: >-
    Stun is minor: tripped breakers, crashed computers, cut lines. A crew that can reach it fixes it in a round or two.
  ours: >-
    It takes {{ STUN_ROUNDS }} rounds, or 1 with an Average Intelligence + Mechanical Engineering test.
  more-ours: >-
    It moves no ship to another band, and no unit to half strength. What a full Stun track does is for the core rulebook.
  also: stun, jury rig, mechanical engineering
  see: damage-report
