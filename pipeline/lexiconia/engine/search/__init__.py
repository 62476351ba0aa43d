"""Looking ahead from a position: simulation, endgames and the review of a game."""
