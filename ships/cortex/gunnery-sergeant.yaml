game: cortex
kind: crew
name: Gunnery Sergeant
class: Marine platoon sergeant
side: colonial
attributes: {agility: d8, alertness: d10, intelligence: d6}
skills: {heavy weapons: d6, heavy weapons/demolitions: d10, perception: d6}
plot_points: 6
source: Unofficial design
