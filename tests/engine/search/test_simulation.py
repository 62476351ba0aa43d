from lexiconia import WordList
from lexiconia.engine import Engine
from tests.engine.small import CAT, FEW_WORDS


def test_a_simulation_is_reproducible_and_drops_weak_candidates(english, classic):
    engine = Engine(classic, WordList(FEW_WORDS, english))
    found = [
        engine.analyze(f"{CAT} AESZQVV/{theirs} 0/10 0", iterations=2000, threads=threads)
        for theirs, threads in (("", 1), ("EEEEEE?", 3))
    ]
    assert found[0] == found[1]
    chances = [candidate.win.value for candidate in found[0].candidates]
    assert chances == sorted(chances, reverse=True)
    assert found[0].candidates[-1].rollouts < 2000
