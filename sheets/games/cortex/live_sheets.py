"""Marks Wounds, Stun and the damage report on the live sheets."""

from collections.abc import Sequence
from typing import ClassVar

from sheets.actions.action import Action, Result
from sheets.actions.inputs import Arguments
from sheets.actions.steps import steps_in
from sheets.dice.roller import DiceRoller, LogEntry
from sheets.fate import Fate
from sheets.games.cortex.actions import ACTIONS
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.actions.damage_report import DAMAGE_REPORT, report_text
from sheets.games.cortex.guide import TURN
from sheets.games.cortex.model.massed_units import Unit
from sheets.games.cortex.model.ships import Ship
from sheets.games.cortex.rules.condition import Condition, steps_down
from sheets.games.cortex.rules.damage_report import DamageBand, DamageReport, band_of, damage_report
from sheets.games.cortex.rules.dice_steps import step_of, stepped, written
from sheets.games.cortex.rules.numbers import BREAKING_UP_WOUNDS, SYSTEMS, Attribute, Scale
from sheets.games.cortex.scenes.live import LiveScenes
from sheets.names import counted, sentence
from sheets.scenario.in_play.live_scene import LiveScene
from sheets.scenario.in_play.live_sheet import BoxRow, Health, Marks
from sheets.scenario.in_play.marked_battle import MarkedBattle, News
from sheets.scenario.in_play.player_orders import PlayerOrder, PlayScene, Roll, RollScene
from sheets.scenario.in_play.sheet_battle import SheetRoll, without
from sheets.scenario.pieces import Piece
from sheets.scenario.replay import Told, ToldEvent
from sheets.scenario.scenario import Viewer

WOUNDS, STUN, DEAD = "wounds", "stun", "breaking up"


def _offered(action: Action) -> SheetRoll:
    if action is DAMAGE_REPORT:
        return SheetRoll(action._replace(inputs=[ask.AT]), [ask.AT], is_unasked=True)
    return SheetRoll(without(action, ask.WOUNDS, ask.TARGET_WOUNDS))


