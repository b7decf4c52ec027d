# What the printed aids say about themselves.
counter-label:
  name: Label
  brief: >-
    The same as on the record sheet. Cylons have the darker ground.
counter-rating:
  name: Numbers
  brief: >-
    The large one is Life Points, or ½ for a unit at half strength. Beside it is a unit’s damage die.
counter-markers:
  name: Markers
  brief: >-
    Lay them on whoever has the initiative or a lent step, is jamming or is jammed. Plot points are tokens to spend.
counter-backs:
  name: Backs
  brief: >-
    Turn a ship over when it is crippled, and a unit at half strength.
round:
  name: A round
  Initiative: contest, then move
  Lend a step: to one test
  Jam: fire, guidance, comms
  Fighters: "{{ FIGHTER_ROUNDS }} rounds, or as units"
  Attacks: once a weapon line
  Damage report: after each hit
core-rules:
  name: Core rules
  brief: >-
    Steps, tests and attacks are our reading of the Cortex core rules.
