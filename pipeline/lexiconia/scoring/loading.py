"""Finding a language among the published artifacts."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lexiconia.errors import ArtifactError, UnknownLanguageError, quote
from lexiconia.files import artifacts as published
from lexiconia.files import folders
from lexiconia.files.folders import StrPath
from lexiconia.scoring.language import Language
from lexiconia.spelling import tags


def languages(artifacts: StrPath | None = None) -> list[str]:
    """The tags of the published languages."""
    return published.names_in(Path(artifacts or folders.ARTIFACTS) / "languages")


def load(tag: str, artifacts: StrPath | None = None) -> Language:
    """Open a published language, from Lexiconia's own artifacts or from the folder given.

    Case and `_` for `-` do not matter. A tag with no table of its own is tried without its region
    (`pt_BR` is `pt`), then among the aliases that tables declare (`nb` is `no`).
    """
    return published.read(find_language(tag, [Path(artifacts or folders.ARTIFACTS)]), Language)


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
        if candidate in paths:
            return paths[candidate]
    names = {}
    for known, path in sorted(paths.items()):
        with suppress(ArtifactError):  # One damaged language must not hide the others.
            names[known], aliases = published.read(
                path, lambda d: (str(d["name"]), [*d["aliases"]])
            )
            if any(alias in candidates for alias in aliases):
                return path
    raise UnknownLanguageError(f"no language {quote(tag)}; {_near_matches(candidates[0], names)}")


def _near_matches(tag: str, names: dict[str, str]) -> str:
    import difflib

    tag = tag.lower()
    primary = tag.partition("-")[0]
    near = [k for k, name in names.items() if len(tag) > 2 and name.lower().startswith(tag)]
    near += [known for known in names if known.partition("-")[0] == primary]
    near += difflib.get_close_matches(tag, names, 5, 0.5)
    if not near:
        return f"the published ones are {', '.join(names)}"
    return f"near matches: {', '.join(f'{k} ({names[k]})' for k in [*dict.fromkeys(near)][:6])}"
