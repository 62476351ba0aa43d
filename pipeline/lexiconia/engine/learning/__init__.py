"""Learning a strategy from self-play."""
