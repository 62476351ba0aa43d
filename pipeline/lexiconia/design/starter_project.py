"""The files of a new project, and writing them without overwriting anything."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

import jinja2

from lexiconia.design.editing.yaml_text import exact_scalar
from lexiconia.errors import LexiconiaError, UnknownLanguageError, quote
from lexiconia.files import folders
from lexiconia.files.folders import GAMES, LANGUAGES
from lexiconia.files.project import SETTINGS_FILE, project_at
from lexiconia.files.writing import replacing
from lexiconia.scoring.loading import load
from lexiconia.spelling import tags

_GAME = "lexiconia"
# Variables are written «name», since GitHub's workflows use {{ }} themselves.
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("starter_templates")),
    variable_start_string="«",
    variable_end_string="»",
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)


def files(root: Path, wanted: Sequence[str], source: str | None) -> dict[Path, str]:
    """The files of a project with these languages, whose CI installs Lexiconia from `source`.

    A new project gets the game, and English if no language is wanted. One that exists gets
    neither, since its next release would freeze them.
    """
    project = project_at(root)
    data = project.data
    texts = {
        root / SETTINGS_FILE: _render("lexiconia.toml"),
        root / "Makefile": _render("Makefile"),
        root / ".gitignore": _render("gitignore"),
        root / ".gitattributes": _render(
            "gitattributes", data=_pattern(data, root), artifacts=_pattern(project.artifacts, root)
        ),
        root / ".pre-commit-config.yaml": _render("pre-commit-config.yaml"),
        root / ".github/workflows/lexiconia.yml": _render(
            "workflow.yml", source=json.dumps(source) if source else "${{ vars.LEXICONIA }}"
        ),
    }
    if shutil.which("lexiconia") is None:
        texts[root / "local.mk"] = _render("local.mk", python=shlex.quote(sys.executable))
    for schema in sorted(folders.SCHEMAS.glob("*.schema.json")):
        texts[data.parent / "schemas" / schema.name] = schema.read_text("utf-8")
    if not project.settings or not any(data.glob("*")):
        texts[data / GAMES / f"{_GAME}.yaml"] = _render("game.yaml", parent=_GAME)
        wanted = wanted or ["en"]
    for request in wanted:
        tag, text = _table(request)
        texts[data / LANGUAGES / f"{tag}.yaml"] = text
    return texts


def manual_steps(root: Path) -> Iterator[str]:
    """What the user must do by hand, where the folder has files of its own already."""
    project, attributes = project_at(root), root / ".gitattributes"
    line = f"{_pattern(project.data, root)}/words/** -text"
    if attributes.is_file() and line.encode() not in attributes.read_bytes():
        yield f"add '{line}' to your .gitattributes, so that git changes no list's line ends"
    if project.settings:
        return
    if (root / ".gitignore").exists():
        yield "add /artifacts/, /export/ and /local.mk to your .gitignore"
    if loose := sorted(path.name for path in project.data.glob("*.*") if path.is_file()):
        yield (
            f"a build takes {quote(loose[0])} in {project.data} for a table; if it is none, set "
            f"'data' in {SETTINGS_FILE} to a folder of its own, and run init again"
        )


def write_new(path: Path, text: str) -> Path | None:
    """Write a file and return None. If one exists already, leave it and return its path."""
    if path.parent.name in (LANGUAGES, GAMES):  # A table may be there in another format.
        namesakes = (
            other for other in path.parent.glob("*.*") if other.stem.lower() == path.stem.lower()
        )
        if namesake := min(namesakes, default=None):
            return namesake
    if os.path.lexists(path):
        return path
    with replacing(path) as draft:
        draft.write_bytes(text.encode())
    return None


def installed_from() -> str | None:
    """What pip must be given to install this very Lexiconia, if it came from an address."""
    try:
        origin = json.loads(distribution("lexiconia").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    address = origin.get("url", "")  # pip has taken any password out of it.
    if urlsplit(address).scheme in ("", "file"):
        return None
    if repository := origin.get("vcs_info"):
        return f"{repository['vcs']}+{address}@{repository['commit_id']}"
    return str(address)


def _table(request: str) -> tuple[str, str]:
    """The tag and the YAML of a new table that extends the shipped table for the requested tag."""
    tag = tags.from_text(request)
    try:
        parent = load(tag)
    except UnknownLanguageError as error:
        raise LexiconiaError(
            f"{error}. For a language that is not shipped, start the project without it, "
            "and then run `lexiconia new` there"
        ) from error
    if not tags.is_well_formed(tag):  # It is a locale, such as de_DE.UTF-8.
        tag = parent.tag
    dearest = max(parent.alphabet, key=parent.values.__getitem__)
    return tag, _render(
        "table.yaml",
        name=parent.name,
        parent=exact_scalar(parent.tag),
        score=str(parent.values[dearest] - 1),
        tile=exact_scalar(parent.face(dearest)),
    )


def _pattern(folder: Path, root: Path) -> str:
    """A folder as .gitattributes names it, where a space would end the pattern."""
    return "/" + Path(os.path.relpath(folder, root)).as_posix().replace(" ", "[[:space:]]")


def _render(template: str, **values: str) -> str:
    return _TEMPLATES.get_template(template).render(values)
