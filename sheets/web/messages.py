"""Rewords messages that were written for the command line, so that they suit someone who is using a form."""

import re

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from sheets.catalog import registry
from sheets.web.request_context import address_in_battle

_OPTION = re.compile(r"--([a-z][a-z-]*)")
_CITED = re.compile(r"\(rule: ([a-z ]+)\)")
_PLOT = re.compile(r"'sheets plot ([a-z-]+)'")
_ADVICE = {
    " Name a TrueType font that does with --font FILE.": " Use another letter in its place.",
    ": set a kit's --hex, or the counters' --size.": ", so this battle needs a map with larger hexes.",
    ", or use 'sheets print'.": ".",
    " 'sheets play SCENARIO' starts one.": "",
    " Add --for and that side.": " Tap Show hidden ships.",
    " Choose another folder with -o.": " Download it instead, or start the companion with a folder of your own.",
}
_SENTENCE_WITH_A_COMMAND = re.compile(r" 'sheets [a-z ]+' [^.]*\.")


def without_commands(text: str) -> str:
    """A plot is called what its page is. Advice that only a terminal can follow is replaced or left out."""
    for advice, instead in _ADVICE.items():
        text = text.replace(advice, instead)
    return _SENTENCE_WITH_A_COMMAND.sub("", _PLOT.sub(_plot_title, text))


def _plot_title(command: re.Match[str]) -> str:
    forms = (registry.guide(game).PLOT_FORMS.get(command[1]) for game in registry.GAMES)
    return next((f"“{form.title}”" for form in forms if form), command[0])


@pass_context
def for_a_page(page: Context, text: str) -> Markup:
    """An option is called what its field is, and a cited rule becomes a link. All else is escaped."""
    labels = page.get("labels", {})
    parts = _CITED.split(
        _OPTION.sub(
            lambda option: f"“{labels[option[1]]}”" if option[1] in labels else option[0], without_commands(text)
        )
    )
    # A rule and a phase belong to one game, so the link says which.
    game = None if page.get("game") == registry.DEFAULT_GAME else page.get("game")
    link = Markup('(<a href="{}">rule: {}</a>)')
    return Markup().join(
        link.format(address_in_battle("/rules", game=game, q=part), part) if index % 2 else part
        for index, part in enumerate(parts)
    )
