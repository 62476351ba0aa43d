"""What the process that commands are forked from has done already, so that they need not."""

import gc
import importlib
import pkgutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import lexiconia
from lexiconia.etl.build import build
from lexiconia.etl.diagnostics import Report

LAZY_IMPORTS = ["langcodes", "rich.progress", "rich.table", "typer.rich_utils", "wordfreq"]
SMALL_PROJECT = {
    "languages/en.yaml": "extends: en",
    "games/lexiconia.yaml": "extends: lexiconia",
    "words/en.txt": "cat",
}

modules = pkgutil.walk_packages(lexiconia.__path__, "lexiconia.", onerror=lambda _: None)
for name in [module.name for module in modules] + LAZY_IMPORTS:
    if not name.endswith("__main__"):
        with suppress(ImportError, lexiconia.LexiconiaError):  # An extra may not be installed.
            importlib.import_module(name)

with suppress(ImportError):  # Numba loads its own implementations before the first kernel.
    importlib.import_module("numba.core.registry").cpu_target.target_context.refresh()

with suppress(ImportError):  # wordfreq keeps the lists that it has unpacked.
    importlib.import_module("wordfreq").get_frequency_dict("en")

with TemporaryDirectory() as scratch:  # A first build reads the schemas and the reference data.
    for name, text in SMALL_PROJECT.items():
        path = Path(scratch, "data", name)
        path.parent.mkdir(parents=True)
        path.write_text(text)
    build([Path(scratch, "data")], Path(scratch, "artifacts"), Report())
gc.freeze()
