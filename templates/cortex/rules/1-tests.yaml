steps:
  name: Die steps
  text: >-
    A step up or down moves a die one place on the ladder. Past d12, a second die starts again at d2.
  ours: >-
    Nothing is below d0, which is no die.
  more: >-
    The ladder is d0, d2, d4, d6, d8, d10, d12, d12+d2, d12+d4 and so on. This is a core rule, which the blog assumes.
  also: step, die shift, shift, ladder, step down, d2, d0
  see: test lent-step
test:
  name: Tests
  text: >-
    Roll an attribute and a skill. A total that meets the difficulty succeeds; by {{ EXTRAORDINARY }} or more, it is
    extraordinary.
  more: >-
    The difficulties are {% for name, number in DIFFICULTIES.items() %}{{ name.title() }} {{ number }}{{ "." if loop.last else ", " }}{% endfor %}
    Aboard a craft, use its attribute and the character’s skill.
  more-ours: >-
    This is a core rule, taken from public summaries.
  also: difficulty, difficulties, easy, average, hard, formidable, heroic, extraordinary success, skill check
  see: botch plot-points contest
  try: sheets roll test --attribute d8 --skill d6 --difficulty average
botch:
  name: Botch
  text: >-
    If every attribute and skill die shows 1, a test or an attack fails, whatever its total.
  ours: >-
    In a contest, and for a defender, only totals count.
  more-ours: >-
    This is our reading of a core rule. Plot dice neither cause a botch nor avert one.
  also: fumble, all ones
  see: test jamming-risk
contest:
  name: Contests
  text: >-
    Both sides roll. The higher total wins, and the difference is its margin.
  also: opposed test, opposed roll, margin
  see: command-initiative easy-way
  try: sheets roll contest --attribute d10 --skill d6 --against d8+d4
plot-points:
  name: Plot points
  text: >-
    Spend some before a roll to add a die of that many steps: d2 for 1, d4 for 2. It counts as at least the points spent.
  more-ours: >-
    This is a core rule, taken from public summaries. The rulebook has other uses for them.
  also: plot die
  see: test
ship-values:
  name: A ship’s values
  text: >-
    Life Points and Initiative are as printed.
  ours: >-
    Endurance is Vitality + Willpower, and loses no steps.
  more-ours: >-
    Stepped down, none of the author’s ships could pass its last test. Initiative does drop when Agility or Alertness
    loses steps. Where a file gives none, Life Points are the top total of Strength and Vitality, and Initiative is Agility +
    Alertness, as in all three of the author’s stat blocks. Traits and Speed need the core rulebook.
  also: life points, endurance, attributes, traits, sl, jc
  see: damage-report
