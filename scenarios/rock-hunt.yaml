game: sfb
kind: scenario
name: Rock Hunt
map: trailing-rocks
players: 2 to 3
minutes: 180
teaches: hidden ships and scanning
briefing: |
  A tanker was shot to pieces here within the centar, and nothing has left the system since. One of these twelve rocks may be
  more than it seems. Galactica has come to find out which, before the fleet has to pass.

  This battle plays best with a referee.
victory: |
  The Cylons win if whatever is hiding stays unfound to the end, or leaves the map after it and its craft have scored 20 points
  of damage on Galactica. The Colonials win if they destroy it, or if it leaves with fewer. Anything else is a draw.
turns: 10
recent_combat: true
special_rules:
  - name: Fresh trail
    text: >-
      Whatever hides here has fought lately. Both sides start with phasers charged. Galactica may scan once a turn, and one success finds it anywhere on the map.
      The referee tells only the Colonial player, and the counter stays as it is.
  - name: Probing
    text: Turn an asteroid counter over when it takes any damage, moves, fires or launches. The Cylon player lays these counters out.
  - name: Lying in wait
    for: cylon
    text: >-
      Choose any asteroid hex and a facing, and give them to the referee. Lay an asteroid counter face up on every asteroid
      hex, with your ship’s among them. You start at speed 0, and tell your speed only to the referee. Once you move, your hex is empty space.
forces:
  - {ship: galactica, zone: Colonial entry, facing: B, velocity: 10, launched: {Upgraded Viper: 4}}
  - {ship: asteroid-ship, hidden: true, velocity: 0}
source: Unofficial scenario
