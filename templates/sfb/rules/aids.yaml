# What the printed aids say about themselves.
counter-label:
  name: Label
  brief: >-
    The same as on the ship display or the squadron sheet. Cylons have the darker ground.
counter-pointer:
  name: Pointer
  brief: >-
    Its facing. Aim it at a hex side, A to F.
counter-markers:
  name: Markers
  brief: >-
    Overdrive and Corridor mark a tunnel’s mouth. Impulse runs down the impulse chart.
counter-backs:
  name: Backs
  brief: >-
    Turn over a wreck, a crippled craft or a closing tunnel. Asteroids are alike on the front: only the back shows which is a ship.
tracks:
  name: Tracks
  brief: >-
    Cross off from the left.
missiles:
  name: Missiles
  brief: >-
    † Slash a ring for each one fired.
crew:
  name: Crew
  brief: >-
    Cross off losses.
turn:
  name: A turn
  Energy: fill in the form
  Speed: declare it
  Scan: if a ship may be hidden
  Impulses: "{{ IMPULSES }} times: move, launch, fire"
  End of turn: repairs and records
