game: cortex
kind: crew
name: Lieutenant
class: Marine officer
side: colonial
attributes: {alertness: d8, intelligence: d8, willpower: d10}
skills: {perception: d6, perception/tactics: d8, discipline/leadership: d8, heavy weapons: d6}
plot_points: 6
source: Unofficial design
