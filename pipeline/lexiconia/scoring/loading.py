"""Finding a language among the published artifacts."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from lexiconia.errors import ArtifactError, UnknownLanguageError, expect, quote
from lexiconia.files import folders
from lexiconia.files.artifacts import names_in, read
from lexiconia.files.documents import LanguageDocument
from lexiconia.files.folders import StrPath
from lexiconia.scoring.language import Language
from lexiconia.scoring.versions import RELEASES, Releases
from lexiconia.spelling import tags

_MOST_MATCHES = 6
_LONGEST_SHORT_TAG = 2  # So short a text is a tag, and not the start of a language's name.


def languages(artifacts: StrPath | None = None) -> list[str]:
    """The tags of the published languages."""
    return names_in(Path(artifacts or folders.ARTIFACTS) / "languages")


def load(tag: str, artifacts: StrPath | None = None, fingerprint: str | None = None) -> Language:
    """Open a published language, from Lexiconia's own artifacts or from the folder given.

    Case and `_` for `-` do not matter. A tag with no table of its own is made more general
    (`pt_BR` is `pt`, and `en-Latn-US` is `en`), then tried among the aliases that tables
    declare (`nb` is `no`). With a `fingerprint` it is that version, whether current or released.
    """
    expect(tag, str, "a language tag, such as 'en'")
    return load_from([Path(artifacts or folders.ARTIFACTS)], tag, fingerprint)


def load_from(roots: Sequence[Path], tag: str, fingerprint: str | None = None) -> Language:
    """As `load`, from the first of several folders that has the language."""
    if fingerprint is None:
        return read(find_language(tag, roots), Language)
    names = {candidate.tag for candidate in tags.candidates(tag)}
    with suppress(UnknownLanguageError):  # A language that is no longer current may have releases.
        current = read(find_language(tag, roots), Language)
        if current.fingerprint == fingerprint:
            return current
        names.add(current.tag)
    for root in roots:  # The request may be an alias that only a release still has.
        for path in root.glob(f"{RELEASES}/languages/*/*.json"):
            if path.stem == fingerprint and not names.isdisjoint(read(path, _name_and_aliases)[1]):
                names.add(path.parent.name)
    releases = Releases(roots, "languages", names)
    if released := releases.open(fingerprint, Language):
        return released
    raise UnknownLanguageError(releases.lack(tag, fingerprint))


def find_language(tag: str, roots: Sequence[Path]) -> Path:
    """The language's artifact in the first of the folders that has it."""
    paths = {
        name: root / "languages" / f"{name}.json"
        for root in reversed(roots)
        for name in languages(root)
    }
    if not paths:
        raise ArtifactError(
            f"no published languages in {roots[0]}; build them with `make` or `lexiconia build`"
        )
    candidates = tags.candidates(tag)
    for candidate in candidates:
        if candidate.tag in paths and _is_in_script(paths[candidate.tag], candidate.script):
            return paths[candidate.tag]
    names = {}
    for known, path in sorted(paths.items()):
        with suppress(ArtifactError):  # One damaged language must not hide the others.
            names[known], aliases = read(path, _name_and_aliases)
            if any(c.tag in aliases and _is_in_script(path, c.script) for c in candidates):
                return path
    near = _near_matches(candidates[0].tag, names)
    raise UnknownLanguageError(f"no language {quote(tag)}; {near}")


def tag_among(request: str, documents: Mapping[str, Mapping[str, Any]]) -> str | None:
    """The tag that `load` would find if these documents, by tag, were the published ones."""
    aliases = {alias: tag for tag, found in documents.items() for alias in found["aliases"]}
    for known in ({tag: tag for tag in documents}, aliases):
        for candidate in tags.candidates(request):
            tag = known.get(candidate.tag)
            if tag and candidate.script in (None, documents[tag]["script"]):
                return tag
    return None


def load_by_name(name: str, roots: Sequence[Path]) -> Language | None:
    """The first language whose tag or name this is, as `polish` is of `pl`; None if none has it."""
    for tag in sorted({tag for root in roots for tag in languages(root)}):
        language = read(find_language(tag, roots), Language)
        plain_name, _, _ = language.name.partition(" (")  # Less an edition in brackets.
        if name.lower() in (language.tag.lower(), plain_name.lower()):
            return language
    return None


def _is_in_script(path: Path, script: str | None) -> bool:
    def script_of(document: LanguageDocument) -> str:
        return document["script"]

    return script is None or read(path, script_of) == script


def _name_and_aliases(document: LanguageDocument) -> tuple[str, list[str]]:
    return str(document["name"]), list(document["aliases"])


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
