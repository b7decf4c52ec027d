# Subjects that players ask about, and that a game has no rule for. Each completes “... has no rule for”.
# `rules` names the games that do have one, with the rule's key.
tractor beams:
  rules: {sfb: base-game}
  questions: |
    tractor beam
    can i tractor an enemy
    how does towing work
    can a tug tow or drag a hulk
    grappling hooks and tethers
    repulsor or pressor beams
    can galactica tow a crippled ship to safety
    is there a way to reel that raptor in
    can the basestar grab my viper with a beam and hold it
    can i hook a cable onto pegasus and pull her along
    do i get a winch or a towline
    can i harpoon the heavy raider
energy shields:
  rules: {sfb: armor-pool}
  questions: |
    shields
    how do shields recharge
    can i raise my deflectors
    is there a force field or energy barrier
    shield generator strength
    do void shields regenerate
    does galactica have any shields to put up
    do i have to knock down the basestars shielding first
    can i angle the deflector screens forward
    is there a forcefield around my battlestar
    do my shields come back next turn
    can my viper shelter inside a protective bubble
cloaking devices:
  questions: |
    cloaking device
    can i cloak
    what happens when i decloak or uncloak
    can i turn invisible
    how long does invisibility last while cloaked
    can my raptor cloak before they shoot
    do the cylons have a cloaking field
    can i shoot at a basestar while it is cloaked
    is there a way to make my viper vanish from sight
    does firing make me drop my cloak
    can pegasus fade out and reappear behind them
stealth and hidden ships:
  rules: {sfb: hidden-deployment}
  questions: |
    stealth
    can i hide and stay undetected
    silent running
    how do i set an ambush
    can the blackbird sneak up unseen
    hidden deployment concealment or camouflage
    can my vipers go dark and lie in wait
    is there a stealth fighter like the blackbird
    can i play dead so the cylons overlook me
    do i get a surprise round if i ambush them
    can my raptor creep past without being noticed
    can i disguise my ship as one of theirs
transporters:
  rules: {sfb: armor-pool}
  questions: |
    transporters
    can i teleport marines across
    beam me up
    teleporter or teleportation range
    can i beam an away team down
    can i beam my marines over to the basestar
    do the cylons teleport their centurions aboard
    is there a transporter room on galactica
    can i beam the pilot out before his viper blows
    can i teleport a bomb onto their bridge
    do i get a transmat or a teleport pad
faster-than-light jumps:
  rules: {sfb: warp-tunnels}
  questions: |
    ftl
    how do i jump away
    how long to spool up the ftl drive
    hyperspace hyperdrive or lightspeed
    can i go to warp
    plotting jump coordinates past the red line
    faster than light travel
    blind jumps and jumping in
    can galactica jump out before the nukes arrive
    how many turns until my jump drive is spun up
    can my raptor make a short jump behind the basestar
    do i get an emergency jump to the rendezvous
    can the cylons follow me when i jump
    does gaeta have to calculate the jump first
wormholes and jump gates:
  rules: {sfb: warp-tunnels}
  questions: |
    wormholes
    where does a wormhole lead
    can i open a portal or rift
    stargate or jumpgate
    how do warp tunnels work
    can i fly galactica into the wormhole
    is there a gateway that takes me across the map
    where does my viper come out of the portal
    can the cylons chase me through a jump gate
    do missiles follow me into a vortex
    can i collapse the rift behind me
asteroids:
  rules: {sfb: asteroid-ships}
  questions: |
    asteroids
    what does an asteroid field do
    flying into an asteroid belt
    space rocks
    meteors meteoroids and comets
    can my viper duck behind that asteroid
    do i take damage for crossing the rocks
    can galactica blast a path through the asteroid field
    do the asteroids drift each turn
    is there a roll to thread between the boulders
    can my raptor set down on a comet
nebulae and gas clouds:
  questions: |
    nebula
    what happens inside a nebula
    gas clouds
    does a dust cloud do anything
    nebulae nebulas and space mist
    can galactica hide in the nebula
    do i slow down inside the gas cloud
    is there a penalty for shooting into the haze
    what does the ionian nebula do to my ships
    can my vipers lose the raiders in the dust
    can i ignite a pocket of gas
black holes:
  questions: |
    black hole
    what happens at the event horizon
    can i get sucked into a singularity
    blackhole rules
    pulsars quasars and neutron stars
    does the black hole pull my battlestar in
    how close can my viper get to the singularity
    can i lure the basestar into a black hole
    is there a way back from the event horizon
    do i take damage in the accretion disk
    does a collapsed star swallow missiles
gravity and orbits:
  questions: |
    gravity
    how do gravity wells work
    can i slingshot
    how do i enter orbit
    gravitational pull
    orbiting and orbital decay
    can galactica park in orbit
    do i gain speed if i slingshot round the moon
    does gravity bend my torpedo
    is there a gravity assist for my viper
    does a drifting ship fall toward the planet
    can i sit at a lagrange point
planets and moons on the map:
  questions: |
    planets
    how do i place a planet
    what does a moon do
    gas giant with planetary rings
    moons and planetoids as terrain
    can i keep the moon between me and the basestar
    what happens if galactica flies into the planet
    how many hexes does a planet cover
    can my raptor land on the moon
    is there a rule for celestial bodies on the mat
    can my vipers wait on the far side of the gas giant
