game: sfb
kind: scenario
name: Last Ship Through
map: the-shallows
players: 2 to 4
minutes: 240
teaches: warp tunnels and docking
briefing: |
  Three liners stayed too long at a gas giant, taking on fuel, and a Cylon patrol saw them. None can leave unless Galactica opens
  a tunnel, and no tunnel will form this close to the planet. At their top speed of 8, two liners can reach Deep Space on turn 3, and the last on turn 4.

  Galactica must hold the tunnel open for them and live to enter it, or all who went ahead die with her. Her Vipers can keep the
  missiles off the liners, but the tunnel destroys any that have not docked.
victory: |
  The Colonials win if Galactica and at least two liners have gone through the tunnel by the end, with at least four Vipers aboard Galactica.
  If those ships get through with fewer Vipers, it is a draw. Anything else is a win for the Cylons.

  Galactica can open only one tunnel, and its mouth must be in Deep Space. The baseships cannot open any. Whatever leaves the map counts as destroyed.
turns: 6
special_rules:
  - name: Cleared for action
    text: Every ship starts with its phasers charged and its batteries full. A battery holds 1 point of energy.
  - name: Docking
    text: >-
      On every fourth impulse, after movement, one Viper in or next to Galactica’s hex may dock, if her speed is 12 or less.
      Put its counter on her display. Ignore the base game’s rules for landing.
forces:
  - ship: galactica
    at: 1222
    facing: B
    velocity: 8
    launched: {Upgraded Viper: 6}
    condition: {craft_lost: {Upgraded Viper: 10}}
  - {ship: liner, name: Rising Star, at: 1620, facing: B, velocity: 8}
  - {ship: liner, name: Gemini, at: 1324, facing: B, velocity: 8}
  - {ship: liner, name: Celestra, at: 1021, facing: B, velocity: 8}
  - {ship: patrol-baseship, name: Hound, arrives: 2, at: "0223", facing: B, velocity: 12, launched: {Upgraded Raider: 4}}
  - {ship: patrol-baseship, name: Huntsman, arrives: 4, at: 2401, facing: C, velocity: 12}
source: Unofficial scenario
