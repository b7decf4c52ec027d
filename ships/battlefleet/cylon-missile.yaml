kind: missile
name: Cylon Missile
class: Anti-Ship Missile
side: cylon
defense: 9
damage: 3d12
source: battlesheets design, unofficial
