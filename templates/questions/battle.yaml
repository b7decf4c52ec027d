# Example questions for each kind of rule that a battle brings with it.
victory: |
  how do we win
  how do i win this battle
  how do the cylons win
  how do the colonials win
  who wins
  who has won
  victory conditions
  victory points
  whats the objective
  what is the goal of this scenario
  whats our mission
  how do we score
  how many points do i need to win
  when does the game end
  when is the battle over
  how many turns do we play
  is there a turn limit
  whats the last turn
  how many rounds does the scenario last
  is it a draw
  how do i lose
  how long does the game last
  how long is this battle
fuel: |
  how long do missiles last
  how many turns does a missile fly
  do missiles run out of fuel
  do torpedoes burn out
  when do i remove a missile
  when do missiles expire
  missile life
  missile fuel
  do missiles fly forever
  how long does a torpedo stay on the map
special: |
  special rules
  what are the special rules of this scenario
  any scenario rules
  whats different in this battle
secret: |
  secrets
  what are my secrets
  secret rules
  do we have secret orders
  special rules
arrivals: |
  reinforcements
  when do reinforcements arrive
  when does my ship arrive
  when do the reserves come on
  which turn does it show up
events: |
  events
  what events are there in this battle
  what sets off an event
  what triggers the reinforcements
  when does the fleet jump
scenes: |
  scenes
  what scenes are there in this battle
  which missions can our characters play
  what can my character do in this battle
scene: |
  what do i roll for this mission
escape: |
  how do i jump away
  how do i escape
  when may my ship leave
  when can we jump
  can i leave the map
  how do the ships get away
  ftl jump
allies: |
  who is allied
  who are my allies
  who commands the civilians
  whose side are they on
set-up: |
  who sets up first
  who deploys first
  where do launched fighters start
hidden: |
  when do i reveal my hidden ship
immobile: |
  which ship is immobile
  why cant it move
respawn: |
  do they come back in this battle
house: |
  house rules
  are there any house rules
  what homebrew rules do the ships have
terrain: |
  terrain
  what does the terrain do
  terrain rules on this map
  is there any cover or obstacle
scenery: |
  is it only scenery

# Players' other words for a map's features.
terrain-names:
  asteroids: asteroids, asteroid field, asteroid belt, rocks
  nebula: nebula, gas cloud, cloud
  planet: planet, moon
  station: station, space station
  sea: sea, water
