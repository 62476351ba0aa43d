"""Hunspell itself, to check the reader against, and the dictionaries that Debian installs."""

import ctypes
import ctypes.util
from pathlib import Path

LIBRARY = ctypes.util.find_library("hunspell-1.7") or ctypes.util.find_library("hunspell")
INSTALLED = Path("/usr/share/hunspell")


class Hunspell:
    """libhunspell with one dictionary. The `hunspell` program would split some words first."""

    def __init__(self, dic: Path) -> None:
        self._library = ctypes.CDLL(LIBRARY)
        self._library.Hunspell_create.restype = ctypes.c_void_p
        self._library.Hunspell_get_dic_encoding.restype = ctypes.c_char_p
        paths = bytes(dic.with_suffix(".aff")), bytes(dic)
        self._handle = ctypes.c_void_p(self._library.Hunspell_create(*paths))
        encoding = self._library.Hunspell_get_dic_encoding(self._handle).decode()
        self._encoding = encoding.removeprefix("microsoft-").removesuffix("-2533")

    def accepts(self, word: str) -> bool:
        try:
            return bool(self._library.Hunspell_spell(self._handle, word.encode(self._encoding)))
        except UnicodeError:
            return False

    def __enter__(self) -> "Hunspell":
        return self

    def __exit__(self, *_: object) -> None:
        self._library.Hunspell_destroy(self._handle)
