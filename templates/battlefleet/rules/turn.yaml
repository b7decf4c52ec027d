# Each rule has a name and its wordings. `brief` is what a record sheet says, `text` is the rule in full,
# and `ours` is our ruling where the rulebook is silent.
# The wordings are Jinja templates over sheets/games/battlefleet/rules/numbers.py.
game-effects:
  name: Game Effects
  short: Game effects
  brief: repairs, boarding
  text: >-
    Roll for lasting criticals and boarders, in the order that last turn’s initiative winner picks. Scenario effects come last.
  ours: >-
    By default: flight operations, bridge, reactor, fires, boarders.
initiative:
  name: Roll Initiative
  short: Initiative
  brief: "{{ INITIATIVE_DIE }} a side"
  text: >-
    Each side rolls a {{ INITIATIVE_DIE }}, again on a tie. The higher wins for the whole turn.
ship-movement:
  name: Capital Ship Movement
  short: Ships move
  brief: loser first
  text: >-
    The loser moves every ship, then the winner.
ship-shooting:
  name: Capital Ship Shooting
  short: Ships fire
  brief: winner first
  text: >-
    The winner fires and launches first, then the loser. Declare all your fire before you roll. Every weapon may fire,
    at any mix of targets. Damage counts only from the end of the phase.
missile-movement:
  name: Missile Movement
  short: Missiles move
  brief: "{{ MISSILE_MOVE }} hexes"
  text: >-
    Each player moves their missiles and torpedoes, new ones too.
fighter-launch:
  name: Deploy Fighters
  short: Launch fighters
  brief: both sides
  text: >-
    Both sides at once.
fighter-movement:
  name: Fighter Movement
  short: Fighters move
  brief: loser first
  text: >-
    The loser moves every squadron, then the winner.
fighter-shooting:
  name: Fighter Shooting
  short: Fighters fire
  brief: winner first
  text: >-
    The winner’s squadrons act, then the loser’s survivors.
battle:
  name: The battle
  text: >-
    Destroy the enemy, or meet the scenario’s goal. Fighters start aboard.
