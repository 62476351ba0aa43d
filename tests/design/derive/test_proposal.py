import lexiconia
from lexiconia.design.corpus import Corpus
from lexiconia.design.derive.proposal import Targets, derive
from lexiconia.engine.kernels.layout import MAX_LETTERS


def test_c_is_cheap_in_english_and_dear_in_norwegian():
    english, norwegian = (
        derive(Corpus(tag), lexiconia.load(tag), Targets()) for tag in ("en", "no")
    )
    assert english.document["letters"]["c"] <= 3 < 8 <= norwegian.document["letters"]["c"]


def assert_a_real_scale(scores, counts):
    assert len({scores[tile] for tile, count in counts.items() if count}) >= 5
    at_one = sum(count for tile, count in counts.items() if scores[tile] == 1)
    assert at_one <= 0.75 * sum(counts.values())


def test_every_derived_table_has_a_real_scale_and_a_bag_that_the_engine_takes():
    derived = [x for x in map(lexiconia.load, lexiconia.languages()) if x.document["derived"]]
    assert derived
    for language in derived:
        assert_a_real_scale(language.letters, language.counts)
        assert len(language.playable) <= MAX_LETTERS, language.tag
        assert sum(language.counts.values()) + language.blanks <= 200, language.tag


def test_a_large_new_alphabet_keeps_a_real_scale_and_leaves_its_rarest_letters_to_the_blanks():
    derivation = derive(Corpus("bn"), None, Targets())
    assert derivation.method.endswith("--bag 200 --blanks 6 --top-score 8")
    assert_a_real_scale(derivation.document["letters"], derivation.document["counts"])
    rare = [each for each in derivation.proposals if not each.count]
    assert "ঃ" in derivation.left_to_blanks
    assert {each.score for each in rare} == {8}
    assert sum(each.frequency for each in rare) < 0.01


def test_what_is_asked_for_holds_and_a_bag_without_blanks_has_every_letter():
    told = derive(Corpus("bn"), None, Targets(bag_size=120, blanks=0, top_score=10))
    assert told.method.endswith("--bag 120 --blanks 0 --top-score 10")
    assert told.left_to_blanks == []


def test_deriving_a_large_alphabet_again_changes_nothing():
    hindi = lexiconia.load("hi")
    again = derive(Corpus("hi"), hindi, Targets()).document
    assert (again["letters"], again["counts"]) == (dict(hindi.letters), dict(hindi.counts))
