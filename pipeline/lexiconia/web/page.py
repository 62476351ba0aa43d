"""A page as one file: its markup, the style sheet, and its script with all that this imports."""

import html
import json
import re
from functools import cache
from pathlib import Path
from string import Template

from lexiconia.web.fonts import font_faces

_FOLDER = Path(__file__).parent
# Indentation and whole-line comments. Removing them makes a page's script a third smaller.
_FOR_MAINTAINERS = re.compile(r"^ *(//.*\n|/\*\*(?s:.*?)\*/\n?)?", re.MULTILINE)

_IMPORT = re.compile(r'^import [^;]* from "(?P<path>[^"]+)";\n', re.MULTILINE)
_IMPORT_OF_TYPES = re.compile(r"^/\*\* @import .*\n+", re.MULTILINE)
_EXPORT_OF_A_DECLARATION = re.compile(r"^export (?!\{)", re.MULTILINE)


def whole_page(title: str, body: str, script: str) -> str:
    """The HTML of a page. `body` is markup, and `script` is a module's name under `scripts/`."""
    return Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
        title=html.escape(title),
        style=font_faces(body) + (_FOLDER / "style.css").read_text("utf-8"),
        body=body,
        script=_FOR_MAINTAINERS.sub("", bundled(_FOLDER / "scripts" / script)),
    )


def data_block(kind: str, data: object) -> str:
    """Markup that hands data to the script. No text in it can end the element."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" class="{kind}">{text}</script>'


@cache
def bundled(module: Path) -> str:
    """A module and all that it imports as one text, since a page opened from a file cannot import.

    It exports only what a line `export { ... }` lists. No two of the modules may use the same
    name at their top level.
    """
    texts: dict[Path, str] = {}
    _gather(module, texts)
    return _EXPORT_OF_A_DECLARATION.sub("", "\n".join(texts.values()))


def _gather(module: Path, texts: dict[Path, str]) -> None:
    """Add a module's text, after that of the modules which it imports."""
    if module in texts:
        return
    text = module.read_text("utf-8")
    for found in _IMPORT.finditer(text):
        _gather((module.parent / found["path"]).resolve(), texts)
    texts[module] = _IMPORT_OF_TYPES.sub("", _IMPORT.sub("", text))
