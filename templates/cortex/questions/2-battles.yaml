scales:
  Each scale is 10 times: |
    scale
    how does scaling work
    convert damage between sizes
    viper shooting at a basestar how much gets through
    what is the multiplier between scales
    big gun hits a tiny target
    do i divide by ten
    capital weapon against a person
    can one fighter hurt a battlestar
    spacecraft damage to vehicle damage
    mega damage
    size difference in combat
    railgun hits a lone viper is it times ten
    scale conversion
  A rifle must do 10: |
    can i shoot down a raider with my pistol
    rifle against a fighter
    small arms versus vehicles
    how much must a handgun do to scratch a craft
    marine fires his sidearm at a heavy raider
    do ordinary bullets hurt planes
    personal weapon damage to a raider
  "They are personal; vehicle, also": |
    what are the three scales
    what is planetcraft
    is large the same as vehicle scale
    what does massive mean
    size categories
    which scale is a viper
    is a battlestar spacecraft scale
    planetary scale meaning
    what size class is a raptor
  A round lasts about 6: |
    how long is a round
    seconds per turn
    how many minutes is a capital ship round
    duration of a dogfight round
    how much game time passes each turn
    length of a personal combat round
    time scale
    six rounds of fleet battle is how long
  Round down: |
    rounding when converting scale
    19 damage across scales is 1 or 2
    fractions after dividing by ten
    do leftover points carry to the bigger scale
    round up or down for scaled damage
nested-rounds:
  About 10 rounds of one: |
    rounds within rounds
    nested turns
    how many personal rounds in a vehicle round
    how do turns at different scales line up
    ten small rounds per big one
    how many character actions during a squadron turn
    syncing people on foot with the space battle
    how many hallway fight turns while ships trade fire
    ratio of rounds
    mixing time scales
    sub rounds
    how many rounds fit inside the next size up
    nestd rounds
  The author gives fighters just: |
    how many fighter rounds per capital round
    do vipers act more often than the battlestar
    three or ten dogfight turns
    how often do pilots get to go
    fighter turns before galactica fires again
    does the author shorten the fighter rounds
    do small craft get extra actions
    3 to 1 rounds
    raiders went three times is it the basestars turn
    how many passes do planes make between big ship volleys
    truncated squadron rounds
    dogfight pacing against the big ships
command-initiative:
  The commanders contest Alertness or: |
    initiative
    how do we roll init for a fleet battle
    what does the commander roll
    tactics check
    which skill decides turn order
    adama against the cylon commander
    alertness or intelligence for tactics
    who rolls initiative for our side
    how do we decide who goes first
    who goes first
    initiative roll
    what does the admiral do in combat
    does each ship roll its own initiative
    outmaneuver the enemy co
    perception tactics
  The winner has the initiative: |
    who has the initiative
    our commander rolled higher on tactics
    does high roll take initiative
    who gets the upper hand after the command contest
  Roll each capital round: |
    do we reroll initiative every round
    how often is the tactics contest
    is turn order fixed for the whole battle
    does initiative carry over
    init once or each turn
    when do commanders roll again
  The winner’s side moves and: |
    who shoots first
    is fire simultaneous
    does a ship killed this round get to shoot back
    who moves first
    when does damage take effect
    does the loser of initiative act second
    benefit of winning initiative
    do hits apply immediately or at end of turn
    cylons won init do they all attack before us
  Roll again on a tie: |
    initiative tie
    both commanders rolled the same
    tiebreaker for turn order
    tactics totals are equal
    who goes first on a draw
  A round is initiative and: |
    sequence of play
    what are the phases of a round
    how do i run a space battle
    order of things in a turn
    when do fighters act
    when is jamming declared
    combat round summary
    what comes after movement
    walk me through fleet combat
    do squadrons go before the big guns
    turn structure cheat sheet
lent-step:
  The winner may lend 1: |
    lent step
    commanders bonus
    can the admiral buff someone
    who can receive the step up
    give a die shift to a squadron
    what can the tactics winner hand out
    leadership boost to gunners
    can i help a subordinate with orders
    can the bonus go to a single pc
    split the lent step between two units
    how many rolls get the command bonus
    does the loser lend a step too
    inspire the troops
    bigger tactics margin means more steps to give
    aid an artillery battery or tank platoon
    lend a die
    commander assist
    can the old man improve starbucks roll
  It raises the attribute, in: |
    does the lent step raise skill or attribute
    how long does the command bonus last
    can i save the lent step for later
    which die gets bumped by the commander
    does the leaders boost increase damage dice
    unused step expires
    bank tactics bonuses across rounds
    does the loaned shift go on alertness or heavy weapons
    when must the borrowed step be used
