game: cortex
kind: crew
name: Scholar
class: Reader of the old scrolls
side: colonial
attributes: {alertness: d6, intelligence: d12, willpower: d8}
skills: {knowledge: d6, perception: d4}
plot_points: 6
source: Unofficial design