class CortexBattle(MarkedBattle):
    ROLLS: ClassVar = {action.name: _offered(action) for action in ACTIONS}
    PHASES: ClassVar = [phase.name for phase in TURN]
    ADVICE: ClassVar = {6: "Each attack that wounded a ship has had its damage report. Clear any Stun by hand."}

    @staticmethod
    def starting_marks(piece: Piece) -> dict[str, int]:
        now = piece.condition
        assert isinstance(now, Condition)
        marks = {WOUNDS: now.damage, STUN: now.stun}
        marks |= {f"steps {system}": steps for system, steps in now.steps_lost}
        marks |= {f"failed {system}": 1 for system in now.systems_failed}
        return marks | {f"craft {line}": lost for line, lost in enumerate(now.craft_lost)}

    def condition(self, piece: Piece, marks: Marks) -> Condition:
        lines = range(len(piece.design.craft)) if isinstance(piece.design, Ship) else ()
        craft = tuple(marks.get(f"craft {line}", 0) for line in lines)
        return Condition(
            marks.get(WOUNDS, 0),
            marks.get(STUN, 0),
            tuple((each, steps) for each in Attribute if (steps := marks.get(f"steps {each}"))),
            frozenset(each for each in Attribute if marks.get(f"failed {each}")),
            craft if any(craft) else (),
            tuple((line, shots - marks.get(f"shots {line}", 0)) for line, shots in _shots(piece).items()),
            bool(marks.get(DEAD)),
        )

    def rows(self, piece: Piece, marks: Marks) -> list[BoxRow]:
        ship = piece.design
        if not isinstance(ship, Ship | Unit):
            return []
        about = f"It has {counted(ship.life, 'Life Point')}."
        rows = [BoxRow("Damage", WOUNDS, "Wounds", ship.most_damage, about), BoxRow("Damage", STUN, "Stun", ship.life)]
        if isinstance(ship, Unit):
            return rows
        rows.append(BoxRow("Damage", DEAD, "Breaking up", about="It failed its Endurance test while dying."))
        for each, dice in ship.attributes.items():
            steps = max(step_of(dice), marks.get(f"steps {each}", 0), 1)
            left = stepped(dice, -steps_down(each, ship.life, self.condition(piece, marks)))
            about = f"{each.title()} {written(dice)}" + (f", now {written(left)}" if left != dice else "")
            rows.append(BoxRow("Steps lost", f"steps {each}", sentence(SYSTEMS[each]), steps, about))
        rows += [BoxRow("Not working", f"failed {each}", sentence(SYSTEMS[each])) for each in ship.attributes]
        for weapon in (each for each in ship.weapon_lines if _shots(piece).get(each.number)):
            rows.append(BoxRow("Shots fired", f"shots {weapon.number}", weapon.name, _shots(piece)[weapon.number]))
        for line, (number, name) in enumerate(ship.craft):
            rows.append(BoxRow("Craft lost", f"craft {line}", name, number or marks.get(f"craft {line}", 0) + 1))
        return rows

    def health(self, piece: Piece, marks: Marks) -> Health:
        ship, now = piece.design, self.condition(piece, marks)
        assert isinstance(ship, Ship | Unit)
        if isinstance(ship, Unit):
            troubles = [ship.standing(now)]
        else:
            band = band_of(ship.life, now.damage)
            state = {DamageBand.COSMETIC: None, DamageBand.LIGHT: "light damage", DamageBand.SERIOUS: "serious damage"}
            troubles = [state.get(band, str(band)), DEAD if marks.get(DEAD) else None]
        troubles.append(f"{now.stun} Stun" if now.stun else None)
        for system in ship.attributes if isinstance(ship, Ship) else ():
            troubles += [f"{system.title()} down {steps}"] if (steps := steps_down(system, ship.life, now)) else []
        troubles += [f"{SYSTEMS[system]} out" for system in Attribute if system in now.systems_failed]
        fate = Fate.WRECKED if ship.is_out(now.damage) or (now.is_breaking_up and self.is_over) else Fate.SURVIVED
        return Health(max(0, ship.life - now.damage), ship.life, list(filter(None, troubles)), fate)

    def why_not(self, action: str, attacker: str, target: str) -> str:
        if attacker and attacker == target:
            return "Name two different ships."
        if self.state.marks.get(attacker, {}).get(DEAD):
            return f"{self.pieces[attacker].design.name} is breaking up, and does nothing more."
        named = (self.pieces[label].design for label in (attacker, target) if label in self.pieces)
        if action == "clash" and any(isinstance(each, Ship) and each.scale is Scale.SPACECRAFT for each in named):
            return "A Clash is between fighters."
        if action == DAMAGE_REPORT.name and target and not self.state.marks.get(target, {}).get(WOUNDS):
            return "Only a ship with Wounds has a damage report."
        return ""

    def arguments(self, order: Roll) -> Arguments:
        return LiveScenes(self).with_shifts(super().arguments(order))

    def scenes(self, viewer: Viewer) -> list[LiveScene]:
        return LiveScenes(self).shown(viewer)

    def play_scene(self, order: PlayScene, roller: DiceRoller) -> list[Told]:
        return LiveScenes(self).play(order, roller)

    def shifts_run_out(self) -> list[Told]:
        return LiveScenes(self).run_out()

    def throwing_for(self, order: PlayerOrder | None, log: Sequence[LogEntry]) -> ToldEvent:
        told = super().throwing_for(order, log)
        return told._replace(text=LiveScenes(self).title(order)) if isinstance(order, RollScene) else told

    def mark_roll(self, roll: Roll, arguments: Arguments, result: Result, roller: DiceRoller) -> list[News]:
        if roll.action == DAMAGE_REPORT.name:
            return [self._mark_report(roll.target, DamageReport(**result))]
        if roll.action == "clash":
            return [*self._lose_craft(roll.target, result["kills"]), *self._lose_craft(roll.attacker, result["losses"])]
        if roll.action != "attack":
            return []
        if (line := arguments.get(ask.WEAPON_NUMBER)) and line in (most := _shots(self.pieces.get(roll.attacker))):
            self.state.add(roll.attacker, f"shots {line}", 1, most[line])
        return self._hit(roll.target, result["wounds"], result["stun"], roller)

    def _lose_craft(self, label: str, craft: int) -> list[News]:
        unit = self.pieces[label].design if label in self.pieces else None
        if not isinstance(unit, Unit) or not (wounds := unit.wounds_for(craft)):
            return []
        return [self._wound(label, wounds, f" for {craft} craft")]

    def _hit(self, label: str, wounds: int, stun: int, roller: DiceRoller) -> list[News]:
        target = self.pieces[label].design if label in self.pieces else None
        if not isinstance(target, Ship | Unit) or not (wounds or stun):
            return []
        self.state.add(label, STUN, stun, target.life)
        news = [self._wound(label, wounds, f" and {stun} Stun" if stun else "")]
        total, start = self.state.marks[label][WOUNDS], len(roller.log)
        if wounds and isinstance(target, Ship) and not target.is_out(total):
            event, _ = self._mark_report(label, damage_report(roller, target.life, total, target.endurance))
            news.append(News(event._replace(steps=steps_in(roller.log[start:])), label))
        return news

    def _wound(self, label: str, wounds: int, more: str = "") -> News:
        piece = self.pieces[label]
        self.state.add(label, WOUNDS, wounds, piece.design.most_damage)
        total = self.state.marks[label][WOUNDS]
        text = f"{piece.design.name} takes {counted(wounds, 'Wound')}{more}, and has {counted(total, 'Wound')} in all."
        standing = piece.design.standing(Condition(total))
        return News(ToldEvent("wounded", f"{text} It is {standing}." if standing else text), label)

    def _mark_report(self, label: str, report: DamageReport) -> News:
        marks = self.state.marks[label]
        for system in report.systems:
            marks[f"steps {system}"] = marks.get(f"steps {system}", 0) + report.steps_lost
            marks[f"failed {system}"] = max(marks.get(f"failed {system}", 0), int(report.stops_systems))
        marks[DEAD] = max(marks.get(DEAD, 0), int(report.is_dead))
        text = f"Damage report for {self.pieces[label].design.name}: {report_text(report)} Its sheet shows this now."
        return News(ToldEvent("damage-report", text, rule=report.band), label)

    def start_turn(self) -> list[News]:
        return [
            self._wound(label, BREAKING_UP_WOUNDS, " as it breaks up")
            for label, marks in self.state.marks.items()
            if marks.get(DEAD) and isinstance(ship := self.pieces[label].design, Ship)
            if ship.scale is Scale.SPACECRAFT and not ship.is_out(marks.get(WOUNDS, 0))
        ]


def _shots(piece: Piece | None) -> dict[str, int]:
    """Gives the shots that its limited weapons start the battle with."""
    return dict(piece.condition.shots_left) if piece and isinstance(piece.condition, Condition) else {}
