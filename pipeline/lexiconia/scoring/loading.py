"""Finding a language among the published artifacts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lexiconia.errors import ArtifactError, UnknownLanguageError, expect, quote
from lexiconia.files import folders
from lexiconia.files.artifacts import names_in, read
from lexiconia.files.folders import StrPath
from lexiconia.scoring.language import Language
from lexiconia.scoring.versions import (
    Latest,
    Versions,
    latest_releases,
    never_released,
    read_version,
    release_path,
)
from lexiconia.spelling import tags

_MOST_MATCHES = 6
_LONGEST_SHORT_TAG = 2  # A request this short is taken as a tag, never as the start of a name.


class _Heading(NamedTuple):
    """The fields of a language's document that a request is matched against."""

    name: str
    script: str
    aliases: list[str]


def languages(artifacts: StrPath | None = None) -> list[str]:
    """The tags of the published languages."""
    return names_in(Path(artifacts or folders.ARTIFACTS) / folders.LANGUAGES)


def load(
    tag: str,
    artifacts: StrPath | None = None,
    fingerprint: str | None = None,
    *,
    released: bool = False,
) -> Language:
    """Open a published language, from Lexiconia's own artifacts or from the folder given.

    Case and `_` for `-` do not matter. A tag with no table of its own is made more general (`pt_BR`
    is `pt`, and `en-Latn-US` is `en`), then tried among the aliases that tables declare (`nb` is
    `no`). A `fingerprint` selects that version. With `released`, only released versions are
    considered, and the default is the latest.
    """
    expect(tag, str, "a language tag, such as 'en'")
    root = Path(artifacts or folders.ARTIFACTS)
    if released and fingerprint is None:
        return load_latest(tag, root, latest_releases(root))
    try:
        return load_from([root], tag, fingerprint, released=released)
    except UnknownLanguageError as error:
        if not artifacts and tag not in languages() and tag in languages("artifacts"):
            advice = f'for that of this project, call load("{tag}", "artifacts")'
            raise UnknownLanguageError(f"no shipped language {quote(tag)}; {advice}") from error
        raise


def load_from(
    roots: Sequence[Path], tag: str, fingerprint: str | None = None, *, released: bool = False
) -> Language:
    """The current language or the version named, from the first of the folders that has it."""
    if fingerprint is None:
        return read(find_language(tag, roots), Language)
    names = {candidate.tag for candidate in tags.candidates(tag)}
    with suppress(UnknownLanguageError):  # A language that is no longer current may have releases.
        current = read(find_language(tag, roots), Language)
        if current.fingerprint == fingerprint and not released:
            return current
        names.add(current.tag)
    versions = Versions(roots, folders.LANGUAGES, names, released=released)
    if path := versions.find(fingerprint):
        return read_version(path, Language)
    raise UnknownLanguageError(versions.why_not_found(tag, fingerprint))


def load_latest(tag: str, root: Path, latest: Latest) -> Language:
    """The latest release of a language."""

    def path_of(known: str) -> Path:
        return release_path(root, folders.LANGUAGES, known, latest.languages[known])

    if found := _answering_tag(tag, latest.languages, lambda x: read(path_of(x), _heading)):
        return read_version(path_of(found), Language)
    raise UnknownLanguageError(never_released(tag, root, latest.languages))


def find_language(tag: str, roots: Sequence[Path]) -> Path:
    """The language's artifact in the first of the folders that has it."""
    paths = {
        name: root / folders.LANGUAGES / f"{name}.json"
        for root in reversed(roots)
        for name in languages(root)
    }
    if not paths:
        raise ArtifactError(
            f"no published languages in {roots[0]}; build them with `make` or `lexiconia build`"
        )

    @cache
    def heading_of(known: str) -> _Heading:
        return read(paths[known], _heading)

    if found := _answering_tag(tag, paths, heading_of):
        return paths[found]
    names = {}
    for known in sorted(paths):
        with suppress(ArtifactError):
            names[known] = heading_of(known).name
    asked = tags.candidates(tag)[0].tag
    script = tags.script_of_region(asked)
    why = f" in the script of that region, {script}" if script else ""
    raise UnknownLanguageError(f"no language {quote(tag)}{why}; {_near_matches(asked, names)}")


def tag_among(request: str, documents: Mapping[str, Mapping[str, Any]]) -> str | None:
    """The tag that `load` would find if these documents, by tag, were the published ones."""
    return _answering_tag(request, documents, lambda tag: _heading(documents[tag]))


def load_by_name(name: str, roots: Sequence[Path]) -> Language | None:
    """The first language with this tag or English name, such as `pl` or `polish`; else None."""
    for tag in sorted({tag for root in roots for tag in languages(root)}):
        language = read(find_language(tag, roots), Language)
        plain_name, _, _ = language.name.partition(" (")  # Drop an edition in brackets.
        if name.lower() in (language.tag.lower(), plain_name.lower()):
            return language
    return None


def _answering_tag(
    request: str, known: Collection[str], heading_of: Callable[[str], _Heading]
) -> str | None:
    """The known tag that best matches a request. Tags are tried first, and then aliases.

    `heading_of` opens a file, so it is called only when a script or an alias must be checked.
    """

    def is_in_script(tag: str, script: str | None) -> bool:
        return script is None or heading_of(tag).script == script

    candidates = tags.candidates(request)
    for tag, script in candidates:
        if tag in known and is_in_script(tag, script):
            return tag
    for alias, script in candidates:
        for tag in sorted(known):
            with suppress(ArtifactError):  # One damaged language must not hide the others.
                if alias in heading_of(tag).aliases and is_in_script(tag, script):
                    return tag
    return None


def _heading(document: Mapping[str, Any]) -> _Heading:
    return _Heading(str(document["name"]), document["script"], list(document["aliases"]))


def _near_matches(tag: str, names: dict[str, str]) -> str:
    """Say which published languages may have been meant. `names` has the name of each tag."""
    import difflib

    tag = tag.lower()
    near = []
    if len(tag) > _LONGEST_SHORT_TAG:
        near += [known for known, name in names.items() if name.lower().startswith(tag)]
    near += [known for known in names if tags.primary(known) == tags.primary(tag)]
    near += difflib.get_close_matches(tag, names, n=5, cutoff=0.5)
    if not near:
        return f"the published ones are {', '.join(names)}"
    shown = list(dict.fromkeys(near))[:_MOST_MATCHES]
    return "near matches: " + ", ".join(f"{known} ({names[known]})" for known in shown)
