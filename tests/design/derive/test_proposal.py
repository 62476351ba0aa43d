import lexiconia
from lexiconia.design.derive.corpus import Corpus
from lexiconia.design.derive.proposal import Targets, derive


def test_c_is_cheap_in_english_and_dear_in_norwegian():
    english, norwegian = (
        derive(Corpus(tag), lexiconia.load(tag), Targets()) for tag in ("en", "no")
    )
    assert english.document["letters"]["c"] <= 3 < 8 <= norwegian.document["letters"]["c"]
