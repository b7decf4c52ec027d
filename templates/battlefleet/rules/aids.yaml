# What the printed aids say about themselves.
counter-label:
  name: Label
  brief: >-
    A ship’s or squadron’s is on its sheet. Cylons have the darker ground.
counter-rating:
  name: Numbers
  brief: >-
    The large one is Armor or Defense, and the other move or damage.
counter-pointer:
  name: Pointer
  brief: >-
    Its facing. Aim it at a hex side or a hex point.
counter-salvo:
  name: Salvo
  brief: >-
    Stack its missiles, or count them with a marker or a die.
counter-burn-out:
  name: Out
  brief: >-
    Remove a missile after its move in a turn that it shows.
counter-markers:
  name: Markers
  brief: Lay one by its ship; Flak hex and Blast go on the hex struck.
counter-backs:
  name: Backs
  brief: >-
    Turn over a squadron that has used its dogfight or acted, a missile that has moved, a torpedo that has made its
    turn, or a captured ship. Turn squadrons and missiles back
    each turn.
