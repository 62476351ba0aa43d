"""Proposing values for a language, from a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lexiconia.design.corpus import Corpus, CorpusError
from lexiconia.design.derive.conventions import conventions
from lexiconia.design.derive.corpus_sources import credit_for, origin_of, sole_dictionary
from lexiconia.design.derive.letter_use import tile_shares
from lexiconia.design.derive.new_alphabet import Alphabet, find_alphabet
from lexiconia.design.derive.scores_and_counts import Proposal, as_in_text, plan_for, propose
from lexiconia.design.editing.table_values import COUNT, values_of, with_values
from lexiconia.etl.reference.language_names import english_name
from lexiconia.etl.reference.writing_systems import main_script, script_name
from lexiconia.files.artifacts import FORMAT
from lexiconia.files.documents import Example, LanguageDocument
from lexiconia.scoring.language import Language
from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling

_CAVEAT = "Not a published edition. No native speaker has reviewed it."
_COUNTS_CREDIT = "The counts are derived from letter"


@dataclass(frozen=True)
class Targets:
    """The bag and the scale to derive for. None stands for the current language's, or the usual."""

    bag_size: int | None = None
    blanks: int | None = None
    top_score: int | None = None


@dataclass(frozen=True)
class Derivation:
    """The values proposed for a language, beside its current ones if it has any."""

    proposals: list[Proposal]
    document: LanguageDocument  # As the language would be published with these values.
    current: Language | None
    set_aside: dict[str, list[str]]  # Letters of the corpus that got no tile, by reason.
    notes: dict[str, str]  # On the lines that were left out, by file.
    method: str  # The corpus and the options, in a sentence.

    @property
    def unused(self) -> list[str]:
        """The tiles that the corpus never uses."""
        return [proposal.tile for proposal in self.proposals if not proposal.frequency]

    @property
    def left_to_blanks(self) -> list[str]:
        """The tiles of which the bag has none."""
        return [proposal.tile for proposal in self.proposals if not proposal.count]

    def keeping_the_scores(self) -> "Derivation":
        """The proposal of the counts alone, beside the current language's own scores."""
        assert self.current
        own = self.current.document
        bag = {cell: n for cell, n in values_of(self.document).items() if cell.field == COUNT}
        credit = _COUNTS_CREDIT + self.document["sources"][0].removeprefix("Letter")
        others = [source for source in own["sources"] if not source.startswith(_COUNTS_CREDIT)]
        document = with_values(own, values_of(own) | bag) | {"sources": [*others, credit]}
        proposals = [replace(each, score=own["letters"][each.tile]) for each in self.proposals]
        return replace(self, proposals=proposals, document=document)


def derive(
    corpus: Corpus, current: Language | None, targets: Targets, digraphs: Sequence[str] = ()
) -> Derivation:
    """Propose a score and a count for each tile.

    The `current` language gives its tiles, spelling and size of bag, but never its values. Without
    one, the alphabet is found in the corpus, and `digraphs` are added to it.
    """
    if current:
        document, set_aside = current.document, {}
        examples = [example["word"] for example in document["examples"]]
        rules = current.spelling.rules
    else:
        _require_files(corpus)
        alphabet = find_alphabet(corpus, digraphs)
        document = _without_values(corpus.tag, alphabet)
        rules, set_aside, examples = alphabet.rules, alphabet.set_aside, alphabet.examples
    # Letters that only a blank can play get no value.
    spelling = Spelling(document["alphabet"], replace(rules, blank_only=()), corpus.tag)
    shares = tile_shares(corpus, spelling)
    if sole_dictionary(corpus):
        shares = as_in_text(shares, corpus.tag)
    plan = plan_for(shares, current, targets.bag_size, targets.blanks, targets.top_score)
    letters_in_bag = plan.size - plan.blanks
    proposals = propose(shares, corpus.tag, letters_in_bag, plan.top_score, plan.left_to_blanks)

    origin = origin_of(corpus)
    options = f"--bag {plan.size} --blanks {plan.blanks} --top-score {plan.top_score}"
    method = f"By lexiconia derive from {origin}, with {options}"
    scores = {proposal.tile: proposal.score for proposal in proposals}
    document |= {
        "letters": scores,
        "counts": {proposal.tile: proposal.count for proposal in proposals},
        "blanks": plan.blanks,
        "examples": [scored_example(word, spelling.split(word), scores) for word in examples],
        "sources": list(dict.fromkeys([credit_for(corpus), *document["sources"]])),
        "independent_sources": None,
        "derived": method,
    }
    return Derivation(proposals, document, current, set_aside, corpus.notes, method)


def scored_example(word: str, tiles: Sequence[str], scores: Mapping[str, int]) -> Example:
    """An example as it is published. A letter that only a blank can play scores 0."""
    return Example(word=word, tiles=list(tiles), score=sum(scores.get(tile, 0) for tile in tiles))


def language_name(tag: str) -> str:
    """The language's name in English, such as Swahili for `sw`; the tag if it is not known."""
    language, script = tags.primary(tag), tags.script(tag)
    name = conventions().names.get(language) or english_name(language)
    if name == language:
        return tag
    return f"{name} ({script_name(script)})" if script else name


def _require_files(corpus: Corpus) -> None:
    for path in corpus.paths:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise CorpusError(
                f"{path} is a pipe or a device, and a new language's corpus is read twice; "
                "save it as a file"
            )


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
        spelling=alphabet.rules.section(),
        examples=[],
        sources=[],
        independent_sources=None,
        caveat=_CAVEAT,
        derived=None,
        house_rules=alphabet.house_rules,
        omits=alphabet.omits,
    )
