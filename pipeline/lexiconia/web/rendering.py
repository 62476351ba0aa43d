"""Rendering a page from a Jinja template. All text that comes from tables is escaped.

A package keeps its template beside its own code. That template may extend `base.html`, and import
from the other templates in `SHARED_TEMPLATES`.
"""

from functools import cache
from pathlib import Path

import jinja2

SHARED_TEMPLATES = Path(__file__).with_name("templates")


def render(template: Path, /, **values: object) -> str:
    """Fill a template in. Using a name that is not among the values is an error."""
    return _environment(template.parent).get_template(template.name).render(values)


@cache
def _environment(folder: Path) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, SHARED_TEMPLATES]),
        autoescape=True,
        optimized=False,  # A page is rendered once, so folding constants costs more than it saves.
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
