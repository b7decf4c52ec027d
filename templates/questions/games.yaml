# A question goes to another game than the one in hand if it has one of that game's `names`,
# or one of the `terms` that only that game uses. Everyday words like "jam" or "asteroid" are no such terms.
battlefleet:
  names: colonial battlefleet, battlefleet
  no-rule: Colonial Battlefleet has no rule for {subject}.
  terms: >-
    ccia, ciws, d9, lumbering, flak mode, reactive fire, tactical net, game effects, nuclear payload,
    networked computer systems, fire in space, flight operations, boarding party
cortex:
  names: cortex classic, cortex
  no-rule: The Cortex fleet rules have no rule for {subject}. The core rulebook may have one.
  terms: >-
    plot point, plot die, life point, botch, die step, die shift, lent step, commanders initiative, cygnus, assaultstar,
    massed unit, massed fighter, damage band, damage report, range band, skirmish range, capital range, basic damage,
    stun damage, cosmetic damage, half strength, extraordinary success, jam comms, jam guidance, jam fire,
    jamming communications, jamming guidance, jamming fire, risk of jamming, leaders clash, zoom in zoom out,
    rounds within rounds, personal scale, vehicle scale, spacecraft scale, echelon, colonial calendar, punch out, pds
sfb:
  names: star fleet battles, starfleet battles, sfb
  no-rule: The conversion has no rule for {subject}. Star Fleet Battles itself may have one.
  terms: >-
    warp tunnel, warp corridor, temporal overdrive, pegasus cannon, energy cannon, asteroid ship, armor bank, armor pool,
    x ship, rapid pulse, high energy turn, impulse chart, energy form, entering a tunnel, holding a tunnel, jindarian,
    mauler, bpv, dfr, ssd
