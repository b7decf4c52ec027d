energy-cannon:
  name: Energy cannon
  brief: >-
    Only straight ahead, at capital ships, and once a turn. Any power may feed it, but declare at least
    {{ ENGINE_POINTS }} point from the engines.
  text: >-
    It works much like a mauler (E8.0). It fires along the one line of hexes straight ahead, and only at capital ships:
    never at fighters, shuttles or yachts. Its damage is its energy times a factor.
  more: >-
    At ranges {% for each in CANNON_RANGES %}{{ each[0] }}–{{ each[-1] }}{{ ", " if not loop.last }}{% endfor %}, the
    Pegasus Cannon’s factors are {{ CANNON_FACTORS.pegasus | listed("and") }}; a baseship’s are
    {{ CANNON_FACTORS.baseship | listed("and") }}, and it cannot fire at the last.
  also: pegasus cannon, cannon, mauler, line of fire
  see: cannon-power cannon-wait cannon-damage
  try: sheets roll cannon --type pegasus --range 8 --energy 20
cannon-power:
  name: Powering the cannon
  text: >-
    Put in as much as you like, from any sources; batteries are not grouped. At least {{ ENGINE_POINTS }} point must be
    engine power, declared on that turn’s energy form.
  ours: >-
    So it cannot fire on reserve power alone. Energy is in whole points.
  more-ours: >-
    The text says that it may, but the next sentence shows that a “not” is missing.
  also: reserve power, engine power
  see: energy-cannon energy-form
cannon-wait:
  name: The cannon’s wait
  text: >-
    It fires once a turn at most, and then waits a full {{ CANNON_WAIT }} impulses.
  ours: >-
    Fired on impulse 20, it is ready on impulse {{ 20 + CANNON_WAIT - IMPULSES }} of the next turn.
  also: reload, fire again, rate of fire, recharge
  see: energy-cannon
cannon-damage:
  name: Side effects of the cannon
  text: >-
    Firing harms no power source (E8.332) and causes no shock (D23.0). Catastrophic damage (D21.0) is advised for its
    targets, without escape by transporter (D21.3).
  also: shock, catastrophic damage, evacuation
  see: energy-cannon