flight in an atmosphere:
  questions: |
    atmosphere
    can vipers do atmospheric flight
    reentry burn up
    how does the adama maneuver work
    wind turbulence and air resistance
    stalling and aerodynamics
    can galactica drop into the atmosphere and launch vipers
    does my viper handle differently in air
    can raiders chase me down through the sky
    do i burn up if i skim the stratosphere
    is there a rule for flying low through canyons
    can my raptor glide down to the surface
space weather:
  questions: |
    solar flares
    what does an ion storm do
    space weather
    solar wind and sun glare
    what if the sun goes nova or supernova
    magnetic storms and lightning
    does the solar storm hurt my vipers
    do i roll for the weather each turn
    can i attack out of the sun to dazzle them
    is there a penalty for fighting near a star
    what does a coronal mass ejection do to galactica
    can my raptor ride out a cosmic storm
radiation sickness:
  questions: |
    radiation sickness
    does the crew get irradiated
    radioactive fallout
    how many rads is a lethal dose
    radiation poisoning and contamination
    does my crew get radiation poisoning after the nuke
    do my pilots need anti radiation meds
    is there lingering fallout where it went off
    do cylons get sick from radiation
    do i have to decontaminate my raptor
    does kat need to check her dosimeter badge
mines:
  questions: |
    mines
    how do i lay a minefield
    minelayer and minelaying
    can a minesweeper sweep them
    what triggers a proximity mine
    booby traps
    can my raptor drop mines behind it
    do vipers set off a mine when they fly past
    how do i clear the cylon minefield
    can i stick a limpet mine on the basestar
    is there a way to leave a tripwire or a trap in a hex
    do i get depth charges to roll off the stern
orbital bombardment:
  rules: {cortex: echelons}
  questions: |
    orbital bombardment
    can i bombard a colony
    bombing cities from orbit
    can i shell the surface
    planetary siege
    can the basestar bombard caprica
    can galactica hit a ground target from orbit
    do i get an orbital strike
    can my vipers bomb the airfield on the surface
    how many hits does it take to flatten a city
    is there a way to shell their base on the planet
ground battles:
  rules: {cortex: echelons}
  questions: |
    ground combat
    infantry and tanks
    how do armies fight on the ground
    planetary invasion with dropships
    artillery trenches and bunkers
    platoons of soldiers
    can i land my marines on the planet to fight
    is there a ground assault after the space battle
    how do centurions fight my troops on the surface
    do i get tanks or armored cars
    can my soldiers dig in and hold the hill
    can my raptor drop paratroopers on the town
three-dimensional movement:
  questions: |
    altitude
    is there 3d movement
    can i climb or dive
    elevation and height levels
    vertical z axis
    three dimensional space
    can my viper climb to a higher altitude
    do i get a bonus for diving on them from above
    is there any up and down in this game
    can galactica pitch her nose up
    can i attack the basestars belly from underneath
    do i have to track how high each ship is
barrel rolls and aerobatics:
  questions: |
    barrel roll
    can i do an immelmann
    koiogran or k turn
    aerobatics and stunts
    loop the loop
    can i go inverted or upside down
    can my viper do a barrel roll to shake him
    can starbuck pull a backflip
    is there a split s or a wingover
    can i roll galactica onto her back
    do i get anything for a fancy stunt
    can my raider corkscrew or somersault
evasive maneuvers:
  rules: {cortex: gunnery, sfb: x-ships}
  questions: |
    evasive maneuvers
    can i dodge
    how do i evade
    jinking and evasion
    erratic manoeuvres
    dodging or juking
    can my viper jink out of the way
    do i get a dodge roll against that shot
    can galactica take evasive action
    is there a bonus for zigzagging
    can my raptor swerve to avoid being hit
    can i give up shooting to weave and evade
afterburners:
  rules: {sfb: small-craft}
  questions: |
    afterburners
    can i use turbos
    turbo boost
    is there an afterburner or booster
    nitro sprint
    can my viper hit the turbos
    do i get extra hexes if i light the afterburner
    is there an emergency burn for galactica
    can i redline the engines for one turn
    can my raiders boost to catch up
    can apollo kick in the burners and dash home
refuelling and tylium:
  questions: |
    tylium
    how do i refuel
    refueling from a tanker
    bingo fuel
    refuelling at a refinery
    dilithium or deuterium reserves
    do my vipers have to come home to refuel
    how much tylium does galactica burn each turn
    can a raptor top up my tanks
    what happens when my viper runs out of gas
    is there a fuel gauge for my battlestar
    can i siphon tylium from another ship
power allocation:
  rules: {sfb: energy-form}
  questions: |
    energy allocation
    can i divert power
    how do i allocate energy
    reroute auxiliary power
    capacitors and reserve power
    power management and distribution
    can i divert power from the engines to the guns
    do i have enough energy to move and shoot
    is there emergency power on galactica
    can i shunt more juice to the forward batteries
    do i have to split my reactor output between systems
    can i shut off life support to save power
overloading weapons:
  rules: {sfb: x-ships}
  questions: |
    overload
    can i overcharge a gun
    overloaded shots
    supercharge for extra punch
    is overloading or overcharging allowed
    can i overload galacticas main guns
    do i get more damage if i charge up for a turn
    is there a risk in pushing the cannons past their limit
    can my viper fire an overcharged burst
    can the basestar fire a double strength shot
    can i take the safeties off and overclock the turrets
