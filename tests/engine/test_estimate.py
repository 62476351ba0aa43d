import numpy as np

from lexiconia.engine import Estimate


def test_the_margin_is_that_of_a_95_percent_interval():
    estimate = Estimate.of(np.array([0, 1] * 50))
    assert estimate.to_text(percent=True) == "50.0 ± 9.8 %"
    assert estimate.json_fields("win") == {"win": 0.5, "win_margin": 0.09849}


def test_a_few_samples_give_no_margin():
    estimate = Estimate.of(np.array([1, 2, 6]))
    assert estimate.to_text(digits=2) == "3.00"
    assert estimate.json_fields("lead") == {"lead": 3, "lead_margin": None}
