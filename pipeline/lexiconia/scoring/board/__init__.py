"""Boards, positions, and the score of a play."""
