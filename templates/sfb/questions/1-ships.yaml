base-game:
  You need Star Fleet Battles: |
    what do i need to play
    is this standalone
    do i have to own the original rulebook
    how does movement work
    where are the phaser rules
    seeking weapons
    how do i turn my ship
    which books are required
    phaser damage chart
    turn modes and sideslips
    never played the base game can i start here
    how do drones track a target
    prerequisits
    how do i fire ordinary lasers
  The conversion adds its ships: |
    what does the conversion add
    whats new in this mod
    overview of the fan rules
    what is covered here
    how is it different from the normal game
    contents of the supplement
  Module F1, on the Jindarians: |
    do i need module f1
    is the jindarian expansion required
    can i play asteroid ships without f1
    which extra module helps
    who are the jindarians
    must i buy any expansions
  Its rules for missiles and: |
    where are the missile rules
    what does special mean under weapons
    which rules are missing
    cant find the fighter gun rules
    did the original missile page survive
    are the special weapons explained anywhere
  Until your group finds better: |
    how do missiles work
    what guns does a viper have
    stand in for special weapons
    how fast are missiles
    how many shots in a missile box
    treat missiles as drones
    what does a raider shoot with
    fighter firing arc
    which drone type
    launch nukes or torpedoes
    missile rack ammo
    how much damage do fighter lasers do
    house rule for rockets
  Asteroid ships are size: |
    size class
    what size is a battlestar
    how big is a baseship
    asteroid ship size class
    is galactica dreadnought sized
    sc2 or sc3
  Hull boxes serve as forward: |
    forward or aft hull
    hull boxes
    dac says f hull which do i mark
    is hull center hull
    rolled rear hull but theres only one kind
    front and back hull hits
x-ships:
  Battlestars and baseships follow the: |
    x ships
    what does 1x mean
    are battlestars x tech
    which ships use advanced technology rules
    first generation x rules
    is a basestar an xship
    do we get x1 benefits
    second generation or first
    how do capital ships differ from normal x cruisers
    x ship exceptions
  Phasers cannot be overloaded: |
    can i overload phasers
    overloads
    pump extra power into my lasers
    supercharge the beams
    double energy for more phaser damage
    overload a phaser 1
    do x phasers get hot shots here
    overcharged turbolasers
  Only Phaser-3s can rapid pulse: |
    rapid pulse
    which phasers can rapid fire
    can vipers rapid pulse
    pulse a phaser 1 as two phaser 3s
    burst fire against drones
    fighter guns shooting multiple pulses
    is ph3 allowed to pulse
    gatling mode
    rapid pulsing
  There are no shields: |
    do x ships get shields
    x tech shield bonus
    do the x shield rules apply
    raise shields
    can i put up deflectors
    force fields
  Capital ships still make no: |
    high energy turn
    can a battlestar het
    tactical maneuvers
    can i spin galactica around quickly
    tac while stopped
    snap turn with a baseship
    pivot in place at speed zero
    emergency 180
    warp tacs allowed
    tactical manouvers for capital ships
    flip the ship to bring the bow round
refits:
  Galactica is a battlestar without: |
    refits
    what changed on galactica
    galactica upgrades
    does galactica have a phaser 1
    how much extra armor does galactica get
    does galactica carry the big gun
    convert a standard battlestar to galactica
    the buckets loadout
    galactika refit
    ten more armour boxes for whom
    what weapon does adamas ship lose
  Pegasus loses all its missiles: |
    pegasus
    what does pegasus gain
    does pegasus have missiles
    how many batteries are added to pegasus
    flag bridge boxes
    cains ship loadout
    difference between pegasus and galactica
    which battlestar has the cannon
    pegasis refit
    what did the beast trade for its gun
    modify the ssd for pegasus
  The baseship gains an Energy: |
    baseship refit
    what is the basestars main weapon
    do cylons get a cannon too
    cylon capital ship upgrade
    whats new on the modern baseship
    enemy mothership armament
    does the base star have a superweapon
  The displays that they start: |
    are these ssds the originals
    where is the normal battlestar ssd
    who designed the ship sheets
    are the box counts official
    original gifs missing
    are the displays homebrew
