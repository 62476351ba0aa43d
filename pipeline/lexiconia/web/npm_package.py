"""The files that make a folder of artifacts a package for `npm install`."""

from pathlib import Path

# `make scorer` writes both from the sources. They are committed, so that a build needs no Node.
SCORER = Path(__file__).parent / "package" / "lexiconia.js"
DECLARATIONS = SCORER.with_suffix(".d.ts")


def scorer() -> str:
    """The text of the minified ES module."""
    return SCORER.read_text("utf-8")


def declarations() -> str:
    """The text of its TypeScript declarations."""
    return DECLARATIONS.read_text("utf-8")


def description() -> dict[str, object]:
    """The content of `package.json`. Every artifact can be imported by its path."""
    module = {"types": f"./{DECLARATIONS.name}", "default": f"./{SCORER.name}"}
    return {
        "name": "lexiconia",
        "version": "2.0.0",  # Written out, since this runs before the package is installed.
        "description": "Lexiconia's scorer, with the languages and games of one build.",
        "private": True,  # A dictionary's licence may forbid publishing it, so that takes an edit.
        "type": "module",
        "main": module["default"],
        "types": module["types"],
        "exports": {".": module, "./*": "./*"},
        "sideEffects": False,
    }
