import lexiconia
from lexiconia.design.derive.corpus import Corpus
from lexiconia.design.derive.proposal import Targets, derive


def test_c_is_cheap_in_english_and_dear_in_norwegian():
    english, norwegian = (
        derive(Corpus(tag), lexiconia.load(tag), Targets()) for tag in ("en", "no")
    )
    assert english.document["letters"]["c"] <= 3 < 8 <= norwegian.document["letters"]["c"]


def test_a_large_new_alphabet_gets_a_larger_bag_and_a_flatter_scale_unless_told():
    usual = derive(Corpus("bn"), None, Targets()).document
    assert usual["derived"].endswith("--bag 300 --blanks 6 --top-score 3")
    assert (sum(usual["counts"].values()), max(usual["letters"].values())) == (294, 3)
    told = derive(Corpus("bn"), None, Targets(bag_size=120, top_score=10)).document
    assert told["derived"].endswith("--bag 120 --blanks 2 --top-score 10")
