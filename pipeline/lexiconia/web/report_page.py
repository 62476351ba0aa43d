"""The pages of published languages: the report of all languages and games, or one card alone."""

import html
from collections.abc import Sequence

from lexiconia.files.documents import GameDocument, LanguageDocument
from lexiconia.web.language_card import LanguageCard, language_card
from lexiconia.web.page import data_block, whole_page

_WITHOUT_SCRIPTS = (
    "<noscript><p>This page needs JavaScript. All its values are also in "
    '<a href="letters.csv">letters.csv</a>.</p></noscript>'
)


def report_page(cards: Sequence[LanguageCard], games: Sequence[GameDocument]) -> str:
    """The HTML of the report page. Its script draws whatever the address asks for."""
    data = data_block("report", {"cards": cards, "games": games})
    return whole_page("Lexiconia letter values", _WITHOUT_SCRIPTS + data, script="report.js")


def card_page(language: LanguageDocument) -> str:
    """The HTML of a page with one language's card alone."""
    heading = f"<h1>{html.escape(language['name'])}</h1>"
    card = data_block("card", language_card(language))
    return whole_page(language["name"], heading + card, script="figures.js")
