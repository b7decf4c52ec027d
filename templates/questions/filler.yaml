# These words say nothing about a question's subject.
words: >-
  a an the this that it its i my me we our you your he his him she her they them their of on in at to for with by from
  and or if is are be do does did can may must have has get how what whats when which who many much happens happen
  each per one ship ships turn hex hexes
