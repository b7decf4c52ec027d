"""Lists the designs that a competitive player would try first. The search starts from these."""

from fitting.candidates import Candidate

ARCHETYPES = {
    "all guns": Candidate(hull=1, armor=1, gun=40, gun_to_hit="2d12", gun_dice=3),
    "long reach": Candidate(hull=20, armor=7, gun=4, gun_to_hit="4d12", gun_dice=3),
    "fast boarders": Candidate(hull=15, craft=12, craft_speed=30, craft_guns=0, craft_boards=True),
    "sniper swarm": Candidate(hull=3, armor=4, gun=1, gun_to_hit="1d6+34", plan="stand-off"),
    "runner": Candidate(hull=20, speed=14, turn="lumbering", gun=3, gun_to_hit="1d6+19", plan="stand-off"),
    "gun swarm": Candidate(hull=8, armor=7, speed=3, gun=2, gun_arcs="F"),
    "gunship": Candidate(armor=9, speed=4, turn="lumbering", gun=6, gun_arcs="F", gun_to_hit="2d12", flak=1),
    "brawler": Candidate(speed=9, turn=6, gun=8, gun_to_hit="1d6", gun_dice=4, flak=1, plan="close-in"),
    "many small dice": Candidate(hull=30, gun=3, gun_dice=9, gun_die=9, flak=1),
    "thick armor": Candidate(hull=12, armor=11, gun=3, flak=1, flak_damage="6d12"),
    "armored swarm": Candidate(hull=3, armor=10, gun=1, gun_to_hit="2d12"),
    "soft giant": Candidate(hull=150, armor=5, gun=12, gun_to_hit="2d12", flak=2),
    "armored giant": Candidate(hull=110, armor=10, gun=12, flak=1),
    "wall of flak": Candidate(armor=9, gun=3, sidearm=8, flak=3, networked=True),
    "close-in weapons": Candidate(armor=9, speed=9, turn="lumbering", ciws=20, ciws_damage="3d12", plan="close-in"),
    "missile boat": Candidate(hull=8, armor=5, launcher=4, launcher_defense=13),
    "missile ship": Candidate(armor=9, launcher=12, launcher_damage="2d12", launcher_defense=7, flak=1),
    "torpedo boat": Candidate(hull=20, speed=4, launcher=6, launcher_kind="torpedo", launcher_defense=11),
    "nuclear missiles": Candidate(hull=20, launcher=2, launcher_damage="nuclear", launcher_defense=11),
    "nuclear torpedoes": Candidate(launcher=6, launcher_kind="torpedo", launcher_damage="nuclear", launcher_payload=30),
    "raider carrier": Candidate(hull=20, bay=12, bay_craft="raider", plan="stand-off"),
    "light carrier": Candidate(hull=5, armor=4, bay=6, bay_craft="heavy-raider", plan="stand-off"),
    "viper carrier": Candidate(hull=30, armor=10, bay=12, gun=2),
    "untouchable fighters": Candidate(hull=20, craft=4, craft_defense=12, craft_speed=15, craft_guns=4),
    "endless boarders": Candidate(craft=4, craft_speed=15, craft_guns=0, craft_boards=True, craft_respawns=True),
    "endless bombers": Candidate(craft=4, craft_speed=21, craft_guns=0, craft_torpedoes=4, craft_respawns=True),
    "nuclear bombers": Candidate(hull=15, craft=6, craft_speed=30, craft_torpedoes=2, craft_torpedo="nuclear-torpedo"),
}
