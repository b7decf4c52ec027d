from math import atan2, degrees

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.catalog.loader import Loader
from sheets.games.sfb.model.systems import SECTIONS
from sheets.games.sfb.model.values import ARCS
from sheets.kit.mats import named_mat
from sheets.kit.tables_and_counters import counters_for, tables_document
from sheets.paper.pdf import pdf
from sheets.paper.shapes import Circle, Lines
from sheets.scenario.battle import Battle
from tests.builders import BUNDLED, bundled, design, kit, pages_of, print_settings, unhurt_pieces
from tests.games.sfb.ships import CRAFT, PHASER, SHIP
from tests.measure import box_of, faults, find, letters, overlapping, words

FLEET = [name for name in BUNDLED if name.startswith("sfb/")]
SHIPS = [name for name in FLEET if not bundled(name).IS_CRAFT]
MARGINS = [("letter", None), ("a4", 6), ("letter", 20), ("a4", 25.4)]


def damage_boxes(pages):
    return [box for role in ("armor box", "system box", "weapon box") for box in find(pages, role)]


def holds(outline, x, y):
    if isinstance(outline, Circle):
        return (x - outline.x) ** 2 + (y - outline.y) ** 2 <= outline.radius**2
    points = outline.runs[0]
    edges = zip(points, [*points[1:], points[0]], strict=True)
    return sum((a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in edges) % 2


def outside_the_hull(pages):
    found = []
    for hull in (each.at(0, 0) for each in find(pages, "hull")):
        outlines = [shape for shape in hull.shapes if isinstance(shape, Lines | Circle)]
        pods = [box_of(shape) for shape in hull.shapes if getattr(shape, "role", "") == "pod"]
        for box in map(box_of, damage_boxes(hull)):
            corners = [(x, y) for x in box[::2] for y in box[1::2]]
            if not any(pod.holds(box) for pod in pods) and not any(
                all(holds(each, *at) for at in corners) for each in outlines
            ):
                found.append(box)
    return found


@pytest.mark.parametrize("name", SHIPS)
def test_each_bundled_ship_is_drawn_on_one_page_with_every_box(name):
    ship = bundled(name)
    pages = pages_of(ship)
    squadrons = ["Squadrons"] if ship.craft else []
    assert [page.bookmark for page in pages] == [ship.name, f"{ship.name}: energy", *squadrons]
    assert {system: len(find(pages, f"system box {system}")) for system in ship.systems} == ship.systems
    assert (len(damage_boxes(pages)), len(find(pages, "hull")), outside_the_hull(pages)) == (ship.strength, 1, [])


@pytest.mark.parametrize(("paper", "margin"), MARGINS)
def test_every_kind_of_page_is_clean_at_any_margin(paper, margin):
    pages = [*pages_of(*map(bundled, FLEET), paper=paper, margin=margin, blank="sfb")]
    pages += [
        page for cards in (False, True) for page in tables_document(print_settings(paper, margin), "sfb", cards).pages
    ]
    assert faults(pages) == []


def test_six_banks_lie_clockwise_around_the_rock():
    pages = pages_of(design(SHIP | {"armor": [11, 12, 13, 14, 15, 16]}))
    (rock,), banks = find(pages, "hull"), [find(pages, f"armor box {bank}") for bank in range(1, 7)]
    assert [len(each) for each in banks] == [11, 12, 13, 14, 15, 16]
    for index, bank in enumerate(banks):
        x, y = (sum(getattr(box, axis) for box in bank) / len(bank) for axis in "xy")
        bearing = degrees(atan2(x - rock.x - rock.width / 2, rock.y + rock.height / 2 - y))
        assert abs((bearing - 60 * index + 180) % 360 - 180) < 30
    assert len(find(pages, "repair box")) == 10


def test_the_cannon_the_tunnel_and_the_x_rules_appear_only_where_they_belong():
    def gear(ship):
        pages = pages_of(ship)[:1]
        return [len(find(pages, role)) for role in ("wait box", "countdown box", "panel X-ship", "repair box")], words(
            pages
        )

    (marks, text), (plain, _) = gear(bundled("sfb/pegasus")), gear(design(SHIP))
    assert (marks, plain) == ([16, 12, 1, 0], [0, 0, 0, 0])
    assert [
        each for each in ("×6 ×4 ×3 ×1", "Upkeep 4 a turn", "are destroyed", "damage allocation") if each not in text
    ] == []
    assert "×3 ×2 ×1 no fire" in gear(bundled("sfb/baseship"))[1]


def test_earlier_damage_marks_the_armor_pool():
    assert len(find(pages_of(design(SHIP), damage=7), "cross")) == 7


def test_the_energy_form_matches_the_ship():
    form = pages_of(design(SHIP | {"class": "Battlestar", "move_cost": "2/3"}))[1:2]
    expected = [
        "Warp power of 21",
        "Impulse power none aboard",
        "Total power of 21",
        "Tunnel 3 a turn",
        "Movement 2/3 a hex",
    ]
    assert [each for each in expected if each not in words(form)] == []
    assert min(cell.width for cell in find(form, "form cell")) >= 10
    assert min(cell.height for cell in find(form, "form cell")) >= 6


def test_a_squadron_sheet_has_every_value_and_a_box_for_each_point():
    pages = pages_of(*(bundled(f"sfb/{name}") for name in ("viper", "raider", "shuttle")))
    assert (len(pages), len(find(pages, "craft box"))) == (1, 12 * (4 + 4 + 6))
    expected = [
        "SPEED 20 turbos 30",
        "DAMAGE 6",
        "BPV 3",
        "WEAPONS Special",
        "DFR 4§",
        "YEAR >7350",
        "−1 to all its attack rolls in the F arc",
    ]
    assert [each for each in expected if each not in words(pages)] == []


NAME = st.sampled_from(["A", "W" * 200, "Тяжёлая ракета", "A very long name " * 8, "Phaser-3"])
WEAPON = st.fixed_dictionaries({"name": NAME, "count": st.integers(1, 20), "arcs": st.sampled_from(list(ARCS))})


@settings(max_examples=40)
@given(
    st.fixed_dictionaries(
        {
            "name": NAME,
            "armor": st.integers(0, 300) | st.lists(st.integers(0, 120), min_size=6, max_size=6),
            "systems": st.dictionaries(
                st.sampled_from([*SECTIONS, "W" * 200]), st.integers(1, 8) | st.integers(1, 120), max_size=8
            ),
            "weapons": st.lists(WEAPON, max_size=8),
            "side": st.sampled_from(["cylon", "colonial"]),
        },
        optional={
            "cannon": st.just("baseship"),
            "class": st.just("Battlestar"),
            "tracks": st.just({"sensor": [99] * 20}),
        },
    ),
    st.sampled_from(MARGINS),
)
def test_any_ship_prints_whole(keys, margins):
    ship = design(SHIP | keys | {"systems": {"warp": 2} | keys["systems"]})
    pages = pages_of(ship, paper=margins[0], margin=margins[1])
    assert (faults(pages), outside_the_hull(pages), len(damage_boxes(pages))) == ([], [], ship.strength)
    assert all(not overlapping(map(box_of, damage_boxes([page]))) for page in pages)
    assert min(box.height for box in damage_boxes(pages)) >= 3.5
    assert all(weapon.name.upper().replace(" ", "") in letters(pages) for weapon in ship.weapons)


def test_the_largest_ship_and_the_oddest_craft_print_whole():
    ship = design(SHIP | {"systems": {"hull": 1700}, "weapons": [PHASER | {"count": 1}] * 200})
    pages = pages_of(
        ship,
        design(
            CRAFT
            | {"name": "W" * 200, "damage": 30, "dfr": "W" * 7, "year": "W" * 7, "weapons": "W" * 7, "points": 999999}
        ),
        margin=25.4,
    )
    assert (faults(pages), len(damage_boxes(pages))) == ([], 1920)


def test_the_impulse_chart():
    chart = tables_document(print_settings(), "sfb", as_cards=False).pages[:1]
    assert [each.role.split()[2] for each in find(chart, "move 5")] == ["7", "13", "20", "26", "32"]
    assert len(find(chart, "move")) == sum(range(33))


def test_counters_for_ships_craft_missiles_and_tunnels():
    captions = [each.front.caption for each in counters_for(unhurt_pieces([bundled("sfb/galactica")]), None)]
    numbered = [
        f"{letters}{number}" for letters, count in (("UV", 16), ("US", 2), ("Ms", 12)) for number in range(1, count + 1)
    ]
    assert captions == ["Galactica", *numbered, "Overdrive", "Impulse"]


def test_a_hidden_ship_looks_like_every_asteroid_until_it_is_turned_over():
    hunt = bundled("rock-hunt")
    rocks = [each for each in counters_for(Battle.of(hunt, "cylon").pieces, hunt) if each.front.caption == "Asteroid"]
    assert len({each.front for each in rocks}) == 1
    assert sorted(each.back.caption for each in rocks) == ["Lurker", *["Only rock"] * 11]
    (backs,) = find(kit(hunt, "cylon").pages, "backs")
    assert "Lurker" in words(backs)


def test_the_hunters_kit_is_the_same_whatever_hides_and_wherever():
    hunt = bundled("rock-hunt").as_written() | {"map": "trailing-rocks", "game": "sfb"}
    hunt["forces"][0]["ship"] = "galactica"
    public = [rule for rule in hunt["special_rules"] if "for" not in rule]
    other = {"ship": "baseship", "at": "2613", "facing": "B", "hidden": True}
    variants = [hunt | {"forces": [hunt["forces"][0], *hidden], "special_rules": public} for hidden in ([], [other])]
    kits = {pdf(kit(each, "colonial")) for each in (bundled("rock-hunt"), *map(design, variants))}
    assert len(kits) == 1


@pytest.mark.parametrize("name", ["sfb-standard", "rock-hunt"])
def test_the_standard_map_has_a_lettered_rose(name):
    mat = named_mat(print_settings(), name, Loader(), None)
    (rose,) = find(mat.through(mat.scaled.whole), "rose")
    assert (mat.grid, words(rose)) == ((42, 30), "A B C D E F")