heat and overheating:
  questions: |
    overheating
    do guns overheat
    heat sinks and radiators
    how do i vent heat
    coolant cooling and temperature
    do my guns have to cool down after that salvo
    can my viper overheat
    is there a heat track on the battlestar
    do the barrels melt if i keep shooting
    can i flush coolant through the engines
    do i get a penalty for running hot
phasers and lasers:
  rules: {sfb: base-game}
  questions: |
    phasers
    are there lasers
    laser or turbolaser stats
    disruptors and blasters
    particle beam lances
    phaser banks and death rays
    does my viper have lasers like in the old show
    do the cylons get beam weapons
    can galactica fire phasers
    is there a ray gun on the basestar
    how far does a laser cannon reach
    can i slice through them with a cutting beam
plasma and antimatter weapons:
  questions: |
    plasma
    how do plasma bolts work
    antimatter warheads
    photons
    quantum or proton charges
ion cannons and EMP weapons:
  questions: |
    emp
    ion cannon
    what does an electromagnetic pulse do
    ion tokens
    what happens when ionized
    can i fry the raiders with an emp
    does a nuke give off an electromagnetic pulse
    is there an ion gun to stun the basestar
    is galactica hardened against emp
    can my raptor carry a pulse generator
    can i zap their electronics with a haywire blast
planet-killing superweapons:
  questions: |
    death star
    is there a superweapon
    superlaser
    doomsday machine or planet killer
    genesis device
    can i do exterminatus
chemical and biological weapons:
  questions: |
    biological weapons
    can i use a bioweapon
    nerve gas
    chemical or germ warfare
    toxins and poison
decoys and chaff:
  questions: |
    decoys
    can i drop chaff
    flares to lure it away
    wild weasel
    holograms and dummy targets
    can i launch a decoy swallow
    can my raptor pop flares against that missile
    do i get countermeasures on my viper
    can i send out drones that look like a battlestar
    is there a way to spoof the torpedo with a false target
    how many swallows does racetrack carry
    can galactica dump chaff behind her
smoke screens:
  questions: |
    smoke
    can i lay a smokescreen
    how long does a smoke screen last
    sandcasters
    obscurant canisters
    can galactica make smoke to cover the retreat
    do i get a penalty shooting through smoke
    can my raptor drop a smoke bomb
    is there a way to put up a curtain of vapor
    can i vent fumes to obscure my ship
    does the smokescreen drift away next turn
radio and sensor jamming:
  rules: {cortex: jamming}
  questions: |
    jamming
    can a raptor jam them
    ecm and eccm
    what does a jammer do
    scramble their radio frequencies
    jammed comms
    can my raptor jam the basestars dradis
    do the cylons block my wireless
    is there a way to flood their channels with static
    can helo jam the missiles guidance
    do i get a roll to burn through the interference
    can my vipers still hear galactica while jammed
sensors and scanning:
  rules: {cortex: range-bands, sfb: scanning}
  questions: |
    sensors
    how do i scan
    dradis contacts
    radar detection
    scanner sweep
    scouting recon and reconnaissance
    do i need a dradis contact before i can shoot
    how far can galacticas sensors see
    can my raptor scout ahead and spot for the fleet
    is there a roll to detect the basestar
    can i scan that ship to see what it carries
    can gaeta ping them to identify the bogey
target locks:
  rules: {sfb: warp-tunnels}
  questions: |
    target lock
    do i need a lock on
    how do i acquire a lock
    can i break a lock
    painting with a designator
    spend a lock when locked on
    does my viper need tone before it fires
    do i have to lock on to the basestar first
    can my raptor paint the target for galactica
    do i keep my lock from last turn
    is there a roll to get a firing solution
    can i shake off their missile lock
fog of war:
  rules: {sfb: hidden-deployment}
  questions: |
    fog of war
    are there blips
    double blind play
    face down blip markers
    secret information and bluffing
    do i have to show the cylon player my record sheet
    can i keep it secret which raptor has the nukes
    do my ships start as unidentified blips
    is there a way to bluff with face down counters
    am i allowed to peek at his damage
    can we put a screen across the table so he cannot see my fleet
probes and buoys:
  questions: |
    probes
    can i send out a probe
    buoys
    can i drop a nav beacon
    spy satellites
morale:
  questions: |
    morale
    when do i take a morale check
    can the crew panic
    do they rout or rally
    bravery courage and fear
    are they shaken or demoralized
    do my pilots lose their nerve when galactica dies
    is there a break test after losing half my fleet
    can adama rally the crew with a speech
    do cylons ever get scared
    does my squadron have to test to see if it flees
    do i get a bonus when spirits are high
surrender:
  questions: |
    surrender
    can i strike my colors
    white flag
    can i concede or resign
    capitulate or forfeit
    what happens after surrendering
    can galactica surrender to the cylons
    can i just give up now
    do i have to accept when he yields
    is there a way to make the basestar lay down its arms
    can i throw in the towel and keep my ships
    can my pilots give themselves up
mutiny:
  questions: |
    mutiny
    can the crew rebel
    mutineers
    military coup
    revolt riots and uprisings
    desertion and deserters
