"""A page as one file: its markup, the style sheet, and its script with all that this imports."""

import html
import json
import re
from pathlib import Path
from string import Template

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "(?P<path>[^"]+)";\n', re.MULTILINE)
_IMPORT_OF_TYPES = re.compile(r"^/\*\* @import .*\n+", re.MULTILINE)


def whole_page(title: str, body: str, script: str) -> str:
    """The HTML of a page. `body` is markup, and `script` is a module's name under `scripts/`."""
    modules: dict[Path, str] = {}
    _gather(_FOLDER / "scripts" / script, modules)
    return Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
        title=html.escape(title),
        style=(_FOLDER / "style.css").read_text("utf-8"),
        body=body,
        script="\n".join(modules.values()),
    )


def data_block(kind: str, data: object) -> str:
    """Markup that hands data to the script. No text in it can end the element."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" class="{kind}">{text}</script>'


def _gather(module: Path, modules: dict[Path, str]) -> None:
    """Add a module's text, after that of the modules which it imports.

    A page that is opened from a file may not import anything, so its modules are joined into one.
    No two of them may therefore use the same name at their top level.
    """
    if module in modules:
        return
    text = module.read_text("utf-8")
    for found in _IMPORT.finditer(text):
        _gather((module.parent / found["path"]).resolve(), modules)
    modules[module] = _IMPORT_OF_TYPES.sub("", _IMPORT.sub("", text))
