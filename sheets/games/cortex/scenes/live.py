"""Plays scenes on the live sheets, and finds the shifts that are in effect."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sheets.actions.inputs import Arguments
from sheets.actions.steps import steps_in
from sheets.dice.roller import DiceRoller
from sheets.errors import UsageError
from sheets.games.cortex.actions import inputs as ask
from sheets.games.cortex.rules.numbers import LENT_STEPS
from sheets.games.cortex.rules.shifts import SceneDefense, ShiftedRoll
from sheets.games.cortex.scenes.dice import PLOT_POINTS, chance_of_success, difficulty_of, known_test, typed_test
from sheets.games.cortex.scenes.words import outcome_words, roll_words, shift_words, steps_of
from sheets.scenario.battle import Battle
from sheets.scenario.in_play.live_scene import LiveScene, PlayedScene, SceneRoll
from sheets.scenario.in_play.marked_battle import MarkedBattle
from sheets.scenario.in_play.player_orders import NOT_AN_ORDER, MarkScene, PlayScene, Refused, Roll, RollScene
from sheets.scenario.known_scenes import known_scenes, shifted_by, tester_of
from sheets.scenario.replay import Told, ToldEvent
from sheets.scenario.scenario import REFEREE, Viewer
from sheets.scenario.scene import TOTAL, Lasts, Shift, StatedScene

_TOTALS_OFFERED = 30
_RULE = "scenes"


class LiveScenes:
    def __init__(self, live: MarkedBattle) -> None:
        self.live, self.battle, self.played = live, live.battle, live.state.scenes

    def _seen_by(self, viewer: Viewer) -> Battle:
        unseen = self.live.unseen(viewer)
        return self.battle._replace(pieces=[piece for piece in self.battle.pieces if piece.tag not in unseen])

    def known_to(self, viewer: Viewer) -> list[StatedScene]:
        """A secret scene is known to all once the hidden forces in it are revealed."""
        return known_scenes(self._seen_by(viewer))

    def _named(self, name: str) -> StatedScene:
        return next(each for each in self.battle.scenario.scenes if each.name == name)

    def secret_of(self, scene: StatedScene) -> str | None:
        viewers = (None, *self.battle.scenario.teams)
        return next((viewer for viewer in viewers if scene in self.known_to(viewer)), REFEREE)

    def _in_effect(self, scene: StatedScene) -> list[Shift]:
        if not (played := self.played.get(scene.name)):
            return []
        lasting = (each for each in scene.outcome(played.is_a_success) if each.changes_rolls)
        return [each for each in lasting if each.lasts is Lasts.BATTLE or played.turn == self.live.turn]

    def _shifts_on(self, labels: Collection[str | None]) -> Iterator[tuple[StatedScene, Shift]]:
        for scene in self.battle.scenario.scenes:
            for shift in self._in_effect(scene):
                if any(piece.tag in labels for piece in shifted_by(shift, self.battle)):
                    yield scene, shift

    def with_shifts(self, arguments: Arguments) -> Arguments:
        """A character's shifts count too when they lend their skill. The log is public, so it names no secret scene."""

        def source(scene: StatedScene) -> str:
            return "a scene" if self.secret_of(scene) else f"“{scene.name}”"

        def steps(shifts: list[tuple[StatedScene, Shift]]) -> list[ShiftedRoll]:
            return [ShiftedRoll(*each, source(scene)) for scene, shift in shifts for each in steps_of(shift).items()]

        own = list(self._shifts_on([arguments.get(ask.FROM), arguments.get(ask.CREW)]))
        opposing = list(self._shifts_on([arguments.get(ask.AT)]))
        totals = [
            SceneDefense(self.played[scene.name].total or 0, source(scene))
            for scene, shift in opposing
            if shift.defense == TOTAL
        ]
        arguments = arguments.with_value(ask.SHIFTS, steps(own)).with_value(ask.OPPONENT_SHIFTS, steps(opposing))
        return arguments.with_value(ask.SCENE_DEFENSE, max(totals)) if totals else arguments

    def _why_not(self, scene: StatedScene) -> str:
        if scene.name in self.played:
            return "That scene has been played already."
        if scene.round and scene.round > self.live.turn:
            return f"It can be played from round {scene.round}."
        if tester := tester_of(scene, self.battle):
            if not self.live.has_arrived(tester):
                return f"{tester.design.name} has yet to arrive."
            now = self.live.condition(tester, self.live.marks()[tester.tag])
            if now is None or tester.design.is_wrecked(now):
                return f"{tester.design.name} is out of the fight."
        return ""

    def _roll(self, scene: StatedScene, plot_points: int = 0, has_lent_step: bool = False) -> Roll:
        tester = tester_of(scene, self.battle)
        more = {ask.PLOT_POINTS.name: plot_points, ask.STEPS.name: LENT_STEPS if has_lent_step else 0}
        texts = typed_test(scene, tester.tag if tester else None)
        return Roll("test", texts | {name: [str(each)] for name, each in more.items() if each}, REFEREE)

    def title(self, order: RollScene) -> str:
        roll = self._roll(self._named(order.scene), order.plot_points, order.has_lent_step)
        return f"“{order.scene}”. {self.live.question(roll).title}"

    def play(self, order: PlayScene, roller: DiceRoller) -> list[Told]:
        scene = self._named(order.scene)
        if reason := self._why_not(scene):
            raise Refused(reason)
        played, how = self._rolled(scene, order, roller) if isinstance(order, RollScene) else self._marked(scene, order)
        self.played[scene.name] = played
        secret_of = self.secret_of(scene)
        outcome = outcome_words(scene, played.is_a_success, self._seen_by(secret_of), played.total)
        verdict = f"“{scene.name}” {'succeeds' if played.is_a_success else 'fails'}. {outcome}"
        return [Told(how, secret_of), Told(ToldEvent("scene", verdict, rule=_RULE), secret_of)]

    def _rolled(self, scene: StatedScene, order: RollScene, roller: DiceRoller) -> tuple[PlayedScene, ToldEvent]:
        if not known_test(scene, self.battle):
            raise Refused("The dice depend on the character. Roll them at the table, and mark the result.")
        question = self.live.question(self._roll(scene, order.plot_points, order.has_lent_step))
        result = question.roll(roller)
        text = f"{self.title(order)}. {question.summarize(result, ()).text}"
        played = PlayedScene(self.live.turn, result["success"], result["total"])
        return played, ToldEvent("test", text, steps_in(roller.log), rule=_RULE)

    def _marked(self, scene: StatedScene, order: PlayScene) -> tuple[PlayedScene, ToldEvent]:
        if not isinstance(order, MarkScene):
            raise Refused(NOT_AN_ORDER)
        if order.is_a_success and scene.uses_its_total and (order.total or 0) < difficulty_of(scene):
            raise Refused(f"This success needs its total, which must be at least {difficulty_of(scene)}.")
        played = PlayedScene(self.live.turn, order.is_a_success, order.total)
        return played, ToldEvent("marked", f"The result of “{scene.name}” is marked by hand.")

    def run_out(self) -> list[Told]:
        """Tells, as a round starts, of the shifts that ended with the last one."""
        told = []
        for scene in self.battle.scenario.scenes:
            if (played := self.played.get(scene.name)) and played.turn == self.live.turn - 1:
                shifts = scene.outcome(played.is_a_success)
                if any(each.changes_rolls and each.lasts is Lasts.ROUND for each in shifts):
                    text = f"The shift that “{scene.name}” gave for one round is over."
                    told.append(Told(ToldEvent("scene", text, rule=_RULE), self.secret_of(scene)))
        return told

    def shown(self, viewer: Viewer) -> list[LiveScene]:
        seen = self._seen_by(viewer)
        return [self._shown(scene, seen) for scene in self.known_to(viewer)]

    def _shown(self, scene: StatedScene, seen: Battle) -> LiveScene:
        played, why_not = self.played.get(scene.name), self._why_not(scene)
        total, least = played.total if played else None, difficulty_of(scene)
        test, rolls = known_test(scene, seen), []
        if test and not why_not:
            with suppress(UsageError):  # a ship that is breaking up rolls no more
                test, rolls = self.live.arguments(self._roll(scene)), list(self._rolls(scene))
        return LiveScene(
            scene,
            is_secret=bool(self.secret_of(scene)),
            test=roll_words(scene, seen, test),
            success=outcome_words(scene, True, seen),
            failure=outcome_words(scene, False, seen),
            played=played,
            in_effect=" ".join(shift_words(each, seen, total) for each in self._in_effect(scene)),
            why_not=why_not,
            rolls=rolls,
            totals=range(least, least + _TOTALS_OFFERED) if scene.uses_its_total else (),
        )

    def _rolls(self, scene: StatedScene) -> Iterator[SceneRoll]:
        for has_lent_step in (False, True):
            test = self.live.arguments(self._roll(scene, 0, has_lent_step))
            for points in PLOT_POINTS:
                yield SceneRoll(RollScene(scene.name, points, has_lent_step), chance_of_success(test, points))