crew quality:
  rules: {cortex: test}
  questions: |
    crew quality
    veteran crews
    are there elite or green crews
    rookies and nuggets
    crew training grade
    do veterans get a bonus
    does pegasus have a better trained crew
    do my nuggets shoot worse than the old hands
    can i make this a veteran squadron
    is there a bonus for seasoned gunners
    do i get a penalty for a skeleton crew
    are raw recruits and cadets cheaper
ace pilots and heroes:
  rules: {cortex: massed-units}
  questions: |
    aces
    can i play starbuck or apollo
    ace pilot abilities
    named heroes
    legendary characters
    hero pilots and their skills
    do i get a bonus if starbuck is flying
    can i put kara thrace in this viper
    is there a special rule for scar
    does lee adama make his squadron better
    can hot dog or kat become top gun
    what do boomer and helo add to my raptor
admirals and officers:
  rules: {cortex: command-initiative}
  questions: |
    admirals
    what does adama or cain do
    officer abilities
    can i assign a captain or xo
    leadership bonus
    commodores and commanders
    do i get anything for having adama aboard
    what happens if admiral cain is killed
    can colonel tigh take over the ship
    does my cag give the vipers a bonus
    is there a skipper or first officer for each battlestar
    what can gaeta and dualla do for me
experience and levelling up:
  questions: |
    xp
    how do i earn experience
    how do i level up
    leveling and advancement
    promotions and medals
    skill trees perks and feats
    does my squadron get experience for that kill
    can my pilot rank up after the battle
    do i earn a new skill for surviving
    is there a promotion for killing a basestar
    do my gunners improve from game to game
    what can i spend my xp on
character creation:
  questions: |
    character creation
    how do i create a character
    chargen
    choosing a background or career
    lifepath and backstory
    pregens and archetypes
linked campaigns:
  questions: |
    campaign mode
    is there a campaign system
    linked missions
    legacy or persistent progress
    downtime between sessions
    strategic conquest of territory
    does galactica keep her damage for the next game
    can we string these battles into a campaign
    do i get my lost vipers back between missions
    is there a star map for fighting the whole war
    does winning tonight change the next battle
    can we play through a whole season with one roster
money and trade:
  questions: |
    money
    how many cubits do i get
    trading with merchants
    black market prices
    credits currency and income
    can i sell things at a shop
    taxes wages and the economy
mining and resources:
  questions: |
    mining
    how do i gather resources
    harvesting ore
    minerals metal and crystals
    resource extraction
shipyards and production:
  questions: |
    shipyards
    how does production work
    factories and manufacturing
    construction queue
    drydock or spacedock
    crafting
technology research:
  questions: |
    tech tree
    how do i research
    unlocking technologies
    science labs
    inventions and breakthroughs
salvage and loot:
  rules: {cortex: old-cylons}
  questions: |
    salvage
    can i loot
    scavenging for scrap
    plunder and treasure
    salvaging derelicts for spare parts
    can i strip the dead basestar for parts
    do i get any spoils for winning
    can my raptor pick over the wreckage
    is there anything to scavenge from that hulk
    can chief cannibalize a broken viper
    can i keep the booty from a derelict
cargo:
  questions: |
    cargo
    how much freight can i haul
    cargo capacity in tons
    can i jettison crates
    containers and goods
    smuggling contraband
food and water:
  questions: |
    food
    what if we run out of water
    rations and provisions
    starvation hunger and thirst
    algae supplies
civilians and population:
  questions: |
    civilians
    how do i track population
    refugees
    survivor count on the whiteboard
    passengers and passenger liners
    protecting the civilian convoy
    do i lose population when that liner blows up
    how many souls are left in the fleet
    do i have to shepherd the civvies
    can the cylons go after the refugee ships
    is there a penalty for killing noncombatants
    can galactica take survivors on as passengers
diplomacy:
  questions: |
    diplomacy
    can i negotiate
    truce ceasefire or armistice
    peace treaty
    hailing for a parley
    ambassadors and negotiation
    can i bribe them
politics and elections:
  questions: |
    president
    how do elections work
    quorum of twelve
    voting and votes
    politics and government
    can roslin declare martial law
hidden traitors:
  questions: |
    traitor
    loyalty cards
    am i a sleeper agent
    how do i reveal as a skinjob
    sympathizer
    can i accuse or betray someone
    baltars cylon detector
    can one of my pilots secretly be a cylon
    is there a mole on our side
    when does boomer wake up and turn on us
    can i backstab my teammate and defect
    do i get to test my crew for sleeper agents
    can baltar sell us out as a turncoat
spies and sabotage:
  questions: |
    sabotage
    can i plant a spy
    espionage
    saboteurs and spies
    can i assassinate someone
    assassins and covert ops
    can a cylon agent blow up my water tanks
    do i get to sabotage his ship before the battle
    can i slip an undercover operative onto the basestar
    is there a way to steal their battle plans
    can doral smuggle a suicide vest onto galactica
    can i have someone tamper with his vipers
prisoners and the brig:
  questions: |
    brig
    can i take prisoners
    interrogation and torture
    jail prison or arrest
    hostages and ransom
    court martial trial and execution
