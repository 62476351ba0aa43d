"""Designing a table: deriving its values, and playtesting them."""
