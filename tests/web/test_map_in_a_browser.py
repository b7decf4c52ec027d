"""The stored positions are crowded battles with no computer captain, saved by `sheets play` and packed with xz."""

import lzma
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sheets.saved_battles.open_battle import OpenBattle
from sheets.scenario.in_play.draft import Draft
from sheets.scenario.in_play.seats import shared_screen
from tests.forked_server import playing
from tests.played_battle import Played
from tests.web.touch import gesture, middle, view_of

POSITIONS = ("ragnar-turn-3", "ragnar-turn-4", "fleet-action-turn-3")
UPRIGHT, SIDEWAYS, LAPTOP = (390, 844), (844, 390), (1366, 768)
SEEN = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isUncovered = (piece) => {
    const { x, y, width, height } = box(piece.querySelector(".hull"));
    const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
    const topmost = (across, down) => document.elementsFromPoint(x + across * width, y + down * height)
      .find((each) => each.matches(".piece .hull, .plate, .zoom button"));
    return shares.some((across) => shares.some((down) => piece.contains(topmost(across, down) ?? null)));
  };
  const labels = all(".map-label").filter((label) => box(label).width);
  for (const label of labels) label.style.pointerEvents = "auto";
  return {
    map: box(document.querySelector("#map")),
    buttons: box(document.querySelector(".zoom")),
    pieces: Object.fromEntries(all(".piece").map((piece) => [
      piece.dataset.label, { ...box(piece.querySelector("circle")), isUncovered: isUncovered(piece) },
    ])),
    labels: labels.map((label) => ({
      ...box(label.querySelector(".plate")),
      text: label.querySelector("text").textContent,
      textWidth: box(label.querySelector("text")).width,
      size: parseFloat(getComputedStyle(label.querySelector("text")).fontSize) * label.getScreenCTM().a,
      of: label.dataset.forPieces?.split(" ") ?? [label.dataset.forPiece].filter(Boolean),
    })),
  };
}"""


@pytest.fixture(scope="module")
def battles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("positions") / "output"
    folder.mkdir()
    for name in POSITIONS:
        packed = Path(__file__).parent / "positions" / f"{name}.battle.xz"
        (folder / f"{name}.battle").write_bytes(lzma.decompress(packed.read_bytes()))
    return folder


@pytest.fixture(scope="module")
def visit(browser, battles):
    """Opens a position on one phone, which may raise no error."""
    faults = []
    with ExitStack() as stack:
        address, _ = stack.enter_context(playing(f"output/{POSITIONS[0]}.battle", cwd=battles.parent))
        page = stack.enter_context(browser.new_context(has_touch=True, is_mobile=True)).new_page()
        page.on("pageerror", lambda error: faults.append(error))

        def opened(name, query="", size=UPRIGHT, scheme="light"):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            battle = f"{address.partition('/play/')[0]}/play/{name}/"
            page.request.get(f"{battle}begin", max_redirects=0)  # past the briefing
            page.goto(battle + query)
            page.evaluate("document.fonts.ready")
            return page

        yield opened
    assert faults == []


def shown_pieces(battles, name):
    history = OpenBattle(battles / f"{name}.battle").history()
    return history.battle.screen(shared_screen(history.saved.scenario), {}, Draft()).pieces


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def holds(box, x, y):
    return box["left"] <= x <= box["right"] and box["top"] <= y <= box["bottom"]


def is_within(inner, outer):
    return holds(outer, inner["left"], inner["top"]) and holds(outer, inner["right"], inner["bottom"])


def tap(page, selector):
    page.touchscreen.tap(*middle(page.locator(selector).first.bounding_box()))


def readable(page):
    """Gives what is on the map, once it has checked the labels."""
    seen = page.evaluate(SEEN)
    labels = seen["labels"]
    assert [(a["text"], b["text"]) for a, b in combinations(labels, 2) if overlap(a, b)] == []
    assert [each["text"] for each in labels if not is_within(each, seen["map"]) or overlap(each, seen["buttons"])] == []
    assert [each["text"] for each in labels if each["size"] < 11 or each["textWidth"] > each["width"]] == []
    in_view = {label for label, box in seen["pieces"].items() if holds(seen["map"], *middle(box))}
    assert in_view <= {label for each in labels for label in each["of"]}
    return seen


@pytest.mark.parametrize(
    ("name", "size"), [*((name, UPRIGHT) for name in POSITIONS), (POSITIONS[1], SIDEWAYS), (POSITIONS[2], LAPTOP)]
)
def test_every_piece_can_be_seen_and_has_its_label(visit, battles, name, size):
    page, pieces = visit(name, size=size), shown_pieces(battles, name)
    seen = readable(page)
    waiting = [each.piece.label for each in pieces if each.is_waiting]
    assert waiting
    assert all(is_within(seen["pieces"][label], seen["map"]) for label in waiting)
    assert all([label] in [each["of"] for each in seen["labels"]] for label in waiting)

    page.get_by_role("button", name="Show all the ships").tap()
    seen = readable(page)
    assert len(seen["pieces"]) == len(pieces) >= 18
    for label, box in seen["pieces"].items():
        assert (is_within(box, seen["map"]), box["isUncovered"], box["width"] >= 14) == (True, True, True), label
    own = {each["of"][0]: each["text"].removeprefix("★ ") for each in seen["labels"] if len(each["of"]) == 1}
    assert len(own) >= 0.8 * len(pieces)
    for shown in (each for each in pieces if each.piece.label in own):
        label, _, count = own[shown.piece.label].partition(" ×")
        assert (shown.name.endswith(label), int(count or 1)) == (True, shown.piece.missiles or 1)


def test_a_crowd_shares_a_label_that_opens_its_list(visit, battles):
    page = visit("fleet-action-turn-3", size=(320, 568))
    for name in ("Show all the ships", "Zoom out"):
        page.get_by_role("button", name=name).tap()
    shared = next(each for each in readable(page)["labels"] if each["of"][1:])
    names = {each.piece.label: each.name for each in shown_pieces(battles, "fleet-action-turn-3")}
    page.touchscreen.tap(*middle(shared))
    expect(page.locator("#crowd strong")).to_have_text([names[label] for label in shared["of"]])
    page.locator("#crowd button").last.tap()
    expect(page.locator(".map-label.selected:not(.unplaced)")).to_have_attribute("data-for-piece", shared["of"][-1])


def test_a_crowded_hex_opens_a_list_and_a_label_takes_one_tap(visit, battles):
    page, pieces = visit("ragnar-turn-4"), shown_pieces(battles, "ragnar-turn-4")
    first, second = next(pair for pair in combinations(pieces, 2) if pair[0].piece.at == pair[1].piece.at)
    tap(page, f".piece[data-label='{first.piece.label}'] circle")
    expect(page.locator("#crowd strong")).to_have_text([first.name, second.name])
    page.locator("#crowd button").last.tap()
    expect(page.locator(".piece.selected")).to_have_attribute("aria-label", second.name)
    expect(page.locator("#crowd")).to_be_hidden()
    tap(page, ".map-label[data-for-piece=Rd8] .plate")
    expect(page.locator(".piece.selected")).to_have_attribute("aria-label", "Raider Rd8")


def test_the_view_stays_while_hexes_are_tapped_and_fit_then_shows_all_ships(visit):
    page = visit("ragnar-turn-3")
    tap(page, ".piece[aria-label=Galactica] circle")
    page.locator(".spot").first.wait_for()
    before = view_of(page)
    for number in ("1805", "1703"):  # a squadron stands in the second
        tap(page, f".spot[aria-label='Hex {number}']")
        expect(page.locator(".spot.chosen")).to_have_attribute("aria-label", f"Hex {number}")
        assert view_of(page) == before
    ships = page.locator(".piece.ship").evaluate_all("ships => ships.map((each) => each.dataset.label)")
    seen = readable(page)
    assert not all(is_within(seen["pieces"][label], seen["map"]) for label in ships)
    page.get_by_role("button", name="Show all the ships").tap()
    seen = readable(page)
    assert all(is_within(seen["pieces"][label], seen["map"]) for label in ships)


def test_a_pinch_and_a_drag_change_the_view_and_select_nothing(visit):
    page = visit("fleet-action-turn-3", scheme="dark")
    page.locator("#space-mat svg").wait_for()

    def viper():
        return middle(page.locator(".piece[data-label=Vp2] circle").bounding_box())

    (x, y), width = viper(), view_of(page)[2]
    gesture(page, *([(x - apart, y), (x + apart, y)] for apart in (30, 45, 60)))
    assert view_of(page)[2] == pytest.approx(width / 2, rel=0.02)
    x, y = viper()
    gesture(page, *([(x + by, y - by)] for by in (0, 20, 40)))
    assert viper() == pytest.approx((x + 40, y - 40), abs=1)
    assert (page.locator(".piece.selected").count(), "?" in page.url) == (0, False)
    expect(page.locator("#crowd")).to_be_hidden()
    readable(page)
    space = page.locator("#space-mat svg").bounding_box()
    page.emulate_media(color_scheme="light")
    assert space == pytest.approx(page.locator("#map .mat > svg > rect").bounding_box(), abs=1)


@pytest.mark.parametrize("size", [(932, 430), LAPTOP])
def test_a_wide_screen_is_mostly_map_with_the_main_button_in_view(visit, size):
    page = visit("ragnar-turn-3", size=size)
    box = page.locator("#map").bounding_box()
    assert box["width"] * box["height"] > 0.53 * size[0] * size[1]
    for selector in ("#map", "#dock button.main", "#status"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#dock").bounding_box()["x"] >= box["x"] + box["width"]


def test_the_keypad_is_in_view_on_a_phone_held_sideways(visit, battles, monkeypatch):
    monkeypatch.chdir(battles.parent)
    played = Played("ragnar", own_dice=True)
    while not (throw := played.history.throw()) or len(throw.needs.needs.each) < 4:
        if throw:
            played.throw(1 + played.history.version % 4)
        else:
            played.accept()
    page = visit(played.name, size=SIDEWAYS)
    for control in (page.locator("#map"), page.locator(".keypad"), page.locator("#dock .buttons")):
        expect(control).to_be_in_viewport(ratio=0.99)