cards and decks:
  questions: |
    cards
    how many cards do i draw
    hand size limit
    when do i shuffle the discard pile
    deckbuilding
    can i mulligan
    tapping and untapping
    do i draw a card at the start of my turn
    can i play a card to cancel that hit
    is there a tactics deck for the colonials
    how many cards can i hold in my hand
    do i reshuffle when the deck runs out
    can i discard a skill card to help my viper
crises and random events:
  questions: |
    crisis
    when do i resolve a crisis card
    random events
    super crisis
    is there an encounter table
    crises anomalies and encounters
plot points and luck:
  rules: {cortex: plot-points}
  questions: |
    plot points
    can i spend luck
    fate points
    bennies or inspiration
    destiny or karma pool
action points:
  questions: |
    action points
    how many ap do i get
    focus tokens
    command tokens
    can i bank unspent action points
written orders and maneuver dials:
  questions: |
    maneuver dials
    do i write orders in secret
    preplotted movement
    when do i reveal my dial
    written orders
    maneuver templates
    do i have to write down galacticas move beforehand
    do we plot our courses in secret
    is there a dial for my viper
    can i change the order i jotted down
    do i program my moves a turn ahead
    do we flip our plotted orders over together
solo play:
  questions: |
    solo
    can i play alone
    solitaire mode
    is there an automa or bot
    singleplayer against an ai opponent
    can i play by myself
    can the cylons run themselves if i have no opponent
    is there a one player version
    can i fly galactica on my own against the game
    do the raiders have a behaviour chart for solo games
    can we all play co op against automated cylons
    is there a flowchart that plays the enemy for me
tournaments:
  questions: |
    tournaments
    is there a league or ranked play
    swiss pairings
    banned list
    elo rankings and leaderboards
    competitive organized play
handicaps:
  questions: |
    handicap
    can i give a weaker player a head start
    underdog bonus
    catch up mechanic
    handicapping for kids
saved games and checkpoints:
  questions: |
    savegame
    is there an autosave
    checkpoints
    quicksave and quickload
    save slots
    ironman mode
achievements and cheat codes:
  questions: |
    achievements
    are there cheat codes
    trophies and badges
    unlockables and easter eggs
    cheats and god mode
power-ups:
  questions: |
    powerups
    can i collect pickups
    power ups
    health packs
    consumables and collectibles
reinforcements:
  questions: |
    reinforcements
    when do reinforcements arrive
    can i call for backup
    reserves arriving late
    can i summon a relief force
    distress call
    can pegasus show up halfway through the battle
    do the cylons get a second wave of basestars
    can i hold a ship in reserve off the table
    is there a roll to see when help arrives
    can galactica send a mayday for more ships
    which edge do my latecomers come in on
self-destruct:
  questions: |
    self destruct
    can i scuttle
    autodestruct sequence
    scuttling charges
    selfdestruct countdown
    can i blow up my own ship before the centurions take it
    does galactica have a self destruct
    can i scuttle pegasus next to the basestar
    is there a way to detonate my reactor on purpose
    do i need two keys to arm the destruct sequence
    can my raider blow itself up deliberately
escape pods and ejecting:
  rules: {cortex: dying}
  questions: |
    escape pods
    can a pilot eject
    lifeboats
    how do i abandon ship
    bail out
    ejection seats and lifepods
    evacuate or evacuation
    can starbuck punch out before her viper explodes
    does my crew get to the life rafts
    can i order all hands to abandon galactica
    is there a roll to see if the pilot ejected
    can adama get away in an escape capsule
    can the cylons shoot at my lifeboats
search and rescue:
  rules: {cortex: jamming}
  questions: |
    rescue
    can i rescue a downed pilot
    sar mission
    stranded or marooned pilots
    rescuing castaways
    can my raptor pick up the pilot who ejected
    do i get anything for saving survivors
    can i send a search party for starbuck
    is there a sar bird on galactica
    how long can a castaway float before i fetch him
    can i go back for a pilot who is missing in action
medical care:
  questions: |
    sickbay
    can a medic heal someone
    first aid and medkits
    doctor cottle and surgery
    healing injuries in hospital
    medicine and medical treatment
disease:
  questions: |
    disease
    can the crew get sick
    plague or epidemic
    quarantine
    illness and infection
    is there a cure or vaccine
fatigue and sleep:
  questions: |
    fatigue
    do pilots get tired
    sleep deprivation
    exhaustion and stamina
    long rest or short rest
    are exhausted pilots worse
stress and sanity:
  questions: |
    stress
    how do i clear stress tokens
    sanity
    trauma and ptsd
    madness or insanity
    mental breakdown
drink and drugs:
  questions: |
    alcohol
    what if a pilot is drunk
    stims
    drugs and addiction
    ambrosia booze and hangovers
    chamalla
gambling and sports:
  questions: |
    gambling
    how do i play triad
    pyramid match
    betting and wagers
    poker or sabacc
    sports and racing
romance and family:
  questions: |
    romance
    can characters fall in love
    marriage and relationships
    pregnancy and babies
    children and family
    flirting and dating
persuasion and deception:
  rules: {cortex: test}
  questions: |
    persuasion
    can i intimidate someone
    charisma
    deception and lying
    can i persuade charm or seduce
    social skills
reputation:
  questions: |
    reputation
    how do i gain renown
    fame and infamy
    prestige honor and glory
    notoriety
