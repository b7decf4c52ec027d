kind: map
name: Ragnar
columns: 35
rows: 21
hex: 1in
features:
  - {type: nebula, at: 0511, radius: 6, label: The Storm, shelters: true, destroys: missiles, bars: cylon}
  - {type: planet, at: 0312, radius: 2, label: Ragnar, destroys: all}
  - {type: station, at: 0609, label: Anchorage}
  - {type: zone, from: 1801, to: 2203, label: Jump Point}
source: Unofficial map by battlesheets
