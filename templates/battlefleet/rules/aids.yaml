# What the printed aids say about themselves.
counter-label:
  name: Label
  brief: >-
    The same as on the record sheet. Cylons have the darker ground.
counter-rating:
  name: Numbers
  brief: >-
    The large one is a ship’s Armor or a craft’s Defense. Beside it is a squadron’s move or a missile’s damage.
counter-pointer:
  name: Pointer
  brief: >-
    Its facing. Aim it at a hex side or a hex point.
counter-salvo:
  name: Salvo
  brief: >-
    ×3 stands for three missiles with one hex and facing.
counter-markers:
  name: Markers
  brief: Lay one by its ship; Flak hex and Blast go on the hex struck.
counter-backs:
  name: Backs
  brief: >-
    Turn over a squadron that has used its dogfight or acted, a missile that has moved, a torpedo that has made its
    turn, or a captured ship. Turn squadrons and missiles back
    each turn.
