warp-tunnels:
  name: Warp tunnels
  brief: >-
    It opens {{ TUNNEL_DISTANCE }} hexes straight ahead, blocks sight and breaks locks. Whoever enters has left the game.
  text: >-
    Only a battlestar or a baseship can open one. It prepares as for a jump, but a tunnel opens {{ TUNNEL_DISTANCE }} hexes
    straight ahead instead. That hex blocks line of sight and breaks locks. It stays open for {{ TUNNEL_COUNTDOWN }}
    impulses after the opener has gone in.
  ours: >-
    The jump rules are lost. Pay the upkeep, and open it on any impulse of that turn, in an empty hex.
  more: >-
    This replaces the conversion’s usual hyperspace rules for fleets.
  also: tunnel, hyperspace, ftl, jump, line of sight
  see: entering-a-tunnel tunnel-upkeep overdrive corridor
  try: sheets plot tunnel --at 1010 --facing B --ship galactica
entering-a-tunnel:
  name: Entering a tunnel
  text: >-
    Any ship that enters the hex, from any side, has left the game for good.
  also: escape, leave the game
  see: warp-tunnels overdrive
tunnel-upkeep:
  name: Holding a tunnel
  brief: >-
    If it goes unpaid, or this ship dies before going in, the tunnel collapses and destroys all inside.
  text: >-
    Each turn that it is open costs {{ UPKEEP_PERCENT }}% of the opener’s original warp boxes. If that goes unpaid, or the
    opener is destroyed before it goes in, the tunnel collapses and destroys all who are inside.
  ours: >-
    Round the cost up.
  also: upkeep, collapse
  see: warp-tunnels
overdrive:
  name: Temporal Overdrive
  brief: >-
    Small craft that enter are destroyed: dock them by the hex before.
  text: >-
    The Colonial tunnel. It destroys any fighter or shuttle that enters. To be safe they must dock, at the latest in the
    hex before it.
  more: >-
    It reaches farther than the Cylons’ corridor.
  also: overdrive, colonial tunnel
  see: corridor warp-tunnels
corridor:
  name: Warp Corridor
  brief: >-
    Small craft may pass through it safely.
  text: >-
    The Cylon tunnel. It does no harm to fighters and shuttles, which may use it freely.
  also: corridor, cylon tunnel
  see: overdrive warp-tunnels
