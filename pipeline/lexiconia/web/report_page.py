"""The report page: one static file that shows every language and game, and needs nothing else."""

from collections.abc import Iterable
from typing import NamedTuple

from lexiconia.files.documents import GameDocument, LanguageDocument
from lexiconia.scoring.notation import Square
from lexiconia.web.language_card import language_card
from lexiconia.web.rendering import SHARED_TEMPLATES, render


class _GameCard(NamedTuple):
    game: GameDocument
    start: Square | None


def report_page(languages: Iterable[LanguageDocument], games: Iterable[GameDocument]) -> str:
    """The HTML of the report page, with the languages in the order of their names."""
    by_name = sorted(languages, key=lambda language: (language["name"], language["tag"]))
    return render(
        SHARED_TEMPLATES / "index.html",
        languages=[language_card(language) for language in by_name],
        games=[_game_card(game) for game in games],
    )


def _game_card(game: GameDocument) -> _GameCard:
    start = game["board"]["start"] if game["board"] else None
    return _GameCard(game, Square.parse(start) if start else None)