religion and prophecy:
  questions: |
    religion
    can i pray to the gods
    prophecy of pythia
    visions and oracles
    priests faith and miracles
    sacred scrolls and angels
magic and psychic powers:
  questions: |
    magic
    can i cast spells
    psionics and psychic powers
    jedi and sith
    telepathy telekinesis or mind control
    mana and wizards
    vulcan mind meld
hand-to-hand combat:
  rules: {cortex: attack}
  questions: |
    melee
    can i punch someone
    swords and knives
    lightsaber duel
    unarmed brawling and boxing
    martial arts and wrestling
personal firearms:
  rules: {cortex: scales}
  questions: |
    pistols
    what does a rifle do
    sidearms and handguns
    grenades
    shotguns and snipers
    firearms
inventory and encumbrance:
  questions: |
    inventory
    encumbrance
    how much weight can a person lift
    backpack item slots
    am i encumbered
saving throws:
  questions: |
    saving throws
    do i get a saving throw
    invulnerable save
    fortitude or reflex saves
    ward save
    do i get a save against that hit
    does my viper have an invuln
    can galactica roll to shrug off the damage
    is there a feel no pain roll
    what do i need to make my save
    do i get a last chance death save
spacewalks and vacuum:
  questions: |
    spacewalk
    can i go eva
    spacesuits
    vacuum exposure
    thrown out of an airlock
    oxygen and suffocation
    zero g weightlessness
aliens:
  questions: |
    aliens
    can i play klingons or romulans
    borg assimilation
    other species or races
    first contact with extraterrestrials
    ovions and xenomorphs
space monsters:
  questions: |
    monsters
    are there space whales
    creatures and beasts
    kraken or space dragon
    giant amoeba
    zombies
pirates and mercenaries:
  questions: |
    pirates
    can i hire mercenaries
    bounty hunters
    privateers and corsairs
    piracy and bounties
    smugglers and outlaws
time travel:
  questions: |
    time travel
    can i rewind time
    time loop or paradox
    time dilation and relativity
    parallel or mirror universe
    alternate timelines
stasis and cryosleep:
  questions: |
    stasis
    what does a stasis field do
    cryosleep
    hibernation and suspended animation
    cryogenic freezing in carbonite
colonies and terraforming:
  questions: |
    colonize
    how do i found a settlement
    terraforming
    settlers and colonists
    colonization of new worlds
exploration:
  rules: {cortex: kobol}
  questions: |
    exploration
    how do i explore
    surveying uncharted sectors
    how do we find earth
    expeditions and discoveries
space stations:
  questions: |
    space stations
    can i field a starbase
    orbital platforms
    outposts and fortresses
    ragnar anchorage
    can galactica dock at the station
    is there a sheet for ragnar station
    do i get defense platforms
    can the cylons attack my listening post
    how much hull does a starbase have
    can my vipers launch from a spaceport or a depot
saucer separation:
  questions: |
    saucer separation
    can i separate the saucer
    detach a module
    detachable sections
    can it transform into a mech
droids and cybernetics:
  questions: |
    droids
    what does an astromech do
    androids
    cybernetics and implants
    cyborgs and prosthetics
    muffit the daggit
formations:
  questions: |
    formations
    is there a bonus for flying in formation
    wingman
    unit coherency
    wedge or line abreast
    wingmen and cohesion
    do my vipers get a bonus for flying wingtip to wingtip
    do my ships have to keep formation
    can i form a battle line with galactica and pegasus
    is there a benefit to having a wingman
    can my raiders fly in a vee or a phalanx
    what happens if a straggler breaks ranks
overwatch and opportunity attacks:
  questions: |
    overwatch
    attacks of opportunity
    can i go on overwatch
    opportunity fire
    readied actions and interrupts
    can i put galactica on overwatch
    do i get a free shot when the raider flies past
    can my viper save its shot until something comes close
    is there a parting shot when he pulls away
    can i interrupt his move to shoot
    can i take a snap shot during his movement
zones of control:
  questions: |
    zone of control
    zoc
    is there an interdiction field
    interdictors
    blockades and blockade running
    does my viper have a zone of control
    can my squadron tie his raiders down so they cannot leave
    is there a threat zone around the basestar
    do i need a roll to break out of his control zone
    can i set up a blockade with my battlestars
    can galactica interdict the hexes around her
suppression:
  questions: |
    suppression
    can i suppress them
    suppressive fire
    pinned down
    pinning and suppressed markers
bracing for impact:
  questions: |
    brace
    can i brace
    bracing
    hunker down
    does being braced help
    can galactica brace before the nuke hits
    do i take less damage if everyone hangs on
    can i batten down the hatches
    is there a way to turtle up for a turn
    can my ship still shoot after bracing
    can i sound the collision alarm and button up
alert levels:
  questions: |
    red alert
    set condition one
    action stations
    yellow alert
    general quarters and readiness
fumbles and misfires:
  rules: {cortex: botch}
  questions: |
    fumbles
    can a gun misfire
    botch
    malfunctions and duds
    can a shot backfire
    mishaps and blunders
    does my gun jam if i roll all ones
    is there a critical failure on snake eyes
    can my nuke turn out to be a dud
    can a missile cook off in the tube
    do i roll on a fumble table for that
    can my vipers cannon seize up
