"""The page checks can fail."""

from sheets.paper.pen import Pen, TextStyle
from sheets.paper.shapes import Block
from tests.measure import faults


def test_finds_each_kind_of_fault():
    label, panel = Pen().label("Armor", TextStyle(9)), Block(9, 9, role="panel A")
    assert faults(Block(50, 50, [label, panel])) == []
    assert faults(Block(5, 50, [label])) == ["Block 'Armor' leaves its block"]
    assert faults(Block(50, 50, [label, label.at(1, 1)])) == ["'Armor' overprints 'Armor'"]
    assert faults(Block(50, 50, [Pen().label("x", TextStyle(6))])) == ["'x' is 6 pt"]
    assert faults(Block(50, 50, [panel, panel.at(8, 8)])) == ["panel A meets panel A"]