easy-way:
  Name a goal, such as: |
    the easy way
    quick battle resolution
    settle a whole battle with one roll
    simplest mass combat
    auto resolve
    i dont want to play out the entire fight
    abstract a war offscreen
    set an objective for the battle
    capture the high ground
    fast and dirty method
    what kind of goal can we name
    skip the crunch
    only five minutes left to finish the battle
    rules light narrative combat
    liberate the farm in a single check
  The two commanders contest Alertness: |
    what do we roll in the easy way
    who decides casualties in a one roll battle
    hand wave the losses
    how many die in an auto resolved fight
    does the gm just make up the body count
    generals roll off for the objective
    did we take the hill
    is there a casualty table for quick resolution
    which stats for the simple battle method
    casualties in the abstract battle
    who wins the offscreen engagement
zoom:
  Roll the commanders’ initiative: |
    zoom in zoom out
    how does zooming work
    how do i start a zoomed battle
    first step before zooming in
    switch between fleet view and characters
    cinematic battle structure
    cut between cic and cockpit
    zoming rules
  Then play one task that: |
    spotlight the players in a huge battle
    what can low ranking pcs do in a big fight
    play out one key mission
    focus on a single dogfight
    which scene should i zoom in on
    my players arent commanders how do they take part
    close up on a crucial task
    give the heroes a moment during mass combat
    ideas for a vignette in the middle of the war
    drop down to character level
  Give its outcome a consequence: |
    how does our mission affect the overall battle
    what happens when we zoom back out
    the pcs failed their task what now
    does winning my dogfight help the fleet
    consequences of the zoomed scene
    bonus shifts for completing the side objective
    can one pilot turn the tide
    feed the result back to the commander
    penalty to the leaders after a failed mission
    reward for taking out the machine gun nest
    return to the big picture
    consequnce of a personal success
scenes:
  A scene is a mission: |
    what is a scene
    how do scenes work
    what are the scene cards for
    scene rules
    explain scenes
    what does winning a scene do
    what happens if we fail a scene
  Play each scene once: |
    when can i play a scene
    can we try a failed scene again
    how often can a scene be played
    which phase are scenes played in
    does a scene have to come before initiative
    how does a scene end
  Its steps raise or lower: |
    which die does a scene shift
    do the shifts of two scenes stack
    does a scene shift the skill or the attribute
    does a scene add to the lent step
    when does the shift from a scene start
  A defense roll is a: |
    which rolls does a scene’s defense shift change
    does a scene shift help point defense
  In a clash, steps on: |
    do scene shifts count in a clash
  Where a scene’s total is: |
    how does a scene total become the defense
    what if the scene total is lower than the difficulty
    attacks must meet the total of the scene
range-bands:
  Skirmish, capital, short DRADIS and: |
    range bands
    how does range work
    how far is capital range
    what is short dradis
    distance in kilometers
    do i need a ruler or hexes
    list of ranges
    long dradis meaning
    how many meters is skirmish
    are there zones for distance
    radar range categories
    close medium long
    range names
  A weapon reaches its own: |
    can a long range missile fire up close
    is there a minimum range
    is my target in reach
    can railguns hit something at short dradis
    shoot beyond my weapons band
    capital guns at skirmish distance
    how far can my weapon shoot
    out of range
    can nukes be used point blank
    does a weapon only work in its listed band
  Massed fighters attack at skirmish: |
    how close must a squadron get to attack
    range of massed fighters
    can a viper wing strike from capital range
    do raider swarms have to close in
    attack distance for fighter units
    can squadrons shoot from afar
  Our board shows each counter’s: |
    what do the rings on the board mean
    which ship is in the middle of the map
    what are bands measured from
    where do i place counters
    how do i read the battle board
    token positions on the plot
  Counters that touch are at: |
    two counters are touching
    base contact
    when are we at skirmish range
    adjacent tokens range
    how do i show ships in knife fight distance
    minis next to each other
  Otherwise use the band of: |
    range between two ships that are not at the centre
    counters in different rings
    same band but not touching
    which band do i use between two escorts
    measure from the nearer or the farther one
    distance between two outer tokens