maintenance and wear:
  questions: |
    maintenance
    wear and tear
    do parts need servicing
    overhaul
    rust corrosion and aging
g-forces:
  questions: |
    g forces
    can a pilot black out
    blackout or redout
    inertial dampeners
    how many gees can a pilot pull
victory points:
  questions: |
    victory points
    how many vp is it worth
    vps
    scoreboard and high scores
    tallying victory points
    how many points do i score for killing a basestar
    do i get half points for a crippled ship
    who is ahead on points right now
    is there a score for each raider i shoot down
    do i get a bonus point for first blood
    how do we total up the score at the end
quests:
  questions: |
    quests
    are there side quests
    quest rewards
    contracts and jobs
    sidequests and errands
auctions and drafting:
  questions: |
    auction
    how does bidding work
    can i bid
    drafting
    snake draft
points costs and fleet budgets:
  rules: {sfb: small-craft}
  questions: |
    points cost
    how many points does a battlestar cost
    what is a viper squadron worth when buying a fleet
    how big a budget do we each get to spend
    is there a point buy system
    how do i write an army list
    what is the bpv or battle value of a basestar
limits on what a fleet may include:
  questions: |
    force organization chart
    how many battlestars am i allowed in my list
    do i have to take compulsory escorts
    can i field duplicates of a unique ship
    is there a cap on rare or restricted units
    is my fleet composition legal
    do i get a sideboard to swap ships from
designing your own ships:
  questions: |
    ship design system
    can i design my own battlestar
    is there a formula for a homebrew ship
    how do i stat up a custom cruiser
    can i invent a new kind of fighter
    is there a ship builder with hardpoints
    how do i convert a ship from another franchise
upgrades and refits:
  rules: {cortex: old-cylons, sfb: refits}
  questions: |
    upgrades
    can i buy upgrades for galactica
    is there a refit that adds more guns
    can i swap my vipers loadout before the game
    do i get wargear or optional extras
    can i bolt extra plating onto pegasus
    can i retrofit or customize my raptor
deployment zones:
  questions: |
    deployment zones
    how deep is my deployment zone
    who picks a table edge
    how far apart do the two fleets set up
    do we alternate placing ships before the game
    can i redeploy after seeing his setup
    do i get a vanguard move before turn one
the size of the table:
  questions: |
    table size
    how big a table do we need
    is six by four feet enough room
    how many hexes wide should the mat be
    what are the dimensions of the play area
    will it fit on a kitchen table
    how many inches across should a hex be
holding objective markers:
  rules: {cortex: easy-way}
  questions: |
    objective markers
    how close must my viper be to hold the objective
    can a raptor contest a control point
    where do we place the objective tokens
    is there a king of the hill mode
    can we play capture the flag
    do i get points for holding table quarters
flanking bonuses:
  rules: {battlefleet: armor, sfb: armor-pool}
  questions: |
    flanking
    do i get a bonus for attacking from behind
    is there a benefit to outflanking the basestar
    can i rake their stern
    does crossing the t do anything
    do i get a crossfire bonus for a pincer
    is it easier to hit when i am on his tail
taking cover:
  rules: {battlefleet: to-hit}
  questions: |
    cover
    can my viper take cover behind galactica
    do i get a bonus for partial cover
    is there hard cover and soft cover
    can my marines crouch behind a wall
    does going prone make me harder to hit
    can i go hull down
special orders and stances:
  questions: |
    special orders
    can i give galactica an all ahead full order
    do i need a command check to issue an order
    can i switch to an aggressive or defensive stance
    is there a stratagem i can use here
    do i pick a doctrine for my fleet
    can i set my ships posture to attack
flagships and the chain of command:
  rules: {cortex: command-initiative}
  questions: |
    flagship
    do i have to nominate a flagship
    what happens when my flagship is lost
    can i transfer my flag to pegasus
    is there a command radius my ships must stay in
    are my vipers out of command that far away
    who is next in the chain of command
merging or splitting squadrons:
  rules: {cortex: massed-units}
  questions: |
    merging squadrons
    can i combine two viper squadrons into one
    can i split my squadron in half
    can i peel off a single viper
    is there a way to regroup the survivors into a new unit
    can i reorganize my wings in the middle of the battle
    can my raiders join up into one big swarm
transferring crew or supplies between ships:
  questions: |
    crew transfer
    can pegasus lend galactica some marines
    can i ferry spare crew across in a raptor
    can i hand my nukes over to another ship
    is there a way to share supplies between battlestars
    can two capital ships link up with an umbilical
    can i shuttle engineers over to help
ramming:
  rules: {battlefleet: sharing-hexes}
  questions: |
    ramming
    can i ram the basestar with pegasus
    can my raider make a kamikaze run
    how much damage does a collision do
    is there a suicide attack
    can i crash my viper into them on purpose
    do i get a bonus for ramming speed
special kinds of ammunition:
  questions: |
    ammo types
    can i load armor piercing shells
    do i get incendiary rounds
    is there a cluster munition or a shrapnel shell
    can galactica switch to high explosive
    can my viper fire tracers
    are there sabot or depleted uranium slugs
running out of ammunition:
  rules: {battlefleet: ship-shooting}
  questions: |
    ammunition
    can my viper run out of bullets
    how many shells are in galacticas magazine
    do i have to track ammo
    is there a roll to see if my guns run dry
    what happens when i go winchester
    can i conserve ammo with short bursts
