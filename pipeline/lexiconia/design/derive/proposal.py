"""Proposing values for a language, from a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version

from babel import Locale

from lexiconia.design.derive.alphabet import find_alphabet
from lexiconia.design.derive.corpus import Corpus
from lexiconia.design.derive.usage import tile_shares
from lexiconia.design.derive.values import USUAL_TOP_SCORE, Proposal, propose
from lexiconia.etl.writing_systems import main_script
from lexiconia.files.artifacts import FORMAT, Document
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.spelling.spelling import Spelling

_USUAL_BAG, _USUAL_BLANKS = 100, 2


@dataclass(frozen=True)
class Bag:
    """What is left as None is taken from the current table, or else is the usual."""

    size: int | None = None
    blanks: int | None = None
    top_score: int = USUAL_TOP_SCORE


@dataclass(frozen=True)
class Derivation:
    proposals: list[Proposal]
    document: Document  # As the language would be published with these values.
    current: Language | None
    set_aside: dict[str, list[str]]


def derive(
    corpus: Corpus, current: Language | None, bag: Bag, digraphs: Sequence[str] = ()
) -> Derivation:
    """Only the current table's tiles, spelling and size of bag are used, never its values."""
    if current:
        document, spelling, set_aside = current.document, current.spelling, {}
    else:
        alphabet = find_alphabet(corpus, digraphs)
        spelling, set_aside = (
            Spelling(alphabet.tiles, alphabet.rules, corpus.tag),
            alphabet.set_aside,
        )
        document = {
            "format": FORMAT,
            "tag": corpus.tag,
            "name": language_name(corpus.tag),
            "aliases": [],
            "script": main_script(alphabet.tiles, corpus.tag),
            "alphabet": alphabet.tiles,
            "vowels": alphabet.vowels,
            "spelling": vars(alphabet.rules),
        }
    if current and current.counts:
        size, blanks = full_bag(current).total(), current.blanks
    else:  # A large alphabet needs room for more than one of each.
        size, blanks = max(_USUAL_BAG, -(-len(spelling.tiles) // 5) * 10), _USUAL_BLANKS
    size, blanks = bag.size or size, blanks if bag.blanks is None else bag.blanks

    proposals = propose(tile_shares(corpus, spelling), corpus.tag, size - blanks, bag.top_score)
    origin = str(corpus) if corpus.paths else f"wordfreq {version('wordfreq')}"
    document = document | {
        "letters": {proposal.tile: proposal.score for proposal in proposals},
        "counts": {proposal.tile: proposal.count for proposal in proposals},
        "blanks": blanks,
        "examples": [],
        "sources": [f"Letter frequencies in {origin}"],
        "independent_sources": None,
        "caveat": None,
        "derived": f"By lexiconia derive from {origin}, with --bag {size} --blanks {blanks} "
        f"--top-score {bag.top_score}",
    }
    return Derivation(proposals, document, current, set_aside)


def language_name(tag: str) -> str:
    return str(Locale("en").languages.get(tag.partition("-")[0], tag))
