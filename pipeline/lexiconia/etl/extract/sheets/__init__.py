"""Finding a table in rows of cells, laid out however its author liked."""
