from dataclasses import replace

import numpy as np

from lexiconia.engine.learning.fitting import Situations, calibration_error, fit_wins
from lexiconia.engine.strategy import Strategy


def test_the_win_table_recovers_a_known_law():
    random, law = np.random.default_rng(1), Strategy(wins=np.array([[1, 5, 12], [90, 20, 70.0]]))
    lead, unseen = random.integers(-150, 150, 200_000), random.integers(1, 91, 200_000)
    won = (random.random(200_000) < law.chance(lead, unseen)).astype(float)
    situations = Situations(lead, unseen, won)
    fitted = Strategy(wins=fit_wins(situations, prior=Strategy()))
    assert np.abs(fitted.chance(lead, unseen) - law.chance(lead, unseen)).mean() < 0.01
    assert calibration_error(fitted, situations) < 1
    assert calibration_error(fitted, replace(situations, lead=lead + 20)) > 3
