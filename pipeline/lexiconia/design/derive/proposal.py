"""Proposing values for a language, from a corpus."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version

from babel import Locale

from lexiconia.design.derive.alphabet import Alphabet, find_alphabet
from lexiconia.design.derive.corpus import Corpus, CorpusError
from lexiconia.design.derive.usage import tile_shares
from lexiconia.design.derive.values import USUAL_TOP_SCORE, Proposal, propose
from lexiconia.etl.writing_systems import main_script
from lexiconia.files.artifacts import FORMAT
from lexiconia.files.documents import LanguageDocument
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling

_USUAL_BAG_SIZE = 100
_USUAL_BLANKS = 2
_ROOM_FOR_EACH_TILE = 2  # In the bag of an alphabet too large for the usual one.


@dataclass(frozen=True)
class Targets:
    """The bag and the scale to derive for. None stands for the current language's, or the usual."""

    bag_size: int | None = None
    blanks: int | None = None
    top_score: int = USUAL_TOP_SCORE


@dataclass(frozen=True)
class Derivation:
    """The values proposed for a language, beside its current ones if it has any."""

    proposals: list[Proposal]
    document: LanguageDocument  # As the language would be published with these values.
    current: Language | None
    set_aside: dict[str, list[str]]  # Letters of the corpus that got no tile, by reason.
    notes: dict[str, str]  # On the lines that were left out, by file.

    @property
    def unused(self) -> list[str]:
        """The tiles that the corpus never uses."""
        return [proposal.tile for proposal in self.proposals if not proposal.frequency]


def derive(
    corpus: Corpus, current: Language | None, targets: Targets, digraphs: Sequence[str] = ()
) -> Derivation:
    """Propose a score and a count for each tile.

    The `current` language gives its tiles, spelling and size of bag, but never its values. Without
    one, the alphabet is found in the corpus, and `digraphs` are added to it.
    """
    if current:
        document, set_aside = current.document, {}
        rules = replace(current.spelling.rules, blank_only=())  # These letters get no value.
        spelling = Spelling(current.alphabet, rules, current.tag)
    else:
        _require_files(corpus)
        alphabet = find_alphabet(corpus, digraphs)
        document = _without_values(corpus.tag, alphabet)
        spelling = Spelling(alphabet.tiles, alphabet.rules, corpus.tag)
        set_aside = alphabet.set_aside
    size, blanks = _bag(targets, current, kinds=len(spelling.tiles))
    proposals = propose(tile_shares(corpus, spelling), corpus.tag, size - blanks, targets.top_score)

    origin = str(corpus) if corpus.paths else f"wordfreq {version('wordfreq')}"
    options = f"--bag {size} --blanks {blanks} --top-score {targets.top_score}"
    document |= {
        "letters": {proposal.tile: proposal.score for proposal in proposals},
        "counts": {proposal.tile: proposal.count for proposal in proposals},
        "blanks": blanks,
        "examples": [],
        "sources": [f"Letter frequencies in {origin}"],
        "independent_sources": None,
        "caveat": None,
        "derived": f"By lexiconia derive from {origin}, with {options}",
    }
    return Derivation(proposals, document, current, set_aside, corpus.notes)


def language_name(tag: str) -> str:
    """The language's name in English, such as Swahili for `sw`; the tag if it is not known."""
    return str(Locale("en").languages.get(tags.primary(tag), tag))


def _require_files(corpus: Corpus) -> None:
    for path in corpus.paths:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise CorpusError(
                f"{path} is a pipe or a device, and a new language's corpus is read twice; "
                "save it as a file"
            )


def _bag(targets: Targets, current: Language | None, kinds: int) -> tuple[int, int]:
    """The size of the bag and its number of blanks, for this many kinds of tile."""
    if current and current.has_bag:
        size, blanks = full_bag(current).total(), current.blanks
    else:
        room = 10 * math.ceil(_ROOM_FOR_EACH_TILE * kinds / 10)  # A round number.
        size, blanks = max(_USUAL_BAG_SIZE, room), _USUAL_BLANKS
    return targets.bag_size or size, blanks if targets.blanks is None else targets.blanks


def _without_values(tag: str, alphabet: Alphabet) -> LanguageDocument:
    return LanguageDocument(
        format=FORMAT,
        tag=tag,
        name=language_name(tag),
        aliases=[],
        script=main_script(alphabet.tiles, tag),
        letters={},
        counts=None,
        blanks=0,
        alphabet=alphabet.tiles,
        vowels=alphabet.vowels,
        spelling=vars(alphabet.rules),
        examples=[],
        sources=[],
        independent_sources=None,
        caveat=None,
        derived=None,
    )