attack:
  Meet the difficulty, or the: |
    how do attacks work
    how do i hit
    to hit number
    did my shot land
    attack ties the defence roll
    what do i have to beat to hit
    resolve an attack
    is there an armor class
    attacker matches the dodge total
    attack roll
    when is it a miss
  The margin is Basic damage: |
    how is damage calculated
    what is basic damage
    split the margin into wounds and stun
    hit by 5 how many wounds
    does a better roll hurt more
    odd point goes to stun or wounds
    do i halve the excess
    how much damage do i deal
    hit exactly with zero margin
    damage formula
    overflow above the target number
  The weapon’s dice add Wounds: |
    what does the w after a die mean
    weapon damage dice
    d8w
    what are w s and b
    do i add the guns die to the margin
    damage types
    what does a railgun roll for damage
    letter codes on weapons
    lethal or nonlethal weapon die
    when do i roll the missiles d12
  Then apply the scale, and: |
    armor
    how does armour work
    is armor before or after scaling
    what does 5w 5s mean
    damage reduction
    soak
    does plating stop stun
    armor is higher than the damage
    order of applying scale and armor
    subtract protection from wounds
    does armor make me harder to hit or absorb damage
    hull plating blocked everything
  This is our reading of: |
    is the damage procedure official
    where does the attack rule come from
  A weapon’s Basic dice are: |
    weapon does basic damage how do i divide it
    pool the b die with the margin before halving
    d6b split
    are basic weapon dice halved separately
    two odd basic results added or apart
gunnery:
  "A ship rolls Alertness +": |
    gunnery
    what does a ship roll to fire
    how do i shoot the main guns
    which skill for railguns
    battlestar fires at the basestar
    heavy weapons
    launching a missile salvo what dice
    im the gunner what do i roll
    broadside
    which attribute aims the cannons
    ship to ship shooting
    firing solution
    gunnery check
    how do we nuke them
  Capital ships cannot dodge, so: |
    can a battlestar dodge
    difficulty to hit a capital ship
    does the basestar get a defence roll
    evasive maneuvers with galactica
    how hard is it to hit a big ship
    target number against a baseship
    can the carrier avoid incoming shells
    why only a 3 to hit
    do warships evade
  Roll once for each line: |
    how many attacks does a ship get
    do i roll for each of 22 railguns
    can i fire all weapons in one round
    80 missile launchers means 80 rolls
    one roll per battery or per gun
    rate of fire
    what is a weapon line
    shoot both missiles and cannon this turn
    alpha strike
  A craft dodges with Agility: |
    how do i dodge in a viper
    fighter defence roll
    evade incoming fire
    what do i roll to jink
    raider on my tail is shooting
    can a raptor dodge
    how hard is a small craft to hit
    piloting check to avoid a shot
    barrel roll out of the way
    doge roll
point-defense:
  It may be the defense: |
    point defense
    how does flak work
    pds
    can galactica defend against a raider swarm
    use aa guns as a defence roll
    what does a squadron roll against when strafing a battlestar
    ciws
    flak screen against incoming fighters
    anti aircraft fire
    point defence as a saving throw
    how does a capital ship protect itself from planes
    suppression barrage
  Or it may attack them: |
    shoot down raiders with flak
    does pds roll a damage die
    how much damage does point defense do to a squadron
    can the aa turrets attack
    is flak damage split into stun
    what scale is point defense against a swarm
    how many fighters does the barrage kill
    use the close in guns offensively
    flak margin becomes wounds
    why no d12 when pds fires at a wing
  Against one craft it is: |
    point defense against a single fighter
    flak at one lone raider
    when does the pds use its listed die
    my viper flies solo into the aa
    shooting one raptor with the defence turrets
    is point defense ever a normal gun
    one heavy raider on a boarding run gets flakked
  It defends against every unit: |
    can pds attack and defend in the same round
    how many squadrons can flak cover
    three groups attack does point defense roll against all
    can flak target several units
    is point defense used up after one defence
    choose between offensive and defensive flak
    split pds fire
    limit on aa uses per turn
