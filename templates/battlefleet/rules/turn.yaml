# Each rule has a name and its wordings. `brief` is what a record sheet says.
# The wordings are Jinja templates over sheets/games/battlefleet/rules/numbers.py.
game-effects:
  name: Game Effects
  short: Game effects
  brief: repairs, boarding
initiative:
  name: Roll Initiative
  short: Initiative
  brief: "{{ INITIATIVE_DIE }} a side"
ship-movement:
  name: Capital Ship Movement
  short: Ships move
  brief: loser first
ship-shooting:
  name: Capital Ship Shooting
  short: Ships fire
  brief: winner first
missile-movement:
  name: Missile Movement
  short: Missiles move
  brief: "{{ MISSILE_MOVE }} hexes"
fighter-launch:
  name: Deploy Fighters
  short: Launch fighters
  brief: both sides
fighter-movement:
  name: Fighter Movement
  short: Fighters move
  brief: loser first
fighter-shooting:
  name: Fighter Shooting
  short: Fighters fire
  brief: winner first
