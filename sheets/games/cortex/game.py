from typing import TYPE_CHECKING

from sheets.scenario.game import Game, LazyModule

if TYPE_CHECKING:
    from sheets.games.cortex import actions, designs, facts, guide, live_sheets, scenes, stat_block
    from sheets.games.cortex.pages import calendar, printer
    from sheets.games.cortex.rules import texts
else:
    actions = LazyModule(f"{__package__}.actions")
    designs = LazyModule(f"{__package__}.designs")
    facts = LazyModule(f"{__package__}.facts")
    guide = LazyModule(f"{__package__}.guide")
    live_sheets = LazyModule(f"{__package__}.live_sheets")
    calendar = LazyModule(f"{__package__}.pages.calendar")
    printer = LazyModule(f"{__package__}.pages.printer")
    texts = LazyModule(f"{__package__}.rules.texts")
    scenes = LazyModule(f"{__package__}.scenes")
    stat_block = LazyModule(f"{__package__}.stat_block")

GAME = Game(
    rulebook=lambda: texts.RULES,
    designs=lambda: designs.DESIGNS,
    actions=lambda: actions,
    guide=lambda: guide,
    facts=lambda: facts,
    printer=lambda: printer.PRINTER,
    sheet_battle=lambda: live_sheets.CortexBattle,
    calendar=lambda: calendar,
    stat_blocks=lambda: stat_block,
    scenes=lambda: scenes,
)
