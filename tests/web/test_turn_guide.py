"""The turn guide keeps its phase through links, and Rules keeps its question."""

import pytest

from tests.web_client import filled


def after(guest, address, *selectors):
    page = guest.page(address)
    for selector in selectors:
        page = guest.page(page.select_one(selector)["href"])
    return page


def guide_links(page):
    return [each["href"] for each in page.select(".guide a")]


@pytest.mark.parametrize(("game", "query"), [("battlefleet", "?battle=ragnar"), ("battlefleet", ""), ("cortex", "")])
@pytest.mark.parametrize(
    "selectors",
    [
        [".see a"],
        [".see a", ".narrow > .button", ".chips a"],
        ["#sections a[href^='/rules']"],
        ["#sections a", ".tiles a"],
        ["#sections a", ".tiles a[href^='/resolve/dice']", "#sections a"],
    ],
    ids=" ".join,
)
def test_links_keep_the_phase(guest, game, query, selectors):
    page = after(guest, f"/turn/{game}/4{query}", *selectors)
    assert guide_links(page) == [f"/turn/{game}/4{query}", f"/turn/{game}/5{query}"]


def test_a_search_keeps_the_phase(guest):
    assert filled(guest.page("/rules?phase=4").select_one(".search"))["phase"] == "4"


def test_another_game_keeps_the_question_but_not_the_phase(guest):
    page = after(guest, "/rules?q=how+does+armor+work&phase=4", ".games a:last-child")
    assert dict(filled(page.select_one(".search"))) == {"game": "sfb", "q": "how does armor work"}
    assert guide_links(page) == []