rearming and resupply:
  questions: |
    rearming
    can my raptor land and rearm
    is there a supply ship to restock from
    how long does the deck crew need to rearm a squadron
    can i replenish my nukes during the battle
    do i have to keep a supply line open
    is there a logistics phase for resupply
landing accidents:
  questions: |
    crash landing
    do i roll to see if my viper botches its landing
    is there a risk in making a combat landing
    can a bad landing wreck the flight deck
    does the lso wave me off
    can my raptor belly land without its gear
    do i have to call the ball and catch the trap
retracting the flight pods:
  questions: |
    retracting the pods
    do i have to retract galacticas flight pods
    how long does it take to extend the pods
    are the pods safer when they are tucked in
    can i close the hangar bay doors
    is the starboard pod still a museum
    can a pod get stuck halfway out
measuring with a ruler or in advance:
  questions: |
    premeasuring
    am i allowed to premeasure
    do i have to guess the distance first
    can i use a tape measure instead
    is there a conversion to inches or centimeters
    can we play gridless with rulers
    may i check with a laser pointer before i commit
cocked or dropped dice:
  questions: |
    cocked dice
    my die fell on the floor does it count
    do i roll again if it lands crooked
    do we have to use a dice tray or tower
    what if i threw too many dice by mistake
    the die is leaning against a model what now
    can i object to his loaded dice
taking back a move:
  questions: |
    takebacks
    can i take back that move
    i forgot to move my vipers can i go back
    is there a touch move rule
    can i have a do over
    we played last turn wrong do we redo it
    i bumped the table and the models slid what now
settling rules arguments:
  rules: {sfb: referee}
  questions: |
    rules disputes
    what do we do when we disagree about a rule
    do we roll off to settle an argument
    who has the final say
    do we need an umpire or a judge
    can i appeal a ruling
    how do we deal with a rules lawyer
chess clocks and slow play:
  questions: |
    chess clock
    how long may i think about my move
    is there a penalty for slow play
    can we use an egg timer
    my opponent is dithering can i hurry him
    what happens when my stopwatch runs out
    can i call a timeout for dinner
table manners:
  questions: |
    etiquette
    is table talk allowed
    can spectators give me advice
    may i touch my opponents models
    are snacks and drinks allowed on the mat
    is there a sportsmanship code
    what do i do about a sore loser
painting miniatures:
  questions: |
    painting miniatures
    what color should i paint my vipers
    do my models have to be painted
    which primer works on a battlestar
    how do i put decals on a raider
    should i drybrush or use a wash
    is there an official paint scheme or livery
assembling and basing models:
  questions: |
    assembling models
    what glue should i use on my basestar
    how tall should the flight stands be
    can i magnetize my vipers
    my battlestar keeps tipping off its peg
    how do i clean mold lines off resin
    is kitbashing allowed
buying or 3D printing miniatures:
  questions: |
    stl files
    where can i buy a galactica miniature
    can i 3d print my own raiders
    is there a starter box
    which company sells the models
    how much money will a set of minis cost me
    can i get second hand vipers on ebay
storing and transporting models:
  questions: |
    model storage
    how do i get my fleet to the club without breaking it
    is there a carrying case for battlestars
    do i need foam trays
    how should i pack the minis away
    should i roll or fold the mat to store it
    how do i keep dust off the models on my shelf
the humanoid Cylons and the Final Five:
  questions: |
    final five
    what does number six do
    can i put cavil in charge of my basestar
    is there a rule for leoben or danna
    how many humanoid models are there
    can i box the threes
    does the hybrid in the tank do anything
the show's other characters:
  questions: |
    gaius baltar
    what does laura roslin do in this game
    can chief tyrol and cally help me
    is there a rule for tom zarek
    do the cylons want to kidnap hera
    where do anders and ellen come in
    can i play count iblis or the imperious leader
the show's civilian ships:
  questions: |
    colonial one
    is there a sheet for cloud nine
    do i have to shoot down the olympic carrier
    can i field the astral queen
    what are the stats of the demetrius
    can the rising star join my fleet
    how fast is the zephyr or the botanical cruiser
the Twelve Colonies and the show's other worlds:
  questions: |
    new caprica
    does it matter if my crew is from gemenon or sagittaron
    do i get a bonus for defending picon
    what are the names of the twelve colonies
    is there anything on the algae planet
    can i choose tauron or aerilon as my homeworld
    how far is virgon from scorpia
relics and artifacts:
  questions: |
    relics
    what does the arrow of apollo do
    can i claim the eye of jupiter
    is there a bonus for reaching the temple of five
    can my raptor carry an ancient artifact
    how do i open the tomb of athena
    do i get anything for the aurora idol
the show's episodes, cast and music:
  questions: |
    episode guide
    who played starbuck on tv
    which season does pegasus turn up in
    what happens in the finale
    should i watch the miniseries or razor first
    who composed the soundtrack
    why do they keep hearing all along the watchtower
Colonial slang, uniforms and customs:
  questions: |
    so say we all
    what does frak mean
    why do they call them toasters
    do my pilots need callsigns
    what do the uniforms and dog tags look like
    do i have to salute
    is there a funeral or a memorial wall for the fallen
