# A question about a named ship gets a fact if it holds all the words of one of that fact's phrases, in any order.
facts:
  speed: speed, fast, faster, quick, thrust, movement, far move, far fly, far go, hexes move, spaces move, move cost
  turn: turn rate, turn mode, turn rating, turning, clicks, sharp, sharply, agile
  armor: armor, armour, armored, armoured, tough
  defense: defense, defence
  hull: hull, hit points, hitpoint, hp, health, life, tough, damage take
  weapons: weapon, gun, armament, armed, launcher, damage, flak dice, phaser
  range: range, reach, far shoot, far fire
  craft: hangar, many squadron, many fighter, many viper, many raider, many raptor, many shuttle, craft, carry
  nukes: many nuke, many nuclear, nukes, payload
  specials: specials, special rule, abilities, trait
  troops: troops, marines, centurions
  size: size, big, length, long is, crew
  power: power, energy, batteries
  initiative: initiative
  attributes: attribute, agility, strength, vitality, alertness, intelligence, willpower
  skills: skill

# A ship's name alone asks for these.
main-facts: hull, armor, speed, turn, weapons, craft, specials, attributes, skills

# Of longer questions, only those with one of these phrases ask for a number.
asks-for-a-number: >-
  how many, how much, how far, how fast, how quick, how big, how long, how tough, how sharp, how sharply, how agile,
  whats, what is, what are, what weapon, what gun, what special, what speed, what range, what armor, what armour,
  what defense, what fighter, what craft, what skill, which weapon, which gun, which is, have, got
asks-for-a-rule: can, could, may, do, does, if, when

# A question of only these words names no ship, so the player's files need not be read to find out.
never-a-name: >-
  a an the my our your his her its their i we you it of on in at to for with and or vs than is are do does did can
  has have got get how what whats which many much far move moves go fly shoot fire take deal carry each per one
  ship ships fighter fighters squadron squadrons missile missiles capital hex hexes spaces points dice damage rate
  speed fast faster thrust movement turn turning clicks armor armour defense defence hull hit hp health life tough
  weapon weapons gun guns range reach hangar craft nukes payload specials troops size big long power energy initiative
  flak mode critical criticals crit roll rule rules velocity ciws
