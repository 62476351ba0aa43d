"""Where systems, LibreOffice and npm put Hunspell dictionaries, and how to install one."""

import os
from pathlib import Path

from lexiconia.files.project import folders_upwards

# Each is a folder, or a pattern for several.
_UNDER_HOME = """
    .local/share/hunspell  .hunspell  Library/Spelling
    .config/libreoffice/*/user/uno_packages/cache/uno_packages/*/*
    Library/Application?Support/LibreOffice/*/user/uno_packages/cache/uno_packages/*/*
    AppData/Roaming/LibreOffice/*/user/uno_packages/cache/uno_packages/*/*
    .nix-profile/share/hunspell
"""
_UNDER_ROOT = """
    usr/local/share/hunspell  usr/share/hunspell  usr/share/myspell  usr/share/myspell/dicts
    opt/homebrew/share/hunspell  opt/local/share/hunspell  Library/Spelling
    usr/lib*/libreoffice/share/extensions/dict-*  opt/libreoffice*/share/extensions/dict-*
    Applications/LibreOffice.app/Contents/Resources/extensions/dict-*
"""
_UNDER_PROGRAM_FILES = "LibreOffice*/share/extensions/dict-*"

# The packages of Debian 12, less `hunspell-` or `myspell-`, and those of npm, less `dictionary-`.
_DEBIAN_HUNSPELL = """
    af an ar be bg bn bo br bs ca cs da de-at de-ch de-de dz el en-au en-ca en-gb en-us en-za es eu
    fr gd gl gu gug he hi hr hu id is it kk kmr ko lo lt lv ml mn ne nl no oc pl pt-br pt-pt ro ru
    si sk sl sr sv sw te th tr uk uz vi
"""
_DEBIAN_MYSPELL = "eo et fa fo ga gv hy sq tl"
_NPM = """
    bg br ca cs cy da de de-at de-ch el en en-au en-ca en-gb en-za eo es et eu fa fo fr fur fy ga gd
    gl he hr hu hy hyw ia ie is it ka ko la lb lt ltg lv mk mn nb nds ne nl nn oc pl pt pt-pt ro ru
    rw sk sl sr sr-latn sv tk tlh tlh-latn tr uk vi
"""
_DEBIAN_NAMES = {"nb": "no", "nn": "no"}


def folder_groups() -> list[list[Path]]:
    """The folders to look in: those of DICPATH, then npm's packages, then the machine's own."""
    stated = [Path(part) for part in os.environ.get("DICPATH", "").split(os.pathsep) if part]
    from_npm = [
        package
        for folder in folders_upwards()
        for package in _matching(folder, "node_modules/dictionary-*")
    ]
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home fails where there is none.)
    usual = _matching(home, _UNDER_HOME) + _matching(Path(os.sep), _UNDER_ROOT)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)"):
        if programs := os.environ.get(variable):
            usual += _matching(Path(programs), _UNDER_PROGRAM_FILES)
    # Some extensions keep their files one folder further down.
    return [stated, from_npm, [path for found in usual for path in (found, found / "dictionaries")]]


def install_commands(names: list[str]) -> list[str]:
    """The commands that install a dictionary, by the first of these tags that has a package."""
    debian = {name: f"myspell-{name}" for name in _DEBIAN_MYSPELL.split()}
    debian |= {name: f"hunspell-{name}" for name in _DEBIAN_HUNSPELL.split()}
    debian |= {name: debian[package] for name, package in _DEBIAN_NAMES.items()}
    npm = {name: f"dictionary-{name}" for name in _NPM.split()}
    commands = []
    for program, packages in (("sudo apt install", debian), ("npm install", npm)):
        if known := [packages[name.lower()] for name in names if name.lower() in packages]:
            commands.append(f"{program} {known[0]}")
    return commands


def _matching(root: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in sorted(root.glob(pattern))]