armor-pool:
  These ships have armor, and: |
    do ships have shields
    armor instead of shields
    what protects my ship
    why no shields
    defences of a battlestar
    where are the shields on the sheet
    do cylons have energy screens
    is plating all i get
    do vessels have armour
  A battlestar or a baseship: |
    armor pool
    how does battlestar armor work
    does facing matter when galactica is hit
    shot from behind which armor
    is armour per side on a baseship
    what takes damage first
    one pool or six
    do i lose armor before internals
    any benefit to flanking a basestar
    does the plating absorb everything until its gone
    weak rear arc on pegasus
    ablative armor
    can damage leak past armor
    shared armor all round
    turn a fresh side to the enemy battlestar
  No ship has transporters: |
    transporters
    can i beam marines over
    teleport to another ship
    beam me up
    does anyone have transporters
    transporter bombs
    do cylons teleport
    beaming cargo or crew
    transporter range
display:
  Once the armor is gone: |
    ship display
    how do i mark damage
    armor is gone what now
    internals
    which boxes do i cross off
    damage allocation chart
    how do i read the ssd
    where do hits go after the armour
    dac
    ship record sheet
    who picks which system is destroyed
    penetrating hits
    hit location
    damage allocation
    shots got through the plating
  A box is one point: |
    how much damage does a box take
    what is one square worth
    hit points per box
    took 7 damage how many boxes
    what do the little squares mean
    how much health does my ship have
    can a box absorb two hits
    hp on the sheet
  Sensor, scanner and damage control: |
    sensor track
    how do the numbered tracks work
    which end do i cross off
    current damage control rating
    scanner took a hit
    what is my sensor rating now
    left to right or right to left
    row of numbers on the ssd
    which number counts on a damaged track
    damcon track
    reading the scanner value
energy-form:
  Each turn, share out the: |
    energy allocation
    how do i spend power
    eaf
    how much energy do i have each turn
    fill in the power sheet
    using batteries
    do damaged engines give less power
    power budget
    distribute reactor output
    when do i allocate
    discharge a battery for extra juice
    energy form
    energy management
    divide power between speed and weapons
    start of turn planning
    can i spend more than i generate
  The cannon’s engine power must: |
    where do i write the cannons power
    which line of the form is for the cannon
    does the big gun go on the allocation sheet
    record cannon energy on the eaf
    is there a cannon row
    where to note the engine point
  The form is ours, and: |
    why is there no shield line on the form
    is this the standard allocation form
    transporter row missing
    do i pay energy for shields
    who made this power sheet
    can i use my usual eaf
    lines left off the energy sheet
impulses:
  A turn has 32 impulses: |
    impulses
    how many impulses in a turn
    what is an impulse
    how is a turn divided
    does everyone move at the same time
    do i move all my hexes at once
    turn structure
    32 segments
    ticks per round
    proportional movement
    how long is a turn
    impulse system
    phases in a round
  Speed s moves on impulse: |
    impulse chart
    when does my ship move
    which impulses does speed 12 move on
    do i move this impulse
    movement table formula
    speed 20 schedule
    who moves on impulse 1
    calculate moves without the chart
    when does speed 1 get its hex
    how often does a speed 16 unit step
    does everything move on 32
    which ticks do i skip at speed 30
    next move for a slow ship
small-craft:
  The upgraded Viper and Raider: |
    what is the minus one for fighters
    viper attack modifier
    shooting into the f arc
    front arc penalty
    do raiders get the to hit modifier too
    is the 1 a bonus or a penalty
    head on attack with a fighter
    die roll modifier firing forward
    drm for upgraded craft
    are vipers more accurate straight ahead
    fighter accuracy
  Turbos take the Viper to: |
    turbos
    viper top speed
    afterburners
    can my viper go 30
    do raiders have turbo
    boost button
    how do i make a fighter go faster
    hit the turbo
    can a viper sprint to outrun raiders
    booster packs
  The Viper has speed 20: |
    small craft
    fighter stats
    how fast is a raider
    viper hit points
    how much damage kills a fighter
    bpv of a viper
    point cost of a raider
    dogfight rating
    is the shuttle armed
    shuttle speed
    viper versus raider which is better
    how tough is a shuttle
    planes stat table
    dfr
    normal cruising speed of a viper
    health of a cylon fighter
    what do starfighters cost to buy
    upgraded shuttle
  All serve after 7350: |
    what year are the upgraded fighters available
    service date
    can i field them before 7350
    when did the new viper enter service
    era for small craft
    introduction yahren of the raider
  The text does not say: |
    what does the section sign mean
    symbol after dfr
    squiggle next to the 4
    footnote mark in the fighter table
    weird double s character
